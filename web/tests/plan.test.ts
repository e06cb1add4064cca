// The main job, from files or taps to the advice, and living with it.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import type { Audit, Roadmap } from "../src/core/documents.ts";
import { commandLine, filesIn, fixture, scratch } from "./material.ts";
import { launch, visit } from "./player.ts";

const browser = await launch();
after(() => browser.close());

const native = (...words: string[]) => JSON.parse(commandLine("roadmap", ...words)) as Roadmap;
const demo = native(fixture("demo"));

interface AccountFile {
  general_shards: { mythic: number };
  heroes: Record<string, { star_step?: number; locked?: boolean }>;
}

test("the demo is one tap away, and gives the command line's advice, message and report", () =>
  visit(browser, async (player) => {
    await player.checkScreen();
    await player.tap("Try the demo");
    assert.equal(await player.advice.locator("h2").textContent(), demo.words.headline);
    await player.checkScreen();
    await player.tap("Copy for chat");
    await player.sees("Copied.");
    assert.equal(
      await player.page.evaluate("navigator.clipboard.readText()"),
      (await player.lastReply<Roadmap>("roadmap")).words.chat,
    );
    assert.match(await player.saved("Save report"), /^<!doctype html>/i);

    await player.tap("Heroes");
    assert.ok((await player.page.locator(".face img").count()) >= 5, "heroes have the art of their cards");
    await player.checkScreen();
    await player.tap("More");
    for (const screen of [/^Your values/, /^Screenshots/]) {
      await player.tap(screen);
      await player.checkScreen();
      await player.page.goBack();
    }
    await player.checkScreen();
  }));

test("a correction changes the advice as it does on the command line, and is there after a reload", () =>
  visit(browser, async (player) => {
    await player.choose(filesIn(fixture("demo")));
    await player.advice.waitFor();
    await player.tap("Heroes");
    await player.tap(/^Petra/);
    await player.sheet.getByAltText("Petra's stars in your screenshot").waitFor();
    await player.tap("5 stars");
    await player.checkScreen();
    await player.page.goBack();
    await player.sheet.waitFor({ state: "detached" });
    await player.tap("Plan");
    await player.type("Mythic", "1,200");
    await player.settle();
    await player.page.reload();
    const expected = native(fixture("demo"), "--set", "petra.stars=5", "--shards", "1200");
    assert.notDeepEqual(expected.advice.moves, demo.advice.moves);
    await player.advice.waitFor();
    assert.deepEqual((await player.lastReply<Roadmap>("roadmap")).verdicts, expected.verdicts);
    assert.equal(await player.advice.locator("h2").textContent(), expected.words.headline);
    assert.deepEqual(await player.replies("read"), [], "the pictures are not read again");

    await player.type("Mythic", "lots");
    await player.sees(/"lots" is not a number/);
    assert.equal(await player.page.getByLabel("Mythic", { exact: true }).inputValue(), "1200");
  }));

test("the slider and what-ifs change the answer and never the account", () =>
  visit(browser, async (player) => {
    const file = fixture("accounts/rally-leader.json");
    await player.choose([file]);
    await player.page.getByRole("slider").fill("50");
    await player.tap(/^Try a what-if/);
    await player.page.getByLabel("Hero", { exact: true }).selectOption("marlin");
    await player.tap("1 star");
    await player.checkScreen();
    await player.tap("Show the answer");
    const expected = native(file, "--shards", "50", "--set", "marlin.stars=1");
    assert.deepEqual((await player.lastReply<Roadmap>("roadmap")).verdicts, expected.verdicts);
    await player.tap("More");
    const saved = join(scratch, "exported.json");
    writeFileSync(saved, await player.saved(/^Save a backup/));
    assert.deepEqual(native(saved).advice, native(file).advice);
  }));

test("ticking off a purchase raises the hero and takes the shards, and can be undone", () =>
  visit(browser, async (player) => {
    await player.choose([fixture("accounts/newcomer.json")]);
    const [move] = (
      await player.lastReply<{ advice: { moves: { hero: string; to_step: number; general_shards: number }[] } }>(
        "roadmap",
      )
    ).advice.moves;
    assert.ok(move);
    const exported = async () => {
      await player.tap(/^Accounts:/);
      const file = JSON.parse(await player.saved("Save account file")) as AccountFile;
      await player.tap("Close");
      return {
        step: file.heroes[move.hero]?.star_step,
        shards: Object.values(file.general_shards).reduce((a, b) => a + b),
      };
    };
    const before = await exported();
    await player.tap(/^I did this/);
    await player.tap("Undo");
    await player.settle();
    assert.deepEqual(await exported(), before);
    await player.tap(/^I did this/);
    await player.sees("Undo");
    assert.deepEqual(await exported(), { step: move.to_step, shards: before.shards - move.general_shards });
  }));

