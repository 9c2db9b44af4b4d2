// What charts draw on. Its SVG is 100 units each way, and is stretched to fit.

import { clamp, html, svg } from "../dom.js";

/** @typedef {[number, number | null]} Point */
/** @typedef {{percent: (value: number) => number}} Scale */

/** The paths of a line and of the area under it. @param {Point[]} points @param {Scale} x @param {Scale} y @param {string} [color] By default, that of the node. */
export function trace(points, x, y, color = "") {
  /** @type {string[][][]} */
  const runs = [[]];
  for (const [across, up] of points) {
    if (typeof up === "number")
      runs.at(-1)?.push([x.percent(across), 100 - y.percent(up)].map((n) => n.toFixed(3)));
    else runs.push([]);
  }
  const drawn = runs.filter((run) => run.length > 0);
  const group = svg("g");
  group.style.setProperty("--tint", color);
  group.append(
    svg("path", { class: "area", d: drawn.map((run) => `M${run[0][0]},100L${run.join("L")}V100Z`).join("") }),
    svg("path", { class: "line", d: drawn.map((run) => `M${run.join("L")}h0`).join("") }),
    svg("path", { class: "dots", d: drawn.map((run) => (run.length === 1 ? `M${run[0]}h0` : "")).join("") }),
  );
  return group;
}

/**
 * A drawing with a tooltip that follows the pointer, or stays where a finger touched.
 * @param {(fraction: number, marks: Element) => (Node | string)[]} describe May also draw in `marks`.
 */
export function plot(describe) {
  const [drawing, marks] = ["drawing", "marks"].map((name) =>
    svg("svg", { class: name, viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true }),
  );
  const tip = html("div", { class: "tip", role: "tooltip", hidden: "" });
  const element = html("div", { class: "plot", role: "img" }, drawing, marks, tip);
  /** @type {PointerEvent | undefined} */
  let pointer;

  function showTip() {
    marks.replaceChildren();
    tip.hidden = !pointer;
    if (!pointer) return;
    const { clientX, clientY } = pointer;
    const { left, width } = element.getBoundingClientRect();
    tip.replaceChildren(...describe(clamp((clientX - left) / width, 0, 1), marks));
    tip.hidden = !tip.textContent;
    const fitsAfter = clientX + 16 + tip.offsetWidth <= innerWidth;
    tip.style.left = `${Math.max(4, fitsAfter ? clientX + 12 : clientX - 12 - tip.offsetWidth)}px`;
    tip.style.top = `${Math.max(4, clientY - tip.offsetHeight - 8)}px`;
  }
  /** @param {PointerEvent} [event] */
  function point(event) {
    pointer = event;
    showTip();
  }
  element.onpointerdown = element.onpointermove = point;
  element.onpointercancel = () => point();
  element.onpointerleave = ({ pointerType }) => {
    if (pointerType !== "touch") return point();
    addEventListener("pointerdown", () => point(), { capture: true, once: true });
  };
  return {
    element,
    /** @param {Element[]} shapes */
    draw(...shapes) {
      drawing.replaceChildren(...shapes);
      showTip();
    },
  };
}
