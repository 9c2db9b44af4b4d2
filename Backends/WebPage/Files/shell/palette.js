// Every action and page, to be found by typing.

import { html, newID, set } from "../dom.js";
import { moved, onKey } from "../keys.js";
import { labelOf, startAction } from "./actions.js";
import { keyCaps } from "./help.js";
import { closeOverlay, showOverlay } from "./overlay.js";

/** @import { Workspace } from "./workspace.js" */

/** Lower is better: the query as it is, then its letters in order. @param {string} query @param {string} label */
function distance(query, label) {
  if (label.includes(query)) return 0;
  let position = 0;
  for (const letter of query.replaceAll(" ", "")) {
    position = label.indexOf(letter, position) + 1;
    if (position === 0) return Number.POSITIVE_INFINITY;
  }
  return position;
}

/** Those nearest to the focus come first. @param {Workspace} workspace */
function entriesOf({ pages, panes, keyboard }) {
  const ordered = new Set([...(pages.focused ? [pages.focused] : []), ...pages.visible, ...panes.values()]);
  const actions = [...ordered].flatMap((pane) =>
    pane.actions.map((action) => ({
      ...action,
      label: labelOf(pane, action),
      run() {
        pages.reveal(pane.id);
        keyboard.waitFor(startAction(pane, action, true));
      },
    })),
  );
  const moves = pages.titles.map((title, index) => ({
    label: `Go to ${title}`,
    help: "",
    keys: index < 9 ? [`alt+${index + 1}`] : [],
    run: () => pages.choose(index),
  }));
  return [...actions, ...moves.filter((_, index) => index !== pages.index)];
}

/** @param {Workspace} workspace */
export function showPalette(workspace) {
  const entries = entriesOf(workspace);
  const list = html("div", { role: "listbox", id: newID(), "aria-label": "Actions", class: "entries" });
  const input = html("input", {
    type: "text",
    role: "combobox",
    "aria-label": "Search actions",
    placeholder: "Search actions",
    "aria-controls": list.id,
    "aria-expanded": true,
    autocomplete: "off",
  });
  let selection = 0;
  /** @type {HTMLElement[]} */
  let rows = [];

  /** @param {number} index */
  function select(index) {
    selection = index;
    for (const [position, row] of rows.entries()) set(row, { "aria-selected": position === index });
    set(input, { "aria-activedescendant": rows[index]?.id });
    rows[index]?.scrollIntoView({ block: "nearest" });
  }

  function search() {
    const query = input.value.trim().toLowerCase();
    const ranked = entries.map((entry) => ({ entry, rank: distance(query, entry.label.toLowerCase()) }));
    rows = ranked
      .filter(({ rank }) => Number.isFinite(rank))
      .sort((a, b) => a.rank - b.rank)
      .map(({ entry }) => {
        const texts = [html("span", {}, entry.label), html("span", { class: "muted" }, entry.help)];
        const row = html("div", { role: "option", id: newID() }, ...texts, keyCaps(entry.keys));
        row.onclick = () => {
          closeOverlay();
          entry.run();
        };
        return row;
      });
    list.replaceChildren(...rows);
    select(0);
  }

  input.oninput = search;
  onKey(input, (key) => {
    const index = key === "home" || key === "end" ? undefined : moved(key, selection, rows.length, 8);
    if (index !== undefined) select(index);
    if (key === "enter") rows[selection]?.click();
    return index !== undefined || key === "enter";
  });
  showOverlay("Actions", input, list);
  search();
}