test("a roster can be tapped in without a screenshot", () =>
  visit(browser, async (player) => {
    await player.tap("Tap in heroes");
    await player.pick("2");
    const stars = (hero: string) => player.page.getByRole("group", { name: `${hero}’s stars` });
    for (const hero of ["Zoe", "Marlin", "Jabel"]) await stars(hero).getByRole("button", { name: "3 stars" }).click();
    await stars("Zoe").getByRole("button", { name: "One petal more" }).dblclick();
    await player.page.getByRole("group", { name: "Hilde", exact: true }).getByRole("checkbox").check();
    await player.type("General mythic shards", "400");
    await player.checkScreen();
    await player.tap("Show my plan");

    const typed = join(scratch, "typed.json");
    const heroes = { zoe: { stars: "3+2" }, marlin: { stars: 3 }, jabel: { stars: 3 }, hilde: { locked: true } };
    writeFileSync(typed, JSON.stringify({ format: 1, generation: 2, general_shards: { mythic: 400 }, heroes }));
    assert.equal(await player.advice.locator("h2").textContent(), native(typed).words.headline);
  }));

test("an unknown card is taught in place", () =>
  visit(browser, async (player) => {
    // The demo's art is drawn, so without its file of taught heroes no card is known.
    await player.choose([fixture("demo/roster.png")]);
    await player.tap("Heroes");
    const unknown = player.page.getByRole("button", { name: /Name it/ });
    await unknown.first().waitFor();
    const before = await unknown.count();
    const read = JSON.parse(commandLine("read", fixture("demo/roster.png"))) as { fields: Record<string, string> };
    const hero = read.fields["card.0.hero"] ?? "";
    await unknown.first().click();
    await player.checkScreen();
    await player.tap(new RegExp(`^${hero}$`, "i"));
    await player.page.getByRole("button", { name: new RegExp(`^${hero} \\d`, "i") }).waitFor();
    assert.equal(await unknown.count(), before - 1);
  }));

test("dropped and pasted pictures join the account; bad and huge files stop nothing; names stay text", () =>
  visit(browser, async (player) => {
    const deliver = (event: "drop" | "paste", name: string, bytes: Buffer) =>
      player.page.evaluate(
        ([kind, fileName, base64]) => {
          const data = new DataTransfer();
          data.items.add(new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], fileName));
          dispatchEvent(
            kind === "drop"
              ? new DragEvent(kind, { dataTransfer: data })
              : new ClipboardEvent(kind, { clipboardData: data }),
          );
        },
        [event, name, bytes.toString("base64")] as const,
      );
    const roster = readFileSync(fixture("demo/roster.png"));
    const [half, video] = [join(scratch, "half.png"), join(scratch, "video.png")];
    writeFileSync(half, roster.subarray(0, roster.length / 2));
    writeFileSync(video, Buffer.alloc(70e6));
    await player.choose([half, video, fixture("demo/taught-heroes.json"), fixture("demo/corrections.json")]);
    await player.sees(/too large.*video\.png/);
    await player.settle();

    const name = "<img src=x onerror=alert(1)>.png";
    await deliver("drop", name, roster);
    await player.settle();
    await deliver("paste", name, readFileSync(fixture("demo/report-stats.png")));
    await player.advice.waitFor();
    await player.tap("OK");
    await player.tap("More");
    await player.tap(/^Screenshots/);
    await player.sees(name);
    await player.sees("<img src=x onerror=alert(1)> (2).png");
    assert.equal(await player.page.locator(".tag", { hasText: /^Used$/ }).count(), 2);
    assert.equal(await player.page.locator(".tag", { hasText: "Unreadable" }).count(), 1);
    assert.equal(await player.page.locator("img[src=x]").count(), 0);
  }));

test("a question about the report is answered with its own controls, and can be taken back", () =>
  visit(browser, async (player) => {
    await player.choose(
      ["report-stats.png", "roster.png", "taught-heroes.json"].map((name) => fixture(`demo/${name}`)),
    );
    await player.advice.waitFor();
    await player.tap(/^Check what was read/);
    await player.page.getByText("The battle report", { exact: true }).click();
    const origins = async () => {
      const { values } = await player.lastReply<Audit>("audit");
      return ["report.role", "report.leaders.infantry"].map((key) => values.find((value) => value.key === key));
    };
    const [role, leader] = await origins();
    assert.ok(role && leader);

    await player.tap(new RegExp(`^${role.label}`));
    await player.pick("Led a rally");
    await player.tap("Done");
    await player.tap(new RegExp(`^${leader.label}`));
    await player.sheet.getByLabel("Infantry led by").selectOption("zoe");
    await player.tap("Use these");
    await player.sees("Take back");
    assert.deepEqual(
      (await origins()).map((each) => [each?.value, each?.origin]),
      [
        ["rally", "typed"],
        ["zoe", "typed"],
      ],
    );
    await player.tap("Take back");
    await player.sheet.getByText("Assumed", { exact: true }).waitFor();
  }));
