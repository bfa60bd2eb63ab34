// Links and the Back button. The history has an entry for each press of Back that it would take to
// reach the menu. They are made on the way in, since browsers skip one that no gesture led to.

import { send, wake } from "./turns.js";

/** @typedef {{depth: number, bookmark: string}} Entry The menu's own entry holds none. */

let wanted = { depth: 0, bookmark: "", shown: "" };
/** Of the entry that the page is at. */
let depth = 0;
let shownNow = "";
let goingBack = false;

/** @returns {Entry | null} */
const entry = () => history.state;
/** @param {string} code */
const addressOf = (code) => `${location.pathname}${location.search}${code && `#${code}`}`;

/** @param {string} code */
export function link(code) {
  return `${location.origin}${location.pathname}#${encodeURIComponent(code)}`;
}

/** What the player has followed, as against what the game has put in the address. */
function linked() {
  const text = entry() ? "" : location.hash.slice(1);
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // It is for the game to say what is wrong with it.
  }
}

/** What the address asks for. A link is taken out of it, so that a reload does not open it anew. */
export function arrive() {
  const link = linked();
  if (link) history.replaceState(null, "", addressOf(""));
  depth = entry() ? (entry()?.depth ?? 1) : 0; // an earlier version's entry gives none
  return { link, bookmark: entry()?.bookmark ?? "" };
}

export function listen() {
  addEventListener("popstate", () => {
    const [link, before, asked] = [linked(), depth, goingBack];
    goingBack = false;
    if (link) {
      // A link to the very address that is shown makes no new entry.
      depth += Number(link !== shownNow);
      history.replaceState({ depth, bookmark: "" }, "", addressOf(""));
      send(["link", link]);
      return;
    }
    depth = entry() ? (entry()?.depth ?? 1) : 0;
    if (asked) wake();
    else for (let left = before; left > depth; left--) send(["back"]);
    if (depth > before) wake(); // Forward leads nowhere, and is undone.
  });
}

/**
 * @param {number} depth
 * @param {string} bookmark what a reload returns to
 * @param {string} shown the link that the address keeps
 */
export function follow(depth, bookmark, shown) {
  wanted = { depth, bookmark, shown };
  if (!goingBack) settle();
}

/** Whether the history is back at the menu's entry. The step there would cancel a reload. */
export function home() {
  return !entry();
}

function settle() {
  const { bookmark, shown } = wanted;
  goingBack = depth > wanted.depth;
  if (goingBack) return history.go(wanted.depth - depth);
  while (depth < wanted.depth) {
    history.pushState({ depth: ++depth, bookmark }, "", addressOf(shown));
  }
  if (depth && entry()?.bookmark !== bookmark) {
    history.replaceState({ depth, bookmark }, "", addressOf(shown));
  }
  shownNow = shown;
}
