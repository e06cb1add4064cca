// The accounts on this device. Storage is the truth, shared by all tabs; what it refuses lives on in this tab.
import { computed, signal } from "@preact/signals";
import { tell } from "../ui/toast";
import { type Account, database, deleteAccount, newId, preference, putAccount } from "./database";

const stored = signal<Account[]>([]);
/** Accounts whose latest state could not be stored. */
export const unsaved = signal<Account[]>([]);
const currentId = signal(preference.get("account"));

export const accounts = computed(() =>
  [...stored.value.filter(({ id }) => !unsaved.value.some((other) => other.id === id)), ...unsaved.value].sort((a, b) =>
    a.id.localeCompare(b.id),
  ),
);
export const current = computed(() => accounts.value.find(({ id }) => id === currentId.value));

const otherTabs = new BroadcastChannel("shardwise");

export function open(id: string | undefined) {
  currentId.value = id ?? null;
  preference.set("account", id ?? "");
}

async function refresh() {
  const found = await database()
    .then((opened) => opened.getAll("accounts"))
    .catch(() => stored.value);
  // An account that has not changed stays the same object, so that nothing is worked out again for it.
  const same = (account: Account) =>
    accounts.value.find(({ id, revision }) => id === account.id && revision === account.revision);
  const before = current.value;
  stored.value = found.map((account) => same(account) ?? account);
  if (before && !current.value)
    tell({ text: `“${before.name}” is no longer stored: it was deleted outside this tab.`, stays: true });
}

export async function loadAccounts() {
  await refresh();
  if (!current.value) open(accounts.value[0]?.id);
  otherTabs.onmessage = () => void refresh();
  document.addEventListener("visibilitychange", () => void refresh());
}

const without = (list: Account[], id: string) => list.filter((account) => account.id !== id);

/** False when another tab got there first. */
async function save(account: Account): Promise<boolean> {
  const from = stored.value.find(({ id }) => id === account.id);
  // Once a tab holds edits of its own it keeps them to itself: writing them later could undo another tab's.
  const isApart = unsaved.value.some(({ id }) => id === account.id);
  const written = isApart ? undefined : await putAccount(account, from).catch(() => undefined);
  if (written === undefined) unsaved.value = [...without(unsaved.value, account.id), account];
  if (written) {
    stored.value = [...without(stored.value, account.id), account];
    otherTabs.postMessage(null);
  }
  return written ?? true;
}

export async function create(name: string, isDemo = false): Promise<Account> {
  const taken = new Set(accounts.value.map((account) => account.name));
  let free = name;
  for (let copy = 2; taken.has(free); ++copy) free = `${name} ${copy}`;
  const account = { id: newId(), name: free, revision: 0, documents: [], pictures: [], isDemo };
  await save(account);
  if (!isDemo && "storage" in navigator) void navigator.storage.persist().catch(() => false);
  return account;
}

let lastEdit: Promise<unknown> = Promise.resolve();

/** Edits take turns, and each starts from the latest state: `change` runs again if another tab was quicker. */
export function edit(id: string, change: (account: Account) => Promise<Partial<Account>> | Partial<Account>) {
  const apply = async (): Promise<{ before: Account; after: Account }> => {
    const before = accounts.value.find((account) => account.id === id);
    if (!before) throw new Error("This account has been deleted.");
    const after = { ...before, ...(await change(before)), revision: before.revision + 1 };
    if (accounts.value.includes(before) && (await save(after))) return { before, after };
    await refresh();
    return apply();
  };
  const result = lastEdit.then(apply);
  lastEdit = result.catch(() => undefined);
  return result;
}

export async function remove(id: string) {
  await deleteAccount(id).catch((error: unknown) => {
    if (stored.value.some((account) => account.id === id)) throw error;
  });
  stored.value = without(stored.value, id);
  unsaved.value = without(unsaved.value, id);
  otherTabs.postMessage(null);
  if (!current.value) open(accounts.value[0]?.id);
}
