#include "ocr/files/codecs.h"
#include "support/input_error.h"

namespace shardwise::ocr {

// The app has the browser turn HEIC into PNG first, so only a picture that the browser could not open comes here.
StoredPicture decode_heic(std::string_view /*bytes*/, const BeforePixels& /*before_pixels*/) {
  throw InputError("this browser cannot open this HEIC picture: use Safari, or save the picture as PNG or JPEG");
}

}  // namespace shardwise::ocr
