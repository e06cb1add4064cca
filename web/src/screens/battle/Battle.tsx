import { useState } from "preact/hooks";
import type { QuestionName } from "../../core/ask";
import type { NamedBytes } from "../../core/messages";
import { Answered, Details, Headline, Lines, Questions, Share, Status } from "../../parts/answer";
import { useDroppedFiles } from "../../parts/DropZone";
import { Lineup } from "../../parts/heroes";
import { Split } from "../../parts/Split";
import { accounts } from "../../store/accounts";
import { isEmpty } from "../../store/intake";
import { useSession } from "../../store/session";
import { asSettings } from "../../store/settings";
import { about, type Inquiry, useAnswer } from "../../store/useAnswer";
import { Icon } from "../../ui/Icon";
import { Choice, FilePicker, Select, TextField } from "../../ui/inputs";
import { Link, MenuItem, Note, Section, Title } from "../../ui/layout";
import { openSheet, route } from "../../ui/route";
import { attempt } from "../../ui/toast";
import { armyEditor } from "./sheets";
import { addBattleFiles, alone, away, buffs, enemyAccount, files, forgetEnemy, job, troops, typedFor } from "./state";

const JOBS = [
  { value: "attack", label: "Attack" },
  { value: "defend", label: "Defend" },
  { value: "fight", label: "Simulate" },
];

const takeFiles = (picked: File[]) => attempt(addBattleFiles(picked));
const hasEnemy = () => !isEmpty(files.value) || enemyAccount.value !== "" || typedFor("enemy").length > 0;
const typedFight = () => ({
  enemy: typedFor("enemy"),
  own_buffs: asSettings(buffs.value.own),
  enemy_buffs: asSettings(buffs.value.enemy),
});

function Setup() {
  const { account } = useSession();
  const isFight = job.value === "fight";
  const others = accounts.value.filter(({ id }) => id !== account.id);
  const names = [...files.value.pictures, ...files.value.documents].map(({ name }) => name);
  const hint = isFight
    ? "Add a battle report’s screenshots to replay it, or build both armies by hand."
    : "Add a scout report of the enemy, or a battle report against them.";
  return (
    <div class="card stack">
      <div class="row">
        <p class="grow" translate={names.length === 0}>
          {names.join(", ") || (hasEnemy() ? "The enemy as you described them." : hint)}
        </p>
        {hasEnemy() && (
          <button class="button small quiet" onClick={forgetEnemy}>
            Start over
          </button>
        )}
      </div>
      <div class="pair">
        <FilePicker class={hasEnemy() ? "button small" : "button primary"} onFiles={takeFiles}>
          <Icon name="picture" size={20} /> {names.length > 0 ? "Add more" : "Add report"}
        </FilePicker>
        <button class="button small" onClick={() => openSheet("army:enemy")}>
          Type the enemy
        </button>
        {isFight && (
          <button class="button small" onClick={() => openSheet("army:own")}>
            Type your army
          </button>
        )}
      </div>
      {!isFight && names.length === 0 && others.length > 0 && (
        <Select
          label="Or one of your accounts"
          options={[{ value: "", label: "None" }, ...others.map(({ id, name }) => ({ value: id, label: name }))]}
          value={enemyAccount.value}
          onChange={(id) => (enemyAccount.value = id)}
        />
      )}
    </div>
  );
}

function BuffsItem() {
  const count = asSettings(buffs.value.own).length + asSettings(buffs.value.enemy).length;
  return (
    <MenuItem
      icon="shield"
      title="Buffs"
      detail={count > 0 ? `${count} on` : "City, pets and appointments, on either side"}
      action={() => openSheet("buffs:")}
    />
  );
}

/** Nothing is asked while a sheet is being filled in. */
const whenReady = <Name extends QuestionName>(inquiry: Inquiry<Name>) =>
  hasEnemy() && route.value.sheet === null ? inquiry : undefined;

