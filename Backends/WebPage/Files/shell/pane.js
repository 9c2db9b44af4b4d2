// One feature: its tree of nodes, the views that draw it, and its focus.

import { html, newID, setText, tabStops } from "../dom.js";
import { View } from "../nodes/view.js";
import { patched } from "../patch.js";
import { showHints } from "./help.js";
import { notify } from "./notices.js";

/** @import { Action, Workspace } from "./workspace.js" */
/** @import { TreeNode } from "../nodes/view.js" */

/** An event can cross the change that takes its node away or disables it, and a lost connection is shown already. */
const HARMLESS = ["notFound", "denied", "offline", "lost"];

export class Pane {
  title = "";
  /** @type {Action[]} */
  actions = [];
  isSubscribed = false;
  /** By node id. @type {Map<string, View>} */
  views = new Map();
  heading = html("h2", { id: newID() });
  body = html("div", { class: "pane-body" });
  /** Holds dialogs and toasts. */
  layer = html("div", { class: "pane-layer" });
  element = html(
    "section",
    { class: "pane", "aria-labelledby": this.heading.id, tabindex: -1 },
    this.heading,
    this.body,
    this.layer,
  );
  /** The node that is to get the focus next. @type {string | undefined} */
  wanted;
  /** Where the focus last was outside a dialog. @type {View | undefined} */
  #lastFocused;
  /** Absent while patches would not apply to it. @type {{view: TreeNode} | undefined} */
  #tree;
  /** @type {View | undefined} */
  #root;
  /** @type {[Element, number, number][]} */
  #scrolling = [];

  /** @param {string} id @param {Workspace} workspace */
  constructor(id, workspace) {
    this.id = id;
    this.workspace = workspace;
    this.element.addEventListener("focusin", () => {
      workspace.pages.focused = this;
      // What asked for the focus while another pane had it must not take it from where the user has put it.
      if (this.focusedView) this.wanted = undefined;
      if (!this.dialog) this.#lastFocused = this.focusedView ?? this.#lastFocused;
    });
  }

  get focusedView() {
    return this.element.contains(document.activeElement) ? View.around(document.activeElement) : undefined;
  }

  /** The one in front, which keeps the focus. */
  get dialog() {
    return [...this.layer.querySelectorAll("dialog")].at(-1);
  }

  /** @param {string} title @param {Action[]} actions */
  describe(title, actions) {
    this.title = title;
    this.actions = actions;
    setText(this.heading, title);
  }

  async subscribe() {
    if (this.isSubscribed) return;
    this.isSubscribed = true;
    this.#tree = undefined;
    try {
      this.#tree = {
        view: (await this.workspace.connection.request("subscribe", { feature: this.id })).view,
      };
    } catch {
      this.isSubscribed = false;
      return;
    }
    this.#draw();
    for (const view of this.views.values()) view.renderer.resume?.();
  }

  unsubscribe() {
    this.isSubscribed = false;
    this.workspace.connection.request("unsubscribe", { feature: this.id }).catch(() => {});
  }

  /** @param {any[]} operations */
  patch(operations) {
    if (!this.#tree) return;
    this.#tree = patched(this.#tree, operations);
    this.#draw();
  }

  /** Resolves, once the result has been drawn, to nothing or to the code of its failure. @param {object} event */
  async send(event) {
    try {
      await this.workspace.connection.request("event", { feature: this.id, ...event });
    } catch (/** @type {any} */ error) {
      if (!HARMLESS.includes(error.code)) notify(`${this.title}: ${error.message}`, "warning");
      return String(error.code);
    }
  }

  /** @param {string} [node] */
  focus(node) {
    this.workspace.pages.focused = this;
    this.wanted = node ?? this.wanted;
    if (document.querySelector(":modal")) return;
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
  }

  saveScrolling() {
    const scrolled = [...this.element.querySelectorAll("*")].filter(
      (part) => part.scrollTop || part.scrollLeft,
    );
    this.#scrolling = scrolled.map((part) => [part, part.scrollLeft, part.scrollTop]);
  }

  restoreScrolling() {
    for (const [part, left, top] of this.#scrolling) part.scrollTo(left, top);
  }

  #draw() {
    const node = this.#tree?.view;
    if (!node) return;
    const hadFocus = this.element.contains(document.activeElement);
    const [isFirst, dialog] = [!this.#root, this.dialog];
    if (this.#root?.node.id !== node.id || this.#root.node.kind !== node.kind) {
      this.#root?.remove();
      this.#root = new View(node, this);
      (this.#root.renderer.floats ? this.layer : this.body).append(this.#root.box);
    }
    this.#root.update(node);
    this.body.inert = Boolean(this.dialog);
    for (const view of this.views.values()) view.settle();
    const { body } = this;
    if (!body.querySelector("[tabindex='0'], input, button, select, textarea")) body.tabIndex = 0;
    else body.removeAttribute("tabindex");

    const active = document.activeElement;
    const hasLostFocus = hadFocus && (!this.element.contains(active) || active?.matches(":disabled"));
    if (hadFocus && (hasLostFocus || isFirst || this.wanted || dialog !== this.dialog)) this.focus();
    if (hadFocus) showHints(this.workspace);
  }
}
