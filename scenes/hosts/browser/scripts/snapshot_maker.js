// A worker that starts a fresh Python, imports the game, and hands `snapshots.js` its memory.

import { startPython } from "./python.js";

/** @param {{parts: import("./python.js").Parts, touchPoints: number}} order */
async function make({ parts, touchPoints }) {
  // Pyodide knows an iPad by this, which a worker lacks, and then spares it what would crash it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  // Nothing of this day or place is to reach a later start.
  Date.now = () => 0;
  Date.prototype.getTimezoneOffset = () => 0;
  const python = await startPython(parts, { _makeSnapshot: true });
  python.runPython("from scenes.hosts.browser import preloading; preloading.import_everything()");
  const memory = python.makeMemorySnapshot();
  postMessage(memory, { transfer: [memory.buffer] });
}

addEventListener("message", ({ data }) => make(data).catch((error) => postMessage(String(error))));
