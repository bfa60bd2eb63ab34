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
/** The id that Pointer Events reserves for what no pointer has caused. */
const READER = -1;
/** A finger that has lain still for this long is holding the phone, and is no part of a pinch. */
const RESTING_MS = 500;
const SLIP = 10;

/** @type {Map<number, {down: PointerEvent, moved: boolean, resting: boolean}>} */
const touches = new Map();
/** How many have landed since the glass was last clear. */
let landed = 0;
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

/** @param {HTMLElement} element */
export function sendFocus(element) {
  send(["focus", ...centreOf(element), element.dataset.words ?? ""]);
}

export function listen() {
  addEventListener("keydown", onKey);
  stage.addEventListener("pointerdown", onPress);
  stage.addEventListener("pointerup", onRelease);
  stage.addEventListener("pointercancel", ({ pointerId }) => {
    touches.delete(pointerId);
    send(["release", pointerId], ["hover", pointerId]);
  });
  stage.addEventListener("pointermove", onMove);
  // A browser takes any two fingers for a pinch once either trembles, and then cancels both.
  stage.addEventListener("touchstart", keepDrumming, { passive: false });
  stage.addEventListener("touchmove", keepDragging, { passive: false });
  stage.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") sendWithFrame(["hover", event.pointerId]);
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
  if (inField(event) || ![0, 2].includes(event.button)) return;
  const { pointerId, timeStamp } = event;
  const touch = event.pointerType === "touch";
  if (event.isTrusted) stage.setPointerCapture(pointerId);
  for (const other of touches.values()) {
    other.resting = timeStamp - other.down.timeStamp > RESTING_MS && !other.moved;
  }
  if (touch) touches.set(pointerId, { down: event, moved: false, resting: false });
  const age = (performance.now() - timeStamp) / 1000;
  send(["press", pointerId, ...pointOf(event), event.button === 2, touch, age]);
}

/** @param {PointerEvent} event */
function onMove(event) {
  const touch = touches.get(event.pointerId);
  if (touch && Math.hypot(event.x - touch.down.x, event.y - touch.down.y) > SLIP) {
    [touch.moved, touch.resting] = [true, false];
  }
  sendWithFrame(["hover", event.pointerId, ...pointOf(event)]);
}

/**
 * A pinch is the first two fingers. Any more are taps that overlap.
 * @param {TouchEvent} event
 */
function keepDrumming(event) {
  const arriving = event.changedTouches.length;
  landed = arriving + (event.touches.length > arriving ? landed : 0);
  if (landed > 2 && event.cancelable && !inField(event)) event.preventDefault();
}

/**
 * One finger drags while the others rest.
 * @param {TouchEvent} event
 */
function keepDragging(event) {
  const active = [...touches.values()].filter(({ resting }) => !resting);
  if (touches.size > 1 && active.length < 2 && event.cancelable) event.preventDefault();
}

/** @param {PointerEvent} event */
function onRelease(event) {
  const { pointerId } = event;
  lastRelease = event.timeStamp;
  if (inField(event)) return;
  /** @type {import("./turns.js").News} */
  const release = ["release", pointerId, ...pointOf(event)];
  if (touches.delete(pointerId)) send(release, ["hover", pointerId]);
  else send(release);
}

/**
 * A click with no pointer behind it is a screen reader's.
 * @param {MouseEvent} event
 */
function onClick(event) {
  if (inField(event) || event.timeStamp - lastRelease < CLICK_FOLLOWS_WITHIN_MS) return;
  /** @type {HTMLElement | null} */
  const target = /** @type {Element} */ (event.target).closest("[data-kind]");
  if (!target) return;
  sendFocus(target); // which scrolls it clear of whatever covers it
  const at = centreOf(target);
  send(["press", READER, ...at, false, false, 0], ["release", READER, ...at], ["hover", READER]);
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
