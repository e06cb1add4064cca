// One copy of the core, answering one question at a time.
import startCore from "#wasm/core.js";
import startWords from "#wasm/words.js";
import type { FromWorker, NamedBytes, ToWorker, WordReader } from "../messages";
import { withoutHeic } from "./heic";
import { instantiate, withCopy } from "./wasm";

const PROGRESS_INTERVAL_MS = 80;

const send = (message: FromWorker) => postMessage(message);
const utf8 = (text: string) => new TextEncoder().encode(text);

let started: Promise<CoreExports> | undefined;
let words: WordsExports | undefined;
let takeWordReader: (reader: WordReader | null) => void = () => undefined;

function askOnce(core: CoreExports, request: string, files: NamedBytes[]) {
  const reply = { json: "", files: [] as NamedBytes[], lackedWords: false };
  let lastProgress = performance.now();
  core.host = {
    wantsProgress: () => performance.now() - lastProgress > PROGRESS_INTERVAL_MS,
    progress(stage, share) {
      lastProgress = performance.now();
      send({ kind: "progress", stage, share });
    },
    takeFile: (name, bytes) => reply.files.push({ name, bytes }),
    takeReply: (json) => (reply.json = new TextDecoder().decode(json)),
    readLine(grey, width, height, stride) {
      const reader = words;
      reply.lackedWords = !reader;
      return reader
        ? withCopy(reader, grey, (at) => reader.UTF8ToString(reader._read_line(at, width, height, stride)))
        : "";
    },
  };
  for (const { name, bytes } of files) {
    const at = withCopy(core, utf8(name), (nameAt, nameSize) => core._add_file(nameAt, nameSize, bytes.length));
    core.HEAPU8.set(bytes, at);
  }
  withCopy(core, utf8(request), (at, size) => core._ask(at, size));
  return reply;
}

async function fetchWords(): Promise<boolean> {
  const reader = await new Promise<WordReader | null>((resolve) => {
    takeWordReader = resolve;
    send({ kind: "needs-words" });
  });
  if (!reader) return false;
  const module = await instantiate(startWords, reader.module);
  if (!withCopy(module, reader.model, (at, size) => module._start(at, size))) return false;
  words = module;
  return true;
}

async function ask(request: string, given: NamedBytes[]) {
  if (!started) throw new Error("asked before the start");
  const core = await started;
  const files = await Promise.all(given.map(withoutHeic));
  let reply = askOnce(core, request, files);
  // The core cannot wait for a download, so the first picture that has a label is read twice.
  if (reply.lackedWords && (await fetchWords())) reply = askOnce(core, request, files);
  send({ kind: "reply", ...reply, memoryBytes: core.HEAPU8.length });
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") started = instantiate(startCore, data.module);
  else if (data.kind === "words") takeWordReader(data.reader);
  else ask(data.request, data.files).catch((error: unknown) => send({ kind: "crash", cause: String(error) }));
};
