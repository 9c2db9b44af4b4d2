// A browser does nothing by itself for input that a script sends, so input that was kept waiting is acted out.

import { clamp, tabStops } from "../dom.js";
import { isTextInput, moved, typesText } from "../keys.js";
import { moveCursor } from "../nodes/cursor.js";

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
export const isEditingKey = (key) =>
  Boolean(editCommand(key)) || /^ctrl.*\+(left|right|home|end|backspace|delete)$/.test(key);

/** @param {string} key @param {KeyboardEvent} event @param {HTMLElement} target */
export function imitate(key, event, target) {
  if (key === "tab" || key === "shift+tab") {
    const stops = tabStops(document.querySelector(":modal") ?? document);
    stops.at((stops.indexOf(target) + (key === "tab" ? 1 : -1)) % stops.length)?.focus();
  } else if (isTextInput(target)) {
    imitateInText(key, event, target);
  } else if (key === "enter" || key === "space") {
    if (target.matches("button, input, a")) target.click();
  } else {
    imitateStep(key, target);
  }
}

/** @param {string} key @param {KeyboardEvent} event @param {HTMLInputElement | HTMLTextAreaElement} input */
function imitateInText(key, event, input) {
  const command = editCommand(key);
  if (command) {
    document.execCommand(command);
  } else if (/^(ctrl|alt)\+(backspace|delete)$/.test(key)) {
    if (input.selectionStart === input.selectionEnd)
      moveCursor(input, key.endsWith("delete") ? "ctrl+shift+right" : "ctrl+shift+left");
    document.execCommand("delete");
  } else if (/^(shift\+)?enter$/.test(key)) {
    if (input.matches("textarea")) document.execCommand("insertLineBreak");
  } else if (typesText(input, key)) {
    insertText(event.key);
  } else {
    moveCursor(input, key);
  }
}

/** The arrows on a choice, a slider or something that scrolls. @param {string} key @param {HTMLElement} target */
function imitateStep(key, target) {
  const step = { left: "up", right: "down" }[key] ?? key;
  if (target instanceof HTMLSelectElement) {
    // The first option is the placeholder.
    const index = moved(step, target.selectedIndex - 1, target.length - 1, 8);
    if (index === undefined) return;
    target.selectedIndex = index + 1;
    target.dispatchEvent(new Event("change"));
  } else if (target instanceof HTMLInputElement && target.type === "radio") {
    const all = document.getElementsByName(target.name);
    const next = all[moved(step, [...all].indexOf(target), all.length, 1) ?? -1];
    next?.focus();
    next?.click();
  } else if (target instanceof HTMLInputElement && target.type === "range") {
    const steps = { left: -1, down: -1, right: 1, up: 1, home: -Infinity, end: Infinity }[key];
    if (!steps) return;
    const value = target.valueAsNumber + steps * Number(target.step);
    target.valueAsNumber = clamp(value, Number(target.min), Number(target.max));
    target.dispatchEvent(new Event("input"));
  } else {
    const line = 40;
    const lines = moved(key, target.scrollTop / line, target.scrollHeight / line, target.clientHeight / line);
    if (lines !== undefined) target.scrollTop = lines * line;
  }
}

/** @param {string} text */
export function insertText(text) {
  if (isTextInput(document.activeElement)) document.execCommand("insertText", false, text);
}

/** @param {Element} target */
export function imitateClick(target) {
  const control = target.closest(
    ":is(.pane, .overlay) :is(input, button, select, textarea, [tabindex]), .pane",
  );
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
}
