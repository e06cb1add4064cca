import { Answered, Details, Headline, Lines, Questions, Share } from "../parts/answer";
import { Lineup } from "../parts/heroes";
import { Split } from "../parts/Split";
import { accountEditor, ValueList } from "../parts/values";
import { useSession } from "../store/session";
import { about, useAnswer } from "../store/useAnswer";
import { Fold, Section, Title } from "../ui/layout";

export function Bear() {
  const session = useSession();
  const bear = useAnswer(about(session.account, "bear"));
  return (
    <>
      <Title text="Bear Hunt" />
      <Answered of={bear}>
        {({ result: { words, marches, joiners } }) => (
          <>
            <Headline words={words} />
            <Section title="Your marches">
              {marches.map((march, place) => (
                <div key={place} class="card stack">
                  <h3>{march.title}</h3>
                  <Lineup label={place === 0 ? "Lead with" : "First hero"} heroes={march.heroes} />
                  {place === 0 && <Lineup label="Ask joiners for" heroes={joiners} />}
                  <Split of={march.split} />
                  <Lines of={march} />
                </div>
              ))}
            </Section>
            <Questions of={words.questions} title="This would sharpen it" editor={accountEditor} />
            <Share words={words} />
            <Details words={words} />
          </>
        )}
      </Answered>
      <div class="list">
        <Fold title="Your trap, marches and troops">
          <ValueList keys={session.keysOf(["trap_level", "bear_points", "march", "marches", "troops_owned"])} />
        </Fold>
      </div>
    </>
  );
}
