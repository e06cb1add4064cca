import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { Option } from "../core/documents";

interface Input<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few options, all in view. */
export function Choice({
  label,
  value,
  onChange,
  options,
  joined,
  unlabelled,
}: Input<string> & { options: Option[]; joined?: boolean; unlabelled?: boolean }) {
  const group = useId();
  return (
    <fieldset>
      <legend class={unlabelled ? "unseen" : undefined}>{label}</legend>
      <div class={joined ? "segments" : "wrap"}>
        {options.map((option) => (
          <label key={option.value} class="chip">
            <input
              class="unseen"
              type="radio"
              name={group}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select({ label, value, onChange, options }: Input<string> & { options: Option[] }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Text as typed, handed on when the player is done with it. The core parses it: the app never does. */
export function TextField({
  label,
  value,
  onChange,
  keys = "text",
  placeholder,
}: Input<string> & { keys?: "text" | "numeric" | "decimal"; placeholder?: string }) {
  const [typed, setTyped] = useState<string>();
  const finish = () => {
    if (typed !== undefined && typed.trim() !== value) onChange(typed.trim());
    setTyped(undefined);
  };
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        inputMode={keys}
        enterKeyHint="done"
        autocomplete="off"
        placeholder={placeholder}
        value={typed ?? value}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onBlur={finish}
        onKeyDown={(event) => {
          if (event.key === "Enter") finish();
        }}
      />
    </label>
  );
}

export function Toggle({ label, value, onChange }: Input<boolean>) {
  return (
    <label class="row toggle">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span class="grow">{label}</span>
    </label>
  );
}

export function FilePicker({
  class: kind = "button",
  onFiles,
  children,
}: {
  class?: string;
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}) {
  return (
    <label class={kind}>
      <input
        class="unseen"
        type="file"
        multiple
        accept="image/*,.heic,.json,application/json"
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
      {children}
    </label>
  );
}
