// The parts of the core's JSON documents that the app shows. Every sentence in them is ready to show as it is.

export const CLASSES = ["infantry", "cavalry", "archer"] as const;
export type TroopClass = (typeof CLASSES)[number];
export type ByClass<Value> = Record<TroopClass, Value>;
export type ByKey<Value> = Partial<Record<string, Value>>;

export interface Option {
  value: string;
  label: string;
}

export interface Hero {
  key: string;
  name: string;
  class: TroopClass;
  rarity: string;
  generation: number;
}

export interface Field {
  key: string;
  short_key: string;
  label: string;
  kind: string;
  editor: "stars" | "count" | "decimal" | "text" | "choice" | "gear";
  options: Option[];
}

export interface Catalogue {
  heroes: Hero[];
  fields: Field[];
  classes: ByClass<string>;
  scenarios: Option[];
  stats: Option[];
  buffs: { key: string; name: string; sizes: number[] }[];
}

export interface Question {
  text: string;
  why: string | null;
  key: string | null;
  example: string | null;
  screenshot: string | null;
}

export interface Card {
  title: string;
  lines: string[];
}

export interface Evidence extends Card {
  table?: { head: string[]; rows: string[][] } | null;
}

export interface Words {
  headline: string;
  lines: string[];
  chat: string | null;
  warnings: string[];
  assumed: string[];
  questions: Question[];
  sections: Evidence[];
}

export interface Worded {
  words: Words;
}

export type PlainValue = string | number | boolean | number[] | null;

export interface AuditValue {
  key: string;
  label: string;
  value: PlainValue;
  shown: string;
  origin: "read" | "typed" | "assumed";
  file: string | null;
  crop: string | null;
  note: string | null;
  /** The `key=value` that would type it; null for one that cannot be typed. */
  set: string | null;
}

export interface UnknownCard {
  file: string;
  card: number;
  crop: string;
}

export interface Audit {
  usable: boolean;
  warnings: string[];
  values: AuditValue[];
  faces: ByKey<string>;
  unknown_cards: UnknownCard[];
  files: { file: string; use: string; note: string; set: string | null }[];
  groups: { title: string; files: string[]; set: string }[];
  groups_question: string | null;
  questions: Question[];
}

export interface Move extends Card {
  hero: string;
  from_step: number;
  to_step: number;
  gain_percent: number;
}

export interface Roadmap extends Worded {
  advice: { moves: Move[]; keep: (Card & { hero: string }) | null; next: (Card & { hero: string }) | null };
  verdicts: ByKey<"develop" | "hold" | "set_aside">;
  verdict_reasons: ByKey<string>;
}

export interface Mechanic extends Card {
  key: string;
  grade: "confirmed" | "probable" | "speculative";
  switch: string | null;
}

export interface Lineup extends Card {
  leaders: string[];
  joiners: string[];
  split: ByClass<number>;
}

/** Until the player has told a size or the bonuses, an answer about a battle is only the question for it. */
export interface BattleAnswer extends Worded {
  needs?: string;
}

export interface BearMarch extends Card {
  heroes: string[];
  split: ByClass<number>;
}

export interface RankedHero {
  hero: string;
  percent_of_best: number;
}

export interface Ranking extends Worded {
  heroes: RankedHero[];
  scenarios: ByKey<Lineup & { heroes: RankedHero[] }>;
}

export interface Results {
  counter: BattleAnswer & { prospect?: "safe" | "favoured" | "gamble" | "hopeless"; best?: Lineup[] };
  fight: BattleAnswer;
  splits: BattleAnswer;
  bear: Worded & { marches: BearMarch[]; joiners: string[] };
  rank: Ranking;
  upgrades: Worded & { steps: (Card & { gain_percent: number; bought: string })[] };
  compare: Worded;
  catalogue: Catalogue;
  read: unknown;
  audit: Audit;
  import: unknown;
  set: unknown;
  bought: Worded;
  teach: unknown;
  roadmap: Roadmap;
  why: Worded;
  rules: Worded & { mechanics: Mechanic[] };
}
