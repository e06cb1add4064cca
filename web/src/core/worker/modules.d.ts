// The modules that Emscripten writes for web/wasm.

interface Exports {
  HEAPU8: Uint8Array;
  UTF8ToString(at: number, most?: number): string;
  _malloc(size: number): number;
  _free(at: number): void;
}

interface Settings {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}

interface CoreHost {
  wantsProgress(): boolean;
  takeFile(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  takeReply(json: Uint8Array): void;
  progress(stage: string, share: number): void;
  readLine(grey: Uint8Array, width: number, height: number, stride: number): string;
}

interface CoreExports extends Exports {
  host: CoreHost;
  _add_file(name: number, nameSize: number, size: number): number;
  _ask(request: number, size: number): void;
}

interface WordsExports extends Exports {
  _start(model: number, size: number): number;
  _read_line(grey: number, width: number, height: number, stride: number): number;
}

declare module "#wasm/core.js" {
  export default function start(settings: Settings): Promise<CoreExports>;
}

declare module "#wasm/words.js" {
  export default function start(settings: Settings): Promise<WordsExports>;
}
