// Files that the player picks, drops or downloads.

import { send } from "./turns.js";

const INBOX = "/inbox";
/** More than the game reads of any file, so that it is the game that refuses a larger one. */
const MOST_BYTES = 100e6;

const picker = Object.assign(document.createElement("input"), { type: "file" });
let lastDownload = "";

/** @param {import("pyodide").PyodideAPI["FS"]} disk */
export function listen(disk) {
  /**
   * @param {"picked" | "dropped"} how
   * @param {File | undefined} file
   */
  async function handIn(how, file) {
    if (!file) return;
    const path = `${INBOX}/${file.name}`;
    // A folder cannot be read. The game then finds no file, and says so.
    const bytes = await file
      .slice(0, MOST_BYTES)
      .arrayBuffer()
      .catch(() => undefined);
    if (bytes) disk.writeFile(path, new Uint8Array(bytes));
    send([how, path]);
  }
  disk.mkdirTree(INBOX);
  picker.addEventListener("change", () => handIn("picked", picker.files?.[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    handIn("dropped", event.dataTransfer?.files[0]);
  });
}

export function pick() {
  picker.value = ""; // or picking the same file again would be no change
  picker.click();
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  URL.revokeObjectURL(lastDownload);
  lastDownload = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: lastDownload, download: name }).click();
}
