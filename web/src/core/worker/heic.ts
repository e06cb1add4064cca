import type { NamedBytes } from "../messages";

/** The core has no HEIC decoder here. Where the browser has one, the picture is handed on as PNG. */
export async function withoutHeic(file: NamedBytes): Promise<NamedBytes> {
  if (new TextDecoder().decode(file.bytes.subarray(4, 8)) !== "ftyp") return file;
  try {
    const bitmap = await createImageBitmap(new Blob([file.bytes]));
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
    canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
    bitmap.close();
    return { name: file.name, bytes: new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()) };
  } catch {
    return file; // the core then says why it cannot be read
  }
}
