// Every job beside the plan. Each runs offline, and must say what its command says.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import type { Worded } from "../src/core/documents.ts";
import { commandLine, fixture, needs, scratch, shared } from "./material.ts";
import { launch, type Player, visit } from "./player.ts";

const browser = await launch();
after(() => browser.close());

const account = fixture("accounts/rally-leader.json");
const rally = fixture("battles/rally.json");

const offline = (use: (player: Player) => Promise<void>) => () =>
  visit(browser, async (player) => {
    await player.choose([account]);
    await player.advice.waitFor();
    await player.goOffline();
    await use(player);
  });

async function agrees(player: Player, ...command: string[]) {
  const { headline } = (JSON.parse(commandLine(...command)) as Worded).words;
  await player.settle();
  assert.equal(await player.page.locator(".answer h2").textContent(), headline);
}

const addToBattle = (player: Player, file: string) => player.page.locator("main input[type=file]").setInputFiles(file);

test(
  "attack and defence, from a report or a battle file, with buffs",
  offline(async (player) => {
    await player.tap("Battle");
    await player.checkScreen();
    await addToBattle(player, fixture("demo/report-stats.png"));
    await agrees(player, "counter", account, "--against", fixture("demo/report-stats.png"));
    await player.checkScreen();
    assert.match(await player.saved("Save report"), /^<!doctype html>/i);

    await player.tap("Start over");
    await player.pick("Defend");
    await player.pick("By myself");
    await player.tap(/^Buffs/);
    await player.sheet.getByLabel("City buff: Attack").first().selectOption("20");
    await player.checkScreen();
    await player.tap("Done");
    await addToBattle(player, rally);
    await agrees(player, "defend", account, "--against", rally, "--solo", "--buff", "city_attack=20");
  }),
);

test("an attack on a scouted city", needs(shared("screenshots")), () =>
  visit(browser, async (player) => {
    const scout = shared("screenshots/kingshot/scout/scout-stat-bonuses.jpg");
    await player.choose([account]);
    await player.tap("Battle");
    await addToBattle(player, scout);
    await player.tap("Type the enemy");
    await player.type("Number of troops", "1.1M");
    await player.tap("Done");
    await agrees(player, "counter", account, "--against", scout, "--enemy", "troops=1.1M");
  }),
);

test(
  "a long search can be cancelled, and the app goes on",
  offline(async (player) => {
    await player.tap("Battle");
    await addToBattle(player, fixture("demo/report-stats.png"));
    await player.sees(/^Reading|^Working/);
    await player.page.getByRole("button", { name: "Cancel" }).dispatchEvent("click");
    await player.sees("Stopped before the answer was ready.");
    await player.tap("Try again");
    await player.sees("Lead with");
  }),
);

test(
  "a fight by hand asks for what it lacks, and has a log and a split map",
  offline(async (player) => {
    await player.tap("Battle");
    await player.pick("Simulate");
    const armies = {
      "Type the enemy": ["100,000", "200", "zoe"],
      "Type your army": ["120,000", "210", "helga"],
    } as const;
    for (const [button, [troops, bonus, hero]] of Object.entries(armies)) {
      await player.tap(button);
      await player.type("Number of troops", troops);
      await player.type(/^Stat Bonuses/, bonus);
      await player.sheet.getByText("Leaders", { exact: true }).click();
      await player.sheet.getByLabel("Infantry led by").selectOption(hero);
      await player.sheet.getByLabel("Cavalry led by").selectOption("none");
      if (hero === "zoe") await player.checkScreen();
      await player.tap("Done");
      if (hero === "zoe") await player.sees("How many troops did you have?");
    }
    const { battle } = await player.lastReply<{
      battle: Record<string, { leaders: { hero: string }[]; squads: { count: number }[] }>;
    }>("fight");
    const told = [battle.attacker, battle.defender].map((side) => [
      side?.leaders.map(({ hero }) => hero),
      side?.squads.reduce((sum, { count }) => sum + count, 0),
    ]);
    assert.deepEqual(told, [
      [["helga"], 120_000],
      [["zoe"], 100_000],
    ]);
    await player.sees("Round by round");
    await player.tap("Which troop split does best?");
    await player.page.getByAltText(/^Map of every split/).waitFor();
    await player.checkScreen();

    await player.tap("Start over");
    await addToBattle(player, fixture("demo/report-stats.png"));
    await agrees(player, "fight", fixture("demo/report-stats.png"), "--trials", "1000");
  }),
);

test(
  "Bear Hunt, the tier list, upgrades and comparisons",
  offline(async (player) => {
    await player.tap("Bear");
    await agrees(player, "bear", account);
    await player.checkScreen();

    await player.tap("More");
    await player.tap(/^Tier list/);
    await agrees(player, "rank", account);
    await player.page.getByLabel("Whom to rank").selectOption("2");
    await agrees(player, "rank", "--generation", "2");
    await player.pick("Bear Hunt");
    await player.checkScreen();

    await player.tap("Back");
    await player.tap(/^Compare/);
    await player.tap("Choose a what-if");
    await player.page.getByLabel("Hero", { exact: true }).selectOption("petra");
    await player.tap("5 stars");
    await player.tap("Show the answer");
    const { gain_percent: gain } = await player.lastReply<{ gain_percent: number }>("compare");
    const strength = (...words: string[]) =>
      (JSON.parse(commandLine("rank", account, ...words)) as { strength: number }).strength;
    assert.ok(Math.abs(gain - 100 * (strength("--set", "petra.stars=5") / strength() - 1)) < 1e-6);
    await player.checkScreen();
    await player.tap(/^Stop supposing/);

    await player.tap("More");
    await player.tap(/^Upgrades/);
    await player.page.getByText("Materials in hand", { exact: true }).click();
    await player.type("Gear XP", "20,000");
    await player.checkScreen();
    const saved = join(scratch, "stocked.json");
    await player.tap(/^Accounts:/);
    writeFileSync(saved, await player.saved("Save account file"));
    await player.tap("Close");
    await agrees(player, "upgrades", saved);
  }),
);

test(
  "the rules have their grades, and a rule set or a switch reaches the answers",
  offline(async (player) => {
    await player.tap("More");
    await player.tap(/^Rules/);
    await player.checkScreen();
    const { mechanics } = await player.lastReply<{ mechanics: { title: string; switch: string | null }[] }>("rules");
    const doubted = mechanics.find((mechanic) => mechanic.switch);
    assert.ok(doubted?.switch);
    await player.page.getByText(doubted.title, { exact: true }).click();
    await player.page.getByRole("checkbox").first().check();
    await player.pick("As Absy Labs wrote");
    await player.tap("Battle");
    await player.pick("Simulate");
    await addToBattle(player, rally);
    await agrees(player, "fight", rally, "--trials", "1000", "--rules", "published", "--switch", doubted.switch);
    await player.sees("The rules were different");
  }),
);
