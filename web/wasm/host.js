// What the core calls in its worker. src/core/worker/main.ts sets `host`.
addToLibrary({
  host_wants_progress: () => Module["host"].wantsProgress(),

  host_progress__deps: ["$UTF8ToString"],
  host_progress: (stage, share) => Module["host"].progress(UTF8ToString(stage), share),

  host_take_file__deps: ["$UTF8ToString"],
  host_take_file: (name, at, size) => Module["host"].takeFile(UTF8ToString(name), HEAPU8.slice(at, at + size)),

  host_take_reply: (at, size) => Module["host"].takeReply(HEAPU8.subarray(at, at + size)),

  host_read_line__deps: ["$stringToUTF8"],
  host_read_line: (grey, width, height, stride, text, room) => {
    const pixels = HEAPU8.subarray(grey, grey + height * stride);
    return stringToUTF8(Module["host"].readLine(pixels, width, height, stride), text, room);
  },
});
