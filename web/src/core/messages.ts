// What the page and its workers say to each other.

export type Bytes = Uint8Array<ArrayBuffer>;

export interface NamedBytes {
  name: string;
  bytes: Bytes;
}

export interface WordReader {
  module: WebAssembly.Module;
  model: Bytes;
}

export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module }
  | { kind: "ask"; request: string; files: NamedBytes[] }
  | { kind: "words"; reader: WordReader | null };

export interface Progress {
  stage: string;
  share: number;
}

export interface Reply {
  json: string;
  files: NamedBytes[];
  /** A label went unread, because the word reader could not be fetched. */
  lackedWords: boolean;
  memoryBytes: number;
}

export type FromWorker =
  | ({ kind: "progress" } & Progress)
  | ({ kind: "reply" } & Reply)
  | { kind: "needs-words" }
  | { kind: "crash"; cause: string };
