// Text fields and editors. The browser edits at once, and each edit is sent with the text that it was made from.
// Facet applies it to what the field holds by then. Its text is shown again when every edit has been answered.

import { html, newID, resize, set, setText } from "../dom.js";
import { afterTab, onKey } from "../keys.js";
import { commonEnds, fitNumbers, indexAt, line, select, selectionOf, styledArea } from "./editing.js";
import { linkToOptions } from "./options.js";
import { styledSpan } from "./text.js";

/** @import { Renderer, View } from "./view.js" */

/** Keeps an input and its node in step. @param {View} view @param {HTMLInputElement | HTMLTextAreaElement} input @param {() => void} onText */
function bind(view, input, onText) {
  /** The text that the next edit is made from. */
  let base = "";
  let isComposing = false;
  /** Whether it holds typing that a lost connection may have kept from Facet. */
  let isUnsent = false;
  let shownSelection = "";
  /** Its selection while the focus is elsewhere. */
  let resting = { anchor: 0, cursor: 0 };

  function noteResting() {
    resting = selectionOf(input, input.value);
  }

  /** A browser's text has only line feeds. @param {string} text */
  const withEndings = (text) => (view.text("text").includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);

  /** @param {string} [before] */
  async function send(before) {
    base = input.value;
    view.pending++;
    const failure = await view.emit("change", withEndings(base), { before: before && withEndings(before) });
    isUnsent = failure === "offline" || failure === "lost";
    if (--view.pending === 0) view.renderer.update();
  }

  function edited() {
    onText();
    if (!isComposing && input.value !== base) send(base);
  }

  input.addEventListener("input", edited);
  // Tab would select all of a field. In a terminal a field keeps its cursor, and the same keys must leave the same text.
  input.addEventListener("blur", noteResting);
  input.addEventListener("focus", () => afterTab(() => select(input, input.value, resting)));
  input.addEventListener("compositionstart", () => {
    isComposing = true;
  });
  input.addEventListener("compositionend", () => {
    isComposing = false;
    edited();
  });
  input.addEventListener("selectionchange", () => {
    if (view.wants("select") && document.activeElement === input)
      view.propose("select", selectionOf(input, input.value));
  });

  /** Changes only what differs, so that the cursor keeps its place. @param {string} text */
  function show(text) {
    const [head, tail] = commonEnds(input.value, text);
    const isAtEnd = input.selectionStart === input.value.length;
    input.setRangeText(text.slice(head, text.length - tail), head, input.value.length - tail, "preserve");
    if (isAtEnd) input.setSelectionRange(input.value.length, input.value.length);
  }

  return {
    async submit() {
      if ((await view.propose("submit")) !== "lost") return;
      // It may have been submitted, so it must not come back as if it had not.
      isUnsent = false;
    },
    resume() {
      if (isUnsent) send();
    },
    update() {
      set(input, { placeholder: view.text("placeholder") || undefined });
      input.disabled = view.isDisabled;
      input.readOnly = view.isLocked;
      if (view.pending || isComposing || isUnsent) return;
      const text = view.text("text").replaceAll("\r\n", "\n");
      if (input.value !== text) show(text);
      base = input.value;
      const selection = JSON.stringify(view.props.selection);
      if (view.props.selection && selection !== shownSelection) select(input, text, view.props.selection);
      shownSelection = selection;
      if (document.activeElement !== input) noteResting();
      onText();
    },
  };
}

/** @param {View} view @returns {Renderer} */
export function textField(view) {
  const input = html("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
  });
  const offers = html("datalist", { id: newID() });
  // An input has one colour, so highlights are drawn over it, with its own letters hidden.
  const colored = html("div");
  const cover = html("div", { class: "highlights", "aria-hidden": "true" }, colored);
  const follow = () => colored.style.setProperty("translate", `${-input.scrollLeft}px`);
  input.addEventListener("scroll", follow);
  // WebKit does not say when a field scrolls, and does so only as it draws the next frame.
  const followLater = () => cover.hidden || requestAnimationFrame(() => setTimeout(follow));
  for (const type of ["selectionchange", "wheel", "blur"])
    input.addEventListener(type, followLater, { passive: true });
  const field = bind(view, input, () => {
    // A bold or italic letter is wider than the one under it.
    const highlights = view.records("highlights").map((each) => ({ ...each, bold: false, italic: false }));
    cover.hidden = highlights.length === 0 || view.props.secure === true;
    colored.replaceChildren(...(cover.hidden ? [] : highlightedLines(input.value, highlights).flat()));
    follow();
    followLater();
  });
  onKey(input, (key) => {
    if (key !== "enter" || !view.wants("submit")) return false;
    view.surface.workspace.keyboard.waitFor(field.submit());
    return true;
  });
  return {
    element: html("div", { class: "labelled text-field" }, input, cover, offers),
    settle: () => view.text("role") === "combobox" && linkToOptions(view, input),
    control: input,
    named: input,
    resume: field.resume,
    update() {
      const suggestions = view.list("suggestions");
      set(input, {
        type: view.props.secure === true ? "password" : "text",
        list: suggestions.length ? offers.id : undefined,
      });
      for (const [index, option] of resize(offers, suggestions.length, () => html("option")).entries()) {
        setText(option, String(suggestions[index]));
      }
      field.update();
    },
  };
}

/** The lines of a text, each as its plain and its highlighted parts. @param {string} text @param {Record<string, any>[]} highlights */
function highlightedLines(text, highlights) {
  /** @type {(Node | string)[][]} */
  const lines = [[]];
  let [index, offset] = [0, 0];
  /** @param {number} end @param {Record<string, any>} [style] */
  function add(end, style) {
    const length = indexAt(text.slice(index), end - offset);
    for (const [position, piece] of text
      .slice(index, index + length)
      .split("\n")
      .entries()) {
      if (position > 0) lines.push([]);
      if (piece) lines.at(-1)?.push(style ? styledSpan({ ...style, text: piece }) : piece);
    }
    [index, offset] = [index + length, Math.max(offset, end)];
  }
  for (const highlight of highlights) {
    add(Number(highlight.start) || 0);
    add(Number(highlight.end) || 0, highlight);
  }
  add(Number.POSITIVE_INFINITY);
  return lines;
}

/** @param {View} view @returns {Renderer} */
export function textEditor(view) {
  const { input, lines, sheet } = styledArea();
  const field = bind(view, input, () => {
    const isStyled = view.props.lineNumbers === true || view.list("highlights").length > 0;
    set(sheet, {
      "data-plain": isStyled ? undefined : "",
      "data-numbered": view.props.lineNumbers === true ? "" : undefined,
    });
    const parts = isStyled ? highlightedLines(input.value, view.records("highlights")) : [];
    fitNumbers(sheet, parts.length);
    lines.replaceChildren(...parts.map((content, index) => line(content, index + 1)));
  });
  return {
    element: html("div", { class: "scroller editor" }, sheet),
    control: input,
    named: input,
    ...field,
  };
}
