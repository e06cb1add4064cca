// One question to the core. docs/web-binding.md has the requests.
import type { Results } from "./documents";
import type { NamedBytes } from "./messages";
import { run, type Watch, workerCount } from "./pool";

export type QuestionName = keyof Results;

export interface Answer<Name extends QuestionName> {
  result: Results[Name];
  files: NamedBytes[];
  warnings: string[];
  lackedWords: boolean;
}

interface Envelope<Result> {
  result: Result;
  refusal?: string;
  failure?: string;
  warnings: string[];
}

export const inGroup = (group: string, files: NamedBytes[]) =>
  files.map(({ name, bytes }) => ({ name: `${group}/${name}`, bytes }));

/** A refusal is thrown, as an Error in the player's words. */
export async function ask<Name extends QuestionName>(
  question: Name,
  request: object = {},
  files: NamedBytes[] | (() => Promise<NamedBytes[]>) = [],
  watch: Watch = {},
): Promise<Answer<Name>> {
  const load = Array.isArray(files) ? () => Promise.resolve(files) : files;
  const reply = await run(JSON.stringify({ ...request, question }), load, watch);
  const { result, refusal, failure, warnings } = JSON.parse(reply.json) as Envelope<Results[Name]>;
  if (refusal !== undefined) throw new Error(refusal);
  if (failure !== undefined) throw new Error(`Shardwise failed through no fault of yours. (${failure})`);
  return { result, warnings, files: reply.files, lackedWords: reply.lackedWords };
}

/** Starts every worker, and has each load the game's data, before the player needs it. */
export const warmUp = () => Promise.all(Array.from({ length: workerCount }, () => ask("catalogue")));
