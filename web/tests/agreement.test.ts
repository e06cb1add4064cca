// The browser's core gives what the native one gives.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { commandLine, filesIn, fixture, needs, shared } from "./material.ts";
import { launch, visit } from "./player.ts";

const browser = await launch();
after(() => browser.close());

interface Reading {
  file: string;
  screen: string;
  fields: object;
}

/** The two platforms' mathematical functions differ in the last digits. All else, sentences included, must be equal. */
function assertAlike(given: unknown, expected: unknown, place: string) {
  if (typeof given === "number" && typeof expected === "number" && !Number.isInteger(expected)) {
    assert.ok(Math.abs(given - expected) < 1e-6 * Math.max(100, Math.abs(expected)), `${place}: ${given}, ${expected}`);
  } else if (given instanceof Object && expected instanceof Object) {
    assert.deepEqual(Object.keys(given), Object.keys(expected), place);
    for (const [key, part] of Object.entries(expected)) assertAlike(Reflect.get(given, key), part, `${place} ${key}`);
  } else {
    assert.equal(given, expected, place);
  }
}

// The native readings are held to their labels by the reader's own tests.
test("every real screenshot is read exactly as natively", needs(shared("screenshots")), (t) =>
  visit(browser, async (player) => {
    const pictures = readdirSync(shared("screenshots"), { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(png|jpe?g|webp)$/.test(name))
      .map((name) => join(shared("screenshots"), name));
    const native = commandLine("read", ...pictures)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line) as Reading);
    await player.choose(pictures);
    await player.settle();
    const byName = (readings: Reading[]) =>
      Object.fromEntries(readings.map(({ file, screen, fields }) => [basename(file), { screen, fields }]));
    const read = byName(await player.replies<Reading>("read"));
    assert.equal(Object.keys(read).length, pictures.length);
    assert.deepEqual(read, byName(native));
    t.diagnostic(`${pictures.length} pictures, ${native.flatMap(({ fields }) => Object.keys(fields)).length} fields`);
  }),
);

test("every sample account gets the command line's advice", needs(shared("accounts")), () =>
  visit(browser, async (player) => {
    const accounts = [...filesIn(fixture("accounts")), ...filesIn(shared("accounts"))].filter((name) =>
      name.endsWith(".json"),
    );
    for (const source of [shared("sample-player"), ...accounts]) {
      const { advice, verdicts, steps } = JSON.parse(commandLine("roadmap", source)) as Record<string, unknown>;
      await player.choose(source.endsWith(".json") ? [source] : filesIn(source));
      await player.settle();
      const given = await player.lastReply<Record<string, unknown>>("roadmap");
      assertAlike([given.advice, given.verdicts, given.steps], [advice, verdicts, steps], source);
    }
  }),
);
