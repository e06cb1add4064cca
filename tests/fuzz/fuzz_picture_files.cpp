// Damaged picture files, through the decoders and on to the readers.
#include "ocr/files/decode.h"
#include "ocr/read_picture.h"
#include "tests/fuzz/fuzzing.h"

namespace shardwise::test {

void fuzz(std::string_view bytes) {
  is_accepted([&] { ocr::read_picture(ocr::decode_picture(bytes).picture); });
}

}  // namespace shardwise::test
