// The browser moves the focus, and the viewer is told, as what a key means depends on it.

/** @import { Surface } from "./surface.js" */
/** @import { Workspace } from "./workspace.js" */

export class Focus {
  /** Where it is, or last was while it is in the page's own bars. @type {{feature?: string, overlay?: number, node?: string} | undefined} */
  place;
  /** The last feature that it was in. @type {string | undefined} */
  feature;
  #unanswered = 0;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
  }

  /** Whether the viewer's `keys` and `claims` are for this place. */
  get isKnown() {
    return this.#unanswered === 0;
  }

  /** @param {Surface} surface */
  async report(surface) {
    const place = { ...surface.address, node: surface.focusedView?.node.id };
    if (JSON.stringify(place) === JSON.stringify(this.place)) return;
    this.place = place;
    if ("feature" in place) this.feature = place.feature;
    this.#unanswered++;
    await this.workspace.connection.request("focus", place).catch(() => {});
    this.#unanswered--;
    this.workspace.keyboard.release();
  }

  /** Does as the viewer has done, and leaves it to the viewer to learn where that led. @param {string | null} feature @param {string} [node] */
  moveTo(feature, node) {
    if (!this.workspace.overlay) this.place = undefined;
    this.workspace.panes.get(feature ?? "")?.focus(node);
  }
}
