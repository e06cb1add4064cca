// The main job in the two other engines. WebKitGTK is the nearest thing to an iPhone that runs here.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import type { Roadmap } from "../src/core/documents.ts";
import { commandLine, filesIn, fixture, needs, program, scratch } from "./material.ts";
import { serve } from "./server.ts";

const PATIENCE_MS = 180_000;
const pictures = filesIn(fixture("demo"));
const { headline } = (JSON.parse(commandLine("roadmap", fixture("demo"))) as Roadmap).words;

test("Firefox gives the advice", needs(program("firefox-esr")), async (t) => {
  const site = await serve();
  t.after(site.close);
  // Playwright drives only its own build of Firefox.
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: program("firefox-esr"),
    timeout: PATIENCE_MS,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 390, height: 844 });
  await page.goto(site.address);
  await (await page.waitForSelector("input[type=file]"))?.uploadFile(...pictures);
  const advice = await page.waitForSelector("[data-advice] h2", { timeout: PATIENCE_MS });
  assert.equal(await advice?.evaluate((heading) => heading.textContent), headline);
});

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

test("WebKit gives the advice", needs(program("WebKitWebDriver")), async (t) => {
  const site = await serve();
  t.after(site.close);
  const port = await freePort();
  const { pid } = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true, // so that the display, the driver and the browser end as one group
    stdio: "ignore",
    env: { ...process.env, HOME: scratch },
  });
  assert.ok(pid);
  t.after(() => process.kill(-pid));

  const driver = async <Value>(path: string, body?: object): Promise<Value> => {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = (await response.json()) as { value: Value };
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  for (let tries = 0; tries < 200 && !(await driver("status").catch(() => false)); ++tries) await pause(100);
  const capabilities = { alwaysMatch: { timeouts: { implicit: PATIENCE_MS } } };
  const session = `session/${(await driver<{ sessionId: string }>("session", { capabilities })).sessionId}`;
  const find = async (selector: string) =>
    `${session}/element/${Object.values(await driver<object>(`${session}/element`, { using: "css selector", value: selector })).join()}`;

  await driver(`${session}/url`, { url: site.address });
  await driver(`${await find("input[type=file]")}/value`, { text: pictures.join("\n") });
  assert.equal(await driver(`${await find("[data-advice] h2")}/text`), headline);
});
