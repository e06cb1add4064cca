import { useState } from "preact/hooks";
import type { Move, Roadmap } from "../core/documents";
import { Details, gain, Headline, Lines, Questions, Share, Status, Warnings, whole } from "../parts/answer";
import { BackupItem } from "../parts/BackupItem";
import { BoughtButton } from "../parts/BoughtButton";
import { Face } from "../parts/heroes";
import { AccountEditor, accountEditor } from "../parts/values";
import { useSession } from "../store/session";
import { suppose, whatIfs } from "../store/settings";
import { about, useAnswer } from "../store/useAnswer";
import { MenuItem, Section, Title } from "../ui/layout";
import { openSheet } from "../ui/route";
import { Stars } from "../ui/Stars";

const MYTHIC_SHARDS = "general_shards.mythic";
const SLIDER_END = 2000;

/** The advice alone comes first; its doubts and its evidence take longer. */
export function useAdvice() {
  const { account, audit } = useSession();
  return useAnswer(audit?.usable === false ? undefined : about(account, "roadmap", { depth: "advice" }));
}

function MoveCard({ move, isStale }: { move: Move; isStale: boolean }) {
  const session = useSession();
  return (
    <li class="card stack">
      <div class="row">
        <Face hero={move.hero} />
        <div class="grow stack tight">
          <h3>{move.title}</h3>
          <Stars step={move.from_step} to={move.to_step} />
        </div>
        <span class="figure gain">{gain(move.gain_percent)}</span>
      </div>
      <div class="stack tight">
        <Lines of={move} />
      </div>
      <div class="pair">
        <BoughtButton title={move.title} purchase={`${move.hero}.star_step=${move.to_step}`} isStale={isStale} />
        <button class="button small quiet" onClick={() => openSheet(`hero:${move.hero}`)}>
          Why {session.nameOf(move.hero)}?
        </button>
      </div>
    </li>
  );
}

function Moves({ advice: { moves, keep, next }, isStale }: { advice: Roadmap["advice"]; isStale: boolean }) {
  return moves.length === 0 && !next ? null : (
    <Section title="What to do">
      <ol class="stack">
        {moves.map((move) => (
          <MoveCard key={move.hero} move={move} isStale={isStale} />
        ))}
        {next && (
          <li class="card stack">
            <div class="row">
              <Face hero={next.hero} />
              <h3 class="grow">{next.title}</h3>
              <span class="tag warn">{keep ? "Save" : "Later"}</span>
            </div>
            <Lines of={next} />
          </li>
        )}
      </ol>
    </Section>
  );
}

/** Typing sets the account's shards. The slider only supposes, so that playing with it loses nothing. */
function Shards({ headline }: { headline: string }) {
  const session = useSession();
  const [dragged, setDragged] = useState<number>();
  const inHand = Number(session.known(MYTHIC_SHARDS)) || 0;
  const shown = dragged ?? Number(whatIfs.value[MYTHIC_SHARDS] ?? inHand);
  return (
    <Section title="General shards in hand">
      <div class="card stack">
        <div class="trio">
          <AccountEditor of={MYTHIC_SHARDS} label="Mythic" />
          <AccountEditor of="general_shards.epic" label="Epic" />
          <AccountEditor of="general_shards.rare" label="Rare" />
        </div>
        <label class="field">
          <span>What if I had {whole(shown)} mythic shards?</span>
          <input
            type="range"
            max={Math.max(SLIDER_END, 2 * inHand)}
            step={10}
            value={shown}
            onInput={(event) => setDragged(event.currentTarget.valueAsNumber)}
            onChange={({ currentTarget }) => {
              suppose(MYTHIC_SHARDS, currentTarget.valueAsNumber === inHand ? "" : currentTarget.value);
              setDragged(undefined);
            }}
          />
        </label>
        {MYTHIC_SHARDS in whatIfs.value && <p class="note">{headline}</p>}
      </div>
    </Section>
  );
}

export function Plan() {
  const session = useSession();
  const quick = useAdvice();
  const full = useAnswer(quick.isStale ? undefined : about(session.account, "roadmap"));
  const latest = full.isStale ? quick.answer : full.answer;
  if (!latest)
    return (
      <>
        <Title text="Your plan" unseen />
        <Status of={quick} />
      </>
    );

  const { words, advice } = latest.result;
  const unknown = session.audit?.unknown_cards.length ?? 0;
  return (
    <>
      <Title text="Your plan" unseen />
      <div class={quick.isStale ? "columns stale" : "columns"} aria-busy={quick.isStale}>
        <div>
          <Headline words={words} isAdvice={!quick.isStale} />
          <Warnings lines={latest.warnings.filter((line) => !words.warnings.includes(line))} />
          <Questions
            of={words.questions.filter(({ key }) => key && session.field(key)?.key === MYTHIC_SHARDS)}
            title="First, one question"
            editor={accountEditor}
          />
          <Moves advice={advice} isStale={quick.isStale} />
          <Shards headline={words.headline} />
        </div>
        <div>
          <Questions
            of={words.questions.filter(({ key }) => !key || session.field(key)?.key !== MYTHIC_SHARDS)}
            title="This could change the advice"
            editor={accountEditor}
          />
          <ul class="list">
            <MenuItem
              icon="check"
              title="Check what was read"
              detail={unknown > 0 ? "Some cards were not recognised" : "Each value beside its picture"}
              action={unknown > 0 ? "heroes" : "values"}
            />
            <MenuItem
              icon="try"
              title="Try a what-if"
              detail="More stars, a widget, better troops"
              action={() => openSheet("what-if:")}
            />
            <BackupItem />
          </ul>
          <Share words={words} files={full.isStale ? [] : latest.files} />
          <Details words={words} />
          <Status of={full} floats={false} />
        </div>
      </div>
      <Status of={quick} />
    </>
  );
}
