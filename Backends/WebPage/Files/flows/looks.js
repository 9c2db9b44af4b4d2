// How an element's text is drawn, in the words that a flow's `see` has for that.
import { cssColor } from "../colors.js";
import { html } from "../dom.js";
import { alphaOf } from "./sight.js";

/** @typedef {{styles: string[], colors: string[]}} Look */

/** In the order in which a report prefers them. */
const COLOR_NAMES = [
  ...["success", "warning", "error", "accent", "muted", "text", "background", "border", "selection"],
  ...["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"],
];

export class Looks {
  /** @type {Look[]} */
  all = [];
  /** The names of each colour, by what the browser computes for it. @type {Map<string, string[]>} */
  #names = new Map();
  /** @type {Map<string, number>} */
  #indices = new Map();

  constructor() {
    const names = [...COLOR_NAMES, ...Array(256).keys()];
    const samples = names
      .filter((name) => cssColor(name).startsWith("var"))
      .map((name) => {
        const sample = html("span", { hidden: "" });
        sample.style.color = cssColor(name);
        return sample;
      });
    document.body.append(...samples);
    for (const [index, name] of names.entries()) {
      const color = samples[index]
        ? getComputedStyle(samples[index]).color
        : cssColor(name).replaceAll(" ", ", ");
      this.#names.set(color, [...(this.#names.get(color) ?? []), String(name)]);
    }
    for (const sample of samples) sample.remove();
  }

  /** The index of an element's look, unless its text cannot be told from what is behind it. @param {Element} element @param {string} [pseudo] */
  indexOf(element, pseudo) {
    const style = getComputedStyle(element, pseudo);
    let [lines, fill, isInverse, opacity] = [style.textDecorationLine, "", false, 1];
    for (let /** @type {Element | null} */ outer = element; outer; outer = outer.parentElement) {
      const { textDecorationLine, backgroundColor, opacity: own } = getComputedStyle(outer);
      lines += textDecorationLine;
      opacity *= Number(own);
      if (fill || alphaOf(backgroundColor) < 0.9) continue;
      fill = backgroundColor;
      isInverse = outer instanceof HTMLElement && outer.style.background.includes("--ink");
    }
    const ink = style.webkitTextFillColor || style.color;
    if (alphaOf(ink) < 0.05 || ink === fill) return undefined;
    const colors = this.#namesOf(isInverse ? fill : ink);
    const styles = Object.entries({
      bold: Number(style.fontWeight) >= 600,
      dim: colors.includes("muted") || opacity < 0.9,
      italic: style.fontStyle !== "normal",
      underline: lines.includes("underline"),
      strikethrough: lines.includes("line-through"),
      inverse: isInverse,
    }).flatMap(([name, isOn]) => (isOn ? name : []));
    const key = String([styles, colors]);
    if (!this.#indices.has(key)) this.#indices.set(key, this.all.push({ styles, colors }) - 1);
    return this.#indices.get(key);
  }

  /** @param {string} color */
  #namesOf(color) {
    const parts = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(color)?.slice(1);
    const hex = parts?.map((part) => Number(part).toString(16).padStart(2, "0")).join("");
    return [...(this.#names.get(color) ?? []), hex ? `#${hex}` : color];
  }
}
