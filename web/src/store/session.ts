// What every screen of an open account can rely on.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Audit, AuditValue, Catalogue, Field, Hero } from "../core/documents";
import { attempt } from "../ui/toast";
import type { Account } from "./database";
import { setValues, tapped } from "./edits";

export class Session {
  private readonly values: Map<string, AuditValue>;

  constructor(
    readonly account: Account,
    readonly catalogue: Catalogue,
    readonly audit: Audit | undefined,
    /** The account's revision that the audit is of. */
    private readonly audited: number,
  ) {
    this.values = new Map(audit?.values.map((value) => [value.key, value]));
  }

  hero(key: string): Hero | undefined {
    return this.catalogue.heroes.find((hero) => hero.key === key);
  }

  nameOf(hero: string): string {
    return this.hero(hero)?.name ?? hero;
  }

  /** The core may name a value by its short key. */
  field(key: string): Field | undefined {
    return this.catalogue.fields.find((field) => field.key === key || field.short_key === key);
  }

  keysOf(kinds: string[]): string[] {
    return this.catalogue.fields.filter(({ kind }) => kinds.includes(kind)).map(({ key }) => key);
  }

  entry(key: string): AuditValue | undefined {
    return this.values.get(this.field(key)?.key ?? key);
  }

  /** A value that was read or typed, as it would be typed. Empty for one that is unknown or only assumed. */
  known(key: string): string {
    const fresh = tapped.value[`${this.account.id} ${key}`];
    if (fresh && fresh.revision > this.audited) return fresh.value;
    const entry = this.values.get(key);
    return entry && entry.origin !== "assumed" ? String(entry.value ?? "") : "";
  }

  starsOf(hero: string): number | undefined {
    const step = this.known(`heroes.${hero}.star_step`);
    return step === "" || this.isLocked(hero) ? undefined : Number(step);
  }

  isLocked(hero: string): boolean {
    return this.known(`heroes.${hero}.locked`) === "true";
  }

  isSeen(hero: string): boolean {
    return this.isLocked(hero) || this.starsOf(hero) !== undefined || this.values.has(`heroes.${hero}.star_step`);
  }

  set(values: Record<string, string>) {
    attempt(setValues(this.account.id, values));
  }

  /** Takes a `key=value` that the core has written. */
  apply(setting: string) {
    const equals = setting.indexOf("=");
    this.set({ [setting.slice(0, equals)]: setting.slice(equals + 1) });
  }

  setLocked(hero: string, locked: boolean) {
    const stars = `heroes.${hero}.star_step`;
    const hasTypedStars = this.values.get(stars)?.origin === "typed";
    this.set({ ...(locked && hasTypedStars && { [stars]: "" }), [`heroes.${hero}.locked`]: String(locked) });
  }

  setStars(hero: string, step: number) {
    this.set({
      ...(this.isLocked(hero) && { [`heroes.${hero}.locked`]: "false" }),
      [`heroes.${hero}.star_step`]: String(step),
    });
  }
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("no account is open");
  return session;
}
