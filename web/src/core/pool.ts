// Runs questions on workers, one a core. A cancelled question ends its worker: nothing else can interrupt the core.
import type { FromWorker, NamedBytes, Progress, Reply, ToWorker, WordReader } from "./messages";
import { compilePayload, loadPayload, once } from "./payload";
import CoreWorker from "./worker/main?worker&inline";

/** Each worker holds its own picture, so more would cost a phone too much memory. */
const MOST_WORKERS = 4;
/** A WebAssembly memory never shrinks: a worker that a huge picture has grown past this is replaced. */
const MOST_KEPT_BYTES = 160e6;
/** Work that is about to end is cheaper to wait for than a new worker is to start. */
const GRACE_MS = 200;
const SPARE_WORKER_LIFE_MS = 180_000;

export const workerCount = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export const coreModule = once(() => compilePayload("core"));

export const wordReader = once(async (): Promise<WordReader> => {
  const [module, model] = await Promise.all([compilePayload("words"), loadPayload("words-model")]);
  return { module, model };
});

const idle: Worker[] = [];
const waiting: (() => void)[] = [];
let running = 0;
let trimming: ReturnType<typeof setTimeout> | undefined;

const tell = (worker: Worker, message: ToWorker) => worker.postMessage(message);

function startWorker(module: WebAssembly.Module): Worker {
  const worker = new CoreWorker();
  tell(worker, { kind: "start", module });
  return worker;
}

function keep(worker: Worker) {
  idle.push(worker);
  clearTimeout(trimming);
  trimming = setTimeout(
    () => idle.splice(0, idle.length - 1).forEach((spare) => spare.terminate()),
    SPARE_WORKER_LIFE_MS,
  );
}

function converse(worker: Worker, question: ToWorker, { signal, onProgress }: Watch): Promise<Reply> {
  let cancel = () => undefined as unknown;
  return new Promise<Reply>((resolve, reject) => {
    const crash = (cause: string) =>
      reject(new Error(`Shardwise stopped unexpectedly; the device may be short of memory. (${cause})`));
    cancel = () => setTimeout(() => reject(new DOMException("Cancelled", "AbortError")), GRACE_MS);
    signal?.addEventListener("abort", cancel);
    worker.onerror = (event) => crash(event.message);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "reply") resolve(data);
      else if (data.kind === "progress") onProgress?.(data);
      else if (data.kind === "crash") crash(data.cause);
      else {
        void wordReader()
          .catch(() => null)
          .then((reader) => tell(worker, { kind: "words", reader }));
      }
    };
    tell(worker, question);
  }).finally(() => signal?.removeEventListener("abort", cancel));
}

/** `load` is called only once a worker is free, so that waiting pictures take no memory. */
export async function run(request: string, load: () => Promise<NamedBytes[]>, watch: Watch = {}): Promise<Reply> {
  const module = await coreModule();
  if (running < workerCount) ++running;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  let worker: Worker | undefined;
  try {
    watch.signal?.throwIfAborted();
    const files = await load();
    watch.signal?.throwIfAborted();
    worker = idle.pop() ?? startWorker(module);
    const reply = await converse(worker, { kind: "ask", request, files }, watch);
    if (reply.memoryBytes <= MOST_KEPT_BYTES) {
      keep(worker);
      worker = undefined;
    }
    return reply;
  } finally {
    worker?.terminate();
    const next = waiting.shift();
    if (next) next();
    else --running;
  }
}
