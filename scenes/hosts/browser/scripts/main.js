// Downloads the game, starts it, and joins it to the page. `bridge.py` lists what it may call.

import * as address from "./address.js";
import * as attention from "./attention.js";
import { download } from "./downloads.js";
import * as files from "./files.js";
import * as input from "./input.js";
import * as installing from "./installing.js";
import * as lettering from "./lettering.js";
import * as mirror from "./mirror.js";
import * as painter from "./painter.js";
import * as requests from "./requests.js";
import * as saves from "./saves.js";
import * as sharing from "./sharing.js";
import * as snapshots from "./snapshots.js";
import * as sockets from "./sockets.js";
import * as sound from "./sound.js";
import { fit, stage, watch } from "./stage.js";
import * as turns from "./turns.js";
import * as updates from "./updates.js";

const bridge = {
  address,
  attention,
  files,
  installing,
  lettering,
  mirror,
  painter,
  requests,
  saves,
  sharing,
  snapshots,
  sockets,
  sound,
  turns,
  updates,
};

/** @type {{python: import("pyodide").PyodideAPI, tab: unknown} | undefined} For a debugger. */
export let running;

/**
 * @param {import("./downloads.js").Contents} contents
 * @param {Promise<Response>} interpreter which the loader has asked for already
 * @param {(share: number) => void} onProgress
 */
export async function start(contents, interpreter, onProgress) {
  const { parts, fonts } = download(contents, interpreter, onProgress);
  const [[python, program], fill] = await Promise.all([
    snapshots.start(parts),
    saves.load(),
    ...fonts.map(async ([face, file]) => lettering.add(face, await file)),
  ]);
  const store = await fill(python, program);
  const tab = program.Tab(bridge, visit(), store);
  running = { python, tab };
  stage.inert = false;
  sound.findAt(contents.sounds);
  saves.listen(tab);
  files.listen(python.FS);
  for (const part of [address, attention, input, mirror, updates]) part.listen();
  turns.start(tab);
  watch();
}

function visit() {
  /** @param {string} query */
  const wish = (query) => matchMedia(`(${query})`).matches;
  const [width, height, density] = fit();
  return JSON.stringify({
    ...address.arrive(),
    width,
    height,
    density,
    languages: navigator.languages,
    touch: wish("pointer: coarse"),
    light: wish("prefers-color-scheme: light"),
    contrast: wish("prefers-contrast: more") || wish("forced-colors: active"),
    still: wish("prefers-reduced-motion: reduce"),
  });
}
