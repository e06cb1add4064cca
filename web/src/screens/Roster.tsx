// A whole roster by tapping, for a player with no screenshots.
import { Face, HeroName, inGameOrder } from "../parts/heroes";
import { AccountEditor } from "../parts/values";
import { useSession } from "../store/session";
import { Toggle } from "../ui/inputs";
import { Link, Section, Title } from "../ui/layout";
import { StarPicker } from "../ui/Stars";

function HeroRow({ hero }: { hero: string }) {
  const session = useSession();
  const name = session.nameOf(hero);
  const isLocked = session.isLocked(hero);
  const step = session.starsOf(hero);
  return (
    <li class="roster-row">
      <div class="row" role="group" aria-label={name}>
        <Face hero={hero} absent={step === undefined} />
        <strong class="grow">
          <HeroName hero={hero} />
        </strong>
        <Toggle label="Not recruited" value={isLocked} onChange={(locked) => session.setLocked(hero, locked)} />
      </div>
      {!isLocked && (
        <StarPicker name={`${name}’s stars`} step={step} onChange={(chosen) => session.setStars(hero, chosen)} />
      )}
    </li>
  );
}

export function Roster() {
  const session = useSession();
  const hasHeroes = session.catalogue.heroes.some(({ key }) => session.isSeen(key));
  const generation = Number(session.known("generation") || (hasHeroes && session.entry("generation")?.value));
  const heroes = inGameOrder(session.catalogue.heroes).filter((hero) => hero.generation <= generation);
  const newest = inGameOrder(heroes).filter((hero) => hero.generation === generation && hero.rarity === "mythic");
  return (
    <>
      <Title text="Tap in your heroes" back="heroes" />
      <div class="card stack">
        <AccountEditor of="generation" label="Which hero generation is the newest on your server?" />
        <p class="soft">
          {generation > 0
            ? `That is ${newest.map(({ name }) => name).join(", ")}.`
            : "Not sure? Tap a number to see its heroes."}
        </p>
      </div>
      {generation > 0 && (
        <>
          <Section title="Their stars">
            <p class="soft">Tap the last full star, then + for each lit petal. Skip any hero that you never use.</p>
            <ul class="list">
              {heroes.map(({ key }) => (
                <HeroRow key={key} hero={key} />
              ))}
            </ul>
          </Section>
          <div class="card stack">
            <AccountEditor of="general_shards.mythic" />
            <AccountEditor of="play_style" label="How do you play?" />
          </div>
          <Link to="" class="button primary">
            Show my plan
          </Link>
        </>
      )}
    </>
  );
}
