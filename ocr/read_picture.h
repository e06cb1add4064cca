#pragma once

#include "ocr/picture.h"
#include "ocr/read_options.h"
#include "ocr/reading.h"

namespace shardwise::ocr {

struct RestoredPicture {
  Reading reading;
  // What the reading's boxes are in: the picture itself or, if it needed repair, its repaired pages one above the
  // other.
  Picture shown;
  Picture main_page;  // as the readers saw it
};

// Undoes what happened to a screenshot on its way here (a turn, a stretch, a colour cast, a place among other things),
// then recognises its screens and reads them. Safe on any thread and on any picture.
RestoredPicture restore_and_read(const Picture& picture, const ReadOptions& options = {});

inline Reading read_picture(const Picture& picture, const ReadOptions& options = {}) {
  return restore_and_read(picture, options).reading;
}

}  // namespace shardwise::ocr
