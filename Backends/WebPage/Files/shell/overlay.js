// What the viewer shows above the panes, as a modal dialog. Only the viewer closes it.

import { button, html, newID, set } from "../dom.js";
import { keyCaps } from "../keys.js";
import { Surface } from "./surface.js";

/** @import { Hint, ShownOverlay, Workspace } from "./workspace.js" */

export class Overlay extends Surface {
  #hints = html("p", { class: "overlay-hints" });

  /** @param {ShownOverlay} shown @param {Workspace} workspace */
  constructor({ id, kind, title }, workspace) {
    const dialog = html("dialog", { class: "overlay", "data-overlay": kind, closedby: "any" });
    super({ overlay: id }, dialog, workspace);
    this.id = id;
    this.title = title;
    this.body.id = newID();
    if (kind === "question") set(dialog, { role: "alertdialog", "aria-describedby": this.body.id });

    const close = () => workspace.keyboard.press("esc", { focus: this.address });
    // A click outside it, or a phone's Back. The second of those in a row cannot be prevented.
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

  /** @param {Hint[]} hints */
  showHints(hints) {
    this.#hints.replaceChildren(
      ...hints.map(({ keys, action }) => html("span", {}, ...keyCaps(keys), action)),
    );
  }
}
