#pragma once

namespace shardwise::ocr {

class ArtLibrary;

// What the readers are told besides the pixels.
struct ReadOptions {
  const ArtLibrary* art = nullptr;  // null: the built-in heroes only
};

}  // namespace shardwise::ocr
