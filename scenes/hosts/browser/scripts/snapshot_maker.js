// A worker that starts a fresh Python, imports the game, and hands `snapshots.js` its memory.

import { startPython } from "./python.js";

/** @param {{parts: import("./python.js").Parts, touchPoints: number}} order */
async function make({ parts, touchPoints }) {
  // Pyodide knows an iPad by this, which a worker lacks, and then spares it what would crash it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  // Nothing of this day or place is to reach a later start.
  Date.now = () => 0;
  Date.prototype.getTimezoneOffset = () => 0;
  const python = await startPython(parts, { forSnapshot: true });
  python.runPython("from scenes.hosts.browser import preloading; preloading.import_everything()");
  const made = withoutTheStack(python.makeMemorySnapshot(), /** @type {any} */ (python)._module);
  postMessage(made, { transfer: [made.bytes.buffer] });
}

/**
 * The stack is a third of the memory, and is empty between two calls.
 * @param {Uint8Array} snapshot Pyodide's header, and then all of the memory
 * @param {any} module Emscripten's
 */
function withoutTheStack(snapshot, module) {
  const header = snapshot.length - module.HEAP8.length;
  const [low, high] = [module._emscripten_stack_get_end(), module._emscripten_stack_get_base()];
  snapshot.copyWithin(header + low, header + high);
  return { bytes: snapshot.subarray(0, snapshot.length - (high - low)), heapFrom: header + low };
}

addEventListener("message", ({ data }) => make(data).catch((error) => postMessage(String(error))));
