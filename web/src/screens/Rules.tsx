import { Answered, Details, Lines } from "../parts/answer";
import { ruleSet, switches } from "../store/settings";
import { useAnswer } from "../store/useAnswer";
import { Choice, Toggle } from "../ui/inputs";
import { Fold, Section, Title } from "../ui/layout";

const GRADES = { speculative: "Speculative", probable: "Probable", confirmed: "Confirmed" };

const RULE_SETS = [
  { value: "observed", label: "As real reports show" },
  { value: "published", label: "As Absy Labs wrote" },
];

function Switch({ name }: { name: string }) {
  const others = switches.value.filter((other) => other !== name);
  return (
    <Toggle
      label="Use the other reading in every answer"
      value={switches.value.includes(name)}
      onChange={(on) => (switches.value = on ? [...others, name] : others)}
    />
  );
}

export function Rules() {
  const rules = useAnswer({ question: "rules" });
  return (
    <>
      <Title text="Rules" back="more" />
      <Answered of={rules}>
        {({ result: { words, mechanics } }) => (
          <>
            <div class="card stack">
              <h2>{words.headline}</h2>
              <Lines of={words} />
              <Choice
                label="Fight by the rules"
                joined
                value={ruleSet.value}
                onChange={(set) => (ruleSet.value = set)}
                options={RULE_SETS}
              />
            </div>
            {Object.entries(GRADES).map(([grade, title]) => (
              <Section key={grade} title={title}>
                <div class="list">
                  {mechanics
                    .filter((mechanic) => mechanic.grade === grade)
                    .map((mechanic) => (
                      <Fold
                        key={mechanic.key}
                        title={mechanic.title}
                        detail={switches.value.includes(mechanic.switch ?? "") && "Switched"}
                      >
                        <Lines of={mechanic} />
                        {mechanic.switch && <Switch name={mechanic.switch} />}
                      </Fold>
                    ))}
                </div>
              </Section>
            ))}
            <Details words={words} />
          </>
        )}
      </Answered>
    </>
  );
}
