// Traces the game's SVG art as paths. As an image it would arrive a frame or more too late.

/** @typedef {(pen: CanvasRenderingContext2D) => void} Drawing */
/** @typedef {Record<string, string>} Attributes */

/** @type {Attributes} */
const UNSTYLED = {
  fill: "#000000",
  "fill-opacity": "1",
  "fill-rule": "nonzero",
  stroke: "none",
  "stroke-opacity": "1",
  "stroke-width": "1",
  "stroke-linecap": "butt",
  "stroke-linejoin": "miter",
  "stroke-dasharray": "",
};

/**
 * @param {string} body
 * @returns {Drawing}
 */
export function traced(body) {
  const source = `<svg xmlns="http://www.w3.org/2000/svg">${body}</svg>`;
  return drawingOf(new DOMParser().parseFromString(source, "image/svg+xml").documentElement, {});
}

/**
 * @param {Element} element
 * @param {Attributes} inherited
 * @returns {Drawing}
 */
function drawingOf(element, inherited) {
  const style = { ...UNSTYLED, ...inherited };
  for (const name in UNSTYLED) style[name] = element.getAttribute(name) ?? style[name];
  const parts = ["svg", "g"].includes(element.localName)
    ? [...element.children]
        .filter((child) => child instanceof SVGGraphicsElement)
        .map((child) => drawingOf(child, style))
    : [painted(element, style)];
  const matrix = /** @type {SVGGraphicsElement} */ (element).transform.baseVal.consolidate()
    ?.matrix;
  const { a, b, c, d, e, f } = matrix ?? new DOMMatrix();
  const opacity = Number(element.getAttribute("opacity") ?? 1);
  return (pen) => {
    pen.save();
    pen.transform(a, b, c, d, e, f);
    pen.globalAlpha *= opacity;
    for (const part of parts) part(pen);
    pen.restore();
  };
}

/**
 * @param {Element} element
 * @param {Attributes} style
 * @returns {Drawing}
 */
function painted(element, style) {
  const path = outline(element);
  const dashes = style["stroke-dasharray"].match(/[\d.]+/g)?.map(Number) ?? [];
  return (pen) => {
    const opacity = pen.globalAlpha;
    if (style.fill !== "none") {
      pen.globalAlpha = opacity * Number(style["fill-opacity"]);
      pen.fillStyle = ink(pen, style.fill, element.ownerDocument);
      pen.fill(path, /** @type {CanvasFillRule} */ (style["fill-rule"]));
    }
    if (style.stroke !== "none") {
      pen.globalAlpha = opacity * Number(style["stroke-opacity"]);
      pen.strokeStyle = ink(pen, style.stroke, element.ownerDocument);
      pen.lineWidth = Number(style["stroke-width"]);
      pen.lineCap = /** @type {CanvasLineCap} */ (style["stroke-linecap"]);
      pen.lineJoin = /** @type {CanvasLineJoin} */ (style["stroke-linejoin"]);
      pen.setLineDash(dashes);
      pen.stroke(path);
    }
  };
}

/**
 * @param {Element} element
 * @param {string} names
 */
function numbers(element, names) {
  return names.split(" ").map((name) => Number(element.getAttribute(name)));
}

/** @param {Element} element */
function outline(element) {
  const kind = element.localName;
  if (kind === "path") return new Path2D(element.getAttribute("d") ?? "");
  if (kind === "line") return new Path2D(`M${numbers(element, "x1 y1 x2 y2")}`);
  if (kind === "polyline") return new Path2D(`M${element.getAttribute("points")}`);
  if (kind === "polygon") return new Path2D(`M${element.getAttribute("points")}Z`);
  const path = new Path2D();
  if (kind === "rect") {
    const [x, y, width, height, radius] = numbers(element, "x y width height rx");
    path.roundRect(x, y, width, height, radius);
  } else if (kind === "circle" || kind === "ellipse") {
    const [x, y, radius, across, down] = numbers(element, "cx cy r rx ry");
    path.ellipse(x, y, radius || across, radius || down, 0, 0, 2 * Math.PI);
  } else {
    throw new TypeError(`the painter cannot trace <${kind}>`);
  }
  return path;
}

/**
 * A colour, or a linear gradient in the art's own units.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} paint
 * @param {Document} art
 */
function ink(pen, paint, art) {
  const source = paint.startsWith("url(#") && art.getElementById(paint.slice(5, -1));
  if (!source) return paint;
  const [x1, y1, x2, y2] = numbers(source, "x1 y1 x2 y2");
  const gradient = pen.createLinearGradient(x1, y1, x2, y2);
  for (const stop of source.children) {
    gradient.addColorStop(numbers(stop, "offset")[0], stop.getAttribute("stop-color") ?? "");
  }
  return gradient;
}
