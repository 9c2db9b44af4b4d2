import { button, html, newID, resize, set, setText } from "../dom.js";
import { CELL } from "./box.js";
import { Gutters } from "./gutters.js";
import { overflowMarks } from "./overflow.js";
import { RowSelection } from "./selection.js";
import { LAID_OUT } from "./text.js";
import { RowWindow } from "./window.js";

/** @import { Renderer, TreeNode, View } from "./view.js" */

/** The cells that a column needs for a node, roughly. @param {TreeNode} node @returns {number} */
function widthOf({ kind, props, children }) {
  if (Number.isFinite(props.width)) return props.width;
  const own = String(props.text ?? props.label ?? "").length + (kind === "text" || kind === "stack" ? 0 : 6);
  return children.reduce((sum, child) => sum + widthOf(child), own + Math.max(0, children.length - 1));
}

/** @param {number[]} sizes */
const total = (sizes) => sizes.reduce((sum, size) => sum + size, 0);

const ruler = new OffscreenCanvas(1, 1).getContext("2d");

/** @param {string} text */
const textWidth = (text) => Math.ceil(ruler?.measureText(text).width ?? text.length * CELL.width);

/** The pixels of the widest text that fits in so many cells, as letters such as those of DOWN are wider than a cell. @param {TreeNode[]} nodes @param {number} cells */
function widestText(nodes, cells) {
  const texts = new Set(nodes.map(({ props }) => String(props.text ?? "")));
  // One of half the length cannot be too wide.
  const long = [...texts].filter(({ length }) => length <= cells && 2 * length > cells);
  return long.reduce((most, text) => Math.max(most, textWidth(text)), 0);
}

/** As in shell.css. */
const phone = matchMedia("(width < 700px)");

/** The pixels that a column of plain texts takes as it is written. @param {TreeNode[]} nodes @param {string} title */
function writtenWidth(nodes, title) {
  const texts = [...new Set([title, ...nodes.map(({ props }) => String(props.text ?? ""))])];
  const isPlain = nodes.every(({ kind }) => kind === "text") && !texts.some((text) => LAID_OUT.test(text));
  // In a cell all digits are as wide as a zero.
  const widths = texts.map((text) => textWidth(text.replace(/\d/g, "0")));
  return isPlain ? Math.max(...widths) : Number.POSITIVE_INFINITY;
}

