// One feature, whose view is subscribed to while its page is shown.

import { html } from "../dom.js";
import { patched } from "../patch.js";
import { Surface } from "./surface.js";

/** @import { Workspace } from "./workspace.js" */
/** @import { TreeNode } from "../nodes/view.js" */

export class Pane extends Surface {
  isSubscribed = false;
  /** Absent while patches would not apply to it. @type {{view: TreeNode} | undefined} */
  #tree;
  /** @type {[Element, number, number][]} */
  #scrolling = [];

  /** @param {string} id @param {Workspace} workspace */
  constructor(id, workspace) {
    super({ feature: id }, html("section", { class: "pane" }), workspace);
    this.id = id;
  }

  async subscribe() {
    this.isSubscribed = true;
    this.#tree = undefined;
    try {
      this.#tree = { view: (await this.workspace.connection.request("subscribe", this.address)).view };
    } catch {
      this.isSubscribed = false;
      return;
    }
    this.draw(this.#tree.view);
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
