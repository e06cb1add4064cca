// The large files that the app loads late. Each is gzipped by the build, so that no server has to be.
import type { Bytes } from "./messages";

/** Where the site keeps each payload. The one-file edition has none: it holds them in its page. */
declare const PAYLOAD_FILES: Partial<Record<string, string>>;

export type Payload = "core" | "words" | "words-model" | "demo" | "notices";

export function decodeBase64(text: string): Bytes {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; ++i) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

async function open(name: Payload, type: string): Promise<Response> {
  const file = PAYLOAD_FILES[name];
  const packed = file
    ? await fetch(file).catch(() => undefined)
    : new Response(decodeBase64(document.getElementById(`payload-${name}`)?.textContent ?? ""));
  if (!packed?.ok || !packed.body) {
    throw new Error("A part of Shardwise could not be downloaded. Check your connection and try again.");
  }
  return new Response(packed.body.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": type } });
}

export const compilePayload = (name: Payload) => WebAssembly.compileStreaming(open(name, "application/wasm"));

export async function loadPayload(name: Payload): Promise<Bytes> {
  return new Uint8Array(await (await open(name, "application/octet-stream")).arrayBuffer());
}

/** Remembers a success, and tries again after a failure. */
export function once<Result>(load: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () =>
    (result ??= load().catch((error: unknown) => {
      result = undefined;
      throw error;
    }));
}
