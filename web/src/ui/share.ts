// The only ways by which anything leaves the app, each on the player's own tap.
import { tell } from "./toast";

const ADDRESS_LIFE_MS = 60_000;

export function download(name: string, contents: BlobPart) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
}

export async function copy(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    tell({ text: "Copied. Paste it into your chat." });
  } catch {
    tell({ text: "This browser does not let Shardwise copy. Select the message and copy it yourself.", stays: true });
  }
}
