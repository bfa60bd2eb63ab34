// Keeps the facts in IndexedDB, in entries that are numbered as they arrive. Its transactions
// are what orders the tabs, since plain HTTP has no Web Locks. `saves.py` is the other half.

import { download } from "./files.js";
import { wake } from "./turns.js";

/** @typedef {import("pyodide/ffi").PyProxy} PyProxy */
/** @typedef {{lines: string, arrival: number}} Entry Its number is that of its last line. */
/** @typedef {{database: Uint8Array, checksum: number, arrival: number}} Snapshot */
/** @typedef {import("pyodide").PyodideAPI} Python */

const NAME = "split-and-sink";
const VERSION = 2;
/** A start reads the facts that came after the snapshot, and never many more than this. */
const ARRIVALS_A_SNAPSHOT = 500;
/** Safari drops connections, which a new one mends. The last wait is repeated while saving fails. */
const RETRY_MS = [0, 100, 500, 2000];

/** @type {Python["FS"]} */
let files;
let file = "";
/** @type {PyProxy} */
let store;
/** @type {PyProxy} */
let tab;
/** @type {IDBDatabase | undefined} */
let connection;
/** @type {unknown} Names the storage, so that a tab notices when it has been erased. */
let birth;
let cursor = 0;
let snapshotAt = 0;
/** @type {unknown} Names the database of version 1.2 that this tab has just taken in. */
let olderRevision;
/** @type {Uint8Array<ArrayBuffer> | undefined} A database of version 1.2 that would not open. */
let damaged;
let queue = Promise.resolve();
let failures = 0;
let retry = 0;
let askedToPersist = false;
const otherTabs = new BroadcastChannel(NAME);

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

/** @param {IDBTransaction} transaction */
function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    transaction.commit();
  });
}

/** @param {IDBDatabase} database */
function upgrade(database) {
  if (!database.objectStoreNames.contains("saves")) database.createObjectStore("saves");
  database.createObjectStore("facts").createIndex("arrival", "arrival");
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  if (!connection) {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => upgrade(request.result);
    connection = await answer(request);
    connection.onclose = connection.onversionchange = disconnect;
  }
  const transaction = connection.transaction(["facts", "saves"], mode, { durability: "strict" });
  return { facts: transaction.objectStore("facts"), rest: transaction.objectStore("saves") };
}

function disconnect() {
  connection?.close();
  connection = undefined;
}

/**
 * @param {IDBObjectStore} facts
 * @param {number} arrival
 * @returns {Promise<Entry[]>}
 */
function since(facts, arrival) {
  return answer(facts.index("arrival").getAll(IDBKeyRange.lowerBound(arrival, true)));
}

/**
 * Reads all that a start needs while Python is still on its way.
 * @returns {Promise<(python: Python, program: PyProxy) => Promise<PyProxy>>} Fills a store.
 */
export async function load() {
  const found = await readPatiently();
  return async ({ FS, PATH }, program) => {
    [files, file] = [FS, program.DATABASE_FILE];
    FS.mkdirTree(PATH.dirname(file));
    const snapshot = found?.snapshot;
    if (snapshot && snapshot.checksum === checksumOf(snapshot.database)) {
      FS.createDataFile("/", file, snapshot.database, true, true, true); // with no copying
    }
    store = program.open_store();
    if (!found) return store;
    birth = found.birth;
    let { entries } = found;
    if (store.has_snapshot) cursor = snapshotAt = found.snapshot?.arrival ?? 0;
    else if (found.snapshot) entries = await since((await begin("readonly")).facts, 0);
    takeIn(entries);
    tidy(); // now, or a player who is never idle would wait as long at every start
    await queue;
    damaged = found.damaged;
    if (found.older) {
      if (damaged) store.take_in_older(damaged, true);
      if (!store.take_in_older(found.older, false)) damaged = found.older;
      olderRevision = found.revision;
    }
    return store;
  };
}

