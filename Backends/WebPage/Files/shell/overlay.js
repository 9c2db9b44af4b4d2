// What the viewer shows above the panes, as a modal dialog. Only the viewer closes it.

import { button, html, newID, set } from "../dom.js";
import { keyCaps } from "../keys.js";
import { Surface } from "./surface.js";

/** @import { Hint, ShownOverlay, Workspace } from "./workspace.js" */

/** @param {HTMLDialogElement} dialog @param {() => void} act */
function onClickOutside(dialog, act) {
  // A drag that began inside, to select text, may end outside.
  dialog.onpointerdown = ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const isInside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    dialog.onclick = target === dialog && !isInside ? act : null;
  };
}

/** The pixels between a dialog and a row or the window's edge, as in overlays.css. */
const CLEARANCE = 10;

export class Overlay extends Surface {
  /** Whether it is about a row, which must stay in sight. */
  #isAboutRow;
  /** Where that row and the window's edges were when it was placed. */
  #placedFor = "";
  #hints = html("p", { class: "overlay-hints" });

  /** @param {ShownOverlay} shown @param {Workspace} workspace */
  constructor({ id, kind, title }, workspace) {
    const dialog = html("dialog", { class: "overlay", "data-overlay": kind });
    super({ overlay: id }, dialog, workspace);
    this.id = id;
    this.title = title;
    this.#isAboutRow = kind === "form" || kind === "question";
    this.body.id = newID();
    if (kind === "question") set(dialog, { role: "alertdialog", "aria-describedby": this.body.id });

    const close = () => workspace.keyboard.press("esc", { focus: this.address });
    // A stray click must not throw away what was typed into a form.
    if (kind !== "form") onClickOutside(dialog, close);
    // A phone's Back. The second of those in a row cannot be prevented.
    dialog.oncancel = (event) => {
      event.preventDefault();
      close();
    };
    dialog.onclose = close;
    // For a pointer: the keyboard has Escape, and Tab visits what it does in a terminal.
    dialog.append(this.#hints, button("×", close, { class: "close", "aria-label": "Close", tabindex: -1 }));
    document.body.append(dialog);
    dialog.showModal();
  }

  /** Stands clear of the selected row, on the side with more room, and leaves that row out of the shade. */
  place() {
    if (!this.#isAboutRow) return;
    const row = this.workspace.pages.focused?.body.querySelector(".row[aria-selected=true]");
    const scroller = row?.closest(".scroller");
    if (!row || !scroller) return;
    if (!this.#placedFor) row.scrollIntoView({ block: "nearest" });
    const { top, bottom } = row.getBoundingClientRect();
    const { left, right } = scroller.getBoundingClientRect();
    const sides = { top, bottom, left, right };
    const place = JSON.stringify([sides, innerHeight]);
    if (place === this.#placedFor) return;
    const { style, dataset } = this.element;
    const [above, below] = [top - 2 * CLEARANCE, innerHeight - bottom - 2 * CLEARANCE];
    // It keeps its side, as a dialog that jumps would put another button under the pointer.
    dataset.side ??= below >= this.element.offsetHeight || below >= above ? "below" : "above";
    for (const [side, pixels] of Object.entries(sides)) style.setProperty(`--row-${side}`, `${pixels}px`);
    this.#placedFor = place;
  }

  /** @param {Hint[]} hints */
  showHints(hints) {
    this.#hints.replaceChildren(
      ...hints.map(({ keys, action }) => html("span", {}, ...keyCaps(keys), action)),
    );
  }
}
