// Paints the frames that `frames.py` encodes, and of each only the part that has changed.

import { ascent, font } from "./lettering.js";
import { canvas } from "./stage.js";
import { traced } from "./vectors.js";

/** @typedef {[shape: number, x: number, y: number, w: number, h: number, opacity: number]} Mark */
/**
 * @typedef {{kind: "Text", text: string, size: number, face: string, color: string}
 *   | {kind: "Box", color: string, radius: number, line: number}
 *   | {kind: "Vector", body: string, view: [number, number]}
 *   | {kind: "Wash", stops: [number, string][]}
 *   | {kind: "Shade", brightness: number}
 *   | {kind: "Group", marks: Mark[]}} Shape
 */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Band */
/** @typedef {(x: number, y: number, w: number, h: number) => void} Brush */

const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
/** A letter may reach a little outside the rectangle that was measured for it. */
const OVERHANG = 4;

/** @type {Brush[]} */
let brushes = [];
/** @type {Mark[]} */
let shown = [];
/** @type {Band[]} What is to be painted again. */
let stale = [];

/** @param {string} json */
export function paint(json) {
  /** @type {{afresh: boolean, shapes: Shape[], start: number, gone: number, marks: Mark[]}} */
  const { afresh, shapes, start, gone, marks } = JSON.parse(json);
  if (afresh) [brushes, shown] = [[], []];
  for (const shape of shapes) brushes.push(brushFor(shape));
  const [before, after] = [shown.slice(start, start + gone), marks].map(byKey);
  shown = shown.slice(0, start).concat(marks, shown.slice(start + gone));
  const changed = [...missingFrom(before, after), ...missingFrom(after, before)];
  stale = bandsAround(changed.length ? changed : marks); // with none, they have changed places
  pen.save();
  pen.beginPath();
  for (const { left, top, right, bottom } of stale) pen.rect(left, top, right - left, bottom - top);
  pen.clip();
  paintAll(shown, 0, 0);
  pen.restore();
}

/** @param {Mark[]} marks */
function byKey(marks) {
  /** @type {Map<string, Mark>} */
  const keyed = new Map();
  for (const mark of marks) {
    let key = mark.join();
    while (keyed.has(key)) key += "+"; // a soft edge that is painted twice is darker
    keyed.set(key, mark);
  }
  return keyed;
}

/**
 * @param {Map<string, Mark>} some
 * @param {Map<string, Mark>} others
 */
function* missingFrom(some, others) {
  for (const [key, mark] of others) if (!some.has(key)) yield mark;
}

/**
 * A move changes a figure at the top and a button at the foot, and little of what lies between.
 * @param {Mark[]} marks
 */
function bandsAround(marks) {
  /** @type {Band[]} */
  const bands = [];
  for (const [, x, y, w, h] of [...marks].sort((one, other) => one[2] - other[2])) {
    const [left, top] = [x - OVERHANG, y - OVERHANG];
    const [right, bottom] = [x + w + OVERHANG, y + h + OVERHANG];
    const band = bands.at(-1);
    if (band && top <= band.bottom) {
      band.left = Math.min(band.left, left);
      band.right = Math.max(band.right, right);
      band.bottom = Math.max(band.bottom, bottom);
    } else {
      bands.push({ left, top, right, bottom });
    }
  }
  return bands;
}

/** @type {(x: number, y: number, w: number, h: number) => boolean} */
function isStale(x, y, w, h) {
  return stale.some(
    ({ left, top, right, bottom }) =>
      x - OVERHANG <= right &&
      x + w + OVERHANG >= left &&
      y - OVERHANG <= bottom &&
      y + h + OVERHANG >= top,
  );
}

/** @type {Brush} */
function clip(x, y, w, h) {
  pen.beginPath();
  pen.rect(x, y, w, h);
  pen.clip();
}

/**
 * @param {Mark[]} marks
 * @param {number} left
 * @param {number} top
 */
function paintAll(marks, left, top) {
  for (const [shape, across, down, w, h, opacity] of marks) {
    const x = left + across;
    const y = top + down;
    if (!isStale(x, y, w, h)) continue;
    pen.globalAlpha = opacity;
    brushes[shape](x, y, w, h);
  }
}

/**
 * @param {Shape} shape
 * @returns {Brush}
 */
function brushFor(shape) {
  switch (shape.kind) {
    case "Text": {
      const baseline = ascent(shape.size, shape.face);
      return (x, y) => {
        pen.font = font(shape.size, shape.face);
        pen.fillStyle = shape.color;
        pen.fillText(shape.text, x, y + baseline);
      };
    }
    case "Box":
      return (x, y, w, h) => {
        const { line } = shape;
        const radius = Math.max(shape.radius, line);
        pen.fillStyle = shape.color;
        if (!radius) return pen.fillRect(x, y, w, h);
        pen.beginPath();
        pen.roundRect(x, y, w, h, radius);
        if (line && 2 * line < Math.min(w, h)) {
          pen.roundRect(x + line, y + line, w - 2 * line, h - 2 * line, radius - line);
        }
        pen.fill("evenodd");
      };
    case "Vector": {
      const draw = traced(shape.body);
      return (x, y, w, h) => {
        pen.save();
        clip(x, y, w, h);
        pen.transform(w / shape.view[0], 0, 0, h / shape.view[1], x, y);
        draw(pen);
        pen.restore();
      };
    }
    case "Wash":
      return (x, y, w, h) => {
        const gradient = pen.createLinearGradient(0, y, 0, y + h);
        for (const [depth, color] of shape.stops) gradient.addColorStop(depth, color);
        pen.fillStyle = gradient;
        pen.fillRect(x, y, w, h);
      };
    case "Shade":
      return (x, y, w, h) => {
        pen.fillStyle = `rgb(0 0 0 / ${1 - shape.brightness / 255})`;
        pen.fillRect(x, y, w, h);
      };
    case "Group":
      return (x, y, w, h) => {
        pen.save();
        clip(x, y, w, h);
        paintAll(shape.marks, x, y);
        pen.restore();
      };
  }
}
