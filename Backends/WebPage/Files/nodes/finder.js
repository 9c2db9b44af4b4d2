// The bar that searches a document. The source does the searching, and selects the match.

import { html, setText } from "../dom.js";
import { onKey } from "../keys.js";

/** @import { View } from "./view.js" */

/** A place in the textarea's text, as one in the lines beneath it. @param {HTMLElement} lines @param {number} index @returns {[Node, number]} */
function placeAt(lines, index) {
  let rest = index;
  for (const row of lines.children) {
    const texts = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { length } = /** @type {Text} */ (texts.currentNode);
      if (rest <= length) return [texts.currentNode, rest];
      rest -= length;
    }
    if (rest-- === 0) return [row, 0];
  }
  return [lines, lines.children.length];
}

export class Finder {
  #input = html("input", { type: "search", "aria-label": "Find", placeholder: "Find" });
  #count = html("span", { class: "muted", role: "status" });
  element = html("div", { class: "labelled finder", hidden: "" }, this.#input, this.#count);
  /** Whether Enter ends it, as in a terminal, rather than going to the next match. */
  #isQuick = false;

  /** @param {View} view @param {HTMLTextAreaElement} text @param {HTMLElement} lines */
  constructor(view, text, lines) {
    this.view = view;
    this.text = text;
    this.lines = lines;
    this.#input.oninput = () => this.#find(0, false);
    this.#input.onblur = () => CSS.highlights?.delete("match");
    onKey(this.#input, (key) => {
      if (key === "esc" || (key === "enter" && this.#isQuick)) this.#close();
      else return this.#step(key.replace("enter", "f3"));
      return true;
    });
  }

  /** Takes a key that was pressed in the text. A viewer has a pager's letters too. @param {string} key */
  press(key) {
    if (!this.view.wants("find")) return false;
    const isViewer = this.text.readOnly;
    if (key !== "ctrl+f" && !(isViewer && key === "/"))
      return this.#step((isViewer && { n: "f3", N: "shift+f3" }[key]) || key);
    this.#isQuick = key === "/";
    this.element.hidden = false;
    this.#input.focus();
    this.#input.select();
    return true;
  }

  update() {
    const { found } = this.view.props;
    const words =
      found?.index === undefined ? `${found?.count} found` : `${found.index + 1} of ${found.count}`;
    setText(this.#count, found ? words : "");
    if (document.activeElement !== this.#input) return;
    // A textarea shows its selection only while it has the focus.
    const match = new Range();
    match.setStart(...placeAt(this.lines, this.text.selectionStart));
    match.setEnd(...placeAt(this.lines, this.text.selectionEnd));
    CSS.highlights?.set("match", new Highlight(match));
  }

  #close() {
    this.element.hidden = true;
    this.text.focus({ preventScroll: true });
  }

  /** @param {string} key */
  #step(key) {
    if (!this.#input.value || (key !== "f3" && key !== "shift+f3")) return false;
    this.#find(Number(key === "f3"), key !== "f3");
    return true;
  }

  /** @param {number} skip @param {boolean} backward */
  #find(skip, backward) {
    const { anchor = 0, cursor = 0 } = this.view.props.selection ?? {};
    const from = Math.min(anchor, cursor) + skip;
    const answer = this.view.emit("find", { text: this.#input.value, from, backward });
    // The next step starts from the match that this one finds.
    if (skip || backward) this.view.surface.workspace.keyboard.waitFor(answer);
  }
}
