// The fight being planned. It lasts while the account is open, and is never stored with it.
import { signal } from "@preact/signals";
import { type Folder, newId } from "../../store/database";
import { withFiles } from "../../store/intake";
import { forgetPictures } from "../../store/pictures";
import { asSettings, onAccountChange } from "../../store/settings";

export type Side = "own" | "enemy";
type Typed = Record<Side, Record<string, string>>;

const noFiles = (): Folder => ({ id: newId(), documents: [], pictures: [] });
const nothingTyped = (): Typed => ({ own: {}, enemy: {} });

export const job = signal("attack");
export const files = signal(noFiles());
export const enemyAccount = signal("");
export const armies = signal(nothingTyped());
export const buffs = signal(nothingTyped());
export const alone = signal(false);
export const troops = signal("");
export const away = signal<string[]>([]);

export function type(into: typeof armies, side: Side, key: string, value: string) {
  into.value = { ...into.value, [side]: { ...into.value[side], [key]: value } };
}

/** A value for one class must come after the one for all, which it refines. */
export const typedFor = (side: Side) =>
  asSettings(armies.value[side]).sort((a, b) => Number(/^\w+\./.test(a)) - Number(/^\w+\./.test(b)));

export async function addBattleFiles(picked: File[]) {
  enemyAccount.value = "";
  files.value = { ...(await withFiles(files.value, picked)), id: newId() };
}

export function forgetEnemy() {
  void forgetPictures(files.value, files.value.pictures);
  files.value = noFiles();
  enemyAccount.value = "";
  armies.value = nothingTyped();
  buffs.value = { ...buffs.value, enemy: {} };
}

onAccountChange(() => {
  forgetEnemy();
  buffs.value = nothingTyped();
  troops.value = "";
  away.value = [];
});
