// Round times and dates in the browser's zone, for an axis. Times are in seconds since 1970.

/** @import { Tick } from "./axes.js" */

export const DAY = 86400;
/** Steps of time that people count in. */
export const TIME_STEPS = [
  1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600, 43200,
];
const DAY_STEPS = [1, 2, 7, 14];
const MONTH_STEPS = [1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 2400, 6000, 12000];

/** @param {Intl.DateTimeFormatOptions} options */
function writer(options) {
  const format = new Intl.DateTimeFormat(undefined, { hourCycle: "h23", ...options });
  return (/** @type {number} */ time) => format.format(time * 1000);
}
const minute = writer({ hour: "2-digit", minute: "2-digit" });
const second = writer({ timeStyle: "medium" });
const day = writer({ month: "short", day: "numeric" });
const month = writer({ month: "short" });
const year = writer({ year: "numeric" });
export const clockReading = writer({ dateStyle: "medium", timeStyle: "medium" });

/** Whether it is from the year 1653 to 8307. @param {number} time */
export const isClockTime = (time) => time >= -1e10 && time <= 2e11;

/** What the clock shows, counted as if the zone were UTC. @param {number} time */
const wall = (time) => time - Math.round(new Date(time * 1000).getTimezoneOffset() * 60);

/** @param {number} low @param {number} high @param {number} step @returns {Tick[]} */
function times(low, high, step) {
  // Every zone is a whole number of quarter hours from UTC, on either side of a change of its clocks.
  const grain = Math.min(step, 900);
  const ticks = [];
  for (let value = Math.ceil(low / grain) * grain; value <= high; value += grain) {
    const write = step < 60 ? second : wall(value) % DAY === 0 ? day : minute;
    if (wall(value) % step === 0) ticks.push({ value, label: write(value) });
  }
  return ticks;
}

/** @param {number} low @param {number} high @param {number} leastDays @returns {Tick[]} */
function dates(low, high, leastDays) {
  const start = new Date(low * 1000);
  const days = DAY_STEPS.find((step) => step >= leastDays);
  const months = MONTH_STEPS.find((step) => step * 30.5 >= leastDays) ?? 24000;
  const firstMonth = Math.floor((start.getFullYear() * 12 + start.getMonth()) / months) * months;
  const ticks = [];
  for (let index = 0; ; index++) {
    const count = firstMonth + index * months;
    const date = days
      ? new Date(start.getFullYear(), start.getMonth(), start.getDate() + index)
      : new Date(Math.floor(count / 12), count % 12, 1);
    const value = date.getTime() / 1000;
    if (!(value <= high)) return ticks;
    // The fifth day of 1970 was a Monday.
    const isRound = !days || (Math.floor(wall(value) / DAY) - 4) % days === 0;
    if (value >= low && isRound)
      ticks.push({ value, label: (days ? day : count % 12 ? month : year)(value) });
  }
}

/** About so many round times. Midnight is written as its date, and a new year as its number. @param {number} low @param {number} high @param {number} intervals @returns {Tick[]} */
export function clockTicks(low, high, intervals) {
  // Twice as many may be too many to show, but one time alone gives no scale.
  const [few, more] = [intervals, 2 * intervals].map((count) => {
    const least = (high - low) / count;
    const step = TIME_STEPS.find((step) => step >= least);
    return step ? times(low, high, step) : dates(low, high, least / DAY);
  });
  return few.length > 1 ? few : more.length > 0 ? more : [{ value: high, label: second(high) }];
}
