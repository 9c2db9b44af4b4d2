// Buttons and choices. Each shows what was chosen at once, and then what the feature made of it.

import { button, html, newID, resize, set, setText } from "../dom.js";
import { onKey } from "../keys.js";
import { Menu } from "../menu.js";
import { ROOM_IN_BAR } from "./box.js";

/** @import { Renderer, View } from "./view.js" */

/** @param {View} view @returns {Renderer} */
export function pushButton(view) {
  const element = button("", () => view.surface.workspace.keyboard.waitFor(view.emit("press")));
  return {
    element,
    control: element,
    update() {
      setText(element, view.text("label"));
      element.classList.toggle("primary", view.text("role") === "primary");
      element.disabled = view.isLocked;
    },
  };
}

/** @param {View} view @returns {Renderer} */
export function toggle(view) {
  const input = html("input", { type: "checkbox" });
  const label = html("span");
  input.onchange = () => view.propose("change", input.checked);
  onKey(input, (key) => {
    if (key === "enter") input.click();
    return key === "enter";
  });
  return {
    element: html("label", { class: "labelled" }, input, label),
    control: input,
    named: input,
    update() {
      setText(label, view.text("label"));
      input.disabled = view.isLocked;
      if (!view.pending) input.checked = view.props.isOn === true;
    },
  };
}

/** The most options that stand in a row. */
const SEGMENT_LIMIT = 8;

/** Its options in a row, or in a list that drops down if they are too many. @param {View} view @returns {Renderer} */
export function picker(view) {
  const element = html("div", { class: "stack" });
  const [inRow, inList] = [segments(view), dropDownPicker(view)];
  let shown = inRow;
  return {
    element,
    get control() {
      return shown.control;
    },
    get named() {
      return shown.named;
    },
    update() {
      const options = view.list("options");
      const cells = options.reduce((sum, option) => sum + String(option).length + 3, 0);
      const isCrowded = view.surface.pane?.isInBar && cells > ROOM_IN_BAR.width;
      shown = options.length > SEGMENT_LIMIT || isCrowded ? inList : inRow;
      if (element.firstChild !== shown.element) element.replaceChildren(shown.element);
      shown.update();
    },
  };
}

/** @param {View} view @returns {Renderer} */
function segments(view) {
  const name = newID();
  const label = html("span");
  const group = html("div", { class: "segments", role: "radiogroup" });

  /** @param {number} index */
  function option(index) {
    const input = html("input", { type: "radio", name });
    input.onchange = () => view.propose("select", index);
    return html("label", {}, input, html("span"));
  }

  return {
    element: html("div", { class: "labelled" }, label, group),
    control: group,
    named: group,
    update() {
      setText(label, view.text("label"));
      const options = view.list("options");
      for (const [index, choice] of resize(group, options.length, option).entries()) {
        const input = /** @type {HTMLInputElement} */ (choice.control);
        setText(choice.children[1], String(options[index]));
        input.disabled = view.isLocked;
        if (!view.pending) input.checked = index === view.number("selection");
        // The arrows go on from the focus, so that must follow a choice that was made elsewhere.
        if (input.checked && group.contains(document.activeElement)) input.focus({ preventScroll: true });
        // With nothing chosen, the first is where the focus comes in.
        set(input, { tabindex: index === 0 && view.number("selection") === undefined ? 0 : undefined });
      }
    },
  };
}

/** @param {View} view @returns {Renderer} */
export function dropDownPicker(view) {
  const label = html("span");
  const select = html("select");
  select.onchange = () => view.propose("select", select.selectedIndex - 1);
  return {
    element: html("label", { class: "labelled" }, label, select),
    control: select,
    named: select,
    update() {
      setText(label, view.text("label"));
      const texts = [view.text("placeholder"), ...view.list("options")];
      const make = (/** @type {number} */ index) => html("option", index ? {} : { disabled: "", hidden: "" });
      for (const [index, option] of resize(select, texts.length, make).entries())
        setText(option, String(texts[index]));
      select.disabled = view.isLocked;
      if (!view.pending) select.selectedIndex = (view.number("selection") ?? -1) + 1;
    },
  };
}

/** @param {View} view @returns {Renderer} */
export function menuButton(view) {
  const opener = html("button", { type: "button" });
  const menu = new Menu(opener);
  return {
    element: html("div", { class: "labelled" }, opener, menu.element),
    control: opener,
    named: menu.element,
    update() {
      setText(opener, view.text("label"));
      opener.disabled = view.isLocked;
      menu.show(
        view.records("items").map(({ label, detail, disabled }, index) => ({
          label: String(label ?? ""),
          detail: String(detail ?? ""),
          isDisabled: disabled === true,
          choose: () => view.surface.workspace.keyboard.waitFor(view.emit("select", index)),
        })),
      );
    },
  };
}

/** @param {View} view @returns {Renderer} */
export function slider(view) {
  const label = html("span");
  const input = html("input", { type: "range" });
  const reading = html("span", { class: "reading", "aria-hidden": true });
  input.oninput = () => {
    setText(reading, input.value);
    view.propose("change", input.valueAsNumber);
  };
  return {
    element: html("label", { class: "labelled" }, label, input, reading),
    control: input,
    named: input,
    update() {
      const [min, max] = [view.number("minimum") ?? 0, view.number("maximum") ?? 1];
      setText(label, view.text("label"));
      set(input, { min, max, step: view.number("step") ?? (max - min) / 100 });
      input.disabled = view.isLocked;
      if (!view.pending) input.valueAsNumber = view.number("value") ?? min;
      setText(reading, input.value);
    },
  };
}
