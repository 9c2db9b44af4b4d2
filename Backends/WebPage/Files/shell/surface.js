// A tree of nodes, the views that draw it, and its focus. A pane has one, and so has an overlay.

import { html, newID, setText, tabStops } from "../dom.js";
import { View } from "../nodes/view.js";
import { keepSelectedText } from "./selected-text.js";

/** @import { Pane } from "./pane.js" */
/** @import { Workspace } from "./workspace.js" */
/** @import { TreeNode } from "../nodes/view.js" */

/** An event can cross the change that takes its node away or disables it, and a lost connection is shown already. */
const HARMLESS = ["notFound", "denied", "offline", "lost"];

export class Surface {
  /** By node id. @type {Map<string, View>} */
  views = new Map();
  heading = html("h2", { id: newID() });
  body = html("div", { class: "pane-body" });
  /** Holds dialogs and toasts. */
  layer = html("div", { class: "pane-layer" });
  /** The node that is to get the focus next. @type {string | undefined} */
  wanted;
  /** Where the focus last was outside a dialog. @type {View | undefined} */
  #lastFocused;
  /** @type {View | undefined} */
  #root;

  /** @param {{feature: string} | {overlay: number}} address What names it in a request. @param {HTMLElement} element @param {Workspace} workspace */
  constructor(address, element, workspace) {
    this.address = address;
    this.element = element;
    this.workspace = workspace;
    element.tabIndex = -1;
    element.setAttribute("aria-labelledby", this.heading.id);
    element.append(this.heading, this.body, this.layer);
    element.addEventListener("focusin", () => {
      // What asked for the focus while another pane had it must not take it from where the user has put it.
      if (this.focusedView) this.wanted = undefined;
      if (!this.dialog) this.#lastFocused = this.focusedView ?? this.#lastFocused;
      workspace.focus.report(this);
    });
  }

  /** Itself, if it is a pane. @returns {Pane | undefined} */
  get pane() {
    return undefined;
  }

  get title() {
    return this.heading.textContent ?? "";
  }

  set title(title) {
    setText(this.heading, title);
  }

  get focusedView() {
    return this.element.contains(document.activeElement) ? View.around(document.activeElement) : undefined;
  }

  /** The one in front, which keeps the focus. */
  get dialog() {
    return [...this.layer.querySelectorAll("dialog")].at(-1);
  }

  /** Resolves, once the result has been drawn, to nothing or to the code of its failure. @param {object} event */
  async send(event) {
    try {
      await this.workspace.connection.request("event", { ...this.address, ...event });
    } catch (/** @type {any} */ error) {
      const hasRowGone = error.code === "notFound" && "row" in event;
      if (hasRowGone || !HARMLESS.includes(error.code))
        this.workspace.notices.warn(`${this.title}: ${error.message}`);
      return String(error.code);
    }
  }

  /** @param {string} [node] */
  focus(node) {
    this.wanted = node ?? this.wanted;
    if ((this.workspace.overlay ?? this) !== this) return;
    const scope = this.dialog ?? this.body;
    let known =
      this.views.get(this.wanted ?? "") ??
      this.views.get(this.#lastFocused?.node.id ?? "") ??
      this.#lastFocused;
    // A row's field that has gone leaves the focus to its list.
    while (known && (known.isGone || !known.focusTarget)) known = known.parent;
    const target = known && scope.contains(known.box) ? known.focusTarget : tabStops(scope)[0];
    if (this.#root) this.wanted = undefined;
    (target ?? this.dialog ?? this.element).focus({ preventScroll: !node && !this.dialog });
    // The change that brings the node may come after the request for it.
    if (node && !this.views.has(node)) this.wanted = node;
    // A window that is behind another gets no `focusin`.
    this.workspace.focus.report(this);
  }

  /** @param {TreeNode} node */
  draw(node) {
    if (node === this.#root?.node) return;
    const hadFocus = this.element.contains(document.activeElement);
    const [isFirst, dialog] = [!this.#root, this.dialog];
    const restoreSelection = keepSelectedText(this.element);
    if (this.#root?.node.id !== node.id || this.#root.node.kind !== node.kind) {
      this.#root?.remove();
      this.#root = new View(node, this);
      (this.#root.renderer.floats ? this.layer : this.body).append(this.#root.box);
    }
    this.#root.update(node);
    this.body.inert = Boolean(this.dialog);
    for (const view of this.views.values()) view.settle();
    const { body } = this;
    const wasOnFrame = [body, this.element].some((frame) => frame === document.activeElement);
    const hadNoControl = body.hasAttribute("tabindex");
    if (!body.querySelector("[tabindex='0'], input, button, select, textarea")) body.tabIndex = 0;
    else body.removeAttribute("tabindex");

    const active = document.activeElement;
    // The pane itself had the focus only for want of a control.
    const isHandedOn = wasOnFrame && hadNoControl && !body.hasAttribute("tabindex");
    const hasLostFocus = isHandedOn || !this.element.contains(active) || active?.matches(":disabled");
    if (hadFocus && (hasLostFocus || isFirst || this.wanted || dialog !== this.dialog)) this.focus();
    restoreSelection();
  }
}