function BestLineup() {
  const session = useSession();
  const defends = job.value === "defend";
  const enemy = accounts.value.find(({ id }) => id === enemyAccount.value) ?? files.value;
  const request = { ...typedFight(), defends, alone: alone.value, troops: troops.value, exclude: away.value };
  const search = useAnswer(
    session.audit?.usable ? whenReady(about(session.account, "counter", request, { enemy })) : undefined,
  );
  const kinds = [
    { value: "", label: defends ? "With reinforcements" : "A rally" },
    { value: "alone", label: "By myself" },
  ];
  if (!session.audit?.usable) {
    return (
      <Note>
        Shardwise needs your own heroes first.
        <Link to="" class="button small">
          Add them
        </Link>
      </Note>
    );
  }
  return (
    <>
      <Choice
        label="Your side"
        unlabelled
        joined
        options={kinds}
        value={alone.value ? "alone" : ""}
        onChange={(kind) => (alone.value = kind !== "")}
      />
      <Answered of={search}>
        {({ result: { words, prospect, best = [] }, files: made }) => (
          <>
            <Headline words={words} tone={prospect} />
            {best.slice(0, 1).map((lineup) => (
              <div key={lineup.title} class="card stack">
                <Lineup label="Lead with" heroes={lineup.leaders} />
                <Lineup label="Joiners’ first heroes" heroes={lineup.joiners} />
                <Split of={lineup.split} />
              </div>
            ))}
            <Questions of={words.questions} title="Worth finding out" editor={armyEditor} />
            <Share words={words} files={made} />
            <Details words={words} />
          </>
        )}
      </Answered>
      <Section title="More about this fight">
        <div class="card">
          <TextField
            label="Your side’s troops in all"
            keys="numeric"
            placeholder="As your account suggests"
            value={troops.value}
            onChange={(typed) => (troops.value = typed)}
          />
        </div>
        <ul class="list">
          <BuffsItem />
          <MenuItem
            icon="heroes"
            title="Heroes away"
            detail={away.value.map((hero) => session.nameOf(hero)).join(", ") || "Leave out any who are busy"}
            action={() => openSheet("away:")}
          />
        </ul>
      </Section>
    </>
  );
}

function Plot({ files: made, description }: { files: NamedBytes[]; description: string }) {
  const [isLarge, setLarge] = useState(false);
  const plot = made.find(({ name }) => name.endsWith(".svg"));
  if (!plot) return null;
  return (
    <>
      <div class="scroller" role="group" aria-label="Split map" tabIndex={0}>
        <img
          class={isLarge ? "plot large" : "plot"}
          alt={description}
          src={`data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(plot.bytes))}`}
        />
      </div>
      <button class="button small" onClick={() => setLarge(!isLarge)}>
        {isLarge ? "Show it whole" : "Enlarge"}
      </button>
    </>
  );
}

function Simulation() {
  const { account } = useSession();
  const [wantsMap, setWantsMap] = useState(false);
  const request = { ...typedFight(), own: typedFor("own"), what_ifs: [] };
  const fight = useAnswer(whenReady(about(account, "fight", request, { enemy: files.value })));
  const splits = useAnswer(
    wantsMap && !fight.answer?.result.needs
      ? whenReady(about(account, "splits", request, { enemy: files.value }))
      : undefined,
  );
  return (
    <>
      <Answered of={fight}>
        {({ result: { words, needs } }) => (
          <>
            <Headline words={words} />
            <Questions of={words.questions} title="Worth finding out" editor={armyEditor} />
            {!needs && !wantsMap && (
              <button class="button" onClick={() => setWantsMap(true)}>
                Which troop split does best?
              </button>
            )}
            <Status of={splits} floats={false} />
            {splits.answer && (
              <div class="card stack">
                <h2>{splits.answer.result.words.headline}</h2>
                <Lines of={splits.answer.result.words} />
                <Plot
                  files={splits.answer.files}
                  description="Map of every split of your troops, shaded by how well it does"
                />
              </div>
            )}
            <Details words={words} opened={1} />
          </>
        )}
      </Answered>
      <ul class="list">
        <BuffsItem />
      </ul>
    </>
  );
}

export function Battle() {
  useDroppedFiles(takeFiles);
  return (
    <>
      <Title text="Battle" />
      <Choice
        label="What to work out"
        unlabelled
        joined
        options={JOBS}
        value={job.value}
        onChange={(chosen) => (job.value = chosen)}
      />
      <Setup />
      {job.value === "fight" ? <Simulation /> : <BestLineup key={job.value} />}
    </>
  );
}
