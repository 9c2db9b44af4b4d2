// One feature, whose view is subscribed to while its page is shown.

import { html, set } from "../dom.js";
import { patched } from "../patch.js";
import { PaneTools } from "./offers.js";
import { Surface } from "./surface.js";

/** @import { Offer, Workspace } from "./workspace.js" */
/** @import { TreeNode } from "../nodes/view.js" */

export class Pane extends Surface {
  isSubscribed = false;
  isInBar = false;
  /** @type {Offer[]} */
  offers = [];
  #tools = new PaneTools(this);
  /** Absent while patches would not apply to it. @type {{view: TreeNode} | undefined} */
  #tree;
  /** @type {[Element, number, number][]} */
  #scrolling = [];

  /** @param {string} id @param {Workspace} workspace */
  constructor(id, workspace) {
    super({ feature: id }, html("section", { class: "pane" }), workspace);
    this.id = id;
    this.heading.after(this.#tools.element);
  }

  get pane() {
    return this;
  }

  /** @param {Offer[]} offers */
  showOffers(offers) {
    const hasChanged = JSON.stringify(offers) !== JSON.stringify(this.offers);
    this.offers = offers;
    this.#tools.update();
    if (hasChanged) for (const view of this.views.values()) view.settle();
  }

  /** Has the viewer begin an action, as its key would. @param {string} action @param {string} [row] The id of the row that it is meant for. */
  begin(action, row) {
    const { workspace } = this;
    return workspace.steer("action", { feature: this.id, action, row, moment: workspace.shown?.moment });
  }

  async subscribe() {
    this.isSubscribed = true;
    this.#tree = undefined;
    // What it holds may be of another row, from its page's last visit.
    set(this.body, { "aria-busy": true });
    try {
      this.#tree = { view: (await this.workspace.connection.request("subscribe", this.address)).view };
    } catch {
      this.isSubscribed = false;
      return;
    }
    this.draw(this.#tree.view);
    set(this.body, { "aria-busy": undefined });
    if (document.activeElement === this.element) this.focus();
    for (const view of this.views.values()) view.renderer.resume?.();
  }

  unsubscribe() {
    this.isSubscribed = false;
    this.workspace.connection.request("unsubscribe", this.address).catch(() => {});
  }

  /** @param {any[]} operations */
  patch(operations) {
    if (!this.#tree) return;
    this.#tree = patched(this.#tree, operations);
    this.draw(this.#tree.view);
    this.workspace.overlay?.place();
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
}
