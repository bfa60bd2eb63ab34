// The bundled fonts, and the measure of text in them.

import { canvas } from "./stage.js";

const scrap = document.createElement("canvas");
// Or a system font may give Chinese characters their Japanese forms.
canvas.lang = scrap.lang = "zh-Hans";
const ruler = /** @type {CanvasRenderingContext2D} */ (
  scrap.getContext("2d", { willReadFrequently: true })
);
const NO_SUCH_CHARACTER = "\u{10FFFF}";

/**
 * @param {string} face
 * @param {ArrayBuffer} file
 */
export async function add(face, file) {
  // With contextual forms Inter draws 8x4 as 8×4, and a code must look as it is typed.
  const font = new FontFace(`game-${face}`, file, { featureSettings: '"calt" 0' });
  document.fonts.add(await font.load());
}

/**
 * @param {number} size
 * @param {string} face
 */
export function font(size, face) {
  return `${size}px game-${face}, game-bold, sans-serif`;
}

/**
 * @param {string} text
 * @param {number} size
 * @param {string} face
 */
function measure(text, size, face) {
  ruler.font = font(size, face);
  return ruler.measureText(text);
}

/** @type {(text: string, size: number, face: string) => number} */
export const width = (text, size, face) => Math.ceil(measure(text, size, face).width);

/** @type {(size: number, face: string) => number} */
export const ascent = (size, face) => Math.round(measure("", size, face).fontBoundingBoxAscent);

/** @type {(size: number, face: string) => number} */
export const height = (size, face) =>
  ascent(size, face) + Math.round(measure("", size, face).fontBoundingBoxDescent);

/** @param {string} character */
export function has(character) {
  return pictureOf(character) !== pictureOf(NO_SUCH_CHARACTER);
}

/** @param {string} character */
function pictureOf(character) {
  ruler.font = font(12, "regular");
  ruler.clearRect(0, 0, 16, 16);
  ruler.fillText(character, 0, 12);
  return ruler.getImageData(0, 0, 16, 16).data.join();
}
