// The clipboard and the share sheet. Over plain HTTP a page has neither, but can still copy.

import { send } from "./turns.js";

/** @param {string} text */
export async function share(text) {
  if (await wentToSheet(text)) return;
  const written = navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  send(["copied", (written && (await written)) || copy(text)]);
}

/**
 * Whether the player has had the sheet, whatever they did with it.
 * @param {string} text
 */
function wentToSheet(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  // They may have closed it, or have it open still.
  return navigator.share({ text }).then(
    () => true,
    (error) => ["AbortError", "InvalidStateError"].includes(error.name),
  );
}

export function paste() {
  const asked = navigator.clipboard?.readText?.() ?? Promise.reject();
  asked.then(
    (text) => send(["pasted", text]),
    () => send(["cannot paste"]),
  );
}

/** @param {string} text */
export function copy(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari copies only while something is selected.
  const source = document.body.appendChild(document.createElement("span"));
  source.className = "unseen";
  source.textContent = text;
  getSelection()?.selectAllChildren(source);
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  source.remove();
  return copied;
}
