// Controls for who marched, and under which buffs.
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { CLASSES, type Option } from "../core/documents";
import { useSession } from "../store/session";
import { Select } from "../ui/inputs";
import { heroOptions } from "./heroes";

const JOINER_PLACES = ["First joiner", "Second joiner", "Third joiner", "Fourth joiner"];
const UNKNOWN = { value: "", label: "Not known" };
const NOBODY = "none";

interface Typed {
  value: string;
  onChange: (value: string) => void;
}

/** One hero for each place, typed as a list. */
function HeroPlaces({ value, onChange, places }: Typed & { places: { label: string; heroes: Option[] }[] }) {
  const left = value.split(",");
  const chosen = places.map(({ heroes }) => {
    const at = left.findIndex((key) => heroes.some((hero) => hero.value === key));
    return at < 0 ? "" : left.splice(at, 1).join();
  });
  const isComplete = left.includes(NOBODY);
  const write = (heroes: string[], complete: boolean) =>
    onChange([...heroes.filter(Boolean), ...(complete ? [NOBODY] : [])].join());
  return (
    <div class="pair">
      {places.map(({ label, heroes }, place) => (
        <Select
          key={label}
          label={label}
          options={[UNKNOWN, { value: NOBODY, label: "Nobody" }, ...heroes]}
          value={chosen[place] || (isComplete ? NOBODY : "")}
          onChange={(hero) =>
            write(chosen.with(place, hero === NOBODY ? "" : hero), hero === NOBODY || (isComplete && hero !== ""))
          }
        />
      ))}
    </div>
  );
}

export function LeaderPlaces(typed: Typed) {
  const { heroes, classes } = useSession().catalogue;
  const places = CLASSES.map((line) => ({
    label: `${classes[line]} led by`,
    heroes: heroOptions(heroes.filter((hero) => hero.class === line)),
  }));
  return <HeroPlaces {...typed} places={places} />;
}

export function JoinerPlaces(typed: Typed) {
  const heroes = heroOptions(useSession().catalogue.heroes);
  return <HeroPlaces {...typed} places={JOINER_PLACES.map((label) => ({ label, heroes }))} />;
}

export function BuffSelects({
  sizeOf,
  onChange,
}: {
  sizeOf: (buff: string) => string;
  onChange: (buff: string, size: string) => void;
}) {
  return (
    <div class="pair">
      {useSession().catalogue.buffs.map(({ key, name, sizes }) => (
        <Select
          key={key}
          label={name}
          options={[{ value: "", label: "Off" }, ...sizes.map((size) => ({ value: String(size), label: `${size}%` }))]}
          value={sizeOf(key)}
          onChange={(size) => onChange(key, size)}
        />
      ))}
    </div>
  );
}

/** In a question, heroes are handed on together, by a tap of their own: the first choice must not end the question. */
export function ConfirmedPlaces({ Places, value, onChange }: Typed & { Places: ComponentType<Typed> }) {
  const [heroes, setHeroes] = useState(value);
  return (
    <>
      <Places value={heroes} onChange={setHeroes} />
      <button class="button" disabled={!heroes} onClick={() => onChange(heroes)}>
        Use these
      </button>
    </>
  );
}
