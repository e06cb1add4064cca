// What a player types about a fight: an army, the buffs, and who is away.
import { CLASSES } from "../../core/documents";
import { HeroPicker } from "../../parts/heroes";
import { BuffSelects, ConfirmedPlaces, JoinerPlaces, LeaderPlaces } from "../../parts/marches";
import { useSession } from "../../store/session";
import { TextField } from "../../ui/inputs";
import { DoneButton, Fold, Sheet } from "../../ui/layout";
import { armies, away, buffs, type Side, type } from "./state";

const FACTS: Partial<Record<string, { label: string; hint: string; keys?: "decimal" }>> = {
  troops: { label: "Number of troops", hint: "450,000 or 1.1M" },
  split: { label: "Infantry / cavalry / archers, in %", hint: "50/20/30" },
  tier: { label: "Troop tier", hint: "10", keys: "decimal" },
  truegold: { label: "Truegold level", hint: "3", keys: "decimal" },
  bonus: { label: "Stat Bonuses, all twelve alike, in %", hint: "450", keys: "decimal" },
};

function ArmyFact({ side, fact, isAsked }: { side: Side; fact: string; isAsked?: boolean }) {
  const input = { value: armies.value[side][fact] ?? "", onChange: (value: string) => type(armies, side, fact, value) };
  if (fact === "leaders" || fact === "joiners") {
    const Places = fact === "leaders" ? LeaderPlaces : JoinerPlaces;
    return isAsked ? <ConfirmedPlaces {...input} Places={Places} /> : <Places {...input} />;
  }
  const { label = "Your answer", hint, keys } = FACTS[fact] ?? {};
  return <TextField {...input} label={label} keys={keys} placeholder={hint && `Such as ${hint}`} />;
}

/** For the questions of an answer about a battle. */
export function armyEditor(key: string) {
  const [side, fact] = key.startsWith("own.")
    ? (["own", key.slice("own.".length)] as const)
    : (["enemy", key] as const);
  return (
    <>
      <ArmyFact side={side} fact={fact} isAsked />
      {fact === "tier" && <ArmyFact side={side} fact="truegold" />}
    </>
  );
}

export function ArmySheet({ of }: { of: string }) {
  const { classes, stats } = useSession().catalogue;
  const side = of === "own" ? "own" : "enemy";
  const facts = (...names: string[]) => names.map((fact) => <ArmyFact key={fact} side={side} fact={fact} />);
  return (
    <Sheet title={side === "own" ? "Your army" : "The enemy’s army"}>
      <p class="soft">
        Fill in what you know; it wins over a screenshot. For the rest, Shardwise tries what is likely.
      </p>
      <div class="card stack">
        {facts("troops", "bonus", "split")}
        <div class="pair">{facts("tier", "truegold")}</div>
      </div>
      <div class="list">
        <Fold title="Leaders">{facts("leaders")}</Fold>
        <Fold title="Joiners">{facts("joiners")}</Fold>
        <Fold title="Each of the twelve bonuses">
          <div class="pair">
            {CLASSES.flatMap((line) =>
              stats.map(({ value: stat, label }) => {
                const key = `${line}.${stat}`;
                return (
                  <TextField
                    key={key}
                    label={`${classes[line]} ${label}`}
                    keys="decimal"
                    value={armies.value[side][key] ?? ""}
                    onChange={(value) => type(armies, side, key, value)}
                  />
                );
              }),
            )}
          </div>
        </Fold>
      </div>
      <DoneButton />
    </Sheet>
  );
}

export function BuffsSheet() {
  const sides = [
    ["own", "Yours"],
    ["enemy", "The enemy’s"],
  ] as const;
  return (
    <Sheet title="Buffs for this fight">
      <div class="list">
        {sides.map(([side, title]) => (
          <Fold key={side} title={title} open={side === "own"}>
            <BuffSelects
              sizeOf={(buff) => buffs.value[side][buff] ?? ""}
              onChange={(buff, size) => type(buffs, side, buff, size)}
            />
          </Fold>
        ))}
      </div>
      <DoneButton />
    </Sheet>
  );
}

export function AwaySheet() {
  const session = useSession();
  const toggle = (hero: string) =>
    (away.value = away.value.includes(hero) ? away.value.filter((other) => other !== hero) : [...away.value, hero]);
  return (
    <Sheet title="Who cannot lead?">
      <p class="soft">Tap the heroes that are busy in another march.</p>
      <HeroPicker
        heroes={session.catalogue.heroes.filter(({ key }) => session.starsOf(key) !== undefined)}
        chosen={away.value}
        onPick={toggle}
      />
      <DoneButton />
    </Sheet>
  );
}
