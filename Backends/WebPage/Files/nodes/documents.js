// A textViewer or a documentEditor: the rows of its window in a textarea. The source keeps the history and searches.

import { html, set, setText } from "../dom.js";
import { onKey } from "../keys.js";
import { copy } from "../shell/notices.js";
import {
  CRLF,
  commonEnds,
  fitNumbers,
  line,
  NO_BREAK,
  offsetAt,
  select,
  selectionOf,
  styledArea,
} from "./editing.js";
import { styledSpan } from "./text.js";
import { RowWindow } from "./window.js";

/** @import { Renderer, View } from "./view.js" */

/** As `.sheet` in controls.css. */
const LINE_HEIGHT = 20;

/** @param {View} view @param {HTMLElement} text Where the focus goes back to. */
function findBar(view, text) {
  const input = html("input", { type: "search", "aria-label": "Find", placeholder: "Find" });
  const count = html("span", { class: "muted", role: "status" });
  const element = html("div", { class: "labelled", hidden: "" }, input, count);
  /** @param {number} skip @param {boolean} backward */
  function find(skip, backward) {
    const { anchor = 0, cursor = 0 } = view.props.selection ?? {};
    view.emit("find", { text: input.value, from: Math.min(anchor, cursor) + skip, backward });
  }
  input.oninput = () => find(0, false);
  onKey(input, (key) => {
    if (key === "enter" || key === "shift+enter") find(Number(key === "enter"), key !== "enter");
    else if (key !== "esc") return false;
    if (key === "esc") {
      element.hidden = true;
      text.focus({ preventScroll: true });
    }
    return true;
  });
  return {
    element,
    open() {
      element.hidden = false;
      input.focus();
      input.select();
    },
    update() {
      const { found } = view.props;
      setText(
        count,
        !found
          ? ""
          : found.index === undefined
            ? `${found.count} found`
            : `${found.index + 1} of ${found.count}`,
      );
    },
  };
}

/** @param {View} view @returns {Renderer} */
export function documentText(view) {
  const { input, lines, sheet } = styledArea();
  const rows = new RowWindow(view, sheet, lines);
  const finder = findBar(view, input);
  /** The textarea's text, with the line breaks as the source has them. */
  let text = "";
  let offset = 0;
  /** The textarea's selection as it last was set or sent. One past the window is cut short there. */
  let known = "";
  let shownSelection = "";
  let isComposing = false;

  const plain = () => text.replace(/[\udc00\udc01]/gu, "\n");
  const noteSelection = () => JSON.stringify(selectionOf(input, text, offset));

  function edited() {
    if (isComposing || input.value !== plain())
      lines.replaceChildren(...input.value.split("\n").map((row) => line([row])));
    if (isComposing || input.value === plain()) return;
    const [head, tail] = commonEnds(plain(), input.value);
    // Among equal letters, the cursor says which one is new.
    const shift = Math.max(0, Math.min(head, input.value.length - tail - input.selectionEnd));
    const isShiftable = shift > 0 && plain().endsWith(input.value.slice(input.value.length - tail - shift));
    const [start, kept] = isShiftable ? [head - shift, tail + shift] : [head, tail];
    const inserted = input.value.slice(start, input.value.length - kept);
    const edit = {
      start: offset + offsetAt(text, start),
      end: offset + offsetAt(text, text.length - kept),
      text: inserted,
    };
    const isElsewhere = isPastWindow();
    text = text.slice(0, start) + inserted + text.slice(text.length - kept);
    known = noteSelection();
    if (isElsewhere)
      view.pane.workspace.keyboard.waitFor(view.propose("edit", { ...edit, ...sourceRange() }));
    else view.propose("edit", edit);
  }

  function sourceRange() {
    const { anchor = 0, cursor = 0 } = view.props.selection ?? {};
    return { start: Math.min(anchor, cursor), end: Math.max(anchor, cursor) };
  }

  /** Whether the source's selection, or its cursor, is not all in the textarea. */
  function isPastWindow() {
    const { start, end } = sourceRange();
    return !view.pending && (start < offset || end > offset + offsetAt(text, text.length));
  }

  /** @param {boolean} cut */
  async function copyFromSource(cut) {
    if (!(await view.emit("copy", { cut }))) copy(String(view.props.copied?.text ?? ""));
  }

  input.oninput = edited;
  input.addEventListener("compositionstart", () => {
    isComposing = true;
  });
  input.addEventListener("compositionend", () => {
    isComposing = false;
    edited();
  });
  input.addEventListener("selectionchange", () => {
    if (isComposing || noteSelection() === known || !view.wants("select")) return;
    known = noteSelection();
    view.propose("select", JSON.parse(known));
  });
  onKey(input, (pressed) => {
    const key = pressed.replace("super+", "ctrl+");
    const { keyboard } = view.pane.workspace;
    const length = view.number("length") ?? 0;
    const range = { "ctrl+a": [0, length], "ctrl+home": [0, 0], "ctrl+end": [length, length] }[key];
    const step = { "ctrl+z": "undo", "ctrl+Z": "redo", "ctrl+y": "redo" }[key];
    if (range && view.wants("select"))
      keyboard.waitFor(view.propose("select", { anchor: range[0], cursor: range[1] }));
    else if (step && view.wants(step)) keyboard.waitFor(view.propose(step));
    else if (key === "ctrl+f" && view.wants("find")) finder.open();
    else if (/^ctrl\+[cx]$/.test(key) && view.wants("copy") && isPastWindow())
      copyFromSource(key === "ctrl+x" && !input.readOnly);
    else return false;
    return true;
  });

  function showRows() {
    const endings = view.list("endings");
    const { children } = view.node;
    let number = view.number("line") ?? 1;
    let isContinued = view.props.continues === true;
    text = "";
    offset = view.number("offset") ?? 0;
    const drawn = children.map(({ props }, index) => {
      const words = String(props.text ?? "");
      const ending = endings[index] ?? 1;
      text += words + (index === children.length - 1 ? "" : [NO_BREAK, "\n", CRLF][ending]);
      const row = line(
        Array.isArray(props.spans) ? props.spans.map(styledSpan) : [words],
        isContinued ? undefined : number,
      );
      isContinued = ending === 0;
      if (!isContinued) number++;
      return row;
    });
    lines.replaceChildren(...drawn);
    if (input.value !== plain()) input.value = plain();
  }

  return {
    element: html("div", { class: "tabbed editor" }, rows.scroller, finder.element),
    control: input,
    named: input,
    update() {
      set(input, {
        placeholder: view.text("placeholder") || undefined,
        wrap: view.props.wraps === false ? "off" : undefined,
      });
      set(sheet, {
        "data-numbered": view.props.lineNumbers === true ? "" : undefined,
        "data-unwrapped": view.props.wraps === false ? "" : undefined,
      });
      fitNumbers(sheet, view.number("lineCount") ?? rows.count);
      input.readOnly = !view.wants("edit");
      finder.update();
      if (view.pending || isComposing) return;
      showRows();
      const { selection } = view.props;
      if (selection) select(input, text, selection, offset);
      known = noteSelection();
      if (JSON.stringify(selection) !== shownSelection) rows.reveal(selection?.row);
      shownSelection = JSON.stringify(selection);
    },
    settle: () => rows.layOut(LINE_HEIGHT, view.props.wraps === false),
  };
}
