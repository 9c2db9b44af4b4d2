// A textViewer or a documentEditor: the rows of its window in a textarea. The source keeps the history and searches.

import { html, set } from "../dom.js";
import { onKey } from "../keys.js";
import { moveCursor } from "./cursor.js";
import {
  CRLF,
  commonEnds,
  fitNumbers,
  line,
  NO_BREAK,
  offsetAt,
  select,
  selectionOf,
  showUnstyled,
  styledArea,
} from "./editing.js";
import { Finder } from "./finder.js";
import { styledSpan } from "./text.js";
import { RowWindow } from "./window.js";

/** @import { Renderer, View } from "./view.js" */

/** As `.sheet` in controls.css. */
const LINE_HEIGHT = 20;

/** @param {View} view @returns {Renderer} */
export function documentText(view) {
  const { input, lines, sheet } = styledArea();
  const rows = new RowWindow(view, sheet, lines);
  const finder = new Finder(view, input, lines);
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
    showUnstyled(lines, input.value);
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
      view.surface.workspace.keyboard.waitFor(view.propose("edit", { ...edit, ...sourceRange() }));
    else view.propose("edit", edit);
  }

  function sendSelection() {
    if (isComposing || !known || noteSelection() === known || !view.wants("select")) return;
    known = noteSelection();
    view.propose("select", JSON.parse(known));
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
    if (!(await view.emit("copy", { cut })))
      view.surface.workspace.notices.copy(String(view.props.copied?.text ?? ""));
  }

  input.oninput = edited;
  // A browser scrolls to the cursor, though a viewer shows none.
  input.onfocus = () => {
    const { scrollTop } = rows.scroller;
    if (input.readOnly && !view.props.selection)
      requestAnimationFrame(() => rows.scroller.scrollTo({ top: scrollTop }));
  };
  input.addEventListener("compositionstart", () => {
    isComposing = true;
  });
  input.addEventListener("compositionend", () => {
    isComposing = false;
    edited();
  });
  input.addEventListener("selectionchange", sendSelection);
  onKey(input, (pressed, event) => {
    const key = pressed.replace("super+", "ctrl+");
    const { keyboard } = view.surface.workspace;
    const length = view.number("length") ?? 0;
    const range = { "ctrl+a": [0, length], "ctrl+home": [0, 0], "ctrl+end": [length, length] }[key];
    const step = { "ctrl+z": "undo", "ctrl+Z": "redo", "ctrl+y": "redo" }[key];
    if (range) shownSelection = "";
    if (range && view.wants("select"))
      keyboard.waitFor(view.propose("select", { anchor: range[0], cursor: range[1] }));
    else if (step && view.wants(step)) keyboard.waitFor(view.propose(step));
    else if (key === "y" && input.readOnly && view.wants("copy")) copyFromSource(false);
    else if (/^ctrl\+[cx]$/.test(key) && view.wants("copy") && isPastWindow())
      copyFromSource(key === "ctrl+x" && !input.readOnly);
    else return finder.press(key) || (!input.readOnly && pressAtCursor(key, event));
    return true;
  });

  /** What the textarea cannot do alone, as it holds only a window and does not scroll. @param {string} key @param {KeyboardEvent} event */
  function pressAtCursor(key, event) {
    if (!/(^|\+)(backspace|delete|left|right|home|end|(page)?(up|down))$/.test(key)) return false;
    const { start, end } = sourceRange();
    if (event.isTrusted && start === end && isPastWindow()) {
      rows.reveal(view.props.selection?.row ?? 0);
      view.renderer.settle?.();
      view.surface.workspace.keyboard.postpone(event);
      return true;
    }
    if (!/^(shift\+)?page/.test(key)) return false;
    for (let count = 0; count < rows.page; count++) moveCursor(input, key.replace("page", ""));
    return true;
  }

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
    if (input.value === plain()) return;
    input.value = plain();
    input.setSelectionRange(0, 0);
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
      // A browser tells of a move a little later, and the source's cursor must not undo it meanwhile.
      sendSelection();
      if (view.pending || isComposing) return;
      showRows();
      const { selection } = view.props;
      if (selection) select(input, text, selection, offset);
      known = noteSelection();
      finder.update();
      if (JSON.stringify(selection) !== shownSelection) rows.reveal(selection?.row);
      shownSelection = JSON.stringify(selection);
    },
    settle: () => rows.layOut(LINE_HEIGHT, view.props.wraps === false),
  };
}
