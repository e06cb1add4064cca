// Files and programs that the tests use.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { project } from "../build/paths.ts";

export const fixture = (name: string) => join(project, "fixtures", name);
export const shared = (name: string) => join(project, "../shared", name);
export const filesIn = (folder: string) =>
  readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));

export const scratch = mkdtempSync(join(tmpdir(), "shardwise-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const program = (name: string) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path)) ?? name;

/** Options for a test that needs something which may be absent: it is skipped then, except in CI. */
export const needs = (path: string) => ({
  skip: !existsSync(path) && !process.env.SHARDWISE_CI && `${path} is absent`,
});

/** What the native program prints with --json, which the app must agree with. */
export function commandLine(...words: string[]): string {
  return execFileSync(join(project, "build/shardwise"), [...words, "--json"], {
    cwd: scratch,
    env: { ...process.env, XDG_DATA_HOME: scratch, XDG_CONFIG_HOME: scratch },
    encoding: "utf8",
    maxBuffer: 1e8,
    stdio: ["ignore", "pipe", "ignore"],
  });
}
