import { useState } from "preact/hooks";
import { recordPurchase } from "../store/edits";
import { useSession } from "../store/session";
import { whatIfs } from "../store/settings";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/toast";

/** Ticks off a step. One that rests on a what-if, or on an earlier state of the account, cannot be. */
export function BoughtButton({ title, purchase, isStale }: { title: string; purchase: string; isStale: boolean }) {
  const { account } = useSession();
  const [isRecording, setRecording] = useState(false);
  const record = () => {
    setRecording(true);
    attempt(recordPurchase(account.id, purchase).finally(() => setRecording(false)));
  };
  return (
    <button
      class="button small"
      disabled={isStale || isRecording || Object.keys(whatIfs.value).length > 0}
      aria-label={`I did this: ${title}`}
      onClick={record}
    >
      <Icon name="check" size={20} /> I did this
    </button>
  );
}
