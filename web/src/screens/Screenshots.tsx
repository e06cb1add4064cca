import { useEffect, useState } from "preact/hooks";
import type { Audit } from "../core/documents";
import { Questions, Status, Warnings } from "../parts/answer";
import { ScreenshotGuide } from "../parts/ScreenshotGuide";
import { accountEditor } from "../parts/values";
import { removeFiles } from "../store/edits";
import { addFiles, CORRECTIONS_FILE } from "../store/intake";
import { bytesOf, TAUGHT_FILE } from "../store/pictures";
import { useSession } from "../store/session";
import type { Pending } from "../store/useAnswer";
import { Icon } from "../ui/Icon";
import { FilePicker } from "../ui/inputs";
import { Labelled, Link, Note, Section, Sheet, Title } from "../ui/layout";
import { closeSheet, openSheet } from "../ui/route";
import { download } from "../ui/share";
import { attempt } from "../ui/toast";

const USES: Partial<Record<string, [string, string]>> = {
  used: ["Used", "good"],
  repeat: ["Repeat", ""],
  set_aside: ["Set aside", "warn"],
  unreadable: ["Unreadable", "bad"],
};
const DOCUMENTS: Partial<Record<string, string>> = {
  [CORRECTIONS_FILE]: "Everything that you typed",
  [TAUGHT_FILE]: "The cards that you named",
};

export function AddScreenshots({ class: kind = "button primary", label = "Add screenshots" }) {
  return (
    <FilePicker class={kind} onFiles={(files) => attempt(addFiles(files))}>
      <Icon name="picture" size={20} /> {label}
    </FilePicker>
  );
}

function FileList() {
  const { account, audit } = useSession();
  const names = [...account.pictures, ...account.documents].map(({ name }) => name);
  return names.length === 0 ? null : (
    <ul class="list">
      {names.map((name) => {
        const verdict = audit?.files.find(({ file }) => file === name);
        const [use, tone] = USES[verdict?.use ?? ""] ?? ["Not used", "warn"];
        return (
          <li key={name}>
            <button class="item" onClick={() => openSheet(`file:${name}`)}>
              <Labelled title={<span translate={false}>{name}</span>} detail={DOCUMENTS[name] ?? verdict?.note} />
              {verdict && <span class={`tag ${tone}`}>{use}</span>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function Groups({ groups }: { groups: Audit["groups"] }) {
  const session = useSession();
  return (
    <Section title="Which of these is you?">
      <p>{session.audit?.groups_question}</p>
      {groups.map(({ title, files, set }) => (
        <div key={title} class="card stack">
          <h3>{title}</h3>
          <p class="soft">{files.join(", ")}</p>
          <button class="button" onClick={() => session.apply(set)}>
            This is me
          </button>
        </div>
      ))}
    </Section>
  );
}

/** In place of any answer, while the account's files give none. */
export function NothingToGoOn({ failed }: { failed: Pending<"audit"> }) {
  const { audit } = useSession();
  const groups = audit?.groups ?? [];
  return (
    <>
      <Title text={groups.length > 0 ? "These look like different players" : "Nothing to go on yet"} />
      <Status of={failed} />
      <Warnings lines={audit?.warnings ?? []} />
      {groups.length > 0 && <Groups groups={groups} />}
      <FileList />
      <div class="pair">
        <AddScreenshots />
        <Link to="roster" class="button">
          Tap in heroes
        </Link>
      </div>
      <Section title="Two screens are enough">
        <ScreenshotGuide />
      </Section>
    </>
  );
}

export function Screenshots() {
  const { audit } = useSession();
  return (
    <>
      <Title text="Screenshots" back="more" />
      <AddScreenshots />
      <FileList />
      <Questions of={audit?.questions.slice(0, 3) ?? []} title="What would help most" editor={accountEditor} />
      <Section title="Which to take">
        <ScreenshotGuide />
      </Section>
    </>
  );
}

export function FileSheet({ of: name }: { of: string }) {
  const session = useSession();
  const { account, audit } = session;
  const { note, set: claim } = audit?.files.find(({ file }) => file === name) ?? {};
  const picture = account.pictures.find((file) => file.name === name);
  const text = account.documents.find((file) => file.name === name);
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    if (!picture) return;
    const made = bytesOf(account, picture).then((bytes) => URL.createObjectURL(new Blob([bytes])));
    made.then(setAddress, () => undefined);
    return () =>
      void made.then(
        (old) => URL.revokeObjectURL(old),
        () => undefined,
      );
  }, [picture?.id]);
  if (!picture && !text) return null;
  return (
    <Sheet title={name}>
      <p>{DOCUMENTS[name] ?? note}</p>
      {claim && (
        <button class="button" onClick={() => session.apply(claim)}>
          It is mine: use it
        </button>
      )}
      {text && (
        <Note kind="warn">
          What is in this file is lost when you take it out. Save a copy first if you may want it.
        </Note>
      )}
      <div class="pair">
        {text && (
          <button class="button" onClick={() => download(name, text.bytes)}>
            Save a copy
          </button>
        )}
        <button class="button danger" onClick={() => attempt(removeFiles(account.id, [name]).then(closeSheet))}>
          <Icon name="remove" size={20} /> Take it out
        </button>
      </div>
      {address && <img src={address} alt="Your screenshot" onError={() => setAddress(undefined)} />}
    </Sheet>
  );
}
