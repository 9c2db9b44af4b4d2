// A node as it is on the page. A view lasts as long as its node's id, and so do its focus and scrolling.

import { html, set, tabStops } from "../dom.js";
import { applyBox } from "./box.js";
import { listen } from "./gestures.js";
import { kinds } from "./kinds.js";

/** @import { Surface } from "../shell/surface.js" */
/** @typedef {{id: string, kind: string, props: Record<string, any>, children: TreeNode[]}} TreeNode */
/**
 * What a kind makes of a view.
 * @typedef {object} Renderer
 * @property {HTMLElement} element
 * @property {() => void} update Shows `view.node`.
 * @property {HTMLElement} [control] What takes the focus.
 * @property {HTMLElement} [named] What needs an accessible name, which its neighbours may have to give.
 * @property {() => void} [settle] Called after each drawing of the pane, when all can be measured.
 * @property {() => void} [resume] Called after subscribing, as to a new connection.
 * @property {boolean} [floats] Whether it is shown above the pane, rather than in its parent.
 */

/** @type {WeakMap<Element, View>} */
const viewsByBox = new WeakMap();

export class View {
  /** @type {View[]} */
  children = [];
  isDisabled = false;
  isGone = false;
  /** How many values it has proposed that are not yet answered. Until then a control shows its own. */
  pending = 0;
  /** @type {Map<string, () => void>} */
  listeners = new Map();
  #isDrawn = false;

  /** @param {TreeNode} node @param {Surface} surface @param {View} [parent] */
  constructor(node, surface, parent) {
    this.node = node;
    this.surface = surface;
    this.parent = parent;
    this.box = html("div", { class: "node", "data-kind": node.kind });
    /** The box, or what a list has put around it. @type {HTMLElement} */
    this.outer = this.box;
    /** @type {Renderer} */
    this.renderer = (Object.hasOwn(kinds, node.kind) ? kinds[node.kind] : kinds.stack)(this);
    this.box.append(this.renderer.element);
    viewsByBox.set(this.box, this);
    surface.views.set(node.id, this);
  }

  /** The innermost view that holds an element. @param {Element | null} element */
  static around(element) {
    const box = element?.closest(".node");
    return box ? viewsByBox.get(box) : undefined;
  }

  get props() {
    return this.node.props;
  }

  // A prop of the wrong type counts as absent.

  /** @param {string} name */
  text(name) {
    return ["string", "number"].includes(typeof this.props[name]) ? String(this.props[name]) : "";
  }

  /** @param {string} name @returns {number | undefined} */
  number(name) {
    return Number.isFinite(this.props[name]) ? this.props[name] : undefined;
  }

  /** @param {string} name @returns {any[]} */
  list(name) {
    return Array.isArray(this.props[name]) ? this.props[name] : [];
  }

  /** @param {string} name @returns {Record<string, any>[]} */
  records(name) {
    return this.list(name).map((record) => (typeof record === "object" && record) || {});
  }

  get keys() {
    return this.isLocked ? [] : this.records("keys");
  }

  /** Whether its controls take no input. */
  get isLocked() {
    return this.isDisabled || !this.surface.workspace.canControl;
  }

  /** @param {string} event */
  wants(event) {
    return !this.isLocked && this.list("events").includes(event);
  }

  /** @returns {HTMLElement | undefined} */
  get focusTarget() {
    const own = this.renderer.control ?? this.box;
    return own.tabIndex >= 0 && !own.matches(":disabled") ? own : tabStops(this.box)[0];
  }

  /** Resolves to the code of its failure, if it fails. @param {string} type @param {unknown} [value] @param {object} [extra] */
  async emit(type, value, extra) {
    if (this.isGone || (type !== "window" && !this.surface.workspace.canControl)) return "denied";
    return this.surface.send({ target: this.node.id, type, value, ...extra });
  }

  /** Emits a control's value, and then shows what the feature made of it. @param {string} type @param {unknown} [value] @param {object} [extra] */
  async propose(type, value, extra) {
    this.pending++;
    const failure = await this.emit(type, value, extra);
    if (--this.pending === 0 && !this.isGone) {
      this.renderer.update();
      this.renderer.settle?.();
    }
    return failure;
  }

  /** @param {TreeNode} node */
  update(node) {
    const isDisabled = node.props.disabled === true || Boolean(this.parent?.isDisabled);
    if (this.#isDrawn && node === this.node && isDisabled === this.isDisabled) return;
    const hadAutofocus = this.#isDrawn && this.props.autofocus === true;
    [this.node, this.isDisabled, this.#isDrawn] = [node, isDisabled, true];
    if (node.props.autofocus === true && !hadAutofocus) this.surface.wanted = node.id;
    applyBox(this);
    this.renderer.update();
    listen(this);
    const { control } = this.renderer;
    if (control)
      set(control, {
        "aria-invalid": (node.props.invalid === true && !control.matches("button")) || undefined,
      });
    // A row's keys work while it is selected, and its list has the focus.
    const isListed = ["list", "table"].includes(this.parent?.node.kind ?? "");
    const takesKeys = this.wants("focus") || (this.keys.length > 0 && !isListed);
    const holdsControl = () =>
      this.renderer.element.querySelector("input, button, select, textarea, [tabindex]");
    set(this.box, { tabindex: takesKeys && !control && !holdsControl() ? 0 : undefined });
  }

  settle() {
    const { named, settle } = this.renderer;
    if (named) set(named, { "aria-label": this.#name() });
    settle?.();
  }

  /** Makes `container` hold the views of `nodes`. @param {HTMLElement} container @param {(box: HTMLElement) => HTMLElement} [wrap] */
  showChildren(container, wrap, nodes = this.node.children) {
    const old = new Map(this.children.map((child) => [child.node.id, child]));
    this.children = nodes.map((node) => {
      const kept = old.get(node.id);
      if (kept?.node.kind === node.kind) {
        old.delete(node.id);
        return kept;
      }
      const child = new View(node, this.surface, this);
      if (child.renderer.floats) this.surface.layer.append(child.box);
      else if (wrap) child.outer = wrap(child.box);
      return child;
    });
    for (const gone of old.values()) gone.remove();
    let next = container.firstChild;
    for (const [index, child] of this.children.entries()) {
      if (child.outer === next) next = next.nextSibling;
      else if (!child.renderer.floats) container.insertBefore(child.outer, next);
      child.update(nodes[index]);
    }
  }

  remove() {
    this.#retire();
    this.outer.remove();
  }

  #retire() {
    this.isGone = true;
    if (this.surface.views.get(this.node.id) === this) this.surface.views.delete(this.node.id);
    for (const stop of this.listeners.values()) stop();
    for (const child of this.children) child.#retire();
    if (this.renderer.floats) this.box.remove();
  }

  /** Its own words, or else the text beside it, or else the title around it. */
  #name() {
    const own = this.text("label") || this.text("title") || this.text("placeholder");
    if (own) return own;
    /** @param {View | undefined} view */
    const words = (view) => (view?.node.kind === "text" ? view.text("text").trim() : "");
    for (let /** @type {View} */ view = this; view.parent; view = view.parent) {
      const { children, props } = view.parent;
      const index = children.indexOf(view);
      const [before, after] = [words(children[index - 1]), words(children[index + 1])];
      const beside = this.node.kind === "toggle" ? after || before : before;
      const tab = view.parent.node.kind === "tabs" && view.parent.list("options")[props.selection];
      const found = (props.axis === "horizontal" && beside) || tab || view.parent.text("title");
      if (found) return found;
    }
    return this.surface.title;
  }
}
