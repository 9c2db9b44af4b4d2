// The report's data, as TimelineWriter.swift writes it, and the making of elements. Content is only ever set as text.

/**
 * @typedef {{text: string, width?: number, color?: string | number, background?: string | number, styles?: string[]}} Run
 * @typedef {{columns?: number, rows?: Run[][], png?: string | null, text?: string[]}} Picture
 * @typedef {{path: string, before: string | null, after: string | null}} Change
 * @typedef {{name: string, path: string, verdict: string, notes: string[], steps: Step[], failure: Failure | null}} Flow
 * @typedef {{place: string, message: string, details: string[]}} Failure
 */

/**
 * @typedef {object} Request
 * @property {number} number
 * @property {string} feature
 * @property {string} title
 * @property {number | null} stub
 * @property {number} start
 * @property {number | null} end
 * @property {unknown} arguments
 * @property {unknown} answer
 * @property {number} itemCount
 * @property {string | null} error
 */

/**
 * One that was not played has only the first three.
 * @typedef {object} Step
 * @property {string} name
 * @property {number | null} line
 * @property {"passed" | "failed" | "skipped" | "unplayed"} status
 * @property {unknown} [value]
 * @property {boolean} [isCheck]
 * @property {boolean} [hasCrashed]
 * @property {string | null} [reason]
 * @property {string} [viewer]
 * @property {number} [time]
 * @property {Picture | null} [picture]
 * @property {number[] | null} [pointer]
 * @property {Record<string, unknown>} [states]
 * @property {Change[]} [changes]
 * @property {Request[]} [requests]
 * @property {string[]} [log]
 */

/** @type {{summary: string, place: string, flows: Flow[]}} */
export const report = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {string} className @param {(Node | string)[]} children */
export function make(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** A value on one line, as a flow would spell it. @param {unknown} value @returns {string} */
function spelled(value) {
  if (Array.isArray(value)) return `[${value.map(spelled).join(", ")}]`;
  if (typeof value === "string") return /^\s|\s$|[\n\t]|^$/.test(value) ? JSON.stringify(value) : value;
  if (typeof value !== "object" || !value) return String(value);
  return `{${Object.entries(value)
    .map(([key, member]) => `${key}: ${spelled(member)}`)
    .join(", ")}}`;
}

/** @param {Step} step */
export const wordsOf = ({ name, value = null }) => [
  make("b", "", name),
  " ",
  value === null ? "" : spelled(value),
];

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds > 0 && seconds < 1) return `${Math.round(seconds * 1000)} ms`;
  if (seconds < 120) return `${Number(seconds.toFixed(3))} s`;
  return seconds < 7200
    ? `${Number((seconds / 60).toFixed(1))} min`
    : `${Number((seconds / 3600).toFixed(1))} h`;
}

/** The screen as it was after a step. One that changed nothing has none of its own. @param {Flow} flow @param {number} index */
export const pictureAt = ({ steps }, index) =>
  steps.findLast(({ picture }, at) => picture && at <= index)?.picture;

/** Each request so far as it stood after a step, with the steps in which it began and ended. @param {Flow} flow @param {number} index */
export function requestsAt({ steps }, index) {
  /** @type {Map<number, Request & {first: number, last: number}>} */
  const known = new Map();
  for (const [at, { requests = [] }] of steps.slice(0, index + 1).entries()) {
    for (const request of requests) {
      const first = known.get(request.number)?.first ?? at;
      known.set(request.number, { ...request, first, last: request.end === null ? index : at });
    }
  }
  return [...known.values()];
}
