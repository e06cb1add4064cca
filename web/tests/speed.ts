// Times the app in Chromium beside the command line on one thread, and measures its memory. Run it on an idle machine.
import { copyFileSync, readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { commandLine, filesIn, scratch, shared } from "./material.ts";
import { launch, type Player, visit } from "./player.ts";

const RUNS = 5;
const median = (values: number[]) => Math.round([...values].sort((a, b) => a - b)[values.length >> 1] ?? NaN);

/** From the next event of this kind until fresh advice stands in the page. */
async function timeUntilAdvice({ page }: Player, event: string, act: () => Promise<void>): Promise<number> {
  await page.evaluate(`void (window.timing = new Promise((done) => addEventListener("${event}", () => {
    const start = performance.now();
    new MutationObserver((changes) => {
      const isFresh = changes.some((change) => change.attributeName || [...change.addedNodes].some((node) => node.querySelector?.("[data-advice]")));
      if (isFresh && document.querySelector("[data-advice]")) done(performance.now() - start);
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-advice"] });
  }, { once: true, capture: true })))`);
  await act();
  return page.evaluate<number>("timing");
}

const times = { native: [] as number[], advice: [] as number[], correction: [] as number[] };
for (let run = 0; run < RUNS; ++run) {
  const start = performance.now();
  commandLine("roadmap", shared("sample-player"), "--threads", "1");
  times.native.push(performance.now() - start);

  const browser = await launch(); // a new one each time, so that nothing is compiled yet
  await visit(browser, async (player) => {
    await player.page.evaluate("navigator.serviceWorker.ready.then(() => null)"); // as while a player picks pictures
    times.advice.push(await timeUntilAdvice(player, "change", () => player.choose(filesIn(shared("sample-player")))));
    await player.settle();
    times.correction.push(await timeUntilAdvice(player, "keydown", () => player.type("Mythic", "600")));
  });
  await browser.close();
}
console.log(`Command line, one thread: ${median(times.native)} ms`);
console.log(`From choosing the pictures to the advice: ${median(times.advice)} ms`);
console.log(`From a correction to its advice: ${median(times.correction)} ms`);

const originals = readdirSync(shared("screenshots"), { recursive: true, encoding: "utf8" }).filter((name) =>
  /\.(png|jpe?g|webp)$/.test(name),
);
const hundred = [...originals, ...originals].slice(0, 100).map((name, index) => {
  const copy = join(scratch, `${index}-${basename(name)}`);
  copyFileSync(join(shared("screenshots"), name), copy);
  return copy;
});
const browser = await launch();
await visit(browser, async (player) => {
  await player.choose(hundred);
  await player.settle();
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]));
  console.log(
    `Peak memory of the page and its workers with 100 pictures: ${Math.round((Math.max(...peaks) * 1024) / 1e6)} MB`,
  );
});
await browser.close();
