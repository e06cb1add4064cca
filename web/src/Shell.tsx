// The frame round an open account: its name, the tabs, and the screen and sheet that the address names.
import type { ComponentType } from "preact";
import { useRef } from "preact/hooks";
import { Reading, Status, Working } from "./parts/answer";
import { ValueSheet } from "./parts/values";
import { AccountsSheet, DeleteSheet } from "./screens/Accounts";
import { Battle } from "./screens/battle/Battle";
import { ArmySheet, AwaySheet, BuffsSheet } from "./screens/battle/sheets";
import { Bear } from "./screens/Bear";
import { Compare } from "./screens/Compare";
import { Heroes, HeroSheet, TeachSheet } from "./screens/Heroes";
import { More } from "./screens/More";
import { Plan } from "./screens/Plan";
import { Rank } from "./screens/Rank";
import { Roster } from "./screens/Roster";
import { Rules } from "./screens/Rules";
import { AddScreenshots, FileSheet, NothingToGoOn, Screenshots } from "./screens/Screenshots";
import { Upgrades } from "./screens/Upgrades";
import { Values } from "./screens/Values";
import { InForce, WhatIfSheet } from "./screens/WhatIf";
import { unsaved } from "./store/accounts";
import type { Account } from "./store/database";
import { exportAccount } from "./store/edits";
import { isAdding, partlySaved } from "./store/intake";
import { Session, SessionContext } from "./store/session";
import { useAnswer } from "./store/useAnswer";
import { Icon, type IconName, Logo } from "./ui/Icon";
import { Link, Note, Title } from "./ui/layout";
import { openSheet, route, sheetAbout } from "./ui/route";
import { attempt } from "./ui/toast";
import { takeUpdate } from "./updates";

const TABS: { to: string; icon: IconName; label: string }[] = [
  { to: "", icon: "plan", label: "Plan" },
  { to: "heroes", icon: "heroes", label: "Heroes" },
  { to: "battle", icon: "battle", label: "Battle" },
  { to: "bear", icon: "bear", label: "Bear" },
  { to: "more", icon: "more", label: "More" },
];

interface Screen {
  View: ComponentType;
  tab: string;
  /** It has no answer for an account that tells nothing. */
  needsAccount?: boolean;
}

const PLAN: Screen = { View: Plan, tab: "", needsAccount: true };
const SCREENS = new Map<string, Screen>([
  ["heroes", { View: Heroes, tab: "heroes" }],
  ["roster", { View: Roster, tab: "heroes" }],
  ["battle", { View: Battle, tab: "battle" }],
  ["bear", { View: Bear, tab: "bear", needsAccount: true }],
  ["upgrades", { View: Upgrades, tab: "more", needsAccount: true }],
  ["compare", { View: Compare, tab: "more", needsAccount: true }],
  ["rank", { View: Rank, tab: "more" }],
  ["more", { View: More, tab: "more" }],
  ["values", { View: Values, tab: "more" }],
  ["screenshots", { View: Screenshots, tab: "more" }],
  ["rules", { View: Rules, tab: "more" }],
]);

const SHEETS: Record<string, ComponentType<{ of: string }>> = {
  hero: HeroSheet,
  card: TeachSheet,
  value: ValueSheet,
  file: FileSheet,
  army: ArmySheet,
  buffs: BuffsSheet,
  away: AwaySheet,
  "what-if": WhatIfSheet,
};

function OpenSheet() {
  return Object.entries(SHEETS).map(([kind, View]) => {
    const of = sheetAbout(kind);
    return of !== undefined && <View key={`${kind}:${of}`} of={of} />;
  });
}

function Notices({ account }: { account: Account }) {
  const isUnsaved = unsaved.value.some(({ id }) => id === account.id) || partlySaved.value.includes(account.id);
  return (
    <>
      {isUnsaved && (
        <Note kind="bad">
          This browser’s storage is full or switched off, so your latest changes will be gone when you close this page.
          <button class="button small" onClick={() => attempt(exportAccount(account.id))}>
            Save account file
          </button>
        </Note>
      )}
      {takeUpdate.value && (
        <Note>
          A new version of Shardwise is ready. Your saved accounts stay.
          <button class="button small" onClick={takeUpdate.value}>
            Reload
          </button>
        </Note>
      )}
    </>
  );
}

function Content({ account, screen }: { account: Account; screen: Screen }) {
  const catalogue = useAnswer({ question: "catalogue" });
  const audit = useAnswer(isAdding.value ? undefined : { question: "audit", folders: { source: account } });
  const audited = useRef(-1);
  if (!audit.isStale) audited.current = account.revision;

  // A download that failed has failed for both.
  const retryBoth = () => [catalogue, audit].forEach(({ retry }) => retry());

  if (isAdding.value || !catalogue.answer || (!audit.answer && audit.isWorking)) {
    return (
      <>
        <Title text="One moment" unseen />
        {catalogue.error === undefined ? (
          <Reading otherwise={<Working text="Getting ready" />} />
        ) : (
          <Status of={{ ...catalogue, retry: retryBoth }} />
        )}
      </>
    );
  }
  const session = new Session(account, catalogue.answer.result, audit.answer?.result, audited.current);
  return (
    <SessionContext.Provider value={session}>
      <InForce />
      {!screen.needsAccount && audit.error !== undefined && <Status of={audit} />}
      {screen.needsAccount && !session.audit?.usable ? <NothingToGoOn failed={audit} /> : <screen.View />}
      <OpenSheet />
    </SessionContext.Provider>
  );
}

export function Shell({ account }: { account: Account }) {
  const screen = SCREENS.get(route.value.screen) ?? PLAN;
  return (
    <div class="with-tabs">
      <header class="top">
        <button class="account" aria-label={`Accounts: ${account.name} is open`} onClick={() => openSheet("accounts:")}>
          <Logo size={30} />
          <span translate={false}>{account.name}</span>
          <Icon name="down" size={18} />
        </button>
        {/* There a picture is the enemy's. */}
        {screen.tab !== "battle" && (
          <AddScreenshots class="button small" label={account.isDemo ? "Use my own" : "Add"} />
        )}
      </header>
      <nav class="tabs" aria-label="Sections">
        {TABS.map(({ to, icon, label }) => (
          <Link key={to} to={to} current={to === screen.tab}>
            <Icon name={icon} />
            {label}
          </Link>
        ))}
      </nav>
      <main>
        <Notices account={account} />
        <Content key={account.id} account={account} screen={screen} />
      </main>
      {sheetAbout("accounts") !== undefined && <AccountsSheet account={account} />}
      {sheetAbout("delete") !== undefined && <DeleteSheet account={account} />}
    </div>
  );
}
