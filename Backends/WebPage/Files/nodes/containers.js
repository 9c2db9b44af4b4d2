// Kinds that arrange other nodes, or stand above them.

import { applyStyle } from "../colors.js";
import { clamp, html, newID, resize, set, setText, tabStops } from "../dom.js";
import { onKey } from "../keys.js";
import { CELL, isRow } from "./box.js";
import { followPointer } from "./gestures.js";
import { showOptions } from "./options.js";

/** @import { Renderer, View } from "./view.js" */

/** @type {Record<string, string | undefined>} */
const STACK_ROLES = { quote: "blockquote", listbox: "listbox" };

/** Ties a form's control to its label and its error. @param {HTMLElement} field */
function describeField(field) {
  const control = field.querySelector("[role=radiogroup], input, select, textarea");
  const [label, alert] = ["[data-label]", "[role=alert]"].map((selector) => field.querySelector(selector));
  if (!control) return;
  for (const text of [label, alert]) if (text) text.id ||= newID();
  set(control, { "aria-labelledby": label?.id, "aria-describedby": alert?.id });
  if (label instanceof HTMLElement) label.onclick = () => tabStops(field)[0]?.focus();
}

/** @param {View} view @returns {Renderer} */
export function stack(view) {
  const element = html("div", { class: "stack" });
  return {
    element,
    update() {
      const inRow = isRow(view.node);
      const role = view.text("role");
      set(element, {
        "data-axis": inRow ? "row" : "column",
        "data-align": view.text("align") || undefined,
        "data-role": role || undefined,
        role: STACK_ROLES[role],
        "aria-label": role === "listbox" ? view.text("label") : undefined,
      });
      const spacing = view.number("spacing") ?? 0;
      // A row that folds on a phone needs little room between its lines.
      element.style.gap = inRow ? `4px ${spacing * CELL.width}px` : `${(spacing * CELL.height) / 2}px`;
      view.showChildren(element);
      if (role === "listbox") showOptions(view, element);
    },
    settle: () => view.text("role") === "field" && describeField(element),
  };
}

/** @param {View} view @returns {Renderer} */
export function layers(view) {
  const element = html("div", { class: "layers" });
  return {
    element,
    update() {
      element.style.justifyItems = view.text("align");
      element.style.alignItems = view.text("verticalAlign");
      view.showChildren(element);
    },
  };
}

/** @param {View} view @returns {Renderer} */
export function scroll(view) {
  const element = html("div", { class: "stack scroller", "data-axis": "column", role: "group", tabindex: 0 });
  return { element, control: element, named: element, update: () => view.showChildren(element) };
}

/** @returns {Renderer} */
export const spacer = () => ({ element: html("div"), update() {} });

/** @returns {Renderer} */
export const divider = () => ({ element: html("div", { class: "divider" }), update() {} });

/** @param {View} view @returns {Renderer} */
export function splitPanes(view) {
  const element = html("div", { class: "stack split" });
  const handle = () => view.children[1]?.renderer.element;
  let share = 0.5;

  function place() {
    element.style.setProperty("--first", String(share));
    if (!handle()) return;
    set(handle(), {
      role: "separator",
      tabindex: view.isLocked ? undefined : 0,
      "aria-label": "Resize",
      "aria-orientation": isRow(view.node) ? "vertical" : "horizontal",
      "aria-valuenow": Math.round(share * 100),
    });
  }

  /** @param {number} value */
  function propose(value) {
    share = clamp(value, 0, 1);
    place();
    view.propose("change", share);
  }

  onKey(element, (key, { target }) => {
    const step = { left: -0.02, up: -0.02, right: 0.02, down: 0.02, home: -1, end: 1 }[key];
    if (target !== handle() || !step) return false;
    propose(share + step);
    return true;
  });
  element.onpointerdown = ({ target }) => {
    if (target !== handle() || view.isLocked) return;
    const { left, top, width, height } = element.getBoundingClientRect();
    followPointer((event) =>
      propose(isRow(view.node) ? (event.clientX - left) / width : (event.clientY - top) / height),
    );
  };
  return {
    element,
    update() {
      set(element, { "data-axis": isRow(view.node) ? "row" : "column" });
      view.showChildren(element);
      if (!view.pending) share = clamp(view.number("value") ?? 0.5, 0, 1);
      place();
    },
  };
}

/** It is modal to its pane alone, so the other panes go on working. @param {View} view @returns {Renderer} */
export function dialog(view) {
  const heading = html("h3", { id: newID() });
  const content = html("div", { class: "stack", "data-axis": "column" });
  const element = html("dialog", { open: "", tabindex: -1 }, heading, content);
  onKey(element, (key) => {
    if (key !== "tab" && key !== "shift+tab") return false;
    const stops = key === "tab" ? tabStops(element) : tabStops(element).reverse();
    if (stops.length === 0 || document.activeElement !== stops.at(-1)) return false;
    stops[0].focus();
    return true;
  });
  return {
    element,
    named: element,
    floats: true,
    update() {
      setText(heading, view.text("title"));
      heading.hidden = !heading.textContent;
      view.showChildren(content);
    },
  };
}

/** @param {View} view @returns {Renderer} */
export function toast(view) {
  const element = html("div", { class: "notice", role: "status" });
  return { element, floats: true, update: () => setText(element, view.text("text")) };
}

/** @param {View} view @returns {Renderer} */
export function canvas(view) {
  const element = html("div", { class: "canvas", role: "group" });
  return {
    element,
    named: element,
    update() {
      const marks = view.records("marks");
      for (const [index, span] of resize(element, marks.length, () => html("span")).entries()) {
        const mark = marks[index];
        setText(span, String(mark.text ?? ""));
        applyStyle(span, mark);
        span.style.translate = `${mark.x * CELL.width}px ${mark.y * CELL.canvasHeight}px`;
      }
    },
  };
}
