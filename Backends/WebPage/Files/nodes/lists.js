import { html, newID, set } from "../dom.js";
import { CELL } from "./box.js";
import { RowSelection } from "./selection.js";
import { RowWindow } from "./window.js";

/** @import { Renderer, View } from "./view.js" */

/** The roles of a list, a row and its one cell. An option may hold no control, but a cell of a grid may. */
const LIST_ROLES = {
  plain: ["list", "listitem"],
  options: ["listbox", "option"],
  controls: ["grid", "row", "gridcell"],
  tree: ["tree", "treeitem"],
  prose: ["article"],
};

/** Left and right in a tree: they close and open a branch, or go to its parent. @param {RowSelection} selection @param {string} key */
function pressInTree(selection, key) {
  const { row } = selection;
  if (row?.node.kind !== "treeRow" || row.isLocked || !["left", "right"].includes(key)) return false;
  if (row.props.expanded === (key === "left")) row.emit("change", key === "right");
  else if (key === "left") selection.choose(row.number("parent"));
  else if (row.props.expanded) selection.choose((selection.index ?? 0) + 1);
  return true;
}

/** A document's table is a run of blocks, so the first of them owns the rows of the others. @param {View[]} blocks */
function markTables(blocks) {
  /** @type {{table: Element, rows: string[]} | undefined} */
  let open;
  for (const { outer } of blocks) {
    const row = outer.querySelector("[data-role^=table]");
    const isHeader = row?.matches("[data-role=tableHeader]");
    if (!row || isHeader) open = undefined;
    set(outer, { role: row && !open ? "table" : undefined, "aria-owns": undefined });
    if (!row) continue;
    row.id ||= newID();
    set(row, { role: "row" });
    for (const cell of row.children) set(cell, { role: isHeader ? "columnheader" : "cell" });
    open ??= { table: outer, rows: [] };
    open.rows.push(row.id);
    set(open.table, { "aria-owns": open.rows.join(" ") });
  }
}

/** @param {View} view @returns {Renderer} */
export function list(view) {
  const sheet = html("div", { class: "rows" });
  const rows = new RowWindow(view, sheet);
  const { scroller } = rows;
  /** @type {RowSelection} */
  const selection = new RowSelection(view, rows, (key) => pressInTree(selection, key));
  let hasControls = false;
  const rowHeight = () => Math.max(1, view.number("rowHeight") ?? 1) * CELL.height;

  return {
    element: scroller,
    control: scroller,
    named: scroller,
    update() {
      view.showChildren(sheet, (box) => html("div", { class: "row" }, html("div", { class: "cell" }, box)));
      selection.update();
      const role = view.text("role");
      hasControls ||= Boolean(sheet.querySelector("input, button, select, a"));
      const shape =
        role === "tree" || role === "prose"
          ? role
          : !selection.exists
            ? "plain"
            : hasControls
              ? "controls"
              : "options";
      const [whole, row, cell] = LIST_ROLES[shape];
      set(scroller, { role: whole, "aria-rowcount": cell && rows.count, "data-shape": shape });
      // Lines that are laid out with spaces must all be, or they would not line up.
      if (shape !== "prose" && sheet.querySelector("[data-laid-out]")) set(scroller, { "data-laid-out": "" });
      // Plain lines scroll sideways, as the end of a long one could not be read otherwise.
      const isLines = shape !== "prose" && view.children.every(({ node }) => node.kind === "text");
      sheet.toggleAttribute("data-lines", isLines);
      sheet.style.setProperty("--row-height", `${rowHeight()}px`);
      for (const [index, child] of view.children.entries()) {
        const position = rows.start + index + 1;
        const place = cell
          ? { "aria-rowindex": position }
          : row && shape !== "tree"
            ? { "aria-posinset": position, "aria-setsize": rows.count }
            : {};
        set(child.outer, {
          role: row,
          "aria-rowindex": undefined,
          "aria-posinset": undefined,
          "aria-setsize": undefined,
          ...place,
        });
        set(child.outer.children[0], { role: cell });
        // The list is one stop for Tab, but for the controls of its selected row.
        for (const control of child.box.querySelectorAll("button, [type=checkbox]")) {
          set(control, { tabindex: selection.exists && child !== selection.row ? -1 : undefined });
        }
      }
      if (shape === "prose") markTables(view.children);
    },
    settle: () => rows.layOut(rowHeight(), view.text("role") !== "prose"),
  };
}

/** @param {View} view @returns {Renderer} */
export function treeRow(view) {
  const arrow = html("span", { class: "arrow", "aria-hidden": true });
  const content = html("div", { class: "stack", "data-axis": "row" });
  arrow.onclick = () => typeof view.props.expanded === "boolean" && view.emit("change", !view.props.expanded);
  arrow.ondblclick = (event) => event.stopPropagation();
  return {
    element: html("div", { class: "labelled" }, arrow, content),
    update() {
      const { expanded, loading } = view.props;
      const level = view.number("level") ?? 1;
      arrow.style.marginLeft = `${(level - 1) * 16}px`;
      set(view.outer, {
        "aria-level": level,
        "aria-expanded": expanded ?? undefined,
        "aria-busy": loading === true || undefined,
      });
      view.showChildren(content);
    },
  };
}
