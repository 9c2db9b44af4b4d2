// A stack with the role `listbox`, and the `combobox` field that narrows it. The field keeps the focus.

import { newID, set } from "../dom.js";

/** @import { View } from "./view.js" */

/** How many options are asked for, to be scrolled here. Typing finds the others. */
const OPTION_LIMIT = 200;

/** @param {View} view @param {HTMLElement} element */
export function showOptions(view, element) {
  if (!element.id) {
    element.id = newID();
    element.onmousedown = (event) => event.preventDefault();
    if (view.wants("window")) view.emit("window", { start: 0, count: OPTION_LIMIT });
  }
  for (const { box, props } of view.children) {
    const isSelected = props.selected === true;
    const isNew = isSelected && box.ariaSelected !== "true";
    set(box, { id: box.id || newID(), "aria-selected": isSelected });
    if (isNew) box.scrollIntoView({ block: "nearest" });
  }
}

/** @param {View} view @param {HTMLElement} input */
export function linkToOptions(view, input) {
  const options = view.surface.body.querySelector(".stack[role=listbox]");
  set(input, {
    role: "combobox",
    "aria-autocomplete": "list",
    "aria-expanded": Boolean(options),
    "aria-controls": options?.id,
    "aria-activedescendant": options?.querySelector("[aria-selected=true]")?.id,
  });
}
