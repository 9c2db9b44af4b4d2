// A key goes to the viewer if that claims it, else to the control with the focus, else to the viewer if it is bound.
// While an answer is awaited that may change this, input is kept, and afterwards it is acted out in order.

import { RequestError } from "../connection.js";
import { isNativeKey, isTextInput, keyName, typesText } from "../keys.js";
import { imitate, imitateClick, insertText, isEditingKey } from "./imitation.js";

/** @import { Workspace } from "./workspace.js" */
/** @typedef {{moment: number, key?: string, replay: () => void}} Input */

/** The viewer's claims are about nodes. These controls are no nodes, so they have the keys first. */
const UNKNOWN_TO_VIEWER = "header *, #trail *, footer *, [role=menu] *, .finder *";

export class Keyboard {
  /** @type {Input[]} */
  #kept = [];
  #awaitedCount = 0;
  /** A key that has just left the focus where it was, and so need not wait for its own earlier presses. */
  #steadyKey = "";
  /** Every key that has been bound in this tab. @type {Set<string>} */
  #everBound = new Set();
  /** The viewer's `moment`, when it was drawn, and the one before. */
  #moment = { value: 0, since: 0, earlier: 0 };
  /** The text field that is being typed in. @type {Element | undefined} */
  #field;
  #isReleasing = false;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    addEventListener("keydown", (event) => this.#beforeControl(event), { capture: true });
    addEventListener("keydown", (event) => this.#afterControl(event));
    addEventListener("paste", (event) => {
      if (this.#kept.length === 0 && !this.#mustWait()) return;
      const text = event.clipboardData?.getData("text/plain") ?? "";
      this.#keep(event, () => insertText(text));
    });
    this.#keepClicksBehindKeys();
    for (const type of ["focusin", "input"]) {
      addEventListener(type, ({ target }) => {
        this.#steadyKey = "";
        if (isTextInput(target) && !target.readOnly) this.#field = target;
        else if (this.#field?.isConnected) this.#field = undefined;
      });
    }
  }

  /** Takes note of what has just been drawn. @param {number} moment @param {string[]} keys */
  follow(moment, keys) {
    for (const key of keys) this.#everBound.add(key);
    const { value } = this.#moment;
    if (moment !== value) this.#moment = { value: moment, since: performance.now(), earlier: value };
  }

  /** Has the viewer act on a key. @param {string} key @param {{focus?: object, moment?: number, repeat?: boolean}} details */
  press(key, details) {
    const focused = document.activeElement;
    const answer = this.workspace.ask("key", { key, moment: this.#moment.value, ...details });
    const wasSteady = key === this.#steadyKey;
    this.waitFor(
      answer.then(() => {
        this.#steadyKey =
          document.activeElement === focused && this.#awaitedCount === 1 ? key : this.#steadyKey;
      }),
    );
    if (wasSteady) this.#steadyKey = key;
  }

  /** Keeps later input until the answer to something that the person did, so that it reaches the field or the form that this brings. @param {Promise<unknown>} answer */
  waitFor(answer) {
    this.#field = undefined;
    return this.pauseUntil(answer);
  }

  /** The same, for an answer that takes no field away by the person's wish. @param {Promise<unknown>} answer */
  async pauseUntil(answer) {
    const { connection } = this.workspace;
    const focused = document.activeElement;
    this.#awaitedCount++;
    this.#steadyKey = "";
    await answer.catch((error) => error instanceof RequestError || reportError(error));
    // A feature asks for the focus in an effect, which is heard of just after the answer.
    const [next] = this.#kept;
    if (next && next.key !== this.#steadyKey && document.activeElement === focused)
      await connection.request("ping").catch(() => {});
    this.#awaitedCount--;
    // It was meant for a view that never came.
    if (!connection.isOpen && !isTextInput(document.activeElement)) this.#kept = [];
    this.release();
  }

  /** Has a key pressed again once Facet has answered all that it was sent. @param {KeyboardEvent} event */
  postpone(event) {
    this.#kept.push({ moment: this.#momentOf(event), replay: () => this.#replay(event) });
    this.pauseUntil(this.workspace.connection.request("ping"));
  }

  /** Acts out what was kept, as far as nothing more is awaited. */
  release() {
    if (this.#isReleasing) return;
    this.#isReleasing = true;
    try {
      while (this.#kept.length > 0 && !this.#mustWait(this.#kept[0].key)) {
        const input = this.#kept.shift();
        if (input?.moment === this.#moment.value) input.replay();
      }
    } finally {
      this.#isReleasing = false;
    }
  }

  /** @param {string} [key] */
  #mustWait(key) {
    if (this.#awaitedCount > 0 && key !== this.#steadyKey) return true;
    return key !== undefined && !this.workspace.focus.isKnown && !typesText(document.activeElement, key);
  }

  /** A busy page hears of a key some time after it was typed. @param {Event} event */
  #momentOf({ timeStamp }) {
    return timeStamp < this.#moment.since ? this.#moment.earlier : this.#moment.value;
  }

  /** @param {Event} event @param {() => void} replay @param {string} [key] */
  #keep(event, replay, key) {
    event.preventDefault();
    event.stopPropagation();
    this.#kept.push({ moment: this.#momentOf(event), key, replay });
  }

  /** A click would otherwise move the focus from under the keys that were typed before it. */
  #keepClicksBehindKeys() {
    let isBehind = false;
    const press = (/** @type {MouseEvent} */ event) => {
      isBehind = this.#kept.length > 0;
      if (isBehind) event.preventDefault();
      else this.#field = undefined;
    };
    const click = (/** @type {MouseEvent} */ event) => {
      if (!isBehind || !event.isTrusted) return;
      isBehind = false;
      const target = /** @type {Element} */ (event.target);
      this.#keep(event, () => imitateClick(target));
      // After this click has ended, as a box that it ticked is set back then.
      setTimeout(() => this.release());
    };
    addEventListener("mousedown", press, { capture: true });
    addEventListener("click", click, { capture: true });
  }

  /** @param {KeyboardEvent} event */
  #beforeControl(event) {
    const key = keyName(event);
    const target = document.activeElement ?? document.body;
    if (!key) return;
    if (!this.#isReleasing && (this.#kept.length > 0 || this.#mustWait(key))) {
      if (!this.#isBrowsers(key)) this.#keep(event, () => this.#replay(event), key);
    } else if (this.#hasLostField(key, target)) {
      event.preventDefault();
      event.stopPropagation();
      this.workspace.notices.warn("The field that you were typing in has closed. Press Escape to go on.");
    } else if (this.workspace.shown?.claims.includes(key)) {
      if (!typesText(target, key) && !target.matches(UNKNOWN_TO_VIEWER)) this.#pass(key, event);
    }
    if (key === "esc") this.workspace.notices.dismissOwn();
  }

  /** @param {KeyboardEvent} event */
  #afterControl(event) {
    const key = keyName(event);
    const { shown, connection } = this.workspace;
    if (!key || event.defaultPrevented || isNativeKey(document.activeElement ?? document.body, key)) return;
    // What has just been sent may bind more keys, and the viewer ignores one that means nothing.
    if (shown?.keys.includes(key) || (connection.isAwaiting && /^(.|enter|esc|delete)$/u.test(key)))
      this.#pass(key, event);
  }

  /** @param {string} key @param {KeyboardEvent} event */
  #pass(key, event) {
    event.preventDefault();
    const details = {
      focus: this.workspace.focus.place,
      moment: this.#momentOf(event),
      repeat: event.repeat,
    };
    this.press(key, details);
  }

  /** Whether it is the rest of a text whose field another person, a reload or a lost connection took away. @param {string} key @param {Element} target */
  #hasLostField(key, target) {
    if (this.#field?.isConnected !== false || isTextInput(target)) return false;
    if (/^(.|space|backspace|delete|enter|left|right)$/u.test(key)) return true;
    this.#field = undefined;
    return false;
  }

  /** Whether it is a shortcut such as Reload or Paste, which could not be acted out later. @param {string} key */
  #isBrowsers(key) {
    if (!/^(ctrl|super)\+|^f\d|^shift\+insert/.test(key) || isEditingKey(key) || this.#everBound.has(key))
      return false;
    const views = this.workspace.pages.visible.flatMap((pane) => [...pane.views.values()]);
    return key !== "f3" && !views.some((view) => view.keys.some((own) => own.key === key));
  }

  /** @param {KeyboardEvent} event */
  #replay(event) {
    const target = /** @type {HTMLElement} */ (document.activeElement);
    const copy = new KeyboardEvent("keydown", event);
    let isUntaken = false;
    // WebKit alone would act on some of these by itself, and so they would count twice.
    const hold = () => {
      isUntaken = !copy.defaultPrevented;
      copy.preventDefault();
    };
    addEventListener("keydown", hold);
    target.dispatchEvent(copy);
    removeEventListener("keydown", hold);
    if (isUntaken) imitate(keyName(event), event, target);
  }
}
