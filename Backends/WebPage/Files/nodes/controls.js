// Buttons and choices. Each shows what was chosen at once, and then what the feature made of it.

import { button, html, newID, resize, set, setText } from "../dom.js";
import { moved, onKey } from "../keys.js";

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

/** @param {View} view @returns {Renderer} */
export function picker(view) {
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
  const menu = html("div", { class: "menu", role: "menu", popover: "auto", id: newID() });
  const opener = html("button", { type: "button", "aria-haspopup": "menu", popovertarget: menu.id });
  const enabled = () => /** @type {HTMLElement[]} */ ([...menu.querySelectorAll("button:enabled")]);
  menu.addEventListener("beforetoggle", () => {
    // Its size is not known yet, so it opens towards where there is more room.
    const { left, right, bottom, top } = opener.getBoundingClientRect();
    const [isAbove, isLeftward] = [top > innerHeight * 0.6, left > innerWidth - right];
    const { style } = menu;
    style.inset = "auto";
    style[isAbove ? "bottom" : "top"] = `${(isAbove ? innerHeight - top : bottom) + 4}px`;
    style[isLeftward ? "right" : "left"] = `${isLeftward ? innerWidth - right : left}px`;
    style.maxHeight = `${(isAbove ? top : innerHeight - bottom) - 12}px`;
  });
  menu.addEventListener("toggle", () => menu.matches(":popover-open") && enabled()[0]?.focus());
  onKey(menu, (key) => {
    const items = enabled();
    const index = moved(
      key,
      items.indexOf(/** @type {HTMLElement} */ (document.activeElement)),
      items.length,
      8,
    );
    if (index !== undefined) items[index].focus();
    if (key === "esc" || key === "tab") menu.hidePopover();
    return index !== undefined || key === "esc";
  });

  /** @param {number} index */
  function item(index) {
    const choose = () => {
      menu.hidePopover();
      view.surface.workspace.keyboard.waitFor(view.emit("select", index));
    };
    return button("", choose, { role: "menuitem", tabindex: -1 });
  }

  return {
    element: html("div", { class: "labelled" }, opener, menu),
    control: opener,
    named: menu,
    update() {
      setText(opener, view.text("label"));
      opener.disabled = view.isLocked;
      const items = view.records("items");
      for (const [index, entry] of resize(menu, items.length, item).entries()) {
        entry.replaceChildren(
          String(items[index].label ?? ""),
          html("span", { class: "muted" }, String(items[index].detail ?? "")),
        );
        entry.disabled = items[index].disabled === true;
      }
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
