// Keeps the database in IndexedDB. Its transactions are what orders the tabs, since plain HTTP
// has no Web Locks. `saves.py` is the other half.

import { wake } from "./turns.js";

const NAME = "split-and-sink";
const SHELF = "saves";

/** @type {import("pyodide/ffi").PyProxy} */
let tab;
/** @type {typeof tab} */
let store;
/** @type {IDBDatabase | undefined} */
let connection;
/** @type {unknown} Names the stored database that this tab's copy stems from. */
let revision;
let queue = Promise.resolve();
let askedToPersist = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  if (!connection) {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
    connection = await answer(request);
    connection.onclose = connection.onversionchange = disconnect;
  }
  return connection.transaction(SHELF, mode).objectStore(SHELF);
}

function disconnect() {
  connection?.close();
  connection = undefined;
}

/** @returns {Promise<Uint8Array | undefined>} */
export async function load() {
  try {
    const shelf = await begin("readonly");
    const found = await Promise.all([answer(shelf.get("revision")), answer(shelf.get("database"))]);
    revision = found[0];
    return found[1];
  } catch {
    return undefined; // The first save finds the same refusal, and tells the player.
  }
}

/** @param {typeof tab} started */
export function listen(started) {
  tab = started;
  store = started.store;
  addEventListener("focus", sync);
  document.addEventListener("visibilitychange", sync);
}

/** A move is shown before it is saved. A hidden page has no frames, and may not last. */
export function save() {
  if (document.hidden) sync();
  else requestAnimationFrame(() => setTimeout(sync, 0));
}

/** Takes in what other tabs have saved, and saves what this one has changed. */
function sync() {
  queue = queue.then(exchange).catch(onRefused).then(wake);
}

async function exchange() {
  const shelf = await begin("readwrite");
  const latest = await answer(shelf.get("revision"));
  if (latest !== revision && latest !== undefined) {
    tab.catch_up(await answer(shelf.get("database")));
  }
  revision = latest;
  const offered = store.offer();
  if (!offered) return;
  const next = crypto.getRandomValues(new Uint32Array(4)).join();
  shelf.put(offered.toJs(), "database");
  shelf.put(next, "revision");
  offered.destroy();
  const damaged = store.damaged();
  if (damaged) shelf.put(damaged.toJs(), "damaged");
  damaged?.destroy();
  await new Promise((resolve, reject) => {
    shelf.transaction.oncomplete = resolve;
    shelf.transaction.onabort = () => reject(shelf.transaction.error);
    shelf.transaction.commit();
  });
  revision = next;
  store.on_kept();
}

/** @param {Error | null} error */
function onRefused(error) {
  disconnect();
  if (error?.name === "PythonError") dispatchEvent(new CustomEvent("crash", { detail: error }));
  else store.on_refused(error?.name === "QuotaExceededError");
}

export function persist() {
  if (!askedToPersist) navigator.storage?.persist?.();
  askedToPersist = true;
}
