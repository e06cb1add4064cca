// A player with a phone, in Chromium. Every visit also checks that nothing left the site and that nothing threw.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { program } from "./material.ts";
import { serve, type Site } from "./server.ts";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const launch = () =>
  chromium.launch({ executablePath: program("chromium"), args: ["--disable-gpu", "--disable-quic"] });

/** Keeps what the core replies, by listening in on the page's workers. */
const LISTEN_IN = `{
  window.replies = [];
  const Real = Worker;
  window.Worker = class extends Real {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => {
        if (data.kind === "reply") replies.push({ request: this.request, json: data.json });
      });
    }
    postMessage(message) {
      if (message.kind === "ask") this.request = JSON.parse(message.request);
      super.postMessage(message);
    }
  };
}`;

export class Player {
  readonly page: Page;
  readonly context: BrowserContext;
  readonly site: Site;

  constructor(page: Page, context: BrowserContext, site: Site) {
    this.page = page;
    this.context = context;
    this.site = site;
  }

  get advice() {
    return this.page.locator("[data-advice]");
  }

  get sheet() {
    return this.page.getByRole("dialog");
  }

  async choose(files: string[]) {
    await this.page.locator("input[type=file]").first().setInputFiles(files);
  }

  async tap(name: string | RegExp) {
    const within = (await this.sheet.count()) > 0 ? this.sheet : this.page;
    const exact = typeof name === "string";
    await within.getByRole("button", { name, exact }).or(within.getByRole("link", { name, exact })).first().click();
  }

  async pick(option: string) {
    await this.page.locator("label.chip").getByText(option, { exact: true }).first().click();
  }

  async type(label: string | RegExp, text: string) {
    const field = this.page.getByRole("textbox", { name: label, exact: typeof label === "string" }).first();
    await field.fill(text);
    await field.press("Enter");
  }

  async sees(text: string | RegExp) {
    await this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Waits until no work is left. */
  async settle() {
    for (let quiet = 0; quiet < 3;) {
      await this.page.waitForTimeout(60);
      quiet = (await this.page.locator("progress, [aria-busy=true]").count()) === 0 ? quiet + 1 : 0;
    }
  }

  async waitUntilKeptOffline() {
    while (!(await this.page.evaluate("navigator.serviceWorker.controller !== null")))
      await this.page.waitForTimeout(50);
  }

  async goOffline() {
    await this.waitUntilKeptOffline();
    this.site.alter = () => undefined;
    await this.page.reload();
  }

  async saved(button: string | RegExp): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.tap(button)]);
    return readFileSync(await file.path(), "utf8");
  }

  async replies<Result>(question: string): Promise<Result[]> {
    const texts = await this.page.evaluate<string[]>(
      `replies.filter((reply) => reply.request.question === "${question}").map((reply) => reply.json)`,
    );
    return texts.map((text) => (JSON.parse(text) as { result: Result }).result);
  }

  async lastReply<Result>(question: string): Promise<Result> {
    await this.settle();
    const result = (await this.replies<Result>(question)).at(-1);
    assert.ok(result, `no answer to ${question}`);
    return result;
  }

  /** With every fold open, in light and dark: no serious finding of axe-core, and nothing wider than 320 px. */
  async checkScreen() {
    await this.settle();
    const size = this.page.viewportSize() ?? PHONE.viewport;
    await this.page.evaluate(
      `window.closedFolds = [...document.querySelectorAll("details:not([open])")]; closedFolds.forEach((fold) => (fold.open = true))`,
    );
    await this.page.setViewportSize({ width: 320, height: 640 });
    if (!(await this.page.evaluate("'axe' in window"))) await this.page.evaluate(axe.source);
    for (const [colorScheme, rules] of [
      ["dark", "runOnly: ['color-contrast']"],
      ["light", ""],
    ] as const) {
      await this.page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      const { violations } = await this.page.evaluate<axe.AxeResults>(
        `axe.run({ resultTypes: ["violations"], preload: false, ${rules} })`,
      );
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      assert.deepEqual(
        serious.map(({ id, nodes }) => `${id} (${colorScheme}): ${nodes[0]?.html ?? ""}`),
        [],
      );
    }
    const overflow =
      "Math.max(document.documentElement.scrollWidth, document.querySelector('dialog')?.scrollWidth ?? 0)";
    assert.ok((await this.page.evaluate<number>(overflow)) <= 320, `${this.page.url()} scrolls sideways`);
    await this.page.setViewportSize(size);
    await this.page.evaluate("closedFolds.forEach((fold) => (fold.open = false))");
  }
}

export interface Visit {
  address?: string;
  /** Runs in the page before the app does. */
  before?: string;
  device?: BrowserContextOptions;
}

export async function visit(
  browser: Browser,
  use: (player: Player) => Promise<void>,
  { address, before, device }: Visit = {},
) {
  const site = await serve();
  const context = await browser.newContext({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"], ...device });
  const faults: string[] = [];
  const start = address ?? site.address;
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(start))
      faults.push(`asked for ${request.url()}`);
  });
  await context.addInitScript(LISTEN_IN + (before ?? ""));
  try {
    const page = await context.newPage();
    await page.goto(start);
    await use(new Player(page, context, site));
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
    site.close();
  }
}
