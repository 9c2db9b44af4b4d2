// Buttons for the actions that the viewer has on offer in a pane. The viewer decides what each does, and whether.

import { button, glyph, html, leaveFocus, set } from "../dom.js";
import { Menu } from "../menu.js";

/** @import { Pane } from "./pane.js" */
/** @import { Offer } from "./workspace.js" */

const GLYPHS = {
  others: "M3 8h.01M8 8h.01M13 8h.01",
  zoom: "M9.5 3H13v3.5M6.5 13H3V9.5M13 3 9.5 6.5M3 13l3.5-3.5",
  unzoom: "M13 6.5H9.5V3M3 9.5h3.5V13M9.5 6.5 13 3M6.5 9.5 3 13",
};

/** Those that ask first come last, where they are set apart. @param {Offer[]} offers */
const safestFirst = (offers) => offers.toSorted((a, b) => Number(a.asksFirst) - Number(b.asksFirst));

/** For a pointer: the keyboard has the keys and the palette. @param {keyof typeof GLYPHS} shape @param {string} label */
function toolButton(shape, label) {
  const attributes = {
    type: "button",
    class: `tool ${shape}`,
    "aria-label": label,
    title: label,
    tabindex: -1,
  };
  return html("button", attributes, glyph(GLYPHS[shape]));
}

/** @param {Offer[]} offers @param {(offer: Offer) => void} begin */
const menuItems = (offers, begin) =>
  safestFirst(offers).map((offer) => ({
    label: offer.label,
    detail: offer.key ?? "",
    isApart: offer.asksFirst,
    choose: () => begin(offer),
  }));

/** At the end of a pane's title: its actions, and the button that zooms it. */
export class PaneTools {
  #opener = toolButton("others", "Actions of this pane");
  #zoom = toolButton("zoom", "Zoom");
  #unzoom = toolButton("unzoom", "Show all panes");
  element = leaveFocus(html("div", { class: "tools" }, this.#opener, this.#zoom, this.#unzoom));

  /** @param {Pane} pane */
  constructor(pane) {
    this.pane = pane;
    const menu = new Menu(this.#opener, () => menuItems(this.#offers, ({ name }) => pane.begin(name)));
    set(menu.element, { "aria-labelledby": pane.heading.id });
    this.element.append(menu.element);
    this.#zoom.onclick = this.#unzoom.onclick = () => {
      pane.focus();
      pane.workspace.steer("command", { name: "zoom" });
    };
  }

  get #offers() {
    return this.pane.offers.filter(({ name, isOnRow }) => !isOnRow && name !== "mark");
  }

  update() {
    const { shown } = this.pane.workspace;
    const canZoom = Boolean(shown?.commands.some(({ name }) => name === "zoom"));
    this.#opener.hidden = this.#offers.length === 0;
    this.#zoom.hidden = !canZoom || Boolean(shown?.isZoomed);
    this.#unzoom.hidden = !canZoom || !shown?.isZoomed;
  }
}

/** At the end of a table's selected row: a button for each of its actions, or a menu where those would not fit. */
export class RowActions {
  #buttons = html("div", { class: "buttons" });
  #opener = toolButton("others", "Actions of this row");
  element = leaveFocus(html("div", { class: "row-actions", role: "gridcell" }, this.#buttons, this.#opener));
  /** @type {Offer[]} */
  offers = [];
  /** The id of the row that the pointer went down on. A refresh may put another there before it is released. */
  #row = "";

  /** @param {Pane} pane @param {() => string} selectedRow */
  constructor(pane, selectedRow) {
    this.pane = pane;
    this.selectedRow = selectedRow;
    this.menu = new Menu(this.#opener, () => {
      const row = selectedRow();
      return menuItems(this.offers, ({ name }) => pane.begin(name, row));
    });
    set(this.menu.element, { "aria-label": "Actions of this row" });
    this.element.onpointerdown = () => {
      this.#row = selectedRow();
    };
  }

  /** The pixels that the buttons take, roughly. @param {(text: string) => number} measure In the larger letters of a cell. */
  width(measure) {
    return this.offers.reduce((sum, { label }) => sum + Math.ceil((measure(label) * 12) / 14) + 22, 20);
  }

  /** @param {Offer[]} offers */
  show(offers) {
    if (JSON.stringify(offers) === JSON.stringify(this.offers)) return;
    this.offers = offers;
    this.#buttons.replaceChildren(
      ...safestFirst(offers).map(({ name, label, key, asksFirst }) =>
        button(label, (event) => this.#press(name, event), {
          tabindex: -1,
          title: key ? `${label} (${key})` : undefined,
          "data-apart": asksFirst ? "" : undefined,
        }),
      ),
    );
  }

  /** @param {string} name @param {MouseEvent} event */
  #press(name, { detail }) {
    // The first click of two may have selected the row, and brought this button under the pointer.
    if (detail < 2) this.pane.begin(name, this.#row || this.selectedRow());
    this.#row = "";
  }
}
