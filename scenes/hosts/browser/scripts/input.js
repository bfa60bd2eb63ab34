// Keys, the mouse, fingers, the wheel, and a screen reader's clicks.

import { pixelAt, stage } from "./stage.js";
import { send, sendWithFrame } from "./turns.js";

const BROWSERS_OWN_KEY = /^F(5|6|11|12)$/;
const LEAVES_A_FIELD = /^(Enter|Escape|Tab|ArrowUp|ArrowDown|F\d+)$/;
const UNDO_OR_REDO = /^[zy]$/i;
/** Safari says in this way alone that a key ends an input method's work. */
const COMPOSING = 229;
const CLICK_FOLLOWS_WITHIN_MS = 150;
/** By `deltaMode`: pixels, lines and pages. */
const WHEEL_NOTCH = [100, 3, 1];

let lastRelease = -Infinity;
const turned = [0, 0];

/** @param {Event} event */
const inField = (event) => event.target instanceof HTMLInputElement;
/** @param {MouseEvent} event */
const pointOf = (event) => pixelAt(event.clientX, event.clientY);

/** @param {Element} element */
function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return pixelAt(left + width / 2, top + height / 2);
}

/** @param {Element} element */
export function sendFocus(element) {
  send(["focus", ...centreOf(element), element.textContent ?? ""]);
}

export function listen() {
  addEventListener("keydown", onKey);
  stage.addEventListener("pointerdown", onPress);
  stage.addEventListener("pointerup", onRelease);
  stage.addEventListener("pointercancel", (event) => {
    if (event.isPrimary) send(["release"], ["hover"]);
  });
  stage.addEventListener("pointermove", (event) => {
    if (event.isPrimary) sendWithFrame(["hover", ...pointOf(event)]);
  });
  stage.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") sendWithFrame(["hover"]);
  });
  stage.addEventListener("click", onClick);
  stage.addEventListener("wheel", onWheel, { passive: false });
  // The game decides where the focus goes and what the right button does, and a touch that it has
  // answered must not come again as a click.
  for (const kind of ["mousedown", "contextmenu", "touchend"]) {
    stage.addEventListener(kind, (event) => {
      if (!inField(event) && event.cancelable) event.preventDefault();
    });
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, code, shiftKey, repeat } = event;
  const control = event.ctrlKey || event.metaKey;
  if (event.isComposing || event.keyCode === COMPOSING || event.altKey || stage.inert) return;
  if (BROWSERS_OWN_KEY.test(key) || (control && !UNDO_OR_REDO.test(key))) return;
  if (inField(event) && !LEAVES_A_FIELD.test(key)) return;
  event.preventDefault();
  send(["key", key, code, shiftKey, control, repeat]);
}

/** @param {PointerEvent} event */
function onPress(event) {
  if (!event.isPrimary || inField(event) || ![0, 2].includes(event.button)) return;
  if (event.isTrusted) stage.setPointerCapture(event.pointerId);
  send(["press", ...pointOf(event), event.button === 2, event.pointerType === "touch"]);
}

/** @param {PointerEvent} event */
function onRelease(event) {
  lastRelease = event.timeStamp;
  if (!event.isPrimary || inField(event)) return;
  if (event.pointerType === "touch") send(["release", ...pointOf(event)], ["hover"]);
  else send(["release", ...pointOf(event)]);
}

/**
 * A click with no pointer behind it is a screen reader's.
 * @param {MouseEvent} event
 */
function onClick(event) {
  if (inField(event) || event.timeStamp - lastRelease < CLICK_FOLLOWS_WITHIN_MS) return;
  const target = /** @type {Element} */ (event.target);
  sendFocus(target); // which scrolls it clear of whatever covers it
  const at = centreOf(target);
  send(["press", ...at, false, false], ["release", ...at], ["hover"]);
}

/** @param {WheelEvent} event */
function onWheel(event) {
  if (event.ctrlKey) return; // a zoom, on purpose
  event.preventDefault();
  const sideways = event.shiftKey && !event.deltaX;
  const deltas = sideways ? [event.deltaY, 0] : [event.deltaX, event.deltaY];
  const [across, down] = deltas.map((delta, axis) => {
    const notches = turned[axis] + delta / WHEEL_NOTCH[event.deltaMode];
    turned[axis] = notches % 1;
    return Math.trunc(notches);
  });
  if (across || down) sendWithFrame(["wheel", across, down]);
}
