// The browser's own storage. Every call may fail: storage can be full, refused, or cleared while the app is open.
import { type DBSchema, openDB } from "idb";
import type { Bytes, NamedBytes } from "../core/messages";
import { once } from "../core/payload";

export interface Picture {
  id: string;
  name: string;
  /** Tells a file that is picked a second time. */
  mark: string;
}

/** What the command line would find in a folder. Pictures are large, so their bytes are kept apart. */
export interface Folder {
  id: string;
  documents: NamedBytes[];
  pictures: Picture[];
}

export interface Account extends Folder {
  name: string;
  /** Counts the edits, so that two tabs cannot overwrite each other's. */
  revision: number;
  isDemo?: boolean;
}

/** A picture's reading holds only for the core and the taught heroes that made it. */
export interface KeptReading {
  madeBy: string;
  bytes: Bytes;
}

export type PictureKey = [folder: string, picture: string];

interface Schema extends DBSchema {
  accounts: { key: string; value: Account };
  pictures: { key: PictureKey; value: Bytes };
  readings: { key: PictureKey; value: KeptReading };
}

export const database = once(async () => {
  const opened = await openDB<Schema>("shardwise", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("accounts", { keyPath: "id" });
      fresh.createObjectStore("pictures");
      fresh.createObjectStore("readings");
    },
    blocking: () => opened.close(), // a newer release, in another tab, needs it to itself
  });
  return opened;
});

/** False when another tab has changed or deleted the account since `from` was read. */
export async function putAccount(account: Account, from: Account | undefined): Promise<boolean> {
  const { store, done } = (await database()).transaction("accounts", "readwrite", { durability: "strict" });
  const write = async () => {
    if ((await store.get(account.id))?.revision !== from?.revision) return false;
    await store.put(account);
    return true;
  };
  const [written] = await Promise.all([write(), done]);
  return written;
}

export async function deleteAccount(id: string) {
  const transaction = (await database()).transaction(["accounts", "pictures", "readings"], "readwrite");
  const its = IDBKeyRange.bound([id], [id, []]);
  await Promise.all([
    transaction.objectStore("accounts").delete(id),
    transaction.objectStore("pictures").delete(its),
    transaction.objectStore("readings").delete(its),
    transaction.done,
  ]);
}

export function newId(): string {
  const random = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return `${Date.now().toString(36)}-${random}`; // sorts by age
}

/** Small conveniences, such as the account last open. Losing one loses nothing. */
export const preference = {
  get(key: string): string | null {
    try {
      return sessionStorage.getItem(`shardwise.${key}`) ?? localStorage.getItem(`shardwise.${key}`);
    } catch {
      return null;
    }
  },
  set(key: string, value: string) {
    try {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(`shardwise.${key}`, value);
    } catch {
      // storage is refused
    }
  },
};
