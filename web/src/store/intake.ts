// From picked, dropped or pasted files to an account.
import { signal } from "@preact/signals";
import { decodeBase64, loadPayload } from "../core/payload";
import { go } from "../ui/route";
import { tell } from "../ui/toast";
import { accounts, create, current, edit, open, remove, unsaved } from "./accounts";
import { type Account, type Folder, newId } from "./database";
import { filesOf, forgetPictures, holdPicture, storePictures, TAUGHT_FILE } from "./pictures";

export const CORRECTIONS_FILE = "corrections.json";
/** Far above the core's own limit, which gives its reason: this one only keeps a video out of memory. */
const MOST_FILE_BYTES = 64e6;

export const isAdding = signal(false);
/** Accounts with pictures that storage refused. */
export const partlySaved = signal<string[]>([]);

addEventListener("beforeunload", (event) => {
  if (isAdding.value || unsaved.value.length > 0 || partlySaved.value.length > 0) event.preventDefault();
});

const isDocument = (file: File) => /\.json$/i.test(file.name);
const markOf = (file: File) => [file.name, file.size, file.lastModified].join("/");
export const isEmpty = (folder: Folder) => folder.documents.length + folder.pictures.length === 0;

/** A browser adds " (1)" to a second download of the same name. */
function documentName(file: File): string {
  const plain = file.name.toLowerCase().replace(/ ?\(\d+\)(?=\.json$)/, "");
  return [CORRECTIONS_FILE, TAUGHT_FILE].includes(plain) ? plain : file.name;
}

const isAccountFile = (file: File) => isDocument(file) && ![CORRECTIONS_FILE, TAUGHT_FILE].includes(documentName(file));

/** The folder with the files added. A name that is taken gets a number: phones call every pasted picture "image". */
export async function withFiles<Kind extends Folder>(folder: Kind, files: File[]): Promise<Kind> {
  const next = { ...folder, documents: [...folder.documents], pictures: [...folder.pictures] };
  const freeName = (wanted: string) => {
    const isTaken = (name: string) => [...next.documents, ...next.pictures].some((file) => file.name === name);
    let name = wanted;
    for (let copy = 2; isTaken(name); ++copy) name = wanted.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
    return name;
  };
  const refused: string[] = [];
  for (const file of files) {
    const opens =
      file.size <= MOST_FILE_BYTES &&
      (await file
        .slice(0, 1)
        .arrayBuffer()
        .then(
          () => true,
          () => false,
        ));
    if (!opens) {
      refused.push(file.name);
    } else if (isDocument(file)) {
      next.documents.push({ name: freeName(documentName(file)), bytes: new Uint8Array(await file.arrayBuffer()) });
    } else if (!next.pictures.some(({ mark }) => mark === markOf(file))) {
      const picture = { id: newId(), name: freeName(file.name), mark: markOf(file) };
      holdPicture(picture, file);
      next.pictures.push(picture);
    }
  }
  if (refused.length > 0) tell({ text: `Left out, as too large or not a file: ${refused.join(", ")}`, stays: true });
  return next;
}

async function addTo(account: Account, files: File[]) {
  const grown = await withFiles(account, files);
  const pictures = grown.pictures.slice(account.pictures.length);
  const documents = grown.documents.slice(account.documents.length);
  const storing = storePictures(grown);
  try {
    await filesOf(grown);
  } catch (error) {
    await storing;
    await forgetPictures(grown, pictures);
    if (isEmpty(account)) await remove(account.id);
    throw error;
  }
  if (!(await storing)) partlySaved.value = [...partlySaved.value, account.id];
  await edit(account.id, (latest) => ({
    pictures: [...latest.pictures, ...pictures],
    documents: [...latest.documents, ...documents],
  }));
}

async function addToNew(name: string, files: File[], isDemo = false) {
  const account = await create(name, isDemo);
  open(account.id);
  await addTo(account, files);
}

/** Another account's file, or anything added to the demo, starts an account of its own: nothing is overwritten. */
function fits(account: Account, files: File[]): boolean {
  const replaces = (file: File) => account.documents.some(({ name }) => name === documentName(file));
  return !account.isDemo && (isEmpty(account) || !files.some((file) => isAccountFile(file) || replaces(file)));
}

const nameFor = (files: File[]) =>
  files.find(isAccountFile)?.name.replace(/[-_ .]?(account)?\.json$/i, "") || "My account";

let lastAdding: Promise<unknown> = Promise.resolve();

function adding(work: () => Promise<void>): Promise<void> {
  const result = lastAdding.then(() => {
    isAdding.value = true;
    go("");
    return work().finally(() => (isAdding.value = false));
  });
  lastAdding = result.catch(() => undefined);
  return result;
}

export function addFiles(files: File[], toNewAccount = false) {
  const account = toNewAccount ? undefined : current.value;
  return adding(async () => {
    if (files.length > 1 && files.every(isAccountFile)) {
      for (const file of files) await addToNew(nameFor([file]), [file]);
      tell({ text: `Opened ${files.length} accounts, one for each file.` });
    } else if (account && fits(account, files)) {
      await addTo(accounts.value.find(({ id }) => id === account.id) ?? account, files);
    } else {
      await addToNew(nameFor(files), files);
      if (account && !account.isDemo) tell({ text: `Opened as a new account. “${account.name}” is unchanged.` });
    }
  });
}

export const openDemo = () =>
  adding(async () => {
    const earlier = accounts.value.find(({ isDemo }) => isDemo);
    if (earlier && !isEmpty(earlier)) {
      open(earlier.id);
      return;
    }
    const packed = JSON.parse(new TextDecoder().decode(await loadPayload("demo"))) as Record<string, string>;
    await addToNew(
      "Demo",
      Object.entries(packed).map(([name, bytes]) => new File([decodeBase64(bytes)], name)),
      true,
    );
  });

export async function startRoster() {
  open((await create("My account")).id);
  go("roster");
}
