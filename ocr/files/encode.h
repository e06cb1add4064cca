#pragma once

#include <string>

#include "ocr/picture.h"

namespace shardwise::ocr {

std::string encode_png(const Picture& picture);
std::string encode_jpeg(const Picture& picture, int quality);

}  // namespace shardwise::ocr
