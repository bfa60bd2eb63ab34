// WebSockets, by number. Each tells of its messages, and last of all of its closing.

import { send } from "./turns.js";

/** @type {Map<number, {socket: WebSocket, early: string[]}>} */
const lines = new Map();

export function home() {
  return new URL(".", location.href).href;
}

/**
 * @param {number} number
 * @param {string} url
 */
export function connect(number, url) {
  const socket = new WebSocket(url);
  /** @type {string[]} */
  const early = [];
  lines.set(number, { socket, early });
  socket.onopen = () => {
    for (const text of early) socket.send(text);
  };
  socket.onmessage = ({ data }) => send(["socket", number, typeof data === "string" ? data : ""]);
  socket.onclose = () => {
    lines.delete(number);
    send(["socket", number, null]);
  };
}

/**
 * @param {number} number
 * @param {string} text
 */
export function post(number, text) {
  const line = lines.get(number);
  if (line?.socket.readyState === WebSocket.CONNECTING) line.early.push(text);
  else if (line?.socket.readyState === WebSocket.OPEN) line.socket.send(text);
}

/** @param {number} number */
export function close(number) {
  lines.get(number)?.socket.close();
}
