// The panes of the current page, in its layout and its bar. Only those are subscribed to.

import { html, part, set } from "../dom.js";

/** @import { Layout, Shown, Workspace } from "./workspace.js" */
/** @import { Pane } from "./pane.js" */

/** The cells that a pane of a grid is wide at least, unless a `size` says. */
const GRID_WIDTH = 36;

/** @param {Layout} layout */
const partsOf = (layout) => layout.row ?? layout.column ?? layout.grid ?? [];

/** @param {Layout} layout @returns {string[]} */
export const featuresOf = (layout) =>
  layout.feature ? [layout.feature] : partsOf(layout).flatMap(featuresOf);

export class Pages {
  /** @type {Pane[]} */
  visible = [];
  #drawnLayout = "";

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
  }

  /** The pane that the browser's focus is in, or last was in. */
  get focused() {
    const { panes, focus } = this.workspace;
    return panes.get(focus.feature ?? "");
  }

  /** Returns whether the panes were laid out anew, which takes the focus from them. @param {Shown} shown */
  show({ pages, page: index, isZoomed, focus }) {
    const { panes, keyboard } = this.workspace;
    const page = pages[index];
    if (!page) return false;
    const all = featuresOf(page.layout);
    const layout =
      isZoomed && focus.feature && all.includes(focus.feature) ? { feature: focus.feature } : page.layout;
    const inBar = (page.bar ?? []).flatMap((id) => panes.get(id) ?? []);

    const before = this.visible;
    this.visible = [...inBar, ...featuresOf(layout).flatMap((id) => panes.get(id) ?? [])];
    for (const pane of before) if (!this.visible.includes(pane)) pane.unsubscribe();
    for (const pane of this.visible) {
      if (!pane.isSubscribed) keyboard.pauseUntil(pane.subscribe());
      pane.isInBar = inBar.includes(pane);
      pane.heading.toggleAttribute("data-repeats", all.join() === pane.id && pane.title === page.title);
    }

    const drawn = JSON.stringify([index, layout, page.bar]);
    if (drawn === this.#drawnLayout) return false;
    this.#drawnLayout = drawn;
    for (const pane of before) pane.saveScrolling();
    part("bar").replaceChildren(...inBar.map(({ element }) => element));
    part("bar").hidden = inBar.length === 0;
    part("page").replaceChildren(this.#arrange(layout, false));
    for (const pane of this.visible) pane.restoreScrolling();
    return true;
  }

  /** @param {Layout} layout @param {boolean} isInRow @returns {HTMLElement} */
  #arrange(layout, isInRow) {
    const parts = partsOf(layout).map((child) => this.#arrange(child, !layout.column));
    const pane = this.workspace.panes.get(layout.feature ?? "");
    const area = html("div", { class: "area" }, ...(pane ? [pane.element] : parts));
    set(area, {
      "data-axis": layout.grid ? "grid" : layout.row ? "row" : "column",
      "data-fixed": layout.size && !isInRow ? "" : undefined,
    });
    const size = `calc(${layout.size} * var(${isInRow ? "--cell" : "--row"}))`;
    area.style.setProperty("--share", layout.size ? `0 0 ${size}` : `${layout.weight ?? 1} 1 0`);
    if (layout.grid) {
      const cells = Math.max(1, ...layout.grid.map(({ size }) => size ?? GRID_WIDTH));
      area.style.setProperty("--least", `calc(${cells} * var(--cell))`);
    }
    return area;
  }
}
