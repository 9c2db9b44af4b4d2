// The keys that work now: a few as a menu bar at the foot of the page, and all in the help.

import { button, html, part } from "../dom.js";
import { keyName, moved, usableKeys } from "../keys.js";
import { startAction } from "./actions.js";
import { closeOverlay, showOverlay } from "./overlay.js";

/** @import { Workspace } from "./workspace.js" */
/** @import { Pane } from "./pane.js" */
/** @typedef {{keys: string[], label: string, help?: string, node?: string, run?: () => void}} Hint */

/** @param {string[]} keys */
export const keyCaps = (keys) =>
  html("span", { class: "keys" }, ...usableKeys(keys).map((key) => html("kbd", {}, key)));

/** @param {Pane} pane @returns {Hint[]} */
function hintsOf(pane) {
  /** @type {Hint[]} */
  const hints = [];
  for (let view = pane.focusedView; view; view = view.parent) {
    const { id } = view.node;
    for (const { key, label } of view.keys) {
      const same = hints.find((hint) => hint.node === id && hint.label === label);
      const run = () => pane.views.get(id)?.emit("keyPress", key);
      if (same) same.keys.push(key);
      else if (label) hints.push({ keys: [key], label, node: id, run });
    }
    if (view.node.kind === "dialog") break;
  }
  const bound = pane.dialog ? [] : pane.actions.filter(({ keys }) => keys.length > 0);
  return [...hints, ...bound.map((action) => ({ ...action, run: () => startAction(pane, action) }))];
}

let shownHints = "";

/** @param {Workspace} workspace */
export function showHints({ pages }) {
  if (part("hints").contains(document.activeElement)) return;
  const hints = pages.focused ? hintsOf(pages.focused) : [];
  const summary = JSON.stringify([pages.focused?.id, hints]);
  if (summary === shownHints) return;
  shownHints = summary;
  const items = hints.map(({ keys, label, help, run }, index) => {
    const item = button(label, () => run?.(), {
      role: "menuitem",
      tabindex: index ? -1 : 0,
      title: help || undefined,
    });
    const [key] = usableKeys(keys);
    if (key) item.prepend(html("kbd", { "aria-hidden": true }, key));
    // A click leaves the focus where the key would have been pressed.
    item.onmousedown = (event) => event.preventDefault();
    item.onkeydown = (event) => {
      const next = moved({ left: "up", right: "down" }[keyName(event)] ?? "", index, items.length, 1);
      if (next === undefined) return;
      event.preventDefault();
      items[next].focus();
    };
    return item;
  });
  part("hints").replaceChildren(...items);
  part("hints").hidden = items.length === 0;
}

/** @param {string} title @param {Hint[]} hints */
function section(title, hints) {
  const rows = hints
    .filter(({ keys }) => usableKeys(keys).length > 0)
    .flatMap(({ keys, label, help }) => [html("dt", {}, keyCaps(keys)), html("dd", {}, help || label)]);
  return rows.length > 0 ? [html("h3", {}, title), html("dl", {}, ...rows)] : [];
}

/** @param {Workspace} workspace */
export function showHelp({ pages, commands }) {
  const numbers = {
    keys: pages.titles.length > 1 ? ["alt+1 to 9"] : [],
    label: "Go to a page by its number.",
  };
  const sections = pages.visible.flatMap((pane) => section(pane.title, hintsOf(pane)));
  const content = html(
    "div",
    { class: "help", tabindex: 0 },
    ...sections,
    ...section("Everywhere", [...commands, numbers]),
  );
  showOverlay("Keys", content, html("div", { class: "buttons" }, button("Close", closeOverlay)));
}
