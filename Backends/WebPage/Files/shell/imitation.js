// A browser does nothing by itself for a key that a script sends, so a key that was kept waiting is acted out.

import { tabStops } from "../dom.js";
import { isTextInput } from "../keys.js";

/** @type {Record<string, string | undefined>} */
const EDIT_COMMANDS = {
  backspace: "delete",
  delete: "forwardDelete",
  "ctrl+a": "selectAll",
  "ctrl+x": "cut",
  "ctrl+z": "undo",
  "ctrl+Z": "redo",
};

/** @param {string} key */
const editCommand = (key) => EDIT_COMMANDS[key.replace("super+", "ctrl+")];

/** Of the keys with Control, whether this is one that can be acted out. @param {string} key */
export const isEditingKey = (key) => Boolean(editCommand(key)) || /^ctrl.*\+(left|right|home|end)$/.test(key);

/** @param {string} key @param {KeyboardEvent} event @param {HTMLElement} target */
export function imitate(key, event, target) {
  const command = editCommand(key);
  if (key === "tab" || key === "shift+tab") {
    const stops = tabStops(document.querySelector(":modal") ?? document);
    stops.at((stops.indexOf(target) + (key === "tab" ? 1 : -1)) % stops.length)?.focus();
  } else if (key === "esc") {
    target.closest("dialog")?.matches(":modal") && target.closest("dialog")?.close();
  } else if (!isTextInput(target)) {
    if (key === "enter" || key === "space") target.matches("button, input") && target.click();
  } else if (command) {
    document.execCommand(command);
  } else if (/(^|\+)(left|right|up|down|home|end)$/.test(key)) {
    const [step, leap] = event.ctrlKey ? ["word", "documentboundary"] : ["character", "lineboundary"];
    const unit = /left|right/.test(key) ? step : /up$|down/.test(key) ? "line" : leap;
    const direction = /left|up$|home/.test(key) ? "backward" : "forward";
    getSelection()?.modify(event.shiftKey ? "extend" : "move", direction, unit);
  } else if (key === "enter") {
    if (target.matches("textarea")) document.execCommand("insertLineBreak");
    else target.form?.requestSubmit();
  } else if ([...event.key].length === 1 && !/^(ctrl|super)\+|^alt\+\p{ASCII}$/u.test(key)) {
    insertText(event.key);
  }
}

/** @param {string} text */
export function insertText(text) {
  if (isTextInput(document.activeElement)) document.execCommand("insertText", false, text);
}
