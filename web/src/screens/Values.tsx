import { ValueList } from "../parts/values";
import { useSession } from "../store/session";
import { Fold, Section, Title } from "../ui/layout";

const GROUPS = {
  "You and your server": ["generation", "server_day", "play_style", "general_shards", "monthly_income"],
  Troops: ["march", "marches", "rally_capacity", "tier", "truegold", "troops_owned"],
  "Your own bonuses": ["bonus"],
  "Hero gear": ["gear"],
  "Governor gear and charms": ["governor_gear", "charm"],
};

export function Values() {
  const session = useSession();
  const read = (session.audit?.values ?? []).filter(({ crop }) => crop).map(({ key }) => key);
  const ofReport = (session.audit?.values ?? []).map(({ key }) => key).filter((key) => key.startsWith("report."));
  const groups = [
    ["The battle report", ofReport] as const,
    ...Object.entries(GROUPS).map(([title, kinds]) => [title, session.keysOf(kinds)] as const),
  ];
  return (
    <>
      <Title text="Your values" back="more" />
      <p class="soft">
        Each value is read from a screenshot, typed by you, or assumed. Tap one to change it; the advice follows.
      </p>
      <div class="list">
        {groups
          .filter(([, keys]) => keys.length > 0)
          .map(([title, keys]) => {
            const assumed = keys.filter((key) => session.entry(key)?.origin === "assumed").length;
            return (
              <Fold key={title} title={title} detail={assumed > 0 && `${assumed} assumed`}>
                <ValueList keys={keys} />
              </Fold>
            );
          })}
      </div>
      {read.length > 0 && (
        <Section title="Read from your screenshots">
          <ValueList keys={read} />
        </Section>
      )}
    </>
  );
}
