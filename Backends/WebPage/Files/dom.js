// Making elements. Content is only ever set as text.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/** Sets those that have changed, and removes those that are undefined. @param {Element} target @param {Attributes} attributes */
export function set(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) target.removeAttribute(name);
    else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
}

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export function html(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  set(made, attributes);
  made.append(...children);
  return made;
}

/** @param {string} tag @param {Attributes} attributes */
export function svg(tag, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(made, attributes);
  return made;
}

/** A line drawing in a square of 16, in the colour of the text. @param {string} path */
export function glyph(path) {
  const made = svg("svg", { class: "glyph", viewBox: "0 0 16 16", "aria-hidden": true });
  made.append(svg("path", { d: path }));
  return made;
}

/** Has a click on its buttons leave the focus where it is, as the next key is meant to go there. @param {HTMLElement} parent */
export function leaveFocus(parent) {
  parent.addEventListener("mousedown", (event) => {
    if (/** @type {Element} */ (event.target).closest("button")) event.preventDefault();
  });
  return parent;
}

/** @param {string} label @param {(event: MouseEvent) => void} press @param {Attributes} attributes */
export function button(label, press, attributes = {}) {
  const made = html("button", { type: "button", ...attributes }, label);
  made.onclick = press;
  return made;
}

/** Leaves equal text alone, so that a selection in it stays. @param {Element} target @param {string} text */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** Gives `parent` so many children, and keeps those that it has. @template {Element} Child @param {Element} parent @param {number} count @param {(index: number) => Child} make */
export function resize(parent, count, make) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(make(parent.children.length));
  return /** @type {Child[]} */ ([...parent.children]);
}

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

let idCount = 0;
export const newID = () => `e${++idCount}`;

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** What Tab reaches inside an element. @param {ParentNode} parent */
export function tabStops(parent) {
  const stops = "input:not([type=radio]), input:checked, button, select, textarea, a[href], [tabindex]";
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(stops)]).filter(
    (stop) => stop.tabIndex >= 0 && !stop.matches(":disabled, [inert] *") && stop.checkVisibility(),
  );
}

/** A link, if the address is one that is safe to follow. @param {unknown} address @param {string} text */
export function link(address, text) {
  if (typeof address !== "string" || !/^(https?:\/\/|mailto:)/i.test(address)) return undefined;
  return html("a", { href: address, target: "_blank", rel: "noopener noreferrer" }, text);
}
