// What only the player can say of the battle report that the bonuses come from.
import { useState } from "preact/hooks";
import { CLASSES } from "../core/documents";
import { useSession } from "../store/session";
import { Choice, TextField } from "../ui/inputs";
import { Fold } from "../ui/layout";
import { BuffSelects, ConfirmedPlaces, LeaderPlaces } from "./marches";

const ROLES = [
  { value: "solo", label: "Attacked alone" },
  { value: "rally", label: "Led a rally" },
  { value: "defender", label: "Defended" },
];

function Leaders() {
  const session = useSession();
  const known = CLASSES.map((line) => session.known(`report.leaders.${line}`)).filter(Boolean);
  return (
    <ConfirmedPlaces
      Places={LeaderPlaces}
      value={known.join()}
      onChange={(leaders) => session.set({ "report.leaders": leaders })}
    />
  );
}

/** They are typed together, since typing any buff says that the list is complete. */
function Buffs() {
  const session = useSession();
  const keyOf = (buff: string) => `report.buffs.${buff}`;
  const [sizes, setSizes] = useState<Record<string, string>>({});
  return (
    <>
      <button class="button" onClick={() => session.set({ "report.buffs": "none" })}>
        No buffs were on
      </button>
      <div class="list outlined">
        <Fold title="Some were on">
          <BuffSelects
            sizeOf={(buff) => sizes[keyOf(buff)] ?? session.known(keyOf(buff))}
            onChange={(buff, size) => setSizes({ ...sizes, [keyOf(buff)]: size })}
          />
          <button class="button" disabled={Object.keys(sizes).length === 0} onClick={() => session.set(sizes)}>
            These were on
          </button>
        </Fold>
      </div>
    </>
  );
}

/** The key under which a value of the report is typed, and taken back. */
export const typedKeyOf = (key: string) => (key.startsWith("report.leaders") ? "report.leaders" : key);

export function ReportEditor({ of, example }: { of: string; example?: string }) {
  const session = useSession();
  const entry = session.entry(of);
  const input = { value: session.known(of), onChange: (value: string) => session.set({ [of]: value }) };
  if (entry?.set === null) return <p>{entry.shown}</p>;
  if (of.startsWith("report.leaders")) return <Leaders />;
  if (of.startsWith("report.buffs")) return <Buffs />;
  if (of === "report.role") return <Choice {...input} label="In that fight you" options={ROLES} />;
  return (
    <TextField
      {...input}
      label={entry?.label ?? "Your answer"}
      keys={entry ? "decimal" : "text"}
      placeholder={example}
    />
  );
}
