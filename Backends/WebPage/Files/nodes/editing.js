// What fields, editors and documents share: offsets, differences, and styled text under a textarea.

import { html, set } from "../dom.js";

// A textarea has only line feeds. In a document's text, these stand for those that are not one byte.
// Half of a surrogate pair is in no text that Facet sends.
export const NO_BREAK = "\udc00";
export const CRLF = "\udc01";

/** @param {string} character */
function sizeOf(character) {
  if (character === NO_BREAK || character === CRLF) return character === CRLF ? 2 : 0;
  const point = character.codePointAt(0) ?? 0;
  return point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
}

/** The bytes of UTF-8 before an index. @param {string} text @param {number} index */
export function offsetAt(text, index) {
  let offset = 0;
  for (const character of text.slice(0, index)) offset += sizeOf(character);
  return offset;
}

/** @param {string} text @param {number} offset */
export function indexAt(text, offset) {
  let [index, rest] = [0, offset];
  for (const character of text) {
    if (rest <= 0) break;
    rest -= sizeOf(character);
    index += character.length;
  }
  return index;
}

/** How much two texts have in common at their starts, and then at their ends. @param {string} old @param {string} text */
export function commonEnds(old, text) {
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head++;
  if (/[\ud800-\udbff]/.test(old[head - 1] ?? "")) head--;
  while (tail < shorter - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  if (tail > 0 && /[\udc00-\udfff]/.test(old.at(-tail) ?? "")) tail--;
  return [head, tail];
}

/** @param {HTMLInputElement | HTMLTextAreaElement} input @param {string} text What the input shows. */
export function selectionOf(input, text, base = 0) {
  const [start, end] = [input.selectionStart, input.selectionEnd].map(
    (index) => base + offsetAt(text, index ?? 0),
  );
  return input.selectionDirection === "backward"
    ? { anchor: end, cursor: start }
    : { anchor: start, cursor: end };
}

/** @param {HTMLInputElement | HTMLTextAreaElement} input @param {string} text @param {Record<string, any>} selection */
export function select(input, text, selection, base = 0) {
  const [anchor, cursor] = [selection.anchor, selection.cursor].map((offset) =>
    indexAt(text, Number(offset) - base),
  );
  input.setSelectionRange(
    Math.min(anchor, cursor),
    Math.max(anchor, cursor),
    cursor < anchor ? "backward" : "forward",
  );
}

/** A textarea cannot style its text, so its own is clear, and `lines` shows the same beneath it. */
export function styledArea() {
  const input = html("textarea", { spellcheck: false, autocapitalize: "off" });
  const lines = html("div", { class: "lines", "aria-hidden": true });
  // An input method may paint behind its letters, which would hide those beneath.
  input.addEventListener("compositionstart", () => input.classList.add("composing"));
  input.addEventListener("compositionend", () => input.classList.remove("composing"));
  return { input, lines, sheet: html("div", { class: "sheet" }, lines, input) };
}

/** Gives the line numbers the room that the last one needs. @param {HTMLElement} sheet @param {number} count */
export const fitNumbers = (sheet, count) =>
  sheet.style.setProperty("--digits", String(Math.max(2, String(count).length)));

/** @param {(Node | string)[]} content @param {number} [number] */
export const line = (content, number) => html("div", { "data-number": number }, ...content);

/** Shows an edit before its styles are known. Lines that it left alone keep theirs. @param {HTMLElement} lines @param {string} text */
export function showUnstyled(lines, text) {
  const [old, rows] = [[...lines.children], text.split("\n")];
  const shorter = Math.min(old.length, rows.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head].textContent === rows[head]) head++;
  while (tail < shorter - head && old.at(-1 - tail)?.textContent === rows.at(-1 - tail)) tail++;
  const fresh = rows.slice(head, rows.length - tail).map((row) => line([row], 0));
  lines.replaceChildren(...old.slice(0, head), ...fresh, ...old.slice(old.length - tail));
  let number = Number(old.find((row) => row.hasAttribute("data-number"))?.getAttribute("data-number") ?? 1);
  for (const row of lines.querySelectorAll("[data-number]")) set(row, { "data-number": number++ });
}
