// The screen, and the sheet over it, are in the address's fragment, so Back works and any file server will do.
import { signal } from "@preact/signals";

function fromAddress() {
  const [screen = "", query] = location.hash.replace(/^#\/?/, "").split("?");
  return { screen, sheet: new URLSearchParams(query).get("sheet") };
}

export const route = signal(fromAddress());

addEventListener("popstate", () => (route.value = fromAddress()));

/** Marks the history entries that the app added itself: only from those does going back stay in the app. */
const OURS = "ours";

function visit(fragment: string, replace: boolean) {
  if (replace) history.replaceState(history.state, "", fragment);
  else history.pushState(OURS, "", fragment);
  route.value = fromAddress();
}

export const addressOf = (screen: string) => `#/${screen}`;

export function go(screen: string) {
  visit(addressOf(screen), route.value.sheet !== null || route.value.screen === screen);
}

export function goBack(otherwise: string) {
  if (history.state === OURS) history.back();
  else visit(addressOf(otherwise), true);
}

export function openSheet(name: string) {
  visit(`${addressOf(route.value.screen)}?sheet=${encodeURIComponent(name)}`, route.value.sheet !== null);
}

export function closeSheet() {
  const { screen, sheet } = route.value;
  if (sheet === null) return;
  goBack(screen);
  route.value = { screen, sheet: null }; // the browser goes back a moment later
}

/** What follows "kind:" in the name of the open sheet, if it is of that kind. */
export function sheetAbout(kind: string): string | undefined {
  const { sheet } = route.value;
  return sheet?.startsWith(`${kind}:`) ? sheet.slice(kind.length + 1) : undefined;
}
