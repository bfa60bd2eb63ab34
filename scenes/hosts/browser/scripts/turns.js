// Gives the game a turn when there is news, or when it has asked for one, and at no other time.

/** @typedef {number} Finger */
/**
 * Points are in pixels of the canvas; with none, the pointer is nowhere.
 * @typedef {["size", number, number, number] | ["shown", boolean] | ["link", string] | ["back"]
 *   | ["dropped" | "picked", string] | ["update"] | ["cannot paste"] | ["pasted" | "typed", string]
 *   | ["key", string, string, boolean, boolean, boolean] | ["wheel", number, number]
 *   | ["press", Finger, number, number, boolean, boolean, number]
 *   | ["release" | "hover", Finger, ...number[]]
 *   | ["focus", number, number, string] | ["socket", number, string | null] | ["copied", boolean]
 *   | ["answer", number, number, string]
 * } News
 */

const FRAME_SECONDS = 1 / 50;

/** @type {{turn(news: string): number | undefined} | undefined} */
let game;
/** @type {News[]} */
let waiting = [];
let inTurn = false;
let frame = 0;
let timer = 0;
// Unlike a timer's, a message's turn is not held back by 4 ms.
const soon = new MessageChannel();
let onItsWay = false;
soon.port1.onmessage = () => {
  onItsWay = false;
  turn();
};

/** @param {NonNullable<typeof game>} tab */
export function start(tab) {
  game = tab;
  // No second turn holds up the first picture. A hidden page has none to wait for.
  onItsWay = !document.hidden;
  send();
  const goOn = () => soon.port2.postMessage(null);
  requestAnimationFrame(goOn);
  document.addEventListener("visibilitychange", goOn, { once: true });
}

/**
 * The game answers at once, since a browser lets it share, pick a file or raise the keyboard only
 * in the course of a player's gesture.
 * @param {News[]} news
 */
export function send(...news) {
  waiting.push(...news);
  if (inTurn) return wake();
  turn();
  // The answer is shown as it is, since drawing the next frame first would only hold it up.
  if (frame) {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(turn);
    });
  }
}

/**
 * For news that comes faster than frames do.
 * @param {News} news
 */
export function sendWithFrame(news) {
  waiting.push(news);
  frame ||= requestAnimationFrame(turn);
}

export function wake() {
  if (!onItsWay) soon.port2.postMessage(null);
  onItsWay = true;
}

function turn() {
  if (!game) return;
  cancelAnimationFrame(frame);
  clearTimeout(timer);
  frame = 0;
  const news = JSON.stringify(waiting);
  waiting = [];
  inTurn = true;
  try {
    rest(game.turn(news));
  } catch (error) {
    game = undefined;
    dispatchEvent(new CustomEvent("crash", { detail: error }));
  }
  inTurn = false;
}

/** @param {number | undefined} seconds */
function rest(seconds) {
  if (seconds === undefined) return;
  if (seconds === 0) wake();
  else if (seconds < FRAME_SECONDS && !document.hidden) frame ||= requestAnimationFrame(turn);
  else timer = window.setTimeout(turn, Math.ceil(1000 * seconds));
}
