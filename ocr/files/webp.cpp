#include <webp/decode.h>
#include <webp/demux.h>

#include "ocr/files/codecs.h"
#include "ocr/files/owned.h"

namespace shardwise::ocr {
namespace {

std::string webp_chunk(const WebPDemuxer* file, const char* name) {
  WebPChunkIterator found{};
  if (WebPDemuxGetChunk(file, name, 1, &found) == 0) return {};
  return {found.chunk.bytes, found.chunk.bytes + found.chunk.size};
}

}  // namespace

StoredPicture decode_webp(std::string_view bytes, const BeforePixels& before_pixels) {
  const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
  WebPBitstreamFeatures header{};
  if (WebPGetFeatures(data.bytes, data.size, &header) != VP8_STATUS_OK) refuse_damaged("WebP", "it has no header");
  before_pixels({header.width, header.height});
  const Owned<WebPDemuxer, WebPDemuxDelete> file(WebPDemux(&data));
  if (!file) refuse_damaged("WebP", "it ends early");

  // A still picture is one frame. Of an animation the first is read, which may cover only part of the canvas.
  WebPIterator frame{};
  if (WebPDemuxGetFrame(file.get(), 1, &frame) == 0) refuse_damaged("WebP", "it holds no pixels");
  const cv::Rect area(frame.x_offset, frame.y_offset, frame.width, frame.height);
  const bool transparent = frame.has_alpha != 0 || area.size() != cv::Size(header.width, header.height);
  cv::Mat pixels = cv::Mat::zeros(header.height, header.width, transparent ? CV_8UC4 : CV_8UC3);
  std::uint8_t* first = pixels(area).data;
  const auto decode_into = transparent ? WebPDecodeBGRAInto : WebPDecodeBGRInto;
  if (decode_into(frame.fragment.bytes, frame.fragment.size, first, pixels.dataend - first,
                  static_cast<int>(pixels.step)) == nullptr) {
    refuse_damaged("WebP", "its pixels cannot be decoded");
  }
  return {transparent ? flattened(pixels) : Picture(pixels), webp_chunk(file.get(), "ICCP"),
          webp_chunk(file.get(), "EXIF")};
}

}  // namespace shardwise::ocr
