// Charts. Their SVG is 100 units each way and is stretched to fit, so nothing is drawn again on a resize.

import { cssColor } from "../colors.js";
import { clamp, html, resize, set, setText, svg } from "../dom.js";

/** @import { Renderer, View } from "./view.js" */
/** @typedef {[number, number | null]} Point */

const SERIES_COLORS = ["accent", "magenta", "yellow", "green", "blue", "red"];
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

/** @typedef {ReturnType<typeof scaleOf>} Scale */

/** The paths of a line and of the area under it. @param {Point[]} points @param {Scale} x @param {Scale} y @param {string} color */
function trace(points, x, y, color) {
  /** @type {number[][][]} */
  const runs = [[]];
  for (const [across, up] of points) {
    if (typeof up === "number") runs.at(-1)?.push([x.percent(across), 100 - y.percent(up)]);
    else runs.push([]);
  }
  const drawn = runs.filter((run) => run.length > 0);
  const group = svg("g");
  group.style.color = color;
  group.append(
    svg("path", { class: "area", d: drawn.map((run) => `M${run[0][0]},100L${run.join("L")}V100Z`).join("") }),
    svg("path", { class: "line", d: drawn.map((run) => `M${run.join("L")}h0`).join("") }),
  );
  return group;
}

/** A drawing with a tooltip that follows the pointer. @param {(fraction: number) => string} describe */
function plot(describe) {
  const drawing = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true });
  const tip = html("div", { class: "tip", role: "tooltip", hidden: "" });
  const element = html("div", { class: "plot", role: "img" }, drawing, tip);
  element.onpointermove = ({ clientX, clientY }) => {
    const { left, width } = element.getBoundingClientRect();
    setText(tip, describe(clamp((clientX - left) / width, 0, 1)));
    tip.hidden = !tip.textContent;
    tip.style.left = `${Math.min(clientX + 12, innerWidth - tip.offsetWidth - 4)}px`;
    tip.style.top = `${Math.max(0, clientY - tip.offsetHeight - 8)}px`;
  };
  element.onpointerleave = () => {
    tip.hidden = true;
  };
  return { element, drawing };
}

/** @param {number} value @param {Record<string, any>} axis */
function written(value, { unit = "", decimals, format } = {}) {
  if (format !== "seconds")
    return (
      (Number.isInteger(decimals)
        ? value.toFixed(clamp(decimals, 0, 20))
        : NUMBERS.format(Number(value.toPrecision(4)))) + unit
    );
  const [size, suffix] = /** @type {const} */ ([
    [86400, "d"],
    [3600, "h"],
    [60, "m"],
  ]).find(([size]) => Math.abs(value) >= size) ?? [1, "s"];
  return `${Number((value / size).toFixed(1))}${suffix}`;
}

/** @param {View} view @returns {Renderer} */
export function sparkline(view) {
  const values = () => view.list("values").slice(-SPARKLINE_LIMIT);
  /** @param {unknown} value */
  const reading = (value) => (typeof value === "number" ? NUMBERS.format(value) : "");
  const { element, drawing } = plot((fraction) =>
    reading(values()[Math.round(fraction * (values().length - 1))]),
  );
  return {
    element,
    named: element,
    update() {
      const points = values().map((value, index) => /** @type {Point} */ ([index, value]));
      drawing.replaceChildren(
        trace(
          points,
          scaleOf([0, points.length - 1], {}),
          scaleOf(values(), view.props),
          "var(--tint, var(--accent))",
        ),
      );
      set(element, {
        "aria-description": `${points.length} readings, the last ${reading(values().at(-1)) || "missing"}`,
      });
    },
  };
}

/** @param {View} view @returns {Renderer} */
export function seriesChart(view) {
  const series = () =>
    view.records("series").map(({ label = "", color, points }, index) => ({
      label: String(label),
      color: cssColor(color) || cssColor(SERIES_COLORS[index % SERIES_COLORS.length]),
      points: /** @type {Point[]} */ (Array.isArray(points) ? points.filter(Array.isArray) : []),
    }));
  /** @param {"x" | "y"} name */
  const axis = (name) => view.props[name] ?? {};
  /** @param {"x" | "y"} name */
  const scale = (name) =>
    scaleOf(
      series().flatMap(({ points }) => points.map((point) => point[Number(name === "y")])),
      axis(name),
    );

  /** Each series' reading nearest to a place. @param {number} fraction */
  function readings(fraction) {
    const place = scale("x").value(fraction);
    const lines = series().flatMap(({ label, points }) => {
      const [, value] = points.reduce(
        (best, point) => (Math.abs(point[0] - place) < Math.abs(best[0] - place) ? point : best),
        points[0] ?? [],
      );
      return typeof value === "number" ? `${label} ${written(value, axis("y"))}`.trim() : [];
    });
    return [written(place, axis("x")), ...lines].join("\n");
  }

  const { element, drawing } = plot(readings);
  const [across, up, legend] = ["x-axis", "y-axis", "series"].map((name) => html("div", { class: name }));
  return {
    element: html("div", { class: "chart" }, up, element, across, legend),
    named: element,
    update() {
      const [x, y] = [scale("x"), scale("y")];
      const grid = svg("path", { class: "grid", d: "M0,0H100M0,50H100M0,100H100" });
      drawing.replaceChildren(grid, ...series().map(({ points, color }) => trace(points, x, y, color)));
      up.replaceChildren(
        ...[1, 0.5, 0].map((fraction) => html("span", {}, written(y.value(fraction), axis("y")))),
      );
      across.replaceChildren(
        ...[0, 0.5, 1].map((fraction) => html("span", {}, written(x.value(fraction), axis("x")))),
      );
      legend.replaceChildren(
        ...series()
          .filter(({ label }) => label)
          .map(({ label, color }) => {
            const entry = html("span", {}, label);
            entry.style.setProperty("--tint", color);
            return entry;
          }),
      );
      set(element, { "aria-description": readings(1) });
    },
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
