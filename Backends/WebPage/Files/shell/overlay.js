// The one modal dialog of the page itself: the palette, the help, a form or a question.

import { html, newID } from "../dom.js";

/** @type {HTMLDialogElement | undefined} */
let shown;

export function closeOverlay() {
  shown?.close();
  shown?.remove();
  shown = undefined;
}

/** @param {string} title @param {HTMLElement[]} content */
export function showOverlay(title, ...content) {
  closeOverlay();
  const heading = html("h2", { id: newID() }, title);
  const dialog = html(
    "dialog",
    { class: "overlay", "aria-labelledby": heading.id, closedby: "any" },
    heading,
    ...content,
  );
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  shown = dialog;
  return dialog;
}
