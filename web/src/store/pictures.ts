// Pictures and their readings. A picture is read once; every later question takes its small reading instead.
import { signal } from "@preact/signals";
import { ask, inGroup } from "../core/ask";
import type { Bytes, NamedBytes } from "../core/messages";
import { coreModule } from "../core/pool";
import { isCancelled, messageOf, tell } from "../ui/toast";
import { database, type Folder, type Picture, type PictureKey } from "./database";

declare const CORE_BUILD: string;

export const TAUGHT_FILE = "taught-heroes.json";

/** How far the pictures now being read are; null when none is. */
export const readingProgress = signal<{ done: number; total: number } | null>(null);

/** The files of pictures that are not in storage: an enemy's, or those that storage refused. */
const loose = new Map<string, Blob>();
const readings = new Map<string, { madeBy: string; bytes: Promise<Bytes> }>();
let stop = new AbortController();

export function cancelReading() {
  stop.abort();
  stop = new AbortController();
}

export const holdPicture = (picture: Picture, file: Blob) => loose.set(picture.id, file);
const keyOf = (folder: Folder, picture: Picture): PictureKey => [folder.id, picture.id];

export async function bytesOf(folder: Folder, picture: Picture): Promise<Bytes> {
  const file = loose.get(picture.id);
  const bytes = file
    ? new Uint8Array(await file.arrayBuffer())
    : await (await database()).get("pictures", keyOf(folder, picture));
  if (!bytes) throw new Error("it is no longer on this device. Add it again.");
  return bytes;
}

/** Moves held pictures into storage, one at a time to spare memory. Those that it refuses stay held. */
export async function storePictures(folder: Folder) {
  try {
    for (const picture of folder.pictures.filter(({ id }) => loose.has(id))) {
      const opened = await database();
      await opened.put("pictures", await bytesOf(folder, picture), keyOf(folder, picture));
      loose.delete(picture.id);
    }
    return true;
  } catch {
    return false;
  }
}

export async function forgetPictures(folder: Folder, pictures: Picture[]) {
  const opened = await database().catch(() => undefined);
  for (const picture of pictures) {
    loose.delete(picture.id);
    readings.delete(picture.id);
    await opened?.delete("pictures", keyOf(folder, picture));
    await opened?.delete("readings", keyOf(folder, picture));
  }
}

export const taughtIn = (folder: Folder) =>
  inGroup(
    "user",
    folder.documents.filter(({ name }) => name === TAUGHT_FILE),
  );

const checksums = new WeakMap<Bytes, number>();
function checksum(bytes: Bytes): number {
  const sum = checksums.get(bytes) ?? bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 1);
  checksums.set(bytes, sum);
  return sum;
}

function count(done: number, total: number) {
  const now = readingProgress.peek() ?? { done: 0, total: 0 };
  const next = { done: now.done + done, total: now.total + total };
  readingProgress.value = next.done < next.total ? next : null;
}

async function read(folder: Folder, picture: Picture, taught: NamedBytes[], madeBy: string): Promise<Bytes> {
  const { signal } = stop;
  const isStored = "revision" in folder;
  const opened = isStored ? await database().catch(() => undefined) : undefined;
  const kept = await opened?.get("readings", keyOf(folder, picture)).catch(() => undefined);
  if (kept?.madeBy === madeBy) return kept.bytes;

  count(0, 1);
  const load = async () => [...taught, { name: `source/${picture.name}`, bytes: await bytesOf(folder, picture) }];
  const { files, lackedWords } = await ask("read", {}, load, { signal }).finally(() => count(1, 0));
  const bytes = files[0]?.bytes ?? new Uint8Array();
  if (lackedWords) {
    tell({
      text: "Some labels were left unread, because their reader could not be downloaded. They will be read when you next open Shardwise online.",
      stays: true,
    });
  } else {
    opened?.put("readings", { madeBy, bytes }, keyOf(folder, picture)).catch(() => undefined); // only a cache
  }
  return bytes;
}

function readingOf(folder: Folder, picture: Picture, taught: NamedBytes[]): Promise<Bytes> {
  const madeBy = [CORE_BUILD, ...taught.map(({ bytes }) => checksum(bytes))].join(" ");
  const known = readings.get(picture.id);
  if (known?.madeBy === madeBy) return known.bytes;
  const bytes = read(folder, picture, taught, madeBy).catch((error: unknown) => {
    if (isCancelled(error)) {
      readings.delete(picture.id);
      throw error;
    }
    // One picture that ends its worker must not stop the others. The core lists it as unreadable.
    tell({ text: `${picture.name} could not be read: ${messageOf(error)}`, stays: true });
    return new Uint8Array();
  });
  readings.set(picture.id, { madeBy, bytes });
  return bytes;
}

/** A folder as the core takes it, each picture replaced by its reading. */
export async function filesOf(folder: Folder, taught = taughtIn(folder)): Promise<NamedBytes[]> {
  if (folder.pictures.length > 0) await coreModule(); // a failed download is no fault of any picture
  const pictures = folder.pictures.map(async (picture) => ({
    name: picture.name,
    bytes: await readingOf(folder, picture, taught),
  }));
  return [...folder.documents.filter(({ name }) => name !== TAUGHT_FILE), ...(await Promise.all(pictures))];
}
