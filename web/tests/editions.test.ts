// Sizes, the content security policy, and the one-file edition.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { oneFile, site } from "../build/paths.ts";
import { filesIn, fixture } from "./material.ts";
import { launch, type Player, visit } from "./player.ts";
import { serve } from "./server.ts";

const browser = await launch();
after(() => browser.close());

/** Tries to reach a second server of the test's own from the page and from a worker, and counts what arrived. */
async function requestsThatEscape({ page }: Player): Promise<number> {
  const elsewhere = await serve();
  const attempt = `fetch("${elsewhere.address}", { mode: "no-cors" }).catch(() => null).then(() => ({}))`;
  await page.evaluate(attempt);
  await page.evaluate(`new Promise((done) => {
    new Worker(URL.createObjectURL(new Blob([${JSON.stringify(`${attempt}.then(postMessage)`)}]))).onmessage = () => done();
  })`);
  elsewhere.close();
  return elsewhere.sent.size;
}

test("the first screen needs under 150 KB, and the main job under 4 MB, from a server that compresses nothing", (t) =>
  visit(
    browser,
    async (player) => {
      await player.choose(filesIn(fixture("demo")));
      await player.advice.waitFor();
      const sum = (sizes: number[]) => sizes.reduce((a, b) => a + b, 0);
      const first = sum([...player.site.sent].filter(([name]) => !name.endsWith(".bin")).map(([, size]) => size));
      // The word reader counts too, whether or not these pictures needed it.
      const late = sum(
        filesIn(join(site, "assets"))
          .filter((path) => /\/(core|words)-[^/]*$/.test(path))
          .map((path) => statSync(path).size),
      );
      t.diagnostic(`first screen ${first} bytes; main job with the word reader ${first + late} bytes`);
      assert.ok(first < 150e3 && first + late < 4e6);
      assert.equal(await requestsThatEscape(player), 0);
    },
    { device: { serviceWorkers: "block" } },
  ));

test("the word reader is not fetched until a label needs it", () =>
  visit(browser, async (player) => {
    await player.choose([fixture("accounts/newcomer.json")]);
    await player.advice.waitFor();
    await player.page.evaluate("navigator.serviceWorker.ready.then(() => null)");
    assert.deepEqual(
      [...player.site.sent.keys()].filter((name) => name.includes("words")),
      [],
    );
  }));

test("the one file is under 10 MB, and works from a double click with no network", (t) =>
  visit(
    browser,
    async (player) => {
      const { length } = readFileSync(oneFile);
      t.diagnostic(`${length} bytes`);
      assert.ok(length < 10e6);
      await player.choose(filesIn(fixture("demo")));
      const advice = await player.advice.locator("h2").textContent();
      await player.page.reload();
      assert.equal(await player.advice.locator("h2").textContent(), advice);
      await player.context.setOffline(false);
      assert.equal(await requestsThatEscape(player), 0);
    },
    { address: pathToFileURL(oneFile).href, device: { offline: true } },
  ));
