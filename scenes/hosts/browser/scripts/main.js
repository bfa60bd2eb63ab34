// Downloads the game, starts it, and joins it to the page. `page.py` lists what it may call.

import * as address from "./address.js";
import { Downloads } from "./downloads.js";
import * as files from "./files.js";
import * as input from "./input.js";
import * as lettering from "./lettering.js";
import * as mirror from "./mirror.js";
import * as painter from "./painter.js";
import { startPython } from "./python.js";
import * as saves from "./saves.js";
import * as sharing from "./sharing.js";
import * as sockets from "./sockets.js";
import * as sound from "./sound.js";
import { fit, stage, watch } from "./stage.js";
import * as turns from "./turns.js";
import * as updates from "./updates.js";

/** @typedef {import("./downloads.js").SiteFile} SiteFile */
/**
 * @typedef {{runtime: import("./python.js").Runtime, game: SiteFile,
 *   fonts: Record<string, SiteFile>, sounds: Record<string, string>}} Contents
 */

const page = {
  address,
  files,
  lettering,
  mirror,
  painter,
  saves,
  sharing,
  sockets,
  sound,
  turns,
  updates,
};

/** @type {{python: import("pyodide").PyodideAPI, tab: unknown} | undefined} For a debugger. */
export let running;

/**
 * @param {Contents} contents
 * @param {(share: number) => void} onProgress
 */
export async function start(contents, onProgress) {
  const downloads = new Downloads(onProgress);
  const [python, game, stored] = await Promise.all([
    startPython(contents.runtime, downloads, { LANGUAGE: navigator.languages.join(":") }),
    downloads.unpacked(contents.game),
    saves.load(),
    ...Object.entries(contents.fonts).map(async ([face, file]) =>
      lettering.add(face, await downloads.begin(file).whole),
    ),
  ]);
  python.unpackArchive(game, "zip");
  const tab = python.pyimport("scenes.hosts.browser.program").Tab(page, visit(), stored);
  running = { python, tab };
  stage.inert = false;
  sound.findAt(contents.sounds);
  saves.listen(tab);
  files.listen(python.FS);
  for (const part of [address, input, mirror, updates]) part.listen();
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
    touch: wish("pointer: coarse"),
    light: wish("prefers-color-scheme: light"),
    contrast: wish("prefers-contrast: more") || wish("forced-colors: active"),
    still: wish("prefers-reduced-motion: reduce"),
  });
}
