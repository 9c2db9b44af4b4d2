// The charts that have no axes.

import { cssColor } from "../colors.js";
import { clamp, html, resize, set, setText } from "../dom.js";
import { plot, trace } from "./plot.js";

/** @import { Point } from "./plot.js" */
/** @import { Renderer, View } from "./view.js" */

const SPARKLINE_LIMIT = 240;
const NUMBERS = new Intl.NumberFormat(undefined, { maximumSignificantDigits: 6 });

/** The bounds that are given, or else those of the values. @param {unknown[]} values @param {Record<string, any>} bounds */
function scaleOf(values, { minimum, maximum }) {
  const numbers = /** @type {number[]} */ (values.filter(Number.isFinite));
  const low = Number.isFinite(minimum) ? minimum : numbers.reduce((a, b) => Math.min(a, b), numbers[0] ?? 0);
  const high = Number.isFinite(maximum) ? maximum : numbers.reduce((a, b) => Math.max(a, b), low);
  return {
    /** @param {number} value */
    percent: (value) => (high > low ? clamp((100 * (value - low)) / (high - low), 0, 100) : 50),
    /** @param {number} fraction */
    value: (fraction) => low + fraction * (high - low),
  };
}

/** A line through values that are evenly spaced. */
function trend() {
  /** @type {any[]} */
  let values = [];
  /** @param {unknown} value */
  const reading = (value) => (typeof value === "number" ? NUMBERS.format(value) : "");
  const { element, draw } = plot((fraction) => [reading(values[Math.round(fraction * (values.length - 1))])]);
  return {
    element,
    /** @param {unknown[]} all @param {Record<string, any>} bounds */
    show(all, bounds) {
      values = all.slice(-SPARKLINE_LIMIT);
      const points = values.map((value, index) => /** @type {Point} */ ([index, value]));
      draw(trace(points, scaleOf([0, points.length - 1], {}), scaleOf(values, bounds)));
      set(element, {
        "aria-description": `${points.length} readings, the last ${reading(values.at(-1)) || "missing"}`,
      });
    },
  };
}

/** @param {View} view @returns {Renderer} */
export function sparkline(view) {
  const { element, show } = trend();
  return { element, named: element, update: () => show(view.list("values"), view.props) };
}

/** @param {View} view @returns {Renderer} */
export function statGrid(view) {
  const element = html("div", { class: "stats", role: "list" });
  /** @type {ReturnType<typeof trend>[]} */
  const trends = [];
  /** @param {number} index */
  function make(index) {
    trends[index] = trend();
    const [label, figure] = ["label", "figure"].map((name) => html("div", { class: name }));
    return html("div", { class: "stat", role: "listitem" }, label, figure, trends[index].element);
  }
  /** The fewest rows, filled evenly. */
  function arrange() {
    const count = Math.max(1, element.children.length);
    const rows = Math.ceil(count / Math.max(1, Math.floor(element.clientWidth / 150)));
    element.style.setProperty("--across", String(Math.ceil(count / rows)));
  }
  // A frame later, as arranging changes the height that is observed.
  new ResizeObserver(() => requestAnimationFrame(arrange)).observe(element);
  return {
    element,
    named: element,
    update() {
      const tiles = view.records("tiles");
      for (const [index, item] of resize(element, tiles.length, make).entries()) {
        const { label = "", text = "", color, values } = tiles[index];
        const [, number, rest] = String(text).match(/^([-+]?\d[\d.,:]*|[^ ]*)(.*)$/s) ?? [];
        setText(item.children[0], String(label));
        set(item.children[0], { title: String(label) });
        if (item.children[1].textContent !== String(text))
          item.children[1].replaceChildren(number, html("small", {}, rest));
        item.style.setProperty("--tint", cssColor(color));
        trends[index].show(Array.isArray(values) ? values : [], view.props);
        set(trends[index].element, {
          "aria-label": `Trend of ${label || text}`,
          hidden: values?.length ? undefined : "",
        });
      }
      const longest = tiles.reduce((most, { text = "" }) => Math.max(most, String(text).length), 4);
      element.style.setProperty("--letters", String(longest));
    },
    settle: arrange,
  };
}

/** @param {View} view @returns {Renderer} */
export function barChart(view) {
  const element = html("div", { class: "bars", role: "list" });
  const make = () =>
    html(
      "div",
      { role: "listitem" },
      html("span"),
      html("div", { class: "bar" }),
      html("span", { class: "reading" }),
    );
  return {
    element,
    named: element,
    update() {
      const bars = view.records("bars");
      const scale = scaleOf([0, ...bars.map(({ value }) => value)], view.props);
      set(element, { "data-axis": view.props.axis === "horizontal" ? "row" : "column" });
      for (const [index, item] of resize(element, bars.length, make).entries()) {
        const { label = "", value, text, color } = bars[index];
        const reading = String(text ?? (Number.isFinite(value) ? NUMBERS.format(value) : ""));
        setText(item.children[0], String(label));
        setText(item.children[2], reading);
        item.title = `${label}: ${reading}`;
        item.style.setProperty(
          "--length",
          `${scale.value(1) > scale.value(0) ? scale.percent(Number(value)) || 0 : 0}%`,
        );
        item.style.setProperty("--tint", cssColor(color));
      }
    },
  };
}
