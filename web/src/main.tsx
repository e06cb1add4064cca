import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { warmUp } from "./core/ask";
import { DropZone } from "./parts/DropZone";
import { Welcome } from "./screens/Welcome";
import { Shell } from "./Shell";
import { current, loadAccounts } from "./store/accounts";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/game.css";
import "./styles/shell.css";
import { Note, Toasts } from "./ui/layout";
import { route } from "./ui/route";
import { messageOf } from "./ui/toast";
import { keepOffline } from "./updates";

function Trouble({ children }: { children: string }) {
  return (
    <main class="welcome">
      <h1>Shardwise cannot go on</h1>
      <Note kind="bad">{children}</Note>
      <a class="button" href={location.pathname}>
        Start again
      </a>
    </main>
  );
}

function App() {
  const [error] = useErrorBoundary() as [unknown, unknown];
  if (error)
    return (
      <Trouble>{`Something went wrong on this screen. Your saved accounts are safe. (${messageOf(error)})`}</Trouble>
    );
  const account = current.value;
  return (
    <>
      {account && route.value.screen !== "new" ? (
        <Shell account={account} />
      ) : (
        <Welcome canLeave={account !== undefined} />
      )}
      <Toasts />
      <DropZone />
    </>
  );
}

const root = document.getElementById("app") ?? document.body;
if ("WebAssembly" in window && "DecompressionStream" in window) {
  void loadAccounts().then(async () => {
    render(<App />, root);
    // The core is fetched while the player picks pictures. If that fails, the first question tries again and says so.
    await warmUp().catch(() => undefined);
    await keepOffline().catch(() => undefined);
  });
} else {
  render(
    <Trouble>This browser is too old. Shardwise needs Safari 16.4, Chrome 111, Firefox 114 or newer.</Trouble>,
    root,
  );
}
