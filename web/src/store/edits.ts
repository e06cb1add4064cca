// Changes to an account. The core checks each one and writes the new file; the app only keeps it.
import { signal } from "@preact/signals";
import { ask, inGroup, type QuestionName } from "../core/ask";
import type { ByKey, UnknownCard } from "../core/documents";
import type { NamedBytes } from "../core/messages";
import { download } from "../ui/share";
import { tell, attempt } from "../ui/toast";
import { accounts, edit } from "./accounts";
import type { Account } from "./database";
import { bytesOf, filesOf, forgetPictures, taughtIn } from "./pictures";

/** Values just tapped, shown at once while the core takes them in: by account id and key, with the revision that has them. */
export const tapped = signal<ByKey<{ value: string; revision: number }>>({});

const replacing = (account: Account, files: NamedBytes[]) => ({
  documents: [...account.documents.filter(({ name }) => !files.some((file) => file.name === name)), ...files],
});

async function rewrite<Name extends QuestionName>(id: string, question: Name, request: object) {
  let result: Awaited<ReturnType<typeof ask<Name>>>["result"] | undefined;
  const change = await edit(id, async (account) => {
    const answer = await ask(question, request, inGroup("source", await filesOf(account)));
    result = answer.result;
    return replacing(account, answer.files);
  });
  return { ...change, result };
}

function undoing({ before, after }: { before: Account; after: Account }) {
  const restore = (latest: Account) => {
    if (latest.revision !== after.revision) throw new Error("The account has changed since, so this cannot be undone.");
    return { documents: before.documents };
  };
  return { label: "Undo", run: () => attempt(edit(after.id, restore)) };
}

/** An empty value takes the typed one back. */
export async function setValues(id: string, values: Record<string, string>) {
  const entries = Object.entries(values);
  const mine = entries
    .filter(([, value]) => value !== "")
    .map(([key, value]) => [`${id} ${key}`, { value, revision: Infinity }] as const);
  tapped.value = { ...tapped.value, ...Object.fromEntries(mine) };
  let revision = -1;
  try {
    const settings = entries.filter(([, value]) => value !== "").map(([key, value]) => `${key}=${value}`);
    const unset = entries.filter(([, value]) => value === "").map(([key]) => key);
    revision = (await rewrite(id, "set", { settings, unset })).after.revision;
  } finally {
    for (const [, entry] of mine) Object.assign(entry, { revision });
    tapped.value = { ...tapped.value };
  }
}

export async function recordPurchase(id: string, purchase: string) {
  const change = await rewrite(id, "bought", { purchases: [purchase] });
  tell({ text: change.result?.words.headline ?? "", action: undoing(change) });
}

export async function teach(id: string, { file, card }: UnknownCard, hero: string) {
  const change = await edit(id, async (account) => {
    const picture = account.pictures.find(({ name }) => name === file);
    if (!picture) throw new Error(`${file} is no longer in this account.`);
    const shown = { name: `source/${file}`, bytes: await bytesOf(account, picture) };
    return replacing(account, (await ask("teach", { hero, card }, [...taughtIn(account), shown])).files);
  });
  tell({ text: "Learned. Your screenshots are read again.", action: undoing(change) });
}

export async function removeFiles(id: string, names: string[]) {
  const stays = ({ name }: { name: string }) => !names.includes(name);
  const { before } = await edit(id, (account) => ({
    pictures: account.pictures.filter(stays),
    documents: account.documents.filter(stays),
  }));
  await forgetPictures(
    before,
    before.pictures.filter((picture) => !stays(picture)),
  );
}

/** The very file that the command line writes, which opens as an account here or there. */
export async function exportAccount(id: string) {
  const account = accounts.value.find((each) => each.id === id);
  if (!account) return;
  const [file] = (await ask("import", {}, inGroup("source", await filesOf(account)))).files;
  if (file) download(`${account.name}.account.json`, file.bytes);
}
