/** Starts a module that the page has compiled already: a worker fetches nothing itself. */
export function instantiate<Module>(start: (settings: Settings) => Promise<Module>, module: WebAssembly.Module) {
  return new Promise<Module>((resolve, reject) => {
    start({
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done, reject),
    }).then(resolve, reject);
  });
}

/** Calls `use` with the address of a copy of the bytes in the module's memory. */
export function withCopy<Result>(
  module: Exports,
  bytes: Uint8Array,
  use: (at: number, size: number) => Result,
): Result {
  const at = module._malloc(bytes.length + 1);
  if (at === 0) throw new Error("out of memory");
  module.HEAPU8.set(bytes, at);
  const result = use(at, bytes.length);
  module._free(at);
  return result;
}