/** Nothing only where the browser has no storage to give. The first save then says so. */
async function readPatiently() {
  for (const wait of RETRY_MS) {
    try {
      return await read();
    } catch (error) {
      disconnect();
      if (isDenial(error)) return undefined;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
  throw new DOMException("the saves could not be read", "NotReadableError");
}

/** @param {unknown} error */
function isDenial(error) {
  return !window.indexedDB || (error instanceof DOMException && error.name === "SecurityError");
}

async function read() {
  const { facts, rest } = await begin("readonly");
  /** @param {string} key */
  const get = (key) => answer(rest.get(key));
  /** @type {Snapshot | undefined} */
  const snapshot = await get("snapshot");
  const revision = await get("revision");
  return {
    snapshot,
    revision,
    birth: await get("birth"),
    damaged: await get("damaged"),
    // A tab of version 1.2 may still be open, and save again.
    older: revision === (await get("taken in")) ? undefined : await get("database"),
    entries: await since(facts, snapshot?.arrival ?? 0),
  };
}

/** @param {Entry[]} entries */
function takeIn(entries) {
  cursor = entries.at(-1)?.arrival ?? cursor;
  return entries.length > 0 && store.take_in(entries.map((entry) => entry.lines).join("\n"));
}

/** @param {PyProxy} started */
export function listen(started) {
  tab = started;
  otherTabs.onmessage = sync;
  addEventListener("focus", sync);
  document.addEventListener("visibilitychange", sync);
}

/** A move is shown before it is saved. A hidden page has no frames, and may not last. */
export function save() {
  if (document.hidden) sync();
  else requestAnimationFrame(() => setTimeout(sync, 0));
}

function sync() {
  clearTimeout(retry);
  queue = queue.then(exchange).catch(onRefused).then(wake);
}

/** Takes in what other tabs have stored, and stores what of this one's still stands after that. */
async function exchange() {
  const { facts, rest } = await begin("readwrite");
  const born = await answer(rest.get("birth"));
  if (born !== birth) {
    [birth, cursor, snapshotAt] = [born, 0, 0];
    store.on_erased();
  }
  const name = birth ?? crypto.getRandomValues(new Uint32Array(4)).join();
  if (!birth) rest.put(name, "birth");
  if (takeIn(await since(facts, cursor))) tab.on_news();
  let arrival = cursor;
  for (let afresh = true; ; afresh = false) {
    const [offered, more] = JSON.parse(store.offer(afresh));
    for (const [key, lines] of offered) {
      arrival += lines.split("\n").length;
      facts.put({ lines, arrival }, key ?? arrival);
    }
    if (!more) break;
    await answer(rest.get("birth")); // A frame can pass, and the transaction stays open.
  }
  if (olderRevision) {
    rest.put(olderRevision, "taken in");
    if (damaged) rest.put(damaged, "damaged");
  }
  await committed(facts.transaction);
  if (arrival > cursor) otherTabs.postMessage(null);
  [birth, cursor, olderRevision, failures] = [name, arrival, undefined, 0];
  store.on_kept();
}

/** For when nothing is going on, since it takes the longer the more there is. */
export function tidy() {
  if (cursor - snapshotAt < ARRIVALS_A_SNAPSHOT) return;
  queue = queue.then(storeSnapshot).catch(disconnect); // Without one a start is only slower.
}

async function storeSnapshot() {
  if (snapshotAt === cursor) return;
  const { rest } = await begin("readwrite");
  if ((await answer(rest.get("birth"))) !== birth || !store.write_snapshot()) return;
  snapshotAt = cursor;
  const database = files.readFile(file);
  if (!store.has_snapshot) files.unlink(file); // It was written only for this.
  rest.put({ database, checksum: checksumOf(database), arrival: cursor }, "snapshot");
  await committed(rest.transaction);
}

/**
 * SQLite would meet damage only in the middle of a move. Plain HTTP has no `crypto.subtle`.
 * @param {Uint8Array} database
 */
function checksumOf({ buffer, byteOffset, length }) {
  const words = new Int32Array(buffer, byteOffset, length >> 2);
  let sum = length;
  for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ words[at], 0x01000193);
  return sum;
}

/** @param {Error | null} error */
function onRefused(error) {
  disconnect();
  if (error?.name === "PythonError") {
    dispatchEvent(new CustomEvent("crash", { detail: error }));
    return;
  }
  const full = error?.name === "QuotaExceededError";
  if (++failures > 2 || full || isDenial(error)) store.on_refused(full);
  if (!isDenial(error)) retry = window.setTimeout(sync, RETRY_MS[failures - 1] ?? RETRY_MS.at(-1));
}

export function hasDamaged() {
  return damaged !== undefined;
}

export function giveDamaged() {
  if (damaged) download("split-and-sink-damaged.db", damaged);
}

export function persist() {
  if (!askedToPersist) navigator.storage?.persist?.();
  askedToPersist = true;
}
