// Scrolls over any number of rows while only those near the viewport exist, and asks Facet for them.

import { clamp, html } from "../dom.js";

/** @import { View } from "./view.js" */

/** With no more rows than this, all are on the page, where the browser's own search finds them. */
const WHOLE_LIMIT = 200;
/** Browsers limit an element's height. Past this, one pixel of scrolling is more than one of rows. */
const HEIGHT_LIMIT = 16e6;
/** Facet builds no more for one list. */
const WINDOW_LIMIT = 1000;

export class RowWindow {
  #rowHeight = 1;
  #isUniform = true;
  /** @type {number | undefined} */
  #toReveal;
  #isAsking = false;
  #scrollTop = 0;
  /** Whether it was scrolled up, and has not been at the end since. */
  isScrolledBack = false;
  /** The last request and what it was made from, which a source that ignores it would otherwise get for ever. */
  #asked = "";

  /** @param {View} view @param {HTMLElement} sheet What is moved. @param {HTMLElement} rows Their parent. @param {HTMLElement} [header] */
  constructor(view, sheet, rows = sheet, header = undefined) {
    this.view = view;
    this.sheet = sheet;
    this.rows = rows;
    this.header = header;
    this.track = html("div", { class: "track" }, sheet);
    this.scroller = html("div", { class: "scroller" }, ...(header ? [header] : []), this.track);
    this.scroller.onscroll = () => {
      const { scrollTop, scrollHeight, clientHeight } = this.scroller;
      const isAtEnd = scrollHeight - clientHeight - scrollTop < this.#rowHeight;
      this.isScrolledBack = !isAtEnd && (this.isScrolledBack || scrollTop < this.#scrollTop);
      this.#scrollTop = scrollTop;
      this.#place();
    };
    new ResizeObserver(() => this.#place()).observe(this.scroller);
  }

  get start() {
    return this.view.number("start") ?? 0;
  }

  get count() {
    return this.view.number("count") ?? this.view.node.children.length;
  }

  /** How many rows the viewport shows. */
  get page() {
    return Math.max(1, Math.floor(this.#height / this.#rowHeight));
  }

  get #height() {
    return this.scroller.clientHeight - (this.header?.offsetHeight ?? 0);
  }

  get #isWhole() {
    return this.count <= WHOLE_LIMIT || this.view.number("count") === undefined;
  }

  /** The rows that the top of the viewport passes for each pixel of scrolling. */
  get #rowsPerPixel() {
    const last = this.count - (this.#isUniform ? this.#height / this.#rowHeight : 1);
    return (
      Math.max(0, last) / Math.max(1, Math.min(HEIGHT_LIMIT, this.count * this.#rowHeight) - this.#height)
    );
  }

  /** Has the next layout bring a row into view. @param {number | undefined} index */
  reveal(index) {
    this.#toReveal = index;
  }

  /** @param {number} rowHeight An estimate, unless they are uniform. @param {boolean} isUniform */
  layOut(rowHeight, isUniform) {
    [this.#rowHeight, this.#isUniform] = [rowHeight, isUniform];
    this.track.style.height = this.#isWhole ? "" : `${Math.min(HEIGHT_LIMIT, this.count * rowHeight)}px`;
    this.#place();
  }

  /** @param {number} index */
  #row(index) {
    return /** @type {HTMLElement | undefined} */ (this.rows.children[index - this.start]);
  }

  #place() {
    if (this.view.isGone || !this.scroller.isConnected) return;
    if (this.#isWhole) {
      this.sheet.style.top = "";
      this.#ask(0, this.count, 0);
      return this.#revealWhole();
    }
    this.#revealInWindow();
    const first = this.scroller.scrollTop * this.#rowsPerPixel;
    let above = (first - this.start) * this.#rowHeight;
    const row = this.#isUniform ? undefined : this.#row(Math.floor(first));
    if (row) above = row.offsetTop + (first % 1) * row.offsetHeight;
    if (row && this.#row(this.count - 1))
      above = Math.min(above, Math.max(0, this.sheet.offsetHeight - this.#height));
    this.sheet.style.top = `${Math.round(this.scroller.scrollTop - above)}px`;
    this.#ask(Math.floor(first), Math.floor(first) + this.page + 1, this.page + 10);
  }

  #revealWhole() {
    const row = this.#toReveal === undefined ? undefined : this.#row(this.#toReveal);
    if (!row) return;
    this.#toReveal = undefined;
    const lowest = Math.min(row.offsetTop, row.offsetTop + row.offsetHeight - this.#height);
    this.scroller.scrollTop = clamp(this.scroller.scrollTop, lowest, row.offsetTop);
  }

  #revealInWindow() {
    const index = this.#toReveal;
    if (index === undefined) return;
    this.#toReveal = undefined;
    // The first row that may be at the top while this one is in view.
    let first = this.#isUniform ? index + 1 - this.#height / this.#rowHeight : index;
    const row = this.#isUniform ? undefined : this.#row(index);
    const top = row ? row.offsetTop + row.offsetHeight - this.#height : Number.POSITIVE_INFINITY;
    while (row && (this.#row(first - 1)?.offsetTop ?? Number.NEGATIVE_INFINITY) >= top) first--;
    const scale = this.#rowsPerPixel || 1;
    this.scroller.scrollTop = clamp(
      this.scroller.scrollTop,
      Math.ceil(first / scale),
      Math.floor(index / scale),
    );
  }

  /** Asks for the rows from `first` up to `end`, and some around them, before any of them is missing. @param {number} first @param {number} end @param {number} spare */
  async #ask(first, end, spare) {
    const held = this.view.node.children.length;
    if (
      this.start <= Math.max(0, first - spare / 2) &&
      this.start + held >= Math.min(this.count, end + spare / 2)
    ) {
      this.#asked = "";
      return;
    }
    const start = Math.max(0, first - spare);
    const window = {
      start,
      count: Math.min(WINDOW_LIMIT, Math.max(WHOLE_LIMIT * Number(this.#isWhole), end + spare - start)),
    };
    const request = JSON.stringify([this.start, held, window]);
    if (this.#isAsking || request === this.#asked) return;
    [this.#isAsking, this.#asked] = [true, request];
    const failure = await this.view.emit("window", window);
    this.#isAsking = false;
    if (failure === "offline" || failure === "lost") this.#asked = "";
    else this.#place();
  }
}
