// Links and the Back button. Away from the menu there is one more entry in the history, which
// Back uses up, and which remembers the game for a reload.

import { send, wake } from "./turns.js";

let wanted = { atMenu: true, bookmark: "" };
let goingBack = false;

/** @param {string} code */
export function link(code) {
  return `${location.origin}${location.pathname}#${encodeURIComponent(code)}`;
}

function linked() {
  const text = location.hash.slice(1);
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // It is for the game to say what is wrong with it.
  }
}

/** What the address asks for. A link is taken out of it, so that a reload does not open it anew. */
export function arrive() {
  const link = linked();
  const bookmark = String(history.state?.bookmark ?? "");
  if (link) history.replaceState(history.state, "", location.pathname + location.search);
  return { link, bookmark };
}

export function listen() {
  addEventListener("popstate", () => {
    const link = linked();
    if (link) {
      history.replaceState({ bookmark: "" }, "", location.pathname + location.search);
      send(["link", link]);
    } else if (goingBack) {
      wake(); // An update may be waiting for this.
    } else {
      send(["back"]);
    }
    goingBack = false;
    settle();
  });
}

/**
 * @param {boolean} atMenu
 * @param {string} bookmark
 */
export function follow(atMenu, bookmark) {
  wanted = { atMenu, bookmark };
  settle();
}

/** Whether the history is back at the menu's entry. The step there would cancel a reload. */
export function home() {
  return !history.state;
}

function settle() {
  const { atMenu, bookmark } = wanted;
  if (goingBack) return;
  if (atMenu) {
    goingBack = Boolean(history.state);
    if (goingBack) history.back();
  } else if (!history.state) {
    history.pushState({ bookmark }, "");
  } else if (history.state.bookmark !== bookmark) {
    history.replaceState({ bookmark }, "");
  }
}
