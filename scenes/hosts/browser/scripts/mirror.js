// Real elements over the canvas, for screen readers and for typing. `mirror.py` describes them.

import { sendFocus } from "./input.js";
import { stage } from "./stage.js";
import { send } from "./turns.js";

/**
 * @typedef {[role: string, name: string, value: string, disabled: boolean, checked: boolean | null,
 *   focused: boolean, box: number[], children: Described[]]} Described
 */

const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
const NAMED_BY_TEXT = ["heading", "text", "status", "button", "gridcell", "radio", "listitem"];
const FOCUSABLE = ["main", "dialog", "button", "grid", "gridcell", "radio", "slider", "group"];
/** The stage is the page's main landmark already. */
const WITHOUT_ROLE = ["main", "text", "textbox"];

/** @type {WeakMap<Element, string>} */
const shownAs = new WeakMap();
/** @type {HTMLElement | undefined} */
let gamesFocus;
let showing = false;
let composing = false;
let language = "";
let noticed = "";

export function listen() {
  mirror.addEventListener("focusin", ({ target }) => {
    if (showing || !(target instanceof HTMLElement) || target.parentElement === mirror) return;
    if (target !== gamesFocus) sendFocus(target);
  });
  mirror.addEventListener("input", (event) => {
    composing = event instanceof InputEvent && event.isComposing;
    send(["typed", /** @type {HTMLInputElement} */ (event.target).value]);
  });
  mirror.addEventListener("compositionend", () => {
    composing = false;
  });
}

/** @param {string} json */
export function show(json) {
  /**
   * @type {{root: Described, notice: [string, number], language: string, selection: [number, number],
   *   look: Record<string, string>}}
   */
  const screen = JSON.parse(json);
  const page = document.documentElement;
  // What a translator has made of the page is left alone until the game changes it.
  if (language !== screen.language) page.lang = language = screen.language;
  for (const [name, value] of Object.entries(screen.look)) page.style.setProperty(name, value);
  announce(...screen.notice);
  setAttribute(stage, "aria-label", screen.root[1] || null);
  const before = gamesFocus;
  gamesFocus = undefined;
  showing = true;
  reconcile(mirror, [screen.root]);
  moveFocus(before, screen.selection);
  showing = false;
}

/**
 * A reader speaks only of a change, so the same words a second time get a space at their end.
 * @param {string} words
 * @param {number} until tells one showing of them from the next
 */
function announce(words, until) {
  if (noticed === `${until} ${words}`) return;
  noticed = `${until} ${words}`;
  notice.textContent = words && words === notice.textContent ? `${words}\u00a0` : words;
}

/**
 * A reader's own focus is left alone for as long as the game's stays where it was.
 * @param {HTMLElement | undefined} before
 * @param {[number, number]} selection
 */
function moveFocus(before, selection) {
  const active = document.activeElement;
  const adrift = !mirror.contains(active) || active instanceof HTMLInputElement;
  const target = gamesFocus ?? /** @type {HTMLElement} */ (mirror.firstElementChild);
  if (target === active || !(adrift || (gamesFocus && gamesFocus !== before))) return;
  target.focus({ preventScroll: true });
  if (target instanceof HTMLInputElement) target.setSelectionRange(...selection);
}

/**
 * Elements are kept from one showing to the next, or a reader would lose its place.
 * @param {HTMLElement} parent
 * @param {Described[]} nodes
 */
function reconcile(parent, nodes) {
  const spare = partsOf(parent);
  const elements = nodes.map(([role, name]) => {
    // A screen of another name is another screen, and is announced as one.
    const kind = parent === mirror ? `${role} ${name}` : role;
    const index = spare.findIndex((element) => element.dataset.kind === kind);
    return index < 0 ? created(role, kind) : spare.splice(index, 1)[0];
  });
  for (const element of spare) element.remove();
  elements.forEach((element, index) => {
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index]);
    update(element, nodes[index]);
  });
}

/**
 * @param {string} role
 * @param {string} kind
 */
function created(role, kind) {
  const element = document.createElement(role === "textbox" ? "input" : "div");
  element.dataset.kind = kind;
  if (!WITHOUT_ROLE.includes(role)) element.setAttribute("role", role);
  if (FOCUSABLE.includes(role)) element.tabIndex = ["button", "slider"].includes(role) ? 0 : -1;
  if (role === "heading") element.setAttribute("aria-level", "2");
  if (element instanceof HTMLInputElement) {
    Object.assign(element, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    element.setAttribute("autocorrect", "off");
    element.dir = "auto";
    element.placeholder = " "; // by which the style sheet knows that it is empty
  }
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Described} node
 */
function update(element, node) {
  const [role, name, value, disabled, checked, focused, [x, y, w, h], children] = node;
  if (focused) gamesFocus = element;
  if (element instanceof HTMLInputElement && element.value !== value && !composing) {
    element.value = value;
  }
  const state = JSON.stringify([node.slice(0, -1), children.length]);
  if (shownAs.get(element) !== state) {
    shownAs.set(element, state);
    element.style.cssText = `left:${x}px;top:${y}px;width:${w}px;height:${h}px`;
    setAttribute(element, "aria-disabled", disabled ? "true" : null);
    const checks = role === "button" ? "aria-pressed" : role === "radio" ? "aria-checked" : "";
    if (checks) setAttribute(element, checks, checked === null ? null : String(checked));
    if (element instanceof HTMLInputElement) element.readOnly = disabled;
    label(element, role, name, value);
  }
  if (children.length || element.children.length) reconcile(element, children);
}

/**
 * A translator adds elements of its own, around the words.
 * @param {HTMLElement} element
 */
function partsOf(element) {
  return /** @type {HTMLElement[]} */ ([...element.children]).filter((part) => part.dataset.kind);
}

/**
 * @param {HTMLElement} element
 * @param {string} role
 * @param {string} name
 * @param {string} value
 */
function label(element, role, name, value) {
  const byText = NAMED_BY_TEXT.includes(role);
  const text = byText ? name : role === "slider" ? "" : value;
  if (role !== "textbox" && (element.dataset.words ?? "") !== text) {
    element.dataset.words = text;
    const parts = /** @type {Node[]} */ (partsOf(element));
    for (const node of [...element.childNodes]) if (!parts.includes(node)) node.remove();
    element.prepend(text);
  }
  if (byText) setAttribute(element, "aria-description", value || null);
  else if (role !== "main") setAttribute(element, "aria-label", name || null);
  if (role === "slider") setAttribute(element, "aria-valuenow", String(Number.parseFloat(value)));
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value
 */
function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
