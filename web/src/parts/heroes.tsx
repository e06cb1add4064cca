import type { Hero } from "../core/documents";
import { useSession } from "../store/session";

export const jpegAddress = (base64: string) => `data:image/jpeg;base64,${base64}`;

/** The art is cut from the player's own screenshots; without one, the hero's first letters stand in. */
export function Face({ hero, absent }: { hero: string; absent?: boolean }) {
  const session = useSession();
  const art = session.audit?.faces[hero];
  return (
    <span
      class={`face ${session.hero(hero)?.rarity ?? ""} ${absent ? "absent" : ""}`}
      data-initials={session.nameOf(hero).slice(0, 2)}
      aria-hidden="true"
    >
      {art && <img src={jpegAddress(art)} alt="" />}
    </span>
  );
}

export function HeroName({ hero }: { hero: string }) {
  return <span translate={false}>{useSession().nameOf(hero)}</span>;
}

export function Lineup({ label, heroes }: { label: string; heroes: string[] }) {
  return heroes.length === 0 ? null : (
    <div class="stack tight">
      <span class="soft">{label}</span>
      <ul class="lineup" aria-label={label}>
        {heroes.map((hero, place) => (
          <li key={place}>
            <Face hero={hero} />
            <HeroName hero={hero} />
          </li>
        ))}
      </ul>
    </div>
  );
}

const RARITIES = ["mythic", "epic", "rare"];

/** As the game lists them: the rarest first, and of those the newest. */
export const inGameOrder = (heroes: Hero[]) =>
  [...heroes].sort((a, b) => RARITIES.indexOf(a.rarity) - RARITIES.indexOf(b.rarity) || b.generation - a.generation);

export function HeroPicker({
  heroes,
  chosen = [],
  onPick,
}: {
  heroes: Hero[];
  chosen?: string[];
  onPick: (hero: string) => void;
}) {
  return (
    <ul class="hero-grid">
      {inGameOrder(heroes).map(({ key }) => (
        <li key={key}>
          <button class="hero-tile" aria-pressed={chosen.includes(key)} onClick={() => onPick(key)}>
            <Face hero={key} />
            <HeroName hero={key} />
          </button>
        </li>
      ))}
    </ul>
  );
}

export const heroOptions = (heroes: Hero[]) =>
  heroes.map(({ key, name }) => ({ value: key, label: name })).sort((a, b) => a.label.localeCompare(b.label));
