import { loadPayload } from "../core/payload";
import { wordReader } from "../core/pool";
import { BackupItem } from "../parts/BackupItem";
import { MenuItem, Section, Title } from "../ui/layout";
import { openSheet } from "../ui/route";
import { download } from "../ui/share";
import { attempt, tell } from "../ui/toast";
import { isOfflineReady } from "../updates";

declare const VERSION: string;

const fetchEverything = () =>
  wordReader().then(() => tell({ text: "All of Shardwise now works without a connection." }));
const saveLicences = async () => download("shardwise-licences.txt", await loadPayload("notices"));

export function More() {
  return (
    <>
      <Title text="More" />
      <ul class="list">
        <MenuItem icon="upgrade" title="Upgrades" detail="Gear, widgets and charms: what pays best" action="upgrades" />
        <MenuItem icon="rank" title="Tier list" detail="Your heroes, ranked for each kind of fight" action="rank" />
        <MenuItem icon="compare" title="Compare" detail="Two accounts, or before and after" action="compare" />
        <MenuItem
          icon="try"
          title="What if…"
          detail="Try a change without saving it"
          action={() => openSheet("what-if:")}
        />
        <MenuItem icon="rules" title="Rules" detail="How fights work, and how sure we are" action="rules" />
      </ul>
      <Section title="This account">
        <ul class="list">
          <MenuItem icon="edit" title="Your values" detail="Troops, bonuses, gear and server" action="values" />
          <MenuItem icon="picture" title="Screenshots" detail="What each one gave" action="screenshots" />
          <BackupItem />
          <MenuItem
            icon="heroes"
            title="Accounts"
            detail="Switch, add, rename or delete"
            action={() => openSheet("accounts:")}
          />
        </ul>
      </Section>
      <Section title="About">
        <ul class="list">
          {isOfflineReady.value && (
            <MenuItem
              icon="shield"
              title="Get ready for offline"
              detail="Also fetch the reader of written labels"
              action={() => attempt(fetchEverything())}
            />
          )}
          <MenuItem
            icon="info"
            title="Licences"
            detail="Shardwise and the libraries in it"
            action={() => attempt(saveLicences())}
          />
        </ul>
        <p class="soft">
          Shardwise {VERSION} works on this device alone: nothing is uploaded. It is a fan’s tool, not endorsed by
          KingShot’s publisher. Its combat model began from Absy Labs’ published simulator.
        </p>
      </Section>
    </>
  );
}
