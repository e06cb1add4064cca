// An account's values: each beside its crop, and each with the control that suits it.
import { useState } from "preact/hooks";
import type { AuditValue, Field, Option } from "../core/documents";
import { useSession } from "../store/session";
import { Icon } from "../ui/Icon";
import { Choice, Select, TextField } from "../ui/inputs";
import { DoneButton, Labelled, Note, Sheet } from "../ui/layout";
import { openSheet } from "../ui/route";
import { StarPicker } from "../ui/Stars";
import { jpegAddress } from "./heroes";
import { ReportEditor, typedKeyOf } from "./ReportEditor";

const MOST_CHIPS = 12;
const ORIGINS = { read: ["Read", "good"], typed: ["Typed", ""], assumed: ["Assumed", "warn"] } as const;

export function Origin({ of }: { of: AuditValue }) {
  const [label, tone] = ORIGINS[of.origin];
  return <span class={`tag ${tone}`}>{label}</span>;
}

interface EditorProps {
  field: Pick<Field, "label" | "editor" | "options">;
  value: string;
  onChange: (value: string) => void;
  placeholder?: string;
}

/** Writes a piece as players say it, "red +35 mastery 11". */
function GearEditor({
  label,
  qualities,
  onChange,
}: {
  label: string;
  qualities: Option[];
  onChange: (value: string) => void;
}) {
  const [piece, setPiece] = useState({ quality: "", level: "", mastery: "" });
  const change = (part: keyof typeof piece) => (value: string) => setPiece((before) => ({ ...before, [part]: value }));
  const { quality, level, mastery } = piece;
  return (
    <>
      <Choice label={label} joined options={qualities} value={piece.quality} onChange={change("quality")} />
      <div class="pair">
        <TextField label="Level on the tile" keys="numeric" value={piece.level} onChange={change("level")} />
        <TextField label="Mastery" keys="numeric" placeholder="0" value={piece.mastery} onChange={change("mastery")} />
      </div>
      <button
        class="button small"
        onClick={() => onChange(`${quality} +${level.replace("+", "")} mastery ${mastery || "0"}`)}
        disabled={!quality}
      >
        Set this piece
      </button>
    </>
  );
}

export function Editor({ field: { label, editor, options }, value, onChange, placeholder }: EditorProps) {
  const common = { label, value, onChange };
  switch (editor) {
    case "stars":
      return (
        <StarPicker
          name={label}
          step={value === "" ? undefined : Number(value)}
          onChange={(step) => onChange(String(step))}
        />
      );
    case "choice":
      if (options.length <= MOST_CHIPS) return <Choice {...common} options={options} />;
      return <Select {...common} options={[{ value: "", label: "Not set" }, ...options]} />;
    case "gear":
      return <GearEditor label={label} qualities={options} onChange={onChange} />;
    default:
      return <TextField {...common} placeholder={placeholder} keys={editor === "count" ? "numeric" : editor} />;
  }
}

/** Edits the account itself. An assumed value is offered only as a hint, so that it never passes as typed. */
export function AccountEditor({ of, label, example }: { of: string; label?: string; example?: string }) {
  const session = useSession();
  if (of.startsWith("report.")) return <ReportEditor of={of} example={example} />;
  const entry = session.entry(of);
  const field = session.field(of) ?? {
    key: of,
    label: entry?.label ?? "Your answer",
    editor: "text" as const,
    options: [],
  };
  return (
    <Editor
      field={{ ...field, label: label ?? field.label }}
      value={session.known(field.key)}
      placeholder={example ? `Such as ${example}` : entry && `${entry.shown}?`}
      onChange={(value) => session.set({ [field.key]: value })}
    />
  );
}

export function Crop({ of, large }: { of: AuditValue | undefined; large?: boolean }) {
  return of?.crop ? (
    <img class={large ? "crop large" : "crop"} src={jpegAddress(of.crop)} alt={`${of.label} in your screenshot`} />
  ) : null;
}

function ValueRow({ of }: { of: string }) {
  const session = useSession();
  const entry = session.entry(of);
  return (
    <li>
      <button class="item" onClick={() => openSheet(`value:${of}`)}>
        <Labelled
          title={entry?.label ?? session.field(of)?.label}
          detail={
            entry ? (
              <>
                {entry.shown} <Origin of={entry} />
              </>
            ) : (
              "Not set"
            )
          }
        />
        <Crop of={entry} />
        <Icon name="edit" size={18} />
      </button>
    </li>
  );
}

export function ValueList({ keys }: { keys: string[] }) {
  return (
    <ul class="list flat">
      {keys.map((key) => (
        <ValueRow key={key} of={key} />
      ))}
    </ul>
  );
}

/** A hero's stars take several taps, so they get the hero's own sheet: the first tap must not end the question. */
function HeroQuestion({ hero }: { hero: string }) {
  const session = useSession();
  return (
    <div class="pair">
      <button class="button small" onClick={() => openSheet(`hero:${hero}`)}>
        Set the stars
      </button>
      <button class="button small" onClick={() => session.setLocked(hero, true)}>
        Not recruited
      </button>
    </div>
  );
}

function AccountQuestion({ of, example }: { of: string; example?: string }) {
  const field = useSession().field(of);
  const hero = field?.kind === "star_step" || field?.kind === "locked" ? field.key.split(".")[1] : undefined;
  return hero ? <HeroQuestion hero={hero} /> : <AccountEditor of={of} example={example} />;
}

/** For questions that a value of the account answers. */
export const accountEditor = (key: string, example?: string) => (
  <AccountQuestion key={key} of={key} example={example} />
);

/** Where a value came from, and the way back from a typed one. */
export function Provenance({ of }: { of: AuditValue | undefined }) {
  const session = useSession();
  if (!of) return null;
  return (
    <>
      <div class="wrap">
        <Origin of={of} />
        <span class="soft grow">{of.origin === "read" ? of.file : of.shown}</span>
        {of.origin === "typed" && (
          <button class="button small quiet" onClick={() => session.set({ [typedKeyOf(of.key)]: "" })}>
            Take back
          </button>
        )}
      </div>
      {of.note && <Note>{of.note}</Note>}
    </>
  );
}

export function ValueSheet({ of }: { of: string }) {
  const session = useSession();
  const entry = session.entry(of);
  return (
    <Sheet title={entry?.label ?? session.field(of)?.label ?? "Value"}>
      <div class="card stack">
        <Crop of={entry} large />
        <AccountEditor of={of} />
        <Provenance of={entry} />
      </div>
      <DoneButton />
    </Sheet>
  );
}
