// Lines against two axes, with a legend of their current values and a read-out under the pointer.

import { cssColor } from "../colors.js";
import { clamp, html, set, svg } from "../dom.js";
import { Axis } from "./axes.js";
import { plot, trace } from "./plot.js";

/** @import { Point } from "./plot.js" */
/** @import { Renderer, View } from "./view.js" */
/** @typedef {{label: string, color: string, points: Point[], text: unknown, textColor: string}} Line */

const COLORS = ["accent", "magenta", "green", "blue", "yellow", "red", 166, 99, 30, 168, 64, 244];
/** The pixels that a tick needs. */
const TICK_ROOM = { across: 80, up: 28 };
/** The areas under more lines than this would hide one another. */
const AREA_LIMIT = 3;

/** @param {View} view @returns {Line[]} */
function linesOf(view) {
  return view.records("series").map(({ label = "", color, points, text, textColor }, index) => ({
    label: String(label),
    color: cssColor(color) || cssColor(COLORS[index % COLORS.length]),
    points: Array.isArray(points) ? points.filter((point) => Number.isFinite(point?.[0])) : [],
    text,
    textColor: cssColor(textColor),
  }));
}

/** The index of the point nearest to a place. @param {Point[]} points @param {number} place */
function nearest(points, place) {
  const distance = (/** @type {number} */ index) => Math.abs(points[index][0] - place);
  return points.reduce((best, _, index) => (distance(index) < distance(best) ? index : best), 0);
}

/** A line's mark, label and reading. @param {Line} line @param {string} reading @param {string} [color] */
function entry({ label, color: tint }, reading, color = "") {
  const value = html("b", {}, reading);
  value.style.color = color;
  const made = html("span", { class: "entry" }, html("span", { title: label }, label), " ", value);
  made.style.setProperty("--tint", tint);
  return made;
}

/** @param {View} view @returns {Renderer} */
export function seriesChart(view) {
  /** @type {Line[]} */
  let lines = [];
  let [x, y] = [new Axis({}, []), new Axis({}, [])];
  /** The props and the size that were last drawn. @type {unknown[]} */
  let drawn = [];

  /** The readings nearest to a place, of the lines that pass there. @param {number} fraction @param {Element} marks */
  function readOut(fraction, marks) {
    const place = x.value(fraction);
    const found = lines.flatMap((line) => {
      const [across, up] = line.points[nearest(line.points, place)] ?? [];
      if (typeof up !== "number") return [];
      const isBetween = place >= line.points[0][0] && place <= line.points[line.points.length - 1][0];
      return isBetween || Math.abs(x.percent(across) - 100 * fraction) < 2 ? { line, across, up } : [];
    });
    const times = found.map(({ across }) => /** @type {Point} */ ([across, null]));
    const time = times[nearest(times, place)]?.[0] ?? place;
    marks.append(svg("path", { class: "cursor", d: `M${x.percent(time)},0V100` }));
    for (const { line, across, up } of found) {
      const dot = svg("path", { class: "dots", d: `M${x.percent(across)},${100 - y.percent(up)}h0` });
      dot.style.setProperty("--tint", line.color);
      marks.append(dot);
    }
    found.sort((a, b) => b.up - a.up);
    return [html("div", {}, x.reading(time)), ...found.map(({ line, up }) => entry(line, y.reading(up)))];
  }

  const surface = plot(readOut);
  const [across, up] = ["x-axis", "y-axis"].map((name) => html("div", { class: name, "aria-hidden": true }));
  const legend = html("div", { class: "series" });
  const element = html("div", { class: "chart" }, up, surface.element, across, legend);

  /** Writes an axis's labels, and returns their places. @param {HTMLElement} parent @param {Axis} axis @param {number} intervals */
  function label(parent, axis, intervals) {
    const ticks = axis.ticks(intervals);
    parent.replaceChildren(
      ...ticks.map(({ value, label }) => {
        const made = html("span", {}, label);
        made.style.setProperty("--at", `${axis.percent(value)}%`);
        return made;
      }),
    );
    return ticks.map(({ value }) => axis.percent(value));
  }

  /** Takes out the labels along the bottom that would be cut, or would run into the one before. */
  function dropCrowded() {
    let { left: free, right: end } = element.getBoundingClientRect();
    for (const [tick, { left, right }] of [...across.children].map(
      (tick) => /** @type {const} */ ([/** @type {HTMLElement} */ (tick), tick.getBoundingClientRect()]),
    )) {
      const shift = Math.min(0, end - right);
      tick.style.marginLeft = `${shift}px`;
      if (left + shift < free) tick.remove();
      else free = right + 8;
    }
  }

  function draw() {
    const state = [view.props, element.clientWidth, element.clientHeight];
    if (state.every((part, index) => part === drawn[index])) return;
    drawn = state;
    const all = linesOf(view);
    const thresholds = view.records("thresholds").filter(({ value }) => Number.isFinite(value));
    x = new Axis(
      view.props.x ?? {},
      all.flatMap(({ points }) => points.map(([across]) => across)),
    );
    lines = all.map((line) => ({ ...line, points: line.points.filter(([across]) => x.contains(across)) }));
    const values = lines.flatMap(({ points }) =>
      points.flatMap(([, up]) => (typeof up === "number" ? up : [])),
    );
    y = new Axis(view.props.y ?? {}, [...values, ...thresholds.map(({ value }) => value)]);

    const entries = all.map((line) => {
      const last = line.points.at(-1)?.[1];
      return entry(
        line,
        String(line.text ?? (typeof last === "number" ? y.reading(last) : "")),
        line.textColor,
      );
    });
    legend.replaceChildren(...entries.filter((_, index) => all[index].label || all[index].text));
    set(surface.element, {
      "aria-description": entries.map(({ textContent }) => textContent?.trim()).join("\n"),
    });

    const rows = clamp(Math.floor(surface.element.clientHeight / TICK_ROOM.up), 2, 8);
    y.roundOutward(rows);
    const levels = label(up, y, rows).map((percent) => `M0,${100 - percent}H100`);
    const columns = Math.max(2, Math.floor(surface.element.clientWidth / TICK_ROOM.across));
    const uprights = label(across, x, columns).map((percent) => `M${percent},0V100`);
    dropCrowded();
    set(element, { "data-many": lines.length > AREA_LIMIT ? "" : undefined });
    surface.draw(
      svg("path", { class: "grid", d: [...levels, ...uprights].join("") }),
      ...thresholds
        .filter(({ value }) => y.contains(value))
        .map(({ value, color }) => {
          const rule = svg("path", { class: "threshold", d: `M0,${100 - y.percent(value)}H100` });
          rule.style.setProperty("--tint", cssColor(color) || cssColor("warning"));
          return rule;
        }),
      ...lines.map(({ points, color }) => trace(points, x, y, color)),
    );
  }

  // A frame later, as a legend that wraps may change the size that is observed.
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(element);
  return { element, named: surface.element, update() {}, settle: draw };
}
