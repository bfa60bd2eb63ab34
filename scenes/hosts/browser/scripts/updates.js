// Installs the offline copy, and tells the game when a newer version is ready.

import { send } from "./turns.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

export async function listen() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (controlled) send(["update"]);
    controlled = true;
  });
  // With no network, or with storage refused, the game goes on as it is.
  const found = await workers.register("worker.js").catch(() => undefined);
  if (!found) return;
  registration = found;
  const announce = () => found.waiting && found.active && send(["update"]);
  const watchInstall = () => found.installing?.addEventListener("statechange", announce);
  found.addEventListener("updatefound", watchInstall);
  watchInstall();
  announce();
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) found.update().catch(() => undefined);
  });
}

/** Once the new worker has taken over, the game is told again, and this then reloads. */
export function adopt() {
  if (registration?.waiting) registration.waiting.postMessage("take over");
  else location.reload();
}
