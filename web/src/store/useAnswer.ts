// Asks the core for as long as a screen shows, and again whenever the question changes.
import { useEffect, useState } from "preact/hooks";
import { type Answer, ask, inGroup, type QuestionName } from "../core/ask";
import type { Progress } from "../core/messages";
import { isCancelled, messageOf } from "../ui/toast";
import type { Account, Folder } from "./database";
import { filesOf, taughtIn } from "./pictures";
import { asSettings, chosenRules, whatIfs } from "./settings";

export interface Inquiry<Name extends QuestionName> {
  question: Name;
  request?: object;
  /** By the group that the core knows each under. */
  folders?: Record<string, Folder | Account>;
}

export interface Pending<Name extends QuestionName> {
  /** The latest answer, which is to an earlier question while `isStale`. */
  answer?: Answer<Name>;
  isStale: boolean;
  isWorking: boolean;
  progress?: Progress;
  error?: string;
  cancel: () => void;
  retry: () => void;
}

const MOST_REMEMBERED = 24;
const remembered = new Map<string, Answer<QuestionName>>();

/** A question about an account, under the rules and what-ifs in force. */
export function about<Name extends QuestionName>(
  account: Account,
  question: Name,
  request = {},
  others = {},
): Inquiry<Name> {
  return {
    question,
    request: { ...chosenRules(), what_ifs: asSettings(whatIfs.value), ...request },
    folders: { source: account, ...others },
  };
}

function keyOf({ question, request, folders = {} }: Inquiry<QuestionName>): string {
  const stamp = (folder: Folder | Account) => [folder.id, "revision" in folder && folder.revision];
  return JSON.stringify([question, request, Object.entries(folders).map(([group, folder]) => [group, stamp(folder)])]);
}

async function inquire<Name extends QuestionName>(
  { question, request, folders = {} }: Inquiry<Name>,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
) {
  const groups = Object.entries(folders);
  const files = await Promise.all(
    groups.map(async ([group, folder]) => {
      const teacher = "revision" in folder ? folder : (folders.source ?? folder);
      return inGroup(group, await filesOf(folder, taughtIn(teacher)));
    }),
  );
  const titles = Object.fromEntries(
    groups.map(([group, folder]) => [
      group,
      "name" in folder ? folder.name : ([...folder.pictures, ...folder.documents][0]?.name.replace(/\.\w+$/, "") ?? ""),
    ]),
  );
  return ask(question, { titles, ...request }, files.flat(), { signal, onProgress });
}

/** With no inquiry, nothing is asked. */
export function useAnswer<Name extends QuestionName>(inquiry: Inquiry<Name> | undefined): Pending<Name> {
  const key = inquiry ? keyOf(inquiry) : "";
  const [last, setLast] = useState<{ key: string; answer: Answer<Name> }>();
  const [progress, setProgress] = useState<{ key: string } & Progress>();
  const [stopped, setStopped] = useState<{ key: string; error: string }>();
  const answer = last?.key === key ? last.answer : (remembered.get(key) as Answer<Name> | undefined);
  const error = stopped?.key === key ? stopped.error : undefined;
  const isWorking = inquiry !== undefined && !answer && error === undefined;
  const cancel = () => setStopped({ key, error: "Stopped before the answer was ready." });

  useEffect(() => {
    if (answer) setLast({ key, answer });
    if (!inquiry || !isWorking) return;
    const stop = new AbortController();
    inquire(inquiry, stop.signal, (now) => setProgress({ key, ...now })).then(
      (found) => {
        remembered.set(key, found);
        for (const old of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(old);
        if (!stop.signal.aborted) setLast({ key, answer: found });
      },
      (failure: unknown) => {
        if (stop.signal.aborted) return;
        if (isCancelled(failure)) cancel();
        else setStopped({ key, error: messageOf(failure) });
      },
    );
    return () => stop.abort();
  }, [key, isWorking]);

  return {
    answer: answer ?? (isWorking ? last?.answer : undefined),
    isStale: !answer,
    isWorking,
    progress: progress?.key === key ? progress : undefined,
    error,
    cancel,
    retry: () => setStopped(undefined),
  };
}
