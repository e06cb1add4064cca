// What holds for every question until it is taken back. None of it is saved in an account.
import { computed, signal } from "@preact/signals";
import { current } from "./accounts";

export const ruleSet = signal("observed");
export const switches = signal<string[]>([]);
export const whatIfs = signal<Record<string, string>>({});

export function suppose(key: string, value: string) {
  const others = Object.entries(whatIfs.value).filter(([other]) => other !== key);
  whatIfs.value = Object.fromEntries(value === "" ? others : [...others, [key, value]]);
}

export const asSettings = (values: Record<string, string>) =>
  Object.entries(values)
    .filter(([, value]) => value !== "")
    .map(([key, value]) => `${key}=${value}`);

export const chosenRules = () => ({ rules: ruleSet.value, switches: switches.value });

/** Runs `reset` whenever another account is opened, so that nothing of one account carries over to the next. */
export function onAccountChange(reset: () => void) {
  const id = computed(() => current.value?.id);
  id.subscribe(reset);
}

onAccountChange(() => (whatIfs.value = {}));
