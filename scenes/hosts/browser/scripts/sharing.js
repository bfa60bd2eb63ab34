// The clipboard and the share sheet. Over plain HTTP a page has neither, but can still copy.

import { send } from "./turns.js";

/** @param {string} text */
export function copy(text) {
  if (!navigator.clipboard) return copyByCommand(text);
  navigator.clipboard.writeText(text).catch(() => copyByCommand(text));
  return true;
}

/** @param {string} text */
export function share(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(text);
  navigator.share({ text }).catch((error) => error.name === "AbortError" || copy(text));
  return true;
}

export function paste() {
  const asked = navigator.clipboard?.readText?.() ?? Promise.reject();
  asked.then(
    (text) => send(["pasted", text]),
    () => send(["cannot paste"]),
  );
}

/** @param {string} text */
function copyByCommand(text) {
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
