import type { Hero, Roadmap, UnknownCard } from "../core/documents";
import { Answered, Details, Lines } from "../parts/answer";
import { Face, HeroName, HeroPicker, inGameOrder, jpegAddress } from "../parts/heroes";
import { AccountEditor, Crop, Provenance } from "../parts/values";
import { teach } from "../store/edits";
import { useSession } from "../store/session";
import { about, useAnswer } from "../store/useAnswer";
import { Icon } from "../ui/Icon";
import { Toggle } from "../ui/inputs";
import { Fold, Labelled, Link, Section, Sheet, Title } from "../ui/layout";
import { closeSheet, openSheet } from "../ui/route";
import { StarPicker, Stars } from "../ui/Stars";
import { attempt } from "../ui/toast";
import { useAdvice } from "./Plan";

const VERDICTS = { develop: ["Develop", "good"], hold: ["Hold", ""], set_aside: ["Set aside", ""] } as const;

function Tile({ hero, verdicts }: { hero: Hero; verdicts?: Roadmap["verdicts"] }) {
  const session = useSession();
  const step = session.starsOf(hero.key);
  const verdict = verdicts?.[hero.key];
  return (
    <li>
      <button class="hero-tile" onClick={() => openSheet(`hero:${hero.key}`)}>
        <Face hero={hero.key} absent={session.isLocked(hero.key) || !session.isSeen(hero.key)} />
        <HeroName hero={hero.key} />
        {step !== undefined && <Stars step={step} />}
        {step === undefined && session.isSeen(hero.key) && !session.isLocked(hero.key) && (
          <span class="tag warn">Stars?</span>
        )}
        {verdict && step !== undefined && <span class={`tag ${VERDICTS[verdict][1]}`}>{VERDICTS[verdict][0]}</span>}
      </button>
    </li>
  );
}

function UnknownCards({ cards }: { cards: UnknownCard[] }) {
  return cards.length === 0 ? null : (
    <Section title="Who is this?">
      <p class="soft">These cards were not recognised. Name one once, and Shardwise knows it from then on.</p>
      <ul class="hero-grid">
        {cards.map(({ file, card, crop }, index) => (
          <li key={index}>
            <button class="hero-tile" onClick={() => openSheet(`card:${card}/${file}`)}>
              <img class="card-art" src={jpegAddress(crop)} alt={`Card ${card + 1} of ${file}`} />
              Name it
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Heroes() {
  const session = useSession();
  const verdicts = useAdvice().answer?.result.verdicts;
  const generation = Number(session.entry("generation")?.value ?? Infinity);
  const heroes = inGameOrder(session.catalogue.heroes);
  const groups = {
    Recruited: heroes.filter(({ key }) => session.isSeen(key) && !session.isLocked(key)),
    "Not recruited": heroes.filter(({ key }) => session.isLocked(key)),
    "Not seen in your screenshots": heroes.filter((hero) => !session.isSeen(hero.key) && hero.generation <= generation),
  };
  return (
    <>
      <Title text="Heroes">
        <Link to="roster" class="button small">
          <Icon name="edit" size={18} /> Edit all
        </Link>
      </Title>
      <UnknownCards cards={session.audit?.unknown_cards ?? []} />
      {Object.entries(groups)
        .filter(([, members]) => members.length > 0)
        .map(([title, members]) => (
          <Section key={title} title={title}>
            <ul class="hero-grid">
              {members.map((hero) => (
                <Tile key={hero.key} hero={hero} verdicts={verdicts} />
              ))}
            </ul>
          </Section>
        ))}
    </>
  );
}

export function HeroSheet({ of: hero }: { of: string }) {
  const session = useSession();
  const why = useAnswer(session.audit?.usable ? about(session.account, "why", { hero }) : undefined);
  const known = session.hero(hero);
  if (!known) return null;
  const key = (name: string) => `heroes.${hero}.${name}`;
  const editor = (name: string, label: string) =>
    session.field(key(name)) && <AccountEditor of={key(name)} label={label} />;
  const stars = session.entry(key("star_step"));
  return (
    <Sheet title={known.name}>
      <div class="card stack">
        <div class="row">
          {stars?.crop ? <Crop of={stars} large /> : <Face hero={hero} />}
          <Labelled
            title={session.catalogue.classes[known.class]}
            detail={`Generation ${known.generation}, ${known.rarity}`}
          />
        </div>
        <StarPicker
          name={`${known.name}’s stars`}
          step={session.starsOf(hero)}
          onChange={(step) => session.setStars(hero, step)}
        />
        <Provenance of={stars} />
        <Toggle
          label="Not recruited yet"
          value={session.isLocked(hero)}
          onChange={(locked) => session.setLocked(hero, locked)}
        />
        {editor("shards", `${known.name}’s own shards in hand`)}
      </div>
      <div class="list">
        <Fold title="Widget, skills and recruiting">
          {editor("widget", "Widget level")}
          {editor("widgets_in_hand", "Widgets in hand")}
          {editor("skills", "Expedition skill levels, such as 5,4,5")}
          {editor("recruit_in_days", "Days until you can recruit, or “never”")}
        </Fold>
      </div>
      <Answered of={why}>
        {({ result: { words } }) => (
          <>
            <div class="card stack">
              <h3>{words.headline}</h3>
              <Lines of={words} />
            </div>
            <Details words={words} />
          </>
        )}
      </Answered>
    </Sheet>
  );
}

export function TeachSheet({ of }: { of: string }) {
  const session = useSession();
  const unknown = session.audit?.unknown_cards.find(({ file, card }) => `${card}/${file}` === of);
  if (!unknown) return null;
  return (
    <Sheet title="Who is this?">
      <img class="crop large" src={jpegAddress(unknown.crop)} alt="The card in your screenshot" />
      <HeroPicker
        heroes={session.catalogue.heroes}
        onPick={(hero) => attempt(teach(session.account.id, unknown, hero).then(closeSheet))}
      />
    </Sheet>
  );
}
