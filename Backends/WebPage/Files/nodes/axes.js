// An axis of a chart: its range, its round values, and how they are written. See "Axes" in docs/nodes.md.

import { clamp } from "../dom.js";
import { clockReading, clockTicks, DAY, isClockTime, TIME_STEPS } from "./clock.js";

/** @typedef {{value: number, label: string}} Tick */
/** A size, its symbol, and the share of it below which ticks are written in a smaller unit. @typedef {[number, string, number]} Unit */

/** @type {Record<string, Unit[]>} */
const UNITS = {
  number: [
    [1, "", 0],
    [1e6, "M", 0.1],
    [1e9, "G", 0.1],
    [1e12, "T", 0.1],
  ],
  bytes: ["B", "KiB", "MiB", "GiB", "TiB", "PiB"].map((symbol, power) => [
    1024 ** power,
    ` ${symbol}`,
    1 / 8,
  ]),
  duration: [
    [1e-9, " ns", 0.1],
    [1e-6, " µs", 0.1],
    [1e-3, " ms", 0.1],
    [1, " s", 0.1],
    [60, " min", 0.5],
    [3600, " h", 0.5],
    [DAY, " d", 0.5],
  ],
  seconds: [
    [1, "s", 0],
    [60, "m", 1],
    [3600, "h", 1],
    [DAY, "d", 1],
  ],
};
/** What a sum of decimal fractions may be out by. */
const SLACK = 1e-9;
const EXACT = new Intl.NumberFormat(undefined, { maximumSignificantDigits: 14 });
const ROUNDED = new Intl.NumberFormat(
  undefined,
  /** @type {Intl.NumberFormatOptions} */ ({
    maximumSignificantDigits: 3,
    maximumFractionDigits: 2,
    roundingPriority: "morePrecision",
  }),
);

export class Axis {
  low = 0;
  high = 1;

  /** Spans `values`, where the props give no bound. @param {Record<string, any>} props @param {number[]} values */
  constructor(props, values) {
    this.props = props;
    this.format = Object.hasOwn(UNITS, props.format) ? String(props.format) : "number";
    let low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
    let high = values.reduce((a, b) => Math.max(a, b), low);
    // One time alone ends a minute, and one value is shown against zero.
    if (low === high && Number.isFinite(props.origin)) low -= 60;
    else if (low === high) [low, high] = [Math.min(low, 0), high === 0 ? 1 : Math.max(high, 0)];
    [this.low, this.high] = this.#bounded(
      Math.min(low, Number.isFinite(props.maximum) ? props.maximum : low),
      high,
    );
  }

  /** @param {number} low @param {number} high */
  #bounded(low, high) {
    const { minimum, maximum } = this.props;
    const start = Number.isFinite(minimum) ? Number(minimum) : low;
    return [start, Math.max(start, Number.isFinite(maximum) ? maximum : high)];
  }

  get #isClock() {
    const { origin } = this.props;
    return (
      this.format === "seconds" &&
      Number.isFinite(origin) &&
      [this.low, this.high].every((end) => isClockTime(origin + end))
    );
  }

  /** @param {number} value */
  contains(value) {
    const slack = this.high * SLACK - this.low * SLACK;
    return value >= this.low - slack && value <= this.high + slack;
  }

  /** @param {number} value */
  percent(value) {
    // Halved, since the difference of two finite numbers may not be finite.
    const span = this.high / 2 - this.low / 2;
    return span > 0 ? 100 * clamp((value / 2 - this.low / 2) / span, 0, 1) : 0;
  }

  /** @param {number} fraction */
  value(fraction) {
    return this.low * (1 - fraction) + this.high * fraction;
  }

  /** The smallest round step of which at most so many span the range. @param {number} intervals */
  #step(intervals) {
    const least = ((this.high - this.low) / intervals) * (1 - SLACK);
    if (!(least > 1e-12 && least < 1e300)) return undefined;
    if (this.format === "bytes" && least > 0.5) return 2 ** Math.ceil(Math.log2(least));
    const isTime = ["seconds", "duration"].includes(this.format) && least > 0.5;
    const counted = isTime ? TIME_STEPS.find((step) => step >= least) : undefined;
    const base = isTime ? DAY : 1;
    const power = base * 10 ** Math.floor(Math.log10(Math.max(least / base, Number(isTime))));
    return counted ?? [1, 2, 5, 10].map((times) => times * power).find((step) => step >= least);
  }

  /** Widens the bounds that the props leave open to round values. @param {number} intervals */
  roundOutward(intervals) {
    // The second turn is for a step that the first one's widening has made larger.
    for (let turn = 0; turn < 2; turn++) {
      const step = this.#step(intervals);
      if (!step) return;
      const [low, high] = [Math.floor(this.low / step + SLACK), Math.ceil(this.high / step - SLACK)];
      [this.low, this.high] = this.#bounded(low * step, high * step);
    }
  }

  /** Round values in the range, or else its ends. @param {number} intervals @returns {Tick[]} */
  ticks(intervals) {
    const { origin } = this.props;
    if (this.#isClock)
      return clockTicks(origin + this.low, origin + this.high, intervals).map(({ value, label }) => ({
        value: value - origin,
        label,
      }));
    const step = this.#step(intervals) ?? Number.NaN;
    const first = Math.ceil(this.low / step - SLACK);
    const round = Array.from({ length: intervals + 1 }, (_, index) => (first + index) * step + 0).filter(
      (value) => value <= this.high + step * SLACK,
    );
    if (round.length > 1)
      return round.map((value) => ({ value, label: this.#written(value, step, EXACT.format) }));
    return [...new Set([this.low, this.high])].map((value) => ({ value, label: this.reading(value) }));
  }

  /** A value that need not be round. @param {number} value */
  reading(value) {
    const { origin, decimals } = this.props;
    if (this.#isClock) return clockReading(origin + value);
    return this.#written(value, this.format === "number" ? 0 : Number.POSITIVE_INFINITY, (number) =>
      Number.isInteger(decimals) ? number.toFixed(clamp(decimals, 0, 20)) : ROUNDED.format(number),
    );
  }

  /** In the largest unit that suits it and `step`. @param {number} value @param {number} step @param {(number: number) => string} digits */
  #written(value, step, digits) {
    const units = UNITS[this.format];
    const suffix = this.format === "seconds" ? "" : String(this.props.unit ?? "");
    if (value === 0 && this.format !== "number") return `0${suffix}`;
    /** Seconds from now have the largest unit in which they are whole. @param {Unit} unit */
    const suits = ([size, , finest]) =>
      this.format === "seconds"
        ? value % size === 0
        : Math.min(Math.abs(value), step / finest) >= size * (1 - SLACK);
    const [size, symbol] = units.findLast(suits) ?? units[0];
    return digits(value / size) + symbol + suffix;
  }
}
