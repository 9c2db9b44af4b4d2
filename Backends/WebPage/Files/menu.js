// A menu that opens beside a button.

import { button, html, resize, set } from "./dom.js";
import { moved, onKey } from "./keys.js";

/** @typedef {{label: string, detail?: string, isDisabled?: boolean, isApart?: boolean, choose: () => void}} MenuItem */

export class Menu {
  element = html("div", { class: "menu", role: "menu", popover: "auto" });

  /** @param {HTMLButtonElement} opener @param {() => MenuItem[]} [items] Called as it opens. */
  constructor(opener, items) {
    const { element } = this;
    set(opener, { "aria-haspopup": "menu" });
    opener.popoverTargetElement = element;
    element.addEventListener("beforetoggle", ({ newState }) => {
      if (newState !== "open") return;
      if (items) this.show(items());
      this.#placeBeside(opener);
    });
    element.addEventListener("toggle", () => element.matches(":popover-open") && this.#enabled[0]?.focus());
    onKey(element, (key) => {
      const enabled = this.#enabled;
      const current = enabled.indexOf(/** @type {HTMLElement} */ (document.activeElement));
      const index = moved(key, current, enabled.length, 8);
      if (index !== undefined) enabled[index].focus();
      if (key === "esc" || key === "tab") element.hidePopover();
      return index !== undefined || key === "esc";
    });
  }

  get #enabled() {
    return /** @type {HTMLElement[]} */ ([...this.element.querySelectorAll("button:enabled")]);
  }

  /** @param {MenuItem[]} items */
  show(items) {
    const make = () => button("", () => {}, { role: "menuitem", tabindex: -1 });
    for (const [index, entry] of resize(this.element, items.length, make).entries()) {
      const { label, detail = "", isDisabled = false, isApart, choose } = items[index];
      entry.replaceChildren(label, html("span", { class: "muted" }, detail));
      entry.disabled = isDisabled;
      entry.toggleAttribute("data-apart", Boolean(isApart));
      entry.onclick = () => {
        this.element.hidePopover();
        choose();
      };
    }
  }

  /** Its size is not known yet, so it opens towards where there is more room. @param {HTMLElement} opener */
  #placeBeside(opener) {
    const { left, right, bottom, top } = opener.getBoundingClientRect();
    const [isAbove, isLeftward] = [top > innerHeight * 0.6, left > innerWidth - right];
    const { style } = this.element;
    style.inset = "auto";
    style[isAbove ? "bottom" : "top"] = `${(isAbove ? innerHeight - top : bottom) + 4}px`;
    style[isLeftward ? "right" : "left"] = `${isLeftward ? innerWidth - right : left}px`;
    style.maxHeight = `${(isAbove ? top : innerHeight - bottom) - 12}px`;
  }
}
