// Where a key goes: to the control with the focus, the views around it, the feature's actions, then the workspace.

import { isNativeKey, isTextInput, keyName } from "../keys.js";
import { startAction } from "./actions.js";
import { imitate, insertText, isEditingKey } from "./imitation.js";
import { dismissNotices } from "./notices.js";

/** @import { Workspace } from "./workspace.js" */

export class Keyboard {
  /** Keys and pasted texts that came while an answer is awaited that may move the focus. @type {(KeyboardEvent | string)[]} */
  #held = [];
  #awaitedCount = 0;
  /** A key that need not wait for its own earlier presses. */
  #repeating = "";
  #isReplaying = false;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    addEventListener("keydown", (event) => this.#hold(event), { capture: true });
    addEventListener("paste", (event) => {
      if (this.#awaitedCount === 0) return;
      event.preventDefault();
      this.#held.push(event.clipboardData?.getData("text/plain") ?? "");
    });
    addEventListener("keydown", (event) => {
      const key = keyName(event);
      if (key && !event.defaultPrevented && this.#route(key)) event.preventDefault();
    });
  }

  /** Keeps later keys until `answer`, so that on a slow link they reach the field or the form that it brings. @param {Promise<unknown>} answer */
  async waitFor(answer, repeating = "") {
    this.#awaitedCount++;
    this.#repeating = repeating;
    const focused = document.activeElement;
    await answer.catch(() => {});
    // A feature asks for the focus in an effect, which is heard of just after the answer.
    const [next] = this.#held;
    const isRepeat = next instanceof KeyboardEvent && keyName(next) === repeating;
    if (next && !isRepeat && document.activeElement === focused)
      await this.workspace.connection.request("ping").catch(() => {});
    this.#awaitedCount--;
    // They were meant for a view that never came.
    if (!this.workspace.connection.isOpen)
      this.#held = this.#held.filter(() => isTextInput(document.activeElement));
    while (this.#awaitedCount === 0 && this.#held.length > 0) this.#replay(this.#held.shift() ?? "");
  }

  /** Has a key pressed again once Facet has answered all that it was sent. @param {KeyboardEvent} event */
  postpone(event) {
    this.#held.push(event);
    this.waitFor(this.workspace.connection.request("ping"));
  }

  /** @param {KeyboardEvent} event */
  #hold(event) {
    const key = keyName(event);
    if (this.#isReplaying || this.#awaitedCount === 0 || !key) return;
    // The others are the browser's own, which could not be acted out later.
    if ((event.ctrlKey || event.metaKey) && !isEditingKey(key) && !this.#isBound(key)) return;
    if (key === this.#repeating && this.#held.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    this.#held.push(event);
  }

  /** @param {string} key */
  #isBound(key) {
    const { pages, commands } = this.workspace;
    const actions = [...commands, ...(pages.focused?.actions ?? [])];
    const views = [...(pages.focused?.views.values() ?? [])];
    return (
      actions.some(({ keys }) => keys.includes(key)) ||
      views.some((view) => view.keys.some((own) => own.key === key))
    );
  }

  /** @param {KeyboardEvent | string} event */
  #replay(event) {
    if (typeof event === "string") return insertText(event);
    const target = /** @type {HTMLElement} */ (document.activeElement);
    this.#isReplaying = true;
    const isUntaken = target.dispatchEvent(new KeyboardEvent("keydown", event));
    this.#isReplaying = false;
    if (isUntaken) imitate(keyName(event), event, target);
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
