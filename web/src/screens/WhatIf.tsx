import { useState } from "preact/hooks";
import { heroOptions } from "../parts/heroes";
import { Editor } from "../parts/values";
import { useSession } from "../store/session";
import { ruleSet, suppose, switches, whatIfs } from "../store/settings";
import { Icon } from "../ui/Icon";
import { Choice, Select } from "../ui/inputs";
import { DoneButton, Link, Sheet } from "../ui/layout";
import { starsLabel } from "../ui/Stars";

const OTHER_KINDS = ["tier", "truegold", "march", "play_style", "general_shards", "monthly_income", "bonus", "gear"];

function Supposed({ of }: { of: string }) {
  const session = useSession();
  const field = session.field(of);
  return field ? (
    <Editor field={field} value={whatIfs.value[of] ?? session.known(of)} onChange={(value) => suppose(of, value)} />
  ) : null;
}

function Chips() {
  const session = useSession();
  return Object.entries(whatIfs.value).map(([key, value]) => {
    const field = session.field(key);
    const shown =
      field?.editor === "stars"
        ? starsLabel(Number(value))
        : (field?.options.find((option) => option.value === value)?.label ?? value);
    const text = `${field?.label ?? key}: ${shown}`;
    return (
      <button key={key} class="chip" aria-label={`Stop supposing ${text}`} onClick={() => suppose(key, "")}>
        {text} <Icon name="close" size={16} />
      </button>
    );
  });
}

/** Above every screen, for as long as the answers are not those of the real account under the usual rules. */
export function InForce() {
  const hasOtherRules = ruleSet.value !== "observed" || switches.value.length > 0;
  return Object.keys(whatIfs.value).length === 0 && !hasOtherRules ? null : (
    <div class="note warn wrap" role="group" aria-label="What-ifs in force">
      <strong>What if</strong>
      <Chips />
      {hasOtherRules && (
        <Link to="rules" class="chip">
          The rules were different
        </Link>
      )}
    </div>
  );
}

export function WhatIfSheet() {
  const session = useSession();
  const heroes = heroOptions(session.catalogue.heroes);
  const others = session.catalogue.fields
    .filter(({ kind }) => OTHER_KINDS.includes(kind))
    .map(({ key, label }) => ({ value: key, label }));
  const [topic, setTopic] = useState("hero");
  const [hero, setHero] = useState(
    heroes.find(({ value }) => session.starsOf(value) !== undefined)?.value ?? heroes[0]?.value ?? "",
  );
  const [other, setOther] = useState(others[0]?.value ?? "");
  return (
    <Sheet title="What if…">
      <p class="soft">Every answer follows a what-if until you take it away. Your account stays as it is.</p>
      <Choice
        label="What to change"
        unlabelled
        joined
        value={topic}
        onChange={setTopic}
        options={[
          { value: "hero", label: "A hero" },
          { value: "other", label: "Troops, gear, more" },
        ]}
      />
      {topic === "hero" ? (
        <div class="card stack">
          <Select label="Hero" value={hero} onChange={setHero} options={heroes} />
          <Supposed of={`heroes.${hero}.star_step`} />
          <Supposed of={`heroes.${hero}.widget`} />
        </div>
      ) : (
        <div class="card stack">
          <Select label="Value" value={other} onChange={setOther} options={others} />
          <Supposed key={other} of={other} />
        </div>
      )}
      <div class="wrap">
        <Chips />
      </div>
      <DoneButton label="Show the answer" />
    </Sheet>
  );
}
