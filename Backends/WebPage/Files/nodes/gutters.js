// The strips beside a table's columns: a box on each row that can be marked, and the selected row's actions.
// They have room of their own, so that they cover no cell.

import { html, set } from "../dom.js";
import { RowActions } from "../shell/offers.js";

/** @import { Pane } from "../shell/pane.js" */
/** @import { RowSelection } from "./selection.js" */
/** @import { View } from "./view.js" */

const MARK_WIDTH = 28;
const MENU_WIDTH = 36;

export class Gutters {
  /** The pixels that the columns need. */
  #needed = 0;
  /** The most that the buttons have taken, so that the columns do not move as rows offer more or fewer. */
  #buttonsWidth = 0;
  #canMark = false;

  /** @param {View} view @param {Pane} pane @param {RowSelection} selection @param {(text: string) => number} measure */
  constructor(view, pane, selection, measure) {
    this.view = view;
    this.pane = pane;
    this.selection = selection;
    this.measure = measure;
    this.scroller = selection.rows.scroller;
    this.actions = new RowActions(pane, () => selection.row?.node.id ?? "");
    // Changing the layout from an observer's own call would be reported as a loop.
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(this.scroller);
  }

  /** @param {number} needed */
  update(needed) {
    const offers = this.view.wants("select") ? this.pane.offers : [];
    this.#needed = needed;
    this.#canMark ||= offers.some(({ name }) => name === "mark");
    this.actions.show(offers.filter(({ name, isOnRow }) => isOnRow && name !== "mark"));
    const holder = this.actions.offers.length > 0 ? this.selection.row?.outer : undefined;
    if (!holder) this.actions.element.remove();
    else if (this.actions.element.parentElement !== holder) holder.append(this.actions.element);
    if (holder) this.#buttonsWidth = Math.max(this.#buttonsWidth, this.actions.width(this.measure));
    // Someone who only watches sees the marks of others.
    this.#canMark ||= this.view.children.some(({ props }) => props.marked === true);
    if (this.#canMark) for (const row of this.view.children) this.#showMark(row);
    this.#fit();
  }

  #fit() {
    const before = this.#canMark ? MARK_WIDTH : 0;
    const fits = this.#needed + before + this.#buttonsWidth <= this.scroller.clientWidth;
    const after = fits ? this.#buttonsWidth : Math.min(this.#buttonsWidth, MENU_WIDTH);
    this.actions.element.toggleAttribute("data-folded", !fits);
    this.scroller.style.setProperty("--before", `${before}px`);
    this.scroller.style.setProperty("--after", `${after}px`);
  }

  /** @param {View} row */
  #showMark(row) {
    const box = row.outer.querySelector(":scope > .mark > input") ?? this.#addMark(row);
    if (!(box instanceof HTMLInputElement)) return;
    box.checked = row.props.marked === true;
    box.disabled = row.isLocked;
    row.outer.toggleAttribute("data-marked", box.checked);
  }

  /** @param {View} row */
  #addMark(row) {
    // For a pointer: the keyboard has Space.
    const box = html("input", { type: "checkbox", tabindex: -1, "aria-label": "Marked" });
    const cell = html("div", { class: "mark" }, box);
    set(cell, { role: this.selection.exists ? "gridcell" : "cell" });
    cell.onmousedown = (event) => event.preventDefault();
    cell.ondblclick = (event) => event.stopPropagation();
    cell.onclick = async (event) => {
      event.stopPropagation();
      this.scroller.focus({ preventScroll: true });
      this.selection.choose(this.selection.rows.start + this.view.children.indexOf(row));
      if (!row.isLocked) await this.pane.begin("mark", row.node.id);
      this.#showMark(row);
    };
    row.outer.prepend(cell);
    return box;
  }
}
