// The viewer's newest notice, with the earlier ones folded behind it.
// Below it may be one of the page's own, for what only a browser can know.

import { button, html, link, part, setText } from "../dom.js";

/** @import { Notice, Workspace } from "./workspace.js" */

/** @param {() => void} dismiss */
const dismissButton = (dismiss) => button("×", dismiss, { class: "close", "aria-label": "Dismiss" });

function ring() {
  if (!navigator.userActivation?.hasBeenActive) return;
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  tone.connect(new GainNode(audio, { gain: 0.05 })).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(audio.currentTime + 0.15);
}

export class Notices {
  /** By the JSON of each, so that a screen reader hears it once. @type {Map<string, HTMLElement>} */
  #drawn = new Map();
  #posted = html("div", { class: "posted", "data-folded": "" });
  #earlierCount = 0;
  #unfold = button("", () => this.#fold(!this.#posted.hasAttribute("data-folded")), {
    class: "unfold",
    hidden: "",
  });
  #dropped = html("p", { class: "notice muted", hidden: "" });
  /** @type {HTMLElement | undefined} */
  #own;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    this.#posted.append(this.#dropped);
    part("notices").append(this.#unfold, this.#posted);
  }

  /** @param {Notice[]} notices @param {number} droppedCount */
  show(notices, droppedCount) {
    const old = this.#drawn;
    this.#drawn = new Map();
    for (const notice of notices.toReversed()) {
      const name = JSON.stringify(notice);
      const element = old.get(name) ?? this.#make(notice);
      if (!old.delete(name)) (notice.kind === "job" ? part("jobs") : this.#posted).prepend(element);
      this.#drawn.set(name, element);
    }
    for (const gone of old.values()) gone.remove();
    setText(this.#dropped, `and ${droppedCount} that are no longer kept`);
    this.#dropped.hidden = droppedCount === 0;
    const earlier = notices.filter(({ kind }) => kind !== "job").slice(1);
    this.#earlierCount = earlier.length + droppedCount;
    this.#unfold.toggleAttribute(
      "data-urgent",
      earlier.some(({ isUrgent }) => isUrgent),
    );
    this.#fold(this.#earlierCount === 0 || this.#posted.hasAttribute("data-folded"));
  }

  /** @param {boolean} isFolded */
  #fold(isFolded) {
    this.#posted.toggleAttribute("data-folded", isFolded);
    setText(this.#unfold, isFolded ? `${this.#earlierCount} earlier` : "Only the newest");
    this.#unfold.hidden = this.#earlierCount === 0;
  }

  /** @param {string} text @param {HTMLElement[]} controls */
  warn(text, ...controls) {
    this.dismissOwn();
    const parts = [
      html("span", { role: "alert" }, text),
      ...controls,
      dismissButton(() => this.dismissOwn()),
    ];
    this.#own = html("div", { class: "notice", "data-notice": "warning" }, ...parts);
    part("notices").append(this.#own);
  }

  dismissOwn() {
    this.#own?.remove();
  }

  /** A browser may allow it only straight after a click or a key. @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      const field = html("textarea", { readonly: "", "aria-label": "Text to copy" }, text);
      field.onfocus = () => field.select();
      this.warn("The browser did not allow copying. Copy it from here:", field);
    }
  }

  /** @param {string} address */
  open(address) {
    const anchor = link(address, address);
    if (!anchor) return;
    if (navigator.userActivation?.isActive) anchor.click();
    else this.warn("The browser did not allow opening", anchor);
  }

  /** @param {Notice} notice */
  #make({ id, kind, label, text, isUrgent, hasOutput }) {
    const isAlert = isUrgent || ["warning", "failedReload", "failedBuild"].includes(kind);
    // Such as a line of the config, with a caret under the mistake.
    const words = html("span", { class: text.includes("\n") ? "listing" : undefined }, text);
    const message = html("span", { role: isAlert ? "alert" : "status" }, html("b", {}, label), " ", words);
    const element = html("div", { class: "notice", "data-notice": isUrgent ? "urgent" : kind }, message);
    const output = () => this.workspace.steer("notice", { id, open: true });
    if (hasOutput) element.append(button(kind === "job" ? "Output or cancel" : "Output", output));
    if (kind === "job") element.prepend(html("span", { class: "wheel" }));
    else element.append(dismissButton(() => this.workspace.steer("notice", { id })));
    if (isUrgent) ring();
    return element;
  }
}
