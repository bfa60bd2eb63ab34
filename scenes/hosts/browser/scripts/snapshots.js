// Most of a start is Python's own, and the import of the game. Both end the same every time, so the
// device keeps a snapshot of the memory that they leave, and later starts begin from that.
//
// `snapshot_maker.js` makes it in a Python of its own, which never meets the player. It lies in the
// offline copy of its version, and goes when that does. Without one, a start is only slower.

import { compile } from "./downloads.js";
import { startPython } from "./python.js";

const ADDRESS = new URL("snapshot", import.meta.url).href;
/** Pyodide suits itself to the browser as it starts, and that is in the memory too. */
const BROWSER = encodeURIComponent(`${navigator.userAgent} ${navigator.maxTouchPoints}`);
/** A player who is only passing through a menu is not idle. */
const IDLE_MS = 1000;

/** @type {import("./python.js").Parts | undefined} For as long as a snapshot is to be made. */
let wanted;
let timer = 0;
/** @type {Worker | undefined} */
let maker;

/**
 * Starts Python, from the snapshot if that will do, and imports the program.
 * @param {import("./python.js").Parts} parts
 */
export async function start(parts) {
  /** @param {import("./python.js").Snapshot} [snapshot] */
  const startFrom = async (snapshot) => {
    const python = await startPython(parts, { snapshot });
    return /** @type {const} */ ([python, python.pyimport("scenes.hosts.browser.program")]);
  };
  try {
    const snapshot = await read();
    if (snapshot) {
      const started = await startFrom(snapshot);
      addEventListener("crash", discard); // It may be the cause, so Reload starts plainly.
      return started;
    }
  } catch (error) {
    console.warn("The snapshot is passed over:", error);
  }
  if (navigator.serviceWorker) {
    wanted = parts;
    discard();
  }
  return startFrom();
}

async function read() {
  const kept = await window.caches?.match(ADDRESS);
  if (kept?.headers.get("Browser") !== BROWSER) return undefined;
  const bytes = new Uint8Array(await kept.arrayBuffer());
  // Pyodide would run whatever it was given.
  if (kept.headers.get("Digest") !== (await digestOf(bytes))) throw new Error("it is damaged");
  return { bytes, heapFrom: Number(kept.headers.get("Heap")) };
}

/** @param {Uint8Array<ArrayBuffer>} memory */
async function digestOf(memory) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", memory)).join();
}

/** `worker.js` names it after the site's address and the version. */
async function offlineCopy() {
  const { scope } = await navigator.serviceWorker.ready;
  const name = `${scope} ${ADDRESS.split("/").at(-2)}`;
  return (await caches.has(name)) ? caches.open(name) : undefined;
}

function discard() {
  offlineCopy()
    .then((cache) => cache?.delete(ADDRESS))
    .catch(console.warn);
}

/**
 * The making takes a phone's processor for seconds, so it gives way when play goes on.
 * @param {boolean} idle
 */
export function follow(idle) {
  if (idle && wanted) timer ||= window.setTimeout(() => make().catch(giveUp), IDLE_MS);
  else if (timer) stop();
}

function stop() {
  clearTimeout(timer);
  maker?.terminate();
  [timer, maker] = [0, undefined];
}

/** @param {unknown} error */
function giveUp(error) {
  console.warn("No snapshot is kept:", error);
  wanted = undefined;
  stop();
}

async function make() {
  const [turn, cache] = [timer, await offlineCopy()];
  if (!cache || !wanted) return;
  const { address, library, game } = wanted;
  // A browser keeps compiled code with the response that it came from. A first visit's was the
  // network's, and the next start will read the offline copy's.
  const interpreter = await compile(await fetch(address));
  const arrived = { interpreter, library: await library, game: await game };
  if (turn !== timer) return;
  const worker = new Worker(new URL("snapshot_maker.js", import.meta.url), { type: "module" });
  maker = worker;
  worker.postMessage({ parts: { ...wanted, ...arrived }, touchPoints: navigator.maxTouchPoints });
  /** @type {import("./python.js").Snapshot} */
  const { bytes, heapFrom } = await new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.bytes ? resolve(data) : reject(data));
    worker.onerror = reject;
  });
  wanted = undefined;
  stop();
  const headers = { Browser: BROWSER, Digest: await digestOf(bytes), Heap: String(heapFrom) };
  await cache.put(ADDRESS, new Response(bytes, { headers }));
}
