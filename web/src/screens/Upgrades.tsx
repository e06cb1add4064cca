import { Answered, Details, gain, Headline, Lines, Questions, Share } from "../parts/answer";
import { BoughtButton } from "../parts/BoughtButton";
import { AccountEditor, accountEditor, ValueList } from "../parts/values";
import { useSession } from "../store/session";
import { about, useAnswer } from "../store/useAnswer";
import { Fold, Section, Title } from "../ui/layout";

export function Upgrades() {
  const session = useSession();
  const upgrades = useAnswer(about(session.account, "upgrades"));
  return (
    <>
      <Title text="Upgrades" back="more" />
      <div class="list">
        <Fold title="Materials in hand" detail="Type them to get a plan that fits">
          <div class="pair">
            {session.keysOf(["materials"]).map((key) => (
              <AccountEditor key={key} of={key} />
            ))}
          </div>
        </Fold>
        <Fold title="Gear and charms worn">
          <ValueList keys={session.keysOf(["gear", "governor_gear", "charm"])} />
        </Fold>
      </div>
      <Answered of={upgrades}>
        {({ result: { words, steps } }) => (
          <>
            <Headline words={words} />
            {steps.length > 0 && (
              <Section title="In this order">
                <ol class="stack">
                  {steps.map((step) => (
                    <li key={step.title} class="card stack">
                      <div class="row">
                        <h3 class="grow">{step.title}</h3>
                        <span class="figure gain">{gain(step.gain_percent)}</span>
                      </div>
                      <div class="stack tight">
                        <Lines of={step} />
                      </div>
                      <BoughtButton title={step.title} purchase={step.bought} isStale={upgrades.isStale} />
                    </li>
                  ))}
                </ol>
              </Section>
            )}
            <Questions of={words.questions} title="Shardwise needs to know" editor={accountEditor} />
            <Share words={words} />
            <Details words={words} />
          </>
        )}
      </Answered>
    </>
  );
}
