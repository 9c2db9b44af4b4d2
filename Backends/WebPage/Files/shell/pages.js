// The pages as tabs, and the panes of the one that is chosen. Only those panes are subscribed to.

import { html, part, set } from "../dom.js";
import { showTabs } from "../nodes/tabs.js";

/** @import { Layout, Shown, Workspace } from "./workspace.js" */
/** @import { Pane } from "./pane.js" */

/** @param {Layout} layout @returns {string[]} */
export const featuresOf = (layout) =>
  layout.feature ? [layout.feature] : (layout.row ?? layout.column ?? []).flatMap(featuresOf);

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

  /** The page that this tab was on, known by its title or, as that may follow a reference, by its layout. @param {Shown} shown */
  remembered({ pages }) {
    const { title, layout } = JSON.parse(sessionStorage.getItem("place") ?? "{}");
    const likeness = pages.map(
      (page) =>
        2 * Number(page.title === title) + Number(JSON.stringify(page.layout) === JSON.stringify(layout)),
    );
    return likeness.some(Boolean) ? likeness.indexOf(Math.max(...likeness)) : undefined;
  }

  /** Returns whether the panes were laid out anew, which takes the focus from them. @param {Shown} shown */
  show({ name, pages, page: index }) {
    const { panes, keyboard } = this.workspace;
    const page = pages[index];
    if (!page) return false;
    const titles = pages.map(({ title }) => title);
    sessionStorage.setItem("place", JSON.stringify(page));
    document.title = `${page.title} · ${name}`;
    part("name").toggleAttribute("data-repeats", titles.join().toLowerCase() === name.toLowerCase());
    showTabs(part("pages"), part("page"), titles, index, (chosen) =>
      this.workspace.steer("page", { page: chosen }),
    );

    const before = this.visible;
    this.visible = featuresOf(page.layout).flatMap((id) => panes.get(id) ?? []);
    for (const pane of before) if (!this.visible.includes(pane)) pane.unsubscribe();
    for (const pane of this.visible) {
      if (!pane.isSubscribed) keyboard.pauseUntil(pane.subscribe());
      pane.heading.toggleAttribute("data-repeats", this.visible.length === 1 && pane.title === page.title);
    }

    const layout = JSON.stringify([index, page.layout]);
    if (layout === this.#drawnLayout) return false;
    this.#drawnLayout = layout;
    for (const pane of before) pane.saveScrolling();
    part("page").replaceChildren(this.#arrange(page.layout, false));
    for (const pane of this.visible) pane.restoreScrolling();
    return true;
  }

  /** @param {number[]} alerting */
  mark(alerting) {
    for (const [index, tab] of [...part("pages").children].entries())
      set(tab, { "aria-description": alerting.includes(index) ? "alert" : undefined });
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
