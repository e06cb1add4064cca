import { useEffect, useState } from "preact/hooks";
import { addFiles } from "../store/intake";
import { route } from "../ui/route";
import { attempt } from "../ui/toast";

type Taker = (files: File[]) => void;

const toAccount: Taker = (files) => attempt(addFiles(files, route.value.screen === "new"));
let taker = toAccount;

/** While the calling screen shows, dropped and pasted files are its own: an enemy's report must not join the account. */
export function useDroppedFiles(take: Taker) {
  useEffect(() => {
    taker = take;
    return () => {
      if (taker === take) taker = toAccount;
    };
  });
}

export function DropZone() {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null) => {
      setOver(false);
      if (!data?.files.length) return;
      event.preventDefault();
      taker([...data.files]);
    };
    addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(true);
    });
    addEventListener("dragleave", (event) =>
      setOver(event.relatedTarget !== null && event.dataTransfer?.types.includes("Files") === true),
    );
    addEventListener("drop", (event) => take(event, event.dataTransfer));
    addEventListener("paste", (event) => take(event, event.clipboardData));
  }, []);
  return isOver ? <div class="drop-zone">Drop to add</div> : null;
}
