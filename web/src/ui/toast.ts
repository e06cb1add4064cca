import { signal } from "@preact/signals";

export interface Toast {
  text: string;
  action?: { label: string; run: () => void };
  /** A failure stays until it is dismissed. */
  stays?: boolean;
}

const SHOWN_MS = 7000;

export const toast = signal<Toast | null>(null);

export function tell(message: Toast) {
  toast.value = message;
  if (message.stays) return;
  setTimeout(() => {
    if (toast.value === message) toast.value = null;
  }, SHOWN_MS);
}

export const isCancelled = (error: unknown) => error instanceof DOMException && error.name === "AbortError";
export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Starts work that nothing waits for, and tells the player if it fails. */
export function attempt(work: Promise<unknown>) {
  work.catch((error: unknown) => {
    if (!isCancelled(error)) tell({ text: messageOf(error), stays: true });
  });
}
