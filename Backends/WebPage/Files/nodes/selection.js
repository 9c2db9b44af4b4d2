// The selected row of a list or a table, by keys and by the mouse. It moves at once, before Facet has answered.

import { newID, set } from "../dom.js";
import { keyName, moved, onKey } from "../keys.js";

/** @import { View } from "./view.js" */
/** @import { RowWindow } from "./window.js" */

export class RowSelection {
  /** @type {number | undefined} */
  index;
  #isLast = false;
  /** The id of the row that was last chosen here. @type {string | undefined} */
  #chosen;

  /** @param {View} view @param {RowWindow} rows @param {(key: string) => boolean} onOtherKey */
  constructor(view, rows, onOtherKey) {
    this.view = view;
    this.rows = rows;
    const { scroller } = rows;
    scroller.tabIndex = 0;
    // A key acts on the selected row, so that must be in view, whoever takes the key.
    scroller.addEventListener("keydown", (event) => {
      if (event.target !== scroller || !this.#isLast || !rows.isScrolledBack) return;
      if (!/^(.|enter|end|down|pagedown)$/.test(keyName(event))) return;
      rows.reveal(this.index);
      view.renderer.settle?.();
    });
    onKey(scroller, (key, { target }) => target === scroller && (this.#press(key) || onOtherKey(key)));
    scroller.onclick = (event) => this.choose(this.#indexAt(event));
    scroller.ondblclick = (event) => {
      if (!(/** @type {Element} */ (event.target).closest("input, button, label, a")))
        this.#submit(this.#indexAt(event));
    };
  }

  /** Whether it has a selection to show, even to a tab that cannot move it. */
  get exists() {
    return this.view.list("events").includes("select") || this.index !== undefined;
  }

  /** The view of the selected row, if it is in the window. */
  get row() {
    return this.index === undefined ? undefined : this.view.children[this.index - this.rows.start];
  }

  /** @param {number | undefined} index */
  choose(index) {
    if (index === undefined || index === this.index || !this.view.wants("select")) return;
    const keys = JSON.stringify(this.row?.keys ?? []);
    this.#show(index);
    this.#chosen = this.#idAt(index);
    this.view.renderer.settle?.();
    const answer = this.view.propose("select", index, { row: this.#chosen });
    // The viewer claims the selected row's own keys.
    if (keys !== JSON.stringify(this.row?.keys ?? []))
      this.view.surface.workspace.keyboard.pauseUntil(answer);
  }

  update() {
    if (!this.view.pending) return this.#show(this.view.number("selection"));
    // Until Facet has answered, the mark stays on the row that was chosen, wherever a refresh puts that.
    const position = this.view.children.findIndex(({ node }) => node.id === this.#chosen);
    this.#show(position < 0 ? this.index : this.rows.start + position);
  }

  /** Absent for a row that is not on the page. @param {number} index @returns {string | undefined} */
  #idAt(index) {
    return this.view.children[index - this.rows.start]?.node.id;
  }

  /** @param {number | undefined} index */
  #show(index) {
    const isLast = index === this.rows.count - 1;
    // A selection that follows the end of a log must not pull away someone who is reading further up.
    const isFollowing = isLast && this.#isLast && this.rows.isScrolledBack;
    if (index !== this.index && !isFollowing) this.rows.reveal(index);
    [this.index, this.#isLast] = [index, isLast];
    for (const child of this.view.children) {
      child.outer.id ||= newID();
      set(child.outer, { "aria-selected": this.exists ? child === this.row : undefined });
    }
    set(this.rows.scroller, { "aria-activedescendant": this.row?.outer.id });
  }

  /** @param {MouseEvent} event */
  #indexAt({ target }) {
    const position = this.view.children.findIndex((child) =>
      child.outer.contains(/** @type {Node} */ (target)),
    );
    return position < 0 ? undefined : this.rows.start + position;
  }

  /** @param {number | undefined} index */
  #submit(index) {
    if (index === undefined || !this.view.wants("submit")) return false;
    const row = this.view.pending && index === this.index ? this.#chosen : this.#idAt(index);
    this.view.surface.workspace.keyboard.waitFor(this.view.emit("submit", index, { row }));
    return true;
  }

  /** @param {string} key */
  #press(key) {
    if (key === "enter") return this.#submit(this.index);
    const box = key === "space" ? this.row?.box.querySelector("input[type=checkbox]") : undefined;
    if (box instanceof HTMLElement) box.click();
    const index = this.view.wants("select")
      ? moved(key, this.index ?? -1, this.rows.count, this.rows.page)
      : undefined;
    this.choose(index);
    return Boolean(box) || index !== undefined;
  }
}
