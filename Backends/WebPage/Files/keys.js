// Keys, by the names that a config gives them.

import { html } from "./dom.js";

/** @type {Record<string, string>} */
const KEY_NAMES = {
  " ": "space",
  Escape: "esc",
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

/** Empty for a modifier alone, and while an input method has the keys. @param {KeyboardEvent} event */
export function keyName(event) {
  // WebKitGTK has no name for Tab while Shift is held.
  if (event.key === "Unidentified" && event.code === "Tab") return "shift+tab";
  // Safari ends a composition before it tells of the Enter that did so, which only this code gives away.
  if (
    event.isComposing ||
    event.keyCode === 229 ||
    /^(|Shift|Control|Alt|AltGraph|Meta|Dead|Process|Unidentified)$/.test(event.key ?? "")
  )
    return "";
  const isCharacter = [...event.key].length === 1 && event.key !== " ";
  if (isCharacter && event.getModifierState("AltGraph")) return event.key;
  // On a Mac, Option makes another letter of a key, which only a text has a use for.
  const isOption = event.altKey && isCharacter && event.key > "~" && !isTextInput(event.target);
  const plain = isOption ? /^(?:Key|Digit)(.)$/.exec(event.code)?.[1].toLowerCase() : undefined;
  const name = isCharacter ? (plain ?? event.key) : (KEY_NAMES[event.key] ?? event.key.toLowerCase());
  const held = [
    event.ctrlKey && "ctrl",
    event.altKey && "alt",
    event.shiftKey && !isCharacter && "shift",
    event.metaKey && "super",
  ];
  return [...held.filter(Boolean), name].join("+");
}

/** Leaves out those that browsers never pass to a page. @param {string} keys As in a hint: `enter, y`. */
export const keyCaps = (keys) =>
  keys
    .split(", ")
    .filter((key) => key && !/^(ctrl|super)\+[ntw]$/.test(key))
    .map((key) => html("kbd", {}, key));

/** @param {EventTarget | null} target @returns {target is HTMLInputElement | HTMLTextAreaElement} */
export const isTextInput = (target) =>
  target instanceof Element &&
  target.matches("textarea, input[type=text], input[type=password], input[type=search]");

/** Whether a key puts a character into this element. @param {Element | null} target @param {string} key */
export const typesText = (target, key) =>
  isTextInput(target) && !target.readOnly && /^(.|alt\+[^\p{ASCII}]|(shift\+)?space)$/u.test(key);

/** Whether the browser has a use of its own for a key on this element. @param {Element} target @param {string} key */
export function isNativeKey(target, key) {
  if (/^(ctrl|super)\+c$/.test(key)) return true;
  if (isTextInput(target)) {
    const isMultiline = target.matches("textarea, [list]");
    if (/(^|\+)(left|right|home|end)$|^(ctrl|super)\+[ac]$/.test(key)) return true;
    // With Alt they are left for a view to take, as in a terminal.
    if (isMultiline && /^(?!alt)(.*\+)?(up|down|pageup|pagedown)$/.test(key)) return true;
    if (target.readOnly) return false;
    if (target.matches("textarea") && /^(shift\+)?enter$/.test(key)) return true;
    return typesText(target, key) || /^(ctrl|super)\+[vxyzZ]$|(^|\+)(backspace|delete|insert)$/.test(key);
  }
  if (target.matches(".stack.scroller")) return /^(up|down|home|end|page\w+)$/.test(key);
  if (target.matches("select, [type=radio], [type=range]"))
    return /^(up|down|left|right|home|end|page\w+|space)$/.test(key);
  return target.matches("button, a, [type=checkbox]") && /^(space|enter)$/.test(key);
}

/** Takes the keys that `handle` returns true for. @param {HTMLElement} target @param {(key: string, event: KeyboardEvent) => boolean} handle */
export function onKey(target, handle) {
  target.addEventListener("keydown", (event) => {
    if (!event.defaultPrevented && handle(keyName(event), event)) event.preventDefault();
  });
}

let isTabDown = false;
for (const type of /** @type {const} */ (["keydown", "keyup"])) {
  addEventListener(type, (event) => (isTabDown = type === "keydown" && keyName(event).endsWith("tab")), {
    capture: true,
  });
}

/** If Tab is moving the focus, acts once it has done so. WebKit places the cursor only after the `focus` event. @param {() => void} act */
export function afterTab(act) {
  if (!isTabDown) return;
  const waiting = new AbortController();
  const finish = () => {
    if (!waiting.signal.aborted) act();
    waiting.abort();
  };
  addEventListener("keydown", finish, { capture: true, signal: waiting.signal });
  setTimeout(finish);
}

/** Where a key leads among `count` rows, if it is one that moves. @param {string} key @param {number} index @param {number} count @param {number} page */
export function moved(key, index, count, page) {
  /** @type {Record<string, number | undefined>} */
  const targets = {
    up: index - 1,
    down: index + 1,
    pageup: index - page,
    pagedown: index + page,
    home: 0,
    end: count - 1,
  };
  const target = targets[key];
  return target === undefined || count === 0 ? undefined : Math.max(0, Math.min(count - 1, target));
}
