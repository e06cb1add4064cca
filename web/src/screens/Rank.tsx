import { useState } from "preact/hooks";
import type { RankedHero } from "../core/documents";
import { Answered, Details, Headline, Lines, whole } from "../parts/answer";
import { Face, HeroName, Lineup } from "../parts/heroes";
import { useSession } from "../store/session";
import { chosenRules } from "../store/settings";
import { about, useAnswer } from "../store/useAnswer";
import { Choice, Select } from "../ui/inputs";
import { Title } from "../ui/layout";

function Ladder({ heroes }: { heroes: RankedHero[] }) {
  return (
    <ol class="list ladder">
      {heroes.map(({ hero, percent_of_best: share }) => (
        <li key={hero} class="item">
          <Face hero={hero} />
          <div class="grow stack tight">
            <strong>
              <HeroName hero={hero} />
            </strong>
            <div class="bar">
              <span style={{ width: `${share}%` }} />
            </div>
          </div>
          <span class="figure">{whole(share)}%</span>
        </li>
      ))}
    </ol>
  );
}

export function Rank() {
  const session = useSession();
  const { account, audit, catalogue } = session;
  const generations = (session.field("generation")?.options ?? []).map(({ value }) => ({
    value,
    label: `Every hero up to generation ${value}`,
  }));
  const pools = audit?.usable ? [{ value: "", label: "My heroes, as they are" }, ...generations] : generations;
  const [generation, setGeneration] = useState(pools[0]?.value ?? "");
  const [scenario, setScenario] = useState("");
  const ranking = useAnswer(
    generation
      ? { question: "rank", request: { ...chosenRules(), generation: Number(generation) } }
      : about(account, "rank"),
  );
  return (
    <>
      <Title text="Tier list" back="more" />
      <Select label="Whom to rank" options={pools} value={generation} onChange={setGeneration} />
      <Answered of={ranking}>
        {({ result }) => {
          const chosen = result.scenarios[scenario];
          return (
            <>
              <Headline words={result.words} />
              <Choice
                label="Kind of fight"
                unlabelled
                options={[{ value: "", label: "Overall" }, ...catalogue.scenarios]}
                value={scenario}
                onChange={setScenario}
              />
              {chosen && (
                <div class="card stack">
                  <Lineup label="Best heroes to send" heroes={chosen.leaders} />
                  <Lines of={chosen} />
                </div>
              )}
              <p class="soft">How strong the best lineup with each hero is, beside the best of all.</p>
              <Ladder heroes={(chosen ?? result).heroes} />
              <Details words={result.words} />
            </>
          );
        }}
      </Answered>
    </>
  );
}
