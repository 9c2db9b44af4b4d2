// The pages as tabs, and the panes of the one that is chosen. Only those panes are subscribed to.

import { html, part, set } from "../dom.js";
import { showTabs } from "../nodes/tabs.js";

/** @import { Layout, Outline, Workspace } from "./workspace.js" */
/** @import { Pane } from "./pane.js" */

/** @param {Layout} layout @returns {string[]} */
export const featuresOf = (layout) =>
  layout.feature ? [layout.feature] : (layout.row ?? layout.column ?? []).flatMap(featuresOf);

export class Pages {
  /** @type {Outline | undefined} */
  outline;
  index = 0;
  /** @type {Pane[]} */
  visible = [];
  /** The pane that gets keys. @type {Pane | undefined} */
  focused;
  #drawnLayout = "";

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
  }

  get titles() {
    return this.outline?.pages.map((page) => page.title) ?? [];
  }

  /** @param {Outline} outline */
  show(outline) {
    const wanted = this.outline
      ? this.titles[this.index]
      : (sessionStorage.getItem("page") ?? outline.startPage);
    this.outline = outline;
    const index = this.titles[this.index] === wanted ? this.index : this.titles.indexOf(wanted ?? "");
    this.choose(index >= 0 ? index : Math.min(this.index, outline.pages.length - 1));
  }

  /** @param {number} index */
  choose(index) {
    const page = this.outline?.pages[index];
    if (!page) return;
    this.index = index;
    sessionStorage.setItem("page", page.title);
    document.title = `${page.title} · ${this.outline?.name}`;
    const isNamedByTab = this.titles.join().toLowerCase() === this.outline?.name.toLowerCase();
    part("name").toggleAttribute("data-repeats", isNamedByTab);
    showTabs(part("pages"), part("page"), this.titles, index, (chosen) => this.choose(chosen));

    const { panes } = this.workspace;
    const before = this.visible;
    this.visible = featuresOf(page.layout).flatMap((id) => panes.get(id) ?? []);
    for (const pane of before) if (!this.visible.includes(pane)) pane.unsubscribe();
    for (const pane of this.visible) {
      pane.subscribe();
      pane.heading.toggleAttribute("data-repeats", this.visible.length === 1 && pane.title === page.title);
    }

    const layout = JSON.stringify([index, page.layout]);
    if (layout === this.#drawnLayout) return;
    this.#drawnLayout = layout;
    for (const pane of before) pane.saveScrolling();
    part("page").replaceChildren(this.#arrange(page.layout, false));
    for (const pane of this.visible) pane.restoreScrolling();
    if (!this.focused || !this.visible.includes(this.focused)) {
      this.focused = panes.get(this.outline?.focus[index] ?? "") ?? this.visible[0];
    }
    if (!part("pages").matches(":has(:focus-visible)")) this.focused?.focus();
  }

  /** @param {number} distance */
  step(distance) {
    this.choose((this.index + distance + this.titles.length) % this.titles.length);
  }

  focusNextPane() {
    const index = this.focused ? this.visible.indexOf(this.focused) : -1;
    this.visible[(index + 1) % this.visible.length]?.focus();
  }

  /** Goes to a page that has the feature, and gives it the focus. @param {string} feature @param {string} [node] */
  reveal(feature, node) {
    const pane = this.workspace.panes.get(feature);
    if (pane && !this.visible.includes(pane)) {
      this.choose(this.outline?.pages.findIndex((page) => featuresOf(page.layout).includes(feature)) ?? -1);
    }
    if (pane && this.visible.includes(pane)) pane.focus(node);
  }

  /** @param {Layout} layout @param {boolean} isInRow @returns {HTMLElement} */
  #arrange(layout, isInRow) {
    const parts = (layout.row ?? layout.column ?? []).map((child) =>
      this.#arrange(child, Boolean(layout.row)),
    );
    const pane = this.workspace.panes.get(layout.feature ?? "");
    const area = html("div", { class: "area" }, ...(pane ? [pane.element] : parts));
    set(area, {
      "data-axis": layout.row ? "row" : "column",
      "data-fixed": layout.size && !isInRow ? "" : undefined,
    });
    const size = `calc(${layout.size} * var(${isInRow ? "--cell" : "--row"}))`;
    area.style.setProperty("--share", layout.size ? `0 0 ${size}` : `${layout.weight ?? 1} 1 0`);
    return area;
  }
}
