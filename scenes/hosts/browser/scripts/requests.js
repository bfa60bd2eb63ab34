// Requests to the server that the page came from, by number. Each tells of its answer.

import { send } from "./turns.js";

const PATIENCE_MS = 60_000;
/** Of the 64 KiB that may still be on their way once the page has closed. */
const MOST_KEPT_ALIVE = 30_000;

/** Whose progress the server keeps a copy of. A plain file server does not say, and keeps none. */
export function copies() {
  return document.querySelector("meta[name=copies]")?.getAttribute("content") ?? "";
}

/**
 * @param {number} number
 * @param {string} url
 * @param {string} body
 */
export function post(number, url, body) {
  fetch(url, {
    method: "POST",
    body,
    keepalive: body.length < MOST_KEPT_ALIVE,
    redirect: "error",
    referrerPolicy: "same-origin", // With none, a browser may leave its `Origin` blank.
    signal: AbortSignal.timeout(PATIENCE_MS),
  })
    .then(async (answer) => ({ status: answer.status, text: await answer.text() }))
    .catch(() => ({ status: 0, text: "" }))
    .then(({ status, text }) => send(["answer", number, status, text]));
}
