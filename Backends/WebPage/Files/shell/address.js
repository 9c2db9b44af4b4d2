// The viewer's address is the URL's fragment, so that Back, Forward, a reload and a link all lead to the same place.

import { isTokenInAddress } from "../token.js";

/** @import { Workspace } from "./workspace.js" */

export class Address {
  /** Whether the person has done anything since the last entry. An entry for a change that came by itself would trap Back. */
  #hasActed = false;
  /** How many moves through the history the viewer has yet to make. */
  #moveCount = 0;
  /** The URL as it was last seen. A browser changes it a little before it says so. */
  #known = location.href;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    addEventListener("hashchange", () => this.#follow());
    for (const type of ["keydown", "click", "change"]) {
      addEventListener(type, () => (this.#hasActed = true), { capture: true });
    }
  }

  /** What the URL says, if it names a place. */
  get wanted() {
    return location.hash.startsWith("#/") ? location.hash.slice(1) : undefined;
  }

  /** Makes the URL say where the viewer is. */
  update() {
    const { shown } = this.workspace;
    if (!shown?.address || this.#moveCount > 0 || location.href !== this.#known) return;
    const url = new URL(`#${shown.address}`, location.href);
    if (url.href === location.href) return;
    try {
      history[this.#hasActed && this.wanted ? "pushState" : "replaceState"](null, "", url);
      [this.#known, this.#hasActed] = [location.href, false];
    } catch {
      // Browsers limit how often the history may change, which a held arrow can pass.
      setTimeout(() => this.update(), 1000);
    }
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
