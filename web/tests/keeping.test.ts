// Accounts stay apart and stay there: across tabs, without storage, offline, and through an update.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { filesIn, fixture } from "./material.ts";
import { launch, Player, visit } from "./player.ts";

const browser = await launch();
after(() => browser.close());

const newcomer = fixture("accounts/newcomer.json");
const shardsOf = (player: Player, rarity = "Mythic") => player.page.getByLabel(rarity, { exact: true }).inputValue();

test("a second account file opens apart from the first, and each can be renamed and deleted", () =>
  visit(browser, async (player) => {
    await player.choose([newcomer]);
    await player.type("Mythic", "111");
    await player.settle();
    await player.choose([fixture("accounts/rally-leader.json")]);
    await player.sees("Opened as a new account");
    assert.notEqual(await shardsOf(player), "111");

    await player.tap(/^Accounts:/);
    await player.type("Name of this account", "<b>Farm</b>");
    await player.checkScreen();
    await player.tap("Delete");
    await player.sees("Delete “<b>Farm</b>”?");
    await player.tap("Delete for good");
    await player.settle();
    await player.page.reload();
    assert.equal(await shardsOf(player), "111");
    await player.tap(/^Accounts:/);
    assert.equal(await player.sheet.getByText("<b>Farm</b>").count(), 0);
  }));

test("two tabs that edit at once lose neither edit", () =>
  visit(
    browser,
    async (first) => {
      await first.choose([newcomer]);
      await first.advice.waitFor();
      const second = new Player(await first.context.newPage(), first.context, first.site);
      await second.page.goto(first.site.address);
      await second.advice.waitFor();
      await first.type("Mythic", "501");
      await first.settle();
      await second.type("Epic", "502");
      await second.settle();
      await first.page.reload();
      assert.deepEqual([await shardsOf(first), await shardsOf(first, "Epic")], ["501", "502"]);
    },
    // Neither tab hears of the other's edit, as when a phone has frozen one.
    {
      before:
        "BroadcastChannel.prototype.postMessage = () => {}; document.addEventListener('visibilitychange', (event) => event.stopImmediatePropagation());",
    },
  ));

for (const [trouble, before] of Object.entries({
  refused: "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };",
  full: "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };",
})) {
  test(`with storage ${trouble}, the app works, says so and offers the account file`, () =>
    visit(
      browser,
      async (player) => {
        await player.choose(filesIn(fixture("demo")));
        await player.type("Mythic", "777");
        await player.sees("will be gone when you close this page");
        await player.settle();
        assert.match(await player.saved("Save account file"), /"mythic": 777/);
      },
      { before },
    ));
}

test("after one visit the main job works offline", () =>
  visit(browser, async (player) => {
    await player.goOffline();
    await player.choose(filesIn(fixture("demo")));
    await player.advice.waitFor();
  }));

test("a failed download is told, and trying again recovers", () =>
  visit(
    browser,
    async (player) => {
      player.site.alter = (name, bytes) => (name.startsWith("assets/core-") ? undefined : bytes);
      await player.page.reload();
      await player.choose([newcomer]);
      await player.sees("could not be downloaded");
      player.site.alter = (_, bytes) => bytes;
      await player.tap("Try again");
      await player.advice.waitFor();
    },
    { device: { serviceWorkers: "block" } },
  ));

test("an update waits for the player, and keeps the account", () =>
  visit(browser, async (player) => {
    await player.choose([newcomer]);
    await player.type("Mythic", "321");
    await player.settle();
    await player.waitUntilKeptOffline();
    player.site.alter = (name, bytes) => {
      const text = bytes.toString();
      if (name === "offline.js") return Buffer.from(text.replace(/\b[0-9a-f]{12}\b(?!\.bin)/, "newer"));
      return name === "index.html" ? Buffer.from(text.replace("<html", "<html data-newer")) : bytes;
    };
    await player.page.reload();
    await player.page.evaluate(
      "navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => null)",
    );
    await player.sees("A new version");
    assert.equal(await player.page.locator("html[data-newer]").count(), 0);
    await player.tap("Reload");
    await player.page.locator("html[data-newer]").waitFor();
    assert.equal(await shardsOf(player), "321");
  }));
