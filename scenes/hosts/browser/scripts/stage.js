// The part of the page that the game fills, and the canvas that covers it pixel for pixel.

import { send } from "./turns.js";

export const stage = /** @type {HTMLElement} */ (document.querySelector("main"));
export const canvas = /** @type {HTMLCanvasElement} */ (stage.querySelector("canvas"));

/** @returns {[width: number, height: number, density: number]} */
export function fit() {
  const room = stage.getBoundingClientRect();
  const density = devicePixelRatio;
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
  new ResizeObserver(refit).observe(stage);
  canvas.addEventListener("contextrestored", refit);
  document.addEventListener("visibilitychange", () => send(["shown", !document.hidden]));
  if (document.hidden) send(["shown", false]);
}
