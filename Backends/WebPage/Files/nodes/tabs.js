// Tabs, for the workspace's pages and for the node kind.

import { clamp, html, newID, resize, set, setText } from "../dom.js";
import { keyName, moved } from "../keys.js";

/** @import { Renderer, View } from "./view.js" */

/** @param {HTMLElement} bar @param {HTMLElement} panel @param {string[]} titles @param {number} selection @param {(index: number) => void} choose */
export function showTabs(bar, panel, titles, selection, choose, isDisabled = false) {
  const all = resize(bar, titles.length, () => html("button", { type: "button", role: "tab", id: newID() }));
  const isNew = all[selection]?.ariaSelected !== "true";
  for (const [index, tab] of all.entries()) {
    setText(tab, titles[index]);
    set(tab, {
      "aria-selected": index === selection,
      "aria-controls": panel.id,
      tabindex: index === Math.max(0, selection) ? 0 : -1,
    });
    tab.disabled = isDisabled;
    tab.onclick = () => choose(index);
    tab.onkeydown = (event) => {
      const key = keyName(event);
      const next = moved({ left: "up", right: "down", home: key, end: key }[key] ?? "", index, all.length, 1);
      if (next === undefined || event.defaultPrevented) return;
      event.preventDefault();
      all[next].focus();
      choose(next);
    };
  }
  if (isNew && all[selection]) {
    const [tab, whole] = [all[selection], bar].map((element) => element.getBoundingClientRect());
    bar.scrollLeft += clamp(0, tab.right - whole.right, tab.left - whole.left);
  }
  set(panel, { "aria-labelledby": all[selection]?.id });
}

/** @param {View} view @returns {Renderer} */
export function tabs(view) {
  const bar = html("div", { class: "tabs", role: "tablist" });
  const panel = html("div", { class: "stack", "data-axis": "column", role: "tabpanel", id: newID() });
  return {
    element: html("div", { class: "tabbed" }, bar, panel),
    named: bar,
    update() {
      const choose = (/** @type {number} */ index) => view.emit("select", index);
      showTabs(
        bar,
        panel,
        view.list("options").map(String),
        view.number("selection") ?? -1,
        choose,
        view.isLocked,
      );
      view.showChildren(panel);
    },
  };
}
