// Tesseract's English model without its word list, which is nine tenths of it. The core matches each label against
// its own short list of wordings anyway.
import { readFileSync } from "node:fs";

const MODEL = "/usr/share/tesseract-ocr/5/tessdata/eng.traineddata";
const WORD_LIST_PART = 19;

/** The file is a count of parts, the offset of each (-1 for an absent one), and the parts. */
export function wordsModel(): Buffer {
  const whole = readFileSync(MODEL);
  const count = whole.readInt32LE(0);
  const offsets = Array.from({ length: count }, (_, part) => Number(whole.readBigInt64LE(4 + 8 * part)));
  const [start = -1] = offsets.slice(WORD_LIST_PART);
  const end = offsets.find((offset) => offset > start);
  if (start < 0 || end === undefined) throw new Error(`${MODEL} is not laid out as expected`);
  const model = Buffer.concat([whole.subarray(0, start), whole.subarray(end)]);
  offsets.forEach((offset, part) => {
    if (offset >= start)
      model.writeBigInt64LE(BigInt(part === WORD_LIST_PART ? -1 : offset - (end - start)), 4 + 8 * part);
  });
  return model;
}
