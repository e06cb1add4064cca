// How any answer is shown. The sentences are the core's; only their places are decided here.
import type { ComponentChildren } from "preact";
import type { Answer, QuestionName } from "../core/ask";
import type { Card, Question, Words } from "../core/documents";
import type { NamedBytes } from "../core/messages";
import { cancelReading, readingProgress } from "../store/pictures";
import type { Pending } from "../store/useAnswer";
import { Icon } from "../ui/Icon";
import { Bullets, Fold, Note, Section, Table } from "../ui/layout";
import { copy, download } from "../ui/share";
import { attempt } from "../ui/toast";

export function Working({ text, share, onCancel }: { text: string; share?: number; onCancel?: () => void }) {
  return (
    <div class="card row working">
      <div class="grow stack tight">
        <span role="status">{text}</span>
        {share === undefined ? <progress aria-label={text} /> : <progress aria-label={text} value={share} />}
      </div>
      {onCancel && (
        <button class="button small" onClick={onCancel}>
          Cancel
        </button>
      )}
    </div>
  );
}

export function Reading({ otherwise }: { otherwise: ComponentChildren }) {
  const now = readingProgress.value;
  if (!now) return <>{otherwise}</>;
  return (
    <Working
      text={`Reading screenshot ${now.done + 1} of ${now.total}`}
      share={now.done / now.total}
      onCancel={cancelReading}
    />
  );
}

/** Progress or failure. Over an earlier answer the progress floats, so that the page does not jump. */
export function Status({ of, floats }: { of: Pending<QuestionName>; floats?: boolean }) {
  if (of.error !== undefined) {
    return (
      <Note kind="bad">
        {of.error}
        <button class="button small" onClick={of.retry}>
          Try again
        </button>
      </Note>
    );
  }
  if (!of.isWorking) return null;
  const bar = (
    <Reading
      otherwise={
        <Working text={of.progress?.stage ?? "Working it out"} share={of.progress?.share} onCancel={of.cancel} />
      }
    />
  );
  return (floats ?? of.answer) ? <div class="floating late">{bar}</div> : bar;
}

export function Answered<Name extends QuestionName>({
  of,
  children,
}: {
  of: Pending<Name>;
  children: (answer: Answer<Name>) => ComponentChildren;
}) {
  return (
    <>
      <Status of={of} />
      {of.answer && (
        <div class={of.isStale ? "answered stale" : "answered"} aria-busy={of.isStale}>
          {children(of.answer)}
        </div>
      )}
    </>
  );
}

export function Headline({ words, isAdvice, tone = "" }: { words: Words; isAdvice?: boolean; tone?: string }) {
  return (
    <>
      <div class={`answer ${tone}`} aria-live="polite" data-advice={isAdvice ? "" : undefined}>
        <h2>{words.headline}</h2>
        {words.lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <Warnings lines={words.warnings} />
    </>
  );
}

export function Warnings({ lines }: { lines: string[] }) {
  return lines.length === 0 ? null : (
    <Note kind="warn">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Note>
  );
}

export function Lines({ of }: { of: Pick<Card, "lines"> }) {
  return (
    <>
      {of.lines.map((line) => (
        <p key={line} class="soft">
          {line}
        </p>
      ))}
    </>
  );
}

export function Questions({
  of,
  title,
  editor,
}: {
  of: Question[];
  title: string;
  editor: (key: string, example?: string) => ComponentChildren;
}) {
  return of.length === 0 ? null : (
    <Section title={title}>
      {of.map(({ text, why, key, example, screenshot }) => (
        <div key={text} class="card stack question">
          <div class="stack tight">
            <h3>{text}</h3>
            {why && <p class="soft">{why}</p>}
          </div>
          {key && editor(key, example?.split("=")[1]?.replace(/["']$/, ""))}
          {screenshot && (
            <p class="row soft">
              <Icon name="picture" size={20} /> <span class="screenshot-hint">{screenshot}</span>
            </p>
          )}
        </div>
      ))}
    </Section>
  );
}

/** The first `opened` pieces of evidence start unfolded. */
export function Details({ words, opened = 0 }: { words: Words; opened?: number }) {
  if (words.sections.length + words.assumed.length === 0) return null;
  return (
    <Section title="In detail">
      <div class="list">
        {words.sections.map(({ title, lines, table }, place) => (
          <Fold key={title} title={title} open={place < opened}>
            {lines.map((line, row) => (
              <p key={row}>{line}</p>
            ))}
            {table && table.rows.length > 0 && <Table label={title} {...table} />}
          </Fold>
        ))}
        {words.assumed.length > 0 && (
          <Fold title="What is assumed">
            <Bullets lines={words.assumed} />
          </Fold>
        )}
      </div>
    </Section>
  );
}

export function Share({ words, files = [] }: { words: Words; files?: NamedBytes[] }) {
  const { chat } = words;
  const page = files.find(({ name }) => name.endsWith(".html"));
  return !chat && !page ? null : (
    <Section title="Pass it on">
      <div class="card stack">
        {chat && <p class="message">{chat}</p>}
        <div class="pair">
          {chat && (
            <button class="button" onClick={() => attempt(copy(chat))}>
              <Icon name="copy" size={20} /> Copy for chat
            </button>
          )}
          {page && (
            <button class="button" onClick={() => download(page.name, page.bytes)}>
              <Icon name="save" size={20} /> Save report
            </button>
          )}
        </div>
      </div>
    </Section>
  );
}

const format = (digits: number, options: Intl.NumberFormatOptions = {}) =>
  new Intl.NumberFormat("en", { maximumFractionDigits: digits, ...options });
export const whole = (count: number) => format(0).format(count);
export const gain = (percent: number) =>
  `${format(Math.abs(percent) < 1 ? 2 : 1, { signDisplay: "exceptZero" }).format(percent)}%`;
