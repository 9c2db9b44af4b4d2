// The props of any node: size, growth, border, padding and style.

import { applyStyle } from "../colors.js";
import { html, set, setText } from "../dom.js";

/** @import { TreeNode, View } from "./view.js" */

/** The pixels of one cell, as `--cell` and `--row` in theme.css. A canvas has a terminal's shape of cell. */
export const CELL = { width: 8.5, height: 26, canvasHeight: 17 };

/** In a bar a pane is as large as its content, so these are the cells that it may take, not those that it has. */
export const ROOM_IN_BAR = { width: 40, height: 1 };

const GROW_BOTH_WAYS = [
  "scroll",
  "textEditor",
  "tabs",
  "screenStack",
  "list",
  "table",
  "barChart",
  "canvas",
  "splitPanes",
  "seriesChart",
  "statGrid",
  "textViewer",
  "documentEditor",
];
const GROW_SIDEWAYS = ["textField", "slider", "progressBar", "gauge", "sparkline"];
const SIZES = /** @type {const} */ (["width", "minWidth", "maxWidth", "height", "minHeight", "maxHeight"]);

/** @param {TreeNode} node */
export const isRow = (node) => node.kind === "treeRow" || node.props.axis === "horizontal";

/** Its share of the spare room along a row or a column. @param {TreeNode} node @param {boolean} inRow @param {boolean} isAlongParent @returns {number} */
function growth(node, inRow, isAlongParent) {
  const { kind, props, children } = node;
  if (Number.isFinite(props[inRow ? "width" : "height"]) || kind === "dialog") return 0;
  if (isAlongParent && Number.isFinite(props.grow)) return Math.max(0, props.grow);
  if (kind === "spacer") return Number(isAlongParent);
  if (GROW_BOTH_WAYS.includes(kind) || (inRow && GROW_SIDEWAYS.includes(kind))) return 1;
  return Number(
    children.some((child) => growth(child, inRow, kind === "layers" || isRow(node) === inRow) > 0),
  );
}

/** @param {View} view */
export function applyBox(view) {
  const { box, node, parent, props } = view;
  const { style } = box;
  // The page has its own look for a selected option, which a terminal inverts.
  applyStyle(box, props.role === "option" ? {} : props);
  const hasBorder = typeof props.border === "string";
  const rowHeight = node.kind === "canvas" ? CELL.canvasHeight : CELL.height;
  // A document's table gives each column just the cells of its letters, and some letters are wider here.
  const cellWidth = CELL.width * (parent?.text("role").startsWith("table") ? 1.3 : 1);
  // A short word may be all wide letters, which a long one evens out.
  const widthOf = (/** @type {number} */ cells) =>
    cells * cellWidth + (node.kind === "text" ? 2 * Math.min(cells, 4) : 0);
  for (const name of SIZES) {
    const cells = view.number(name);
    const pixels = /idth/.test(name) ? widthOf(cells ?? 0) : (cells ?? 0) * rowHeight;
    style[name] = cells === undefined ? "" : `${pixels}px`;
  }
  // A row of padding is only there to set things apart, which half as much does here.
  const padding = node.kind === "treeRow" ? [] : view.list("padding");
  style.padding = padding
    .map(
      (cells, side) => `${Number(cells) * (side % 2 ? CELL.width : CELL.height / 2) + (hasBorder ? 8 : 0)}px`,
    )
    .join(" ");

  const inRow = parent ? isRow(parent.node) : false;
  const share = growth(node, inRow, true);
  style.setProperty("--grow", String(share));
  const title = hasBorder && node.kind !== "dialog" ? view.text("title") : "";
  // A row's name goes on the element that its list puts around it, and a button's is its text.
  const isRowKind = node.kind === "row" || node.kind === "treeRow";
  const name = view.renderer.named || isRowKind || node.kind === "button" ? "" : view.text("label") || title;
  if (isRowKind) set(view.outer, { "aria-label": view.text("label") || undefined });
  set(box, {
    "data-grows": share > 0 ? "" : undefined,
    "data-fills": parent?.props.align && growth(node, !inRow, false) > 0 ? "" : undefined,
    "data-fixed": view.number("width") === undefined ? undefined : "",
    "data-border": hasBorder ? props.border : undefined,
    "data-invalid": props.invalid === true ? "" : undefined,
    role: props.role === "option" ? "option" : name && props.role !== "listbox" ? "group" : undefined,
    "aria-label": (props.role !== "listbox" && name) || undefined,
    "aria-disabled": props.disabled === true || undefined,
  });
  const legend = box.querySelector(":scope > .legend");
  if (title)
    setText(legend ?? box.appendChild(html("span", { class: "legend", "aria-hidden": true })), title);
  else legend?.remove();
}
