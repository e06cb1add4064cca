#pragma once

#include <string>
#include <vector>

#include "tests/ocr/captures.h"

namespace shardwise::ocr {

struct WrongValue {
  std::string text;
  Box box;
};

// Cards are matched in order, so one that is missed is a loss and no error. After a crop, so are tiles and heroes'
// rows.
std::vector<WrongValue> wrong_values(const Capture& capture, const Reading& reading, bool is_cropped);

}  // namespace shardwise::ocr