/** @param {View} view @returns {Renderer} */
export function table(view) {
  const header = html("div", { class: "cells head", role: "row", "aria-rowindex": 1 });
  const sheet = html("div", { class: "rows", role: "rowgroup" });
  const rows = new RowWindow(view, sheet, sheet, header);
  const { scroller } = rows;
  const overflow = overflowMarks(scroller, header);
  /** The most that each column has needed, so that scrolling does not move them to and fro. @type {number[]} */
  let widths = [];
  /** @type {number[]} */
  let pixels = [];
  let titles = "";
  if (ruler) ruler.font = `650 14px ${getComputedStyle(document.body).fontFamily}`;
  const rowHeight = () => Math.max(1, view.number("rowHeight") ?? 1) * CELL.height;

  const isClickOnly = () => view.node.props.sortsByClickOnly === true;

  /** @param {number} column */
  function chooseColumn(column) {
    if (!view.wants("selectColumn") || !view.records("columns")[column]) return false;
    view.emit("selectColumn", column);
    return true;
  }

  const selection = new RowSelection(
    view,
    rows,
    (key) =>
      (key === "left" || key === "right") &&
      chooseColumn((view.number("column") ?? 0) + (key === "left" ? -1 : 1)),
  );
  const { pane } = view.surface;
  const gutters = pane && new Gutters(view, pane, selection, textWidth);
  sheet.addEventListener("click", ({ target }) => {
    const cell = /** @type {Element} */ (target).closest(".cell");
    if (cell?.parentElement) chooseColumn([...cell.parentElement.children].indexOf(cell));
  });

  /** @param {HTMLElement} cell @param {Record<string, any>} column @param {number} index */
  function showTitle(cell, { title = "", sortable, sorted }, index) {
    // A column of marks has no title, and a header must have one.
    const role = title === "" ? (selection.exists ? "gridcell" : "cell") : "columnheader";
    set(cell, { role, "aria-sort": sorted ?? undefined });
    if (sortable !== true || title === "" || !view.wants("sortChange"))
      return cell.replaceChildren(String(title));
    const sorter = cell.querySelector("button") ?? button("", () => {});
    if (!sorter.isConnected) cell.replaceChildren(sorter);
    setText(sorter, String(title));
    set(sorter, { tabindex: isClickOnly() ? -1 : undefined });
    sorter.onclick = () => view.emit("sortChange", { column: index, descending: sorted === "ascending" });
  }

  /** @param {Record<string, any>[]} columns */
  function sizeColumns(columns) {
    const named = JSON.stringify(columns.map(({ title }) => title));
    if (named !== titles) [titles, widths, pixels] = [named, [], []];
    /** @param {number} index */
    const cellsOf = (index) => view.node.children.flatMap((row) => row.children[index] ?? []);
    widths = columns.map(({ title = "", width, sortable, sorted }, index) => {
      const cells = cellsOf(index).map(widthOf);
      const { length } = String(title);
      const heading = length + (sorted || (sortable && !isClickOnly()) ? 2 : 0);
      if (!Number.isFinite(width)) return Math.min(60, Math.max(widths[index] ?? 0, heading, ...cells));
      return isClickOnly() && length <= width ? Math.max(width, heading) : width;
    });
    pixels = widths.map((cells, index) => {
      // A title is not measured, and a short one may be all wide letters.
      const usual = Math.ceil(cells * CELL.width) + 3 * Math.min(cells, 4);
      const { title = "", width, sorted } = columns[index];
      const before = Number.isFinite(width) && !phone.matches ? 0 : (pixels[index] ?? 0);
      const roomy = Math.max(usual, widestText(cellsOf(index), cells));
      // Most letters are narrower than a cell, and on a phone that is room for another column.
      const tight = phone.matches
        ? writtenWidth(cellsOf(index), sorted ? `${title} ▾` : String(title))
        : roomy;
      return Math.max(before, 16 + Math.min(roomy, tight));
    });
    const least = pixels.map((size, index) => (columns[index].grow > 0 ? Math.min(size, 120) : size));
    const anyGrows = columns.some(({ grow }) => grow > 0);
    const tracks = columns.map(({ grow, width }, index) => {
      const share = grow > 0 ? grow : anyGrows || Number.isFinite(width) ? 0 : pixels[index];
      return `minmax(${least[index]}px, ${share}fr)`;
    });
    scroller.style.setProperty("--columns", tracks.join(" "));
    scroller.style.setProperty("--least-width", `calc(${total(least)}px + var(--before) + var(--after))`);
    return least;
  }

  return {
    element: html("div", { class: "table" }, scroller, overflow.element, gutters?.actions.menu.element ?? ""),
    control: scroller,
    named: scroller,
    update() {
      const columns = view.records("columns");
      view.showChildren(sheet, (box) => html("div", { class: "row", role: "row" }, box));
      selection.update();
      set(scroller, { role: selection.exists ? "grid" : "table", "aria-rowcount": rows.count + 1 });
      sheet.style.setProperty("--row-height", `${rowHeight()}px`);
      const least = sizeColumns(columns);
      const heads = resize(header, columns.length, () => html("div", { class: "cell" }));
      for (const [index, cell] of heads.entries()) showTitle(cell, columns[index], index);

      /** @param {HTMLElement} cell @param {number} index */
      const place = (cell, index) => {
        const { align, pinned } = columns[index] ?? {};
        set(cell, { "data-align": align ?? undefined, "data-pinned": pinned === true ? "" : undefined });
        cell.style.left = pinned === true ? `calc(${total(least.slice(0, index))}px + var(--before))` : "";
      };
      heads.forEach(place);
      for (const [position, row] of view.children.entries()) {
        set(row.outer, { "aria-rowindex": rows.start + position + 2 });
        for (const [index, { outer }] of row.children.entries()) {
          const isCurrent = row === selection.row && index === view.number("column");
          place(outer, index);
          outer.id ||= newID();
          set(outer, {
            role: selection.exists ? "gridcell" : "cell",
            "data-current": isCurrent ? "" : undefined,
          });
          if (isCurrent) set(scroller, { "aria-activedescendant": outer.id });
        }
      }
    },
    settle() {
      gutters?.update(total(pixels));
      rows.layOut(rowHeight(), true);
      overflow.update();
    },
  };
}

/** @param {View} view @returns {Renderer} */
export function row(view) {
  const element = html("div", { class: "cells" });
  return { element, update: () => view.showChildren(element, (box) => html("div", { class: "cell" }, box)) };
}
