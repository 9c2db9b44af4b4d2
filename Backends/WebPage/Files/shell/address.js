// The viewer's address is the URL's fragment, so that Back, Forward, a reload and a link all lead to the same place.
// A feature's own screens are no part of a link, so each entry of the history holds them as its state.

import { isTokenInAddress } from "../token.js";

/** @import { View } from "../nodes/view.js" */
/** @import { Workspace } from "./workspace.js" */

/** @param {View} stack */
const nameOf = (stack) => JSON.stringify([stack.surface.address, stack.node.id]);

/** The titles of a stack's screens, as far as a depth. @param {View} stack */
const wayIn = (stack, depth = stack.number("selection") ?? 0) => stack.list("options").slice(1, depth + 1);

export class Address {
  /** Whether the person has done anything since the last entry. An entry for a change that came by itself would trap Back. */
  #hasActed = false;
  /** How many moves through the history the viewer has yet to make. */
  #moveCount = 0;
  /** The URL as it was last seen. A browser changes it a little before it says so. */
  #known = location.href;
  /** The stacks of screens that have been drawn. @type {Set<View>} */
  #stacks = new Set();

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    addEventListener("hashchange", () => this.#follow());
    addEventListener("popstate", () => this.#followScreens());
    for (const type of ["keydown", "click", "change"]) {
      addEventListener(type, () => (this.#hasActed = true), { capture: true });
    }
  }

  /** What the URL says, if it names a place. */
  get wanted() {
    return location.hash.startsWith("#/") ? location.hash.slice(1) : undefined;
  }

  /** Has Back and Forward move through a stack's screens. @param {View} stack */
  track(stack) {
    this.#stacks.add(stack);
    this.update();
  }

  get #shownStacks() {
    for (const stack of this.#stacks) if (stack.isGone) this.#stacks.delete(stack);
    return [...this.#stacks].filter(({ box }) => box.isConnected);
  }

  /** Makes the URL say where the viewer is. */
  update() {
    const { shown } = this.workspace;
    if (!shown?.address || this.#moveCount > 0 || location.href !== this.#known) return;
    const url = new URL(`#${shown.address}`, location.href);
    const ways = Object.fromEntries(this.#shownStacks.map((stack) => [nameOf(stack), wayIn(stack)]));
    if (url.href === location.href && JSON.stringify(ways) === JSON.stringify(history.state ?? {})) return;
    const hasMoved =
      url.href !== location.href ||
      Object.entries(ways).some(([name, way]) => way.length !== (history.state?.[name] ?? way).length);
    try {
      history[hasMoved && this.#hasActed && this.wanted ? "pushState" : "replaceState"](ways, "", url);
      [this.#known, this.#hasActed] = [location.href, this.#hasActed && !hasMoved];
    } catch {
      // Browsers limit how often the history may change, which a held arrow can pass.
      setTimeout(() => this.update(), 1000);
    }
  }

  async #followScreens() {
    this.#hasActed = false;
    this.#moveCount++;
    for (const stack of this.#shownStacks) {
      const [way, depth] = [history.state?.[nameOf(stack)], stack.number("selection") ?? 0];
      if (!Array.isArray(way) || way.length === depth) continue;
      // Forward leads only to the very screens that were left.
      if (way.length < depth || JSON.stringify(way) === JSON.stringify(wayIn(stack, way.length)))
        await stack.emit("select", way.length);
    }
    this.#moveCount--;
    this.update();
  }

  async #follow() {
    // An address that differs only in its fragment does not load the page again by itself.
    if (isTokenInAddress()) return location.reload();
    const { workspace, wanted } = this;
    [this.#known, this.#hasActed] = [location.href, false];
    // With no connection, the next one starts from the URL.
    if (wanted && workspace.connection.isOpen) {
      this.#moveCount++;
      await workspace.steer("page", { address: wanted });
      this.#moveCount--;
    }
    this.update();
  }
}
