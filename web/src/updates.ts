// The site's offline copy, and the offer of a new release.
import { signal } from "@preact/signals";

export const isOfflineReady = signal(false);
/** Set when a new release is ready. It reloads into it. */
export const takeUpdate = signal<(() => void) | null>(null);

export async function keepOffline() {
  // The one-file edition has no manifest and needs no copy. Browsers offer none over plain HTTP, except on loopback.
  if (!("serviceWorker" in navigator) || !document.querySelector("link[rel=manifest]")) return;
  const workers = navigator.serviceWorker;
  const registration = await workers.register("offline.js");
  let isControlled = workers.controller !== null;
  let isAgreed = false;

  const offer = () => {
    const { waiting } = registration;
    if (!waiting || !isControlled) return;
    takeUpdate.value = () => {
      isAgreed = true;
      waiting.postMessage("take over");
    };
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  offer();
  follow();
  registration.addEventListener("updatefound", follow);
  workers.addEventListener("controllerchange", () => {
    // Another tab may have agreed. This one could hold unsaved work, so it only offers to follow.
    if (isAgreed) location.reload();
    else if (isControlled) takeUpdate.value = () => location.reload();
    isControlled = true;
  });
  await workers.ready;
  isOfflineReady.value = true;
}
