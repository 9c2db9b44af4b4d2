// Where a key goes: to the control with the focus, the views around it, the feature's actions, then the workspace.

import { tabStops } from "../dom.js";
import { isNativeKey, isTextInput, keyName } from "../keys.js";
import { startAction } from "./actions.js";
import { dismissNotices } from "./notices.js";

/** @import { Workspace } from "./workspace.js" */

export class Keyboard {
  /** Keys typed while an answer is awaited that may move the focus. @type {KeyboardEvent[]} */
  #held = [];
  #awaitedCount = 0;
  /** A key that need not wait for its own earlier presses. */
  #repeating = "";
  #isReplaying = false;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    addEventListener("keydown", (event) => this.#hold(event), { capture: true });
    addEventListener("keydown", (event) => {
      const key = keyName(event);
      if (key && !event.defaultPrevented && this.#route(key)) event.preventDefault();
    });
  }

  /** Keeps later keys until `answer`, so that on a slow link they reach the field or the form that it brings. @param {Promise<unknown>} answer */
  async waitFor(answer, repeating = "") {
    this.#awaitedCount++;
    this.#repeating = repeating;
    await answer.catch(() => {});
    this.#awaitedCount--;
    // They were meant for a view that never came.
    if (!this.workspace.connection.isOpen)
      this.#held = this.#held.filter(() => isTextInput(document.activeElement));
    while (this.#awaitedCount === 0 && this.#held.length > 0)
      this.#replay(/** @type {KeyboardEvent} */ (this.#held.shift()));
  }

  /** @param {KeyboardEvent} event */
  #hold(event) {
    const key = keyName(event);
    if (this.#isReplaying || this.#awaitedCount === 0 || !key || event.ctrlKey || event.metaKey) return;
    if (key === this.#repeating && this.#held.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    this.#held.push(event);
  }

  /** A browser does nothing by itself for a key that a script sends. @param {KeyboardEvent} event */
  #replay(event) {
    const target = /** @type {HTMLElement} */ (document.activeElement);
    this.#isReplaying = true;
    const isUntaken = target.dispatchEvent(new KeyboardEvent("keydown", event));
    this.#isReplaying = false;
    if (isUntaken) imitate(keyName(event), event.key, target);
  }

  /** @param {string} key */
  #route(key) {
    const { pages, commands } = this.workspace;
    if (document.querySelector(":modal") || isNativeKey(document.activeElement ?? document.body, key))
      return false;
    const pane = pages.focused;
    if (pane && this.workspace.canControl) {
      for (let view = pane.focusedView; view; view = view.parent) {
        const isCancel = key === "esc" && view.wants("cancel");
        if (isCancel || view.keys.some((own) => own.key === key)) {
          this.waitFor(isCancel ? view.emit("cancel") : view.emit("keyPress", key), isCancel ? "" : key);
          return true;
        }
        if (view.node.kind === "dialog") break;
      }
      const action = pane.dialog ? undefined : pane.actions.find(({ keys }) => keys.includes(key));
      if (action) {
        this.waitFor(startAction(pane, action), action.repeats ? key : "");
        return true;
      }
    }
    const command = commands.find(({ keys }) => keys.includes(key));
    if (command) command.run();
    else if (/^alt\+[1-9]$/.test(key)) pages.choose(Number(key.at(-1)) - 1);
    else return key === "esc" && dismissNotices();
    return true;
  }
}

/** Does what the browser would have done for a key. @param {string} key @param {string} character @param {HTMLElement} target */
function imitate(key, character, target) {
  if (key === "tab" || key === "shift+tab") {
    const stops = tabStops(document.querySelector(":modal") ?? document);
    stops.at((stops.indexOf(target) + (key === "tab" ? 1 : -1)) % stops.length)?.focus();
  } else if (key === "esc") {
    target.closest("dialog")?.matches(":modal") && target.closest("dialog")?.close();
  } else if (!isTextInput(target)) {
    if (key === "enter" || key === "space") target.matches("button, input") && target.click();
  } else if (key === "backspace" || key === "delete") {
    document.execCommand(key === "delete" ? "forwardDelete" : "delete");
  } else if (/^(left|right|up|down|home|end)$/.test(key)) {
    const unit = /left|right/.test(key) ? "character" : /up|down/.test(key) ? "line" : "lineboundary";
    getSelection()?.modify("move", /left|up|home/.test(key) ? "backward" : "forward", unit);
  } else if (key === "enter") {
    if (target.matches("textarea")) document.execCommand("insertLineBreak");
    else target.form?.requestSubmit();
  } else if ([...character].length === 1) {
    document.execCommand("insertText", false, character);
  }
}
