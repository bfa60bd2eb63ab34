// The part of the page that the game fills, and the canvas that covers it pixel for pixel.

import { send } from "./turns.js";

export const stage = /** @type {HTMLElement} */ (document.querySelector("main"));
export const canvas = /** @type {HTMLCanvasElement} */ (stage.querySelector("canvas"));

/** Safari makes no canvas of more than 16.8 million. */
const MOST_PIXELS_ZOOMED = 13e6;

let fitted = 0;
let sizeFitted = "";

function sizeNow() {
  const { width, height } = stage.getBoundingClientRect();
  return `${width} ${height}`;
}

/**
 * A pinch adds pixels, a whole step at a time, so that what it enlarges stays sharp.
 * @param {DOMRect} room
 */
function densityIn({ width, height }) {
  const most = Math.floor(Math.sqrt(MOST_PIXELS_ZOOMED / (width * height)) / devicePixelRatio);
  return devicePixelRatio * Math.max(1, Math.min(most, Math.round(visualViewport?.scale ?? 1)));
}

/** @returns {[width: number, height: number, density: number]} */
export function fit() {
  const room = stage.getBoundingClientRect();
  const density = densityIn(room);
  [fitted, sizeFitted] = [density, sizeNow()];
  canvas.width = Math.max(1, Math.round(room.width * density));
  canvas.height = Math.max(1, Math.round(room.height * density));
  canvas.style.width = `${canvas.width / density}px`;
  canvas.style.height = `${canvas.height / density}px`;
  return [canvas.width, canvas.height, density];
}

/**
 * @param {number} x
 * @param {number} y in points of the viewport
 * @returns {[number, number]}
 */
export function pixelAt(x, y) {
  const { left, top, width } = canvas.getBoundingClientRect();
  const density = canvas.width / width;
  return [(x - left) * density, (y - top) * density];
}

export function watch() {
  const refit = () => send(["size", ...fit()]);
  const watchDensity = () =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      () => {
        refit();
        watchDensity();
      },
      { once: true },
    );
  watchDensity();
  // It also reports the size that the stage has already, and a second first frame is slow.
  new ResizeObserver(() => sizeNow() === sizeFitted || refit()).observe(stage);
  canvas.addEventListener("contextrestored", refit);
  visualViewport?.addEventListener("resize", () => {
    if (densityIn(stage.getBoundingClientRect()) !== fitted) refit();
  });
  document.addEventListener("visibilitychange", () => {
    // Safari may wipe the canvas of a hidden page, and does not say so.
    if (document.hidden) send(["shown", false]);
    else send(["size", ...fit()], ["shown", true]);
  });
  if (document.hidden) send(["shown", false]);
}
