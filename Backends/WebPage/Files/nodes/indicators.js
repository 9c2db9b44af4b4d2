import { clamp, html, set, setText } from "../dom.js";

/** @import { Renderer, View } from "./view.js" */

/** A label, a bar and a reading. @param {View} view @param {HTMLProgressElement | HTMLMeterElement} bar @returns {Renderer} */
function labelledBar(view, bar) {
  const label = html("span");
  const reading = html("span", { class: "reading", "aria-hidden": true });
  return {
    element: html("div", { class: "labelled" }, label, bar, reading),
    named: bar,
    update() {
      const [min, max] = [view.number("minimum") ?? 0, view.number("maximum") ?? 1];
      const value = view.number("value") ?? min;
      const text = view.text("text") || `${Math.round(100 * clamp((value - min) / (max - min) || 0, 0, 1))}%`;
      setText(label, view.text("label"));
      setText(reading, text);
      set(bar, {
        min: bar instanceof HTMLMeterElement ? min : undefined,
        max,
        value,
        "aria-valuetext": text,
      });
    },
  };
}

/** @param {View} view */
export const progressBar = (view) => labelledBar(view, html("progress"));

/** @param {View} view */
export const gauge = (view) => labelledBar(view, html("meter"));

/** @param {View} view @returns {Renderer} */
export function spinner(view) {
  const label = html("span");
  const wheel = html("span", { class: "wheel", role: "progressbar" });
  return {
    element: html("div", { class: "labelled" }, wheel, label),
    named: wheel,
    update: () => setText(label, view.text("label")),
  };
}
