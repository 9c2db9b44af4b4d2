// What a step did: its changes of state, its requests and its actions.
import { duration, make, requestsAt, wordsOf } from "./data.js";

/** @import { Change, Flow, Request } from "./data.js" */

/** @param {string} title @param {Node[]} items @param {string} absence */
const section = (title, items, absence) =>
  make(
    "section",
    "",
    make("h2", "", title, ...(items.length ? [make("span", "count", String(items.length))] : [])),
    ...(items.length ? items : [make("p", "empty", absence)]),
  );

/** A value whose parts open one by one. @param {string} name @param {unknown} value @returns {HTMLElement} */
function tree(name, value, isOpen = false) {
  const label = make("span", "key", `${name}: `);
  const members = typeof value === "object" && value ? Object.entries(value) : [];
  if (members.length === 0) {
    const isLines = typeof value === "string" && value.includes("\n");
    return make(
      "div",
      "leaf",
      label,
      isLines ? make("pre", "", value) : make("span", typeof value, JSON.stringify(value)),
    );
  }
  const size = Array.isArray(value) ? `[${members.length}]` : `{${members.length}}`;
  const branch = make("details", "branch", make("summary", "", label, make("span", "muted", size)));
  const fill = () =>
    branch.children.length === 1 && branch.append(...members.map(([key, member]) => tree(key, member)));
  branch.ontoggle = fill;
  branch.open = isOpen;
  if (isOpen) fill();
  return branch;
}

/** @param {Change} change */
const drawChange = ({ path, before, after }) =>
  make(
    "div",
    "change",
    make("div", "key", path),
    ...(before === null ? [] : [make("del", "", before)]),
    ...(after === null ? [] : [make("ins", "", after)]),
  );

/** @param {Request} request */
export function outcomeOf({ end, error, answer }) {
  if (end === null) return { kind: "pending", words: "in flight" };
  if (error === "cancelled") return { kind: "cancelled", words: error };
  if (error !== null) return { kind: "failed", words: "failed" };
  const status = /** @type {any} */ (answer)?.status;
  if (!Number.isInteger(status) || status === 0) return { kind: "passed", words: "done" };
  return {
    kind: status >= 200 && status < 400 ? "passed" : "failed",
    words: status >= 200 ? String(status) : `exit ${status}`,
  };
}

/** @param {Request} request @param {number} now */
function drawRequest(request, now) {
  const { title, feature, stub, start, end, answer, error, itemCount } = request;
  const { kind, words } = outcomeOf(request);
  const facts = [
    feature,
    `at ${duration(start)}`,
    (end ?? now) > start && `for ${duration((end ?? now) - start)}`,
    itemCount > 0 && `${itemCount} ${itemCount === 1 ? "item" : "items"}`,
    stub !== null && `stub on line ${stub}`,
  ];
  const heading = make(
    "summary",
    "",
    make("span", `badge ${kind}`, words),
    make("span", "title", title),
    make("span", "facts", facts.filter(Boolean).join(" · ")),
  );
  const parts = [tree("request", request.arguments, true)];
  if (answer !== null) parts.push(tree(itemCount > 0 ? "items" : "answer", answer, true));
  if (error !== null) parts.push(tree("error", error));
  return make("details", "request", heading, make("div", "values", ...parts));
}

/** A check does nothing, so it shows what the step that led to it did. @param {Flow} flow @param {number} chosen */
export function drawDetails(flow, chosen) {
  const index = flow.steps.findLastIndex(({ isCheck }, at) => at <= chosen && !isCheck);
  const cause = make("p", "cause words", make("span", "muted", "After "), ...wordsOf(flow.steps[index]));
  const { changes = [], log = [], time = 0, viewer, hasCrashed } = flow.steps[index];
  const unknown = hasCrashed ? "Not known, as the program crashed in this step." : undefined;
  const requests = requestsAt(flow, index).map((request) => ({
    isNow: request.last === index,
    element: drawRequest(request, time),
  }));
  const [current, earlier] = [true, false].map((wanted) =>
    requests.filter(({ isNow }) => isNow === wanted).map(({ element }) => element),
  );
  const requestSection = section("Requests", current, unknown ?? "None began, ended or is in flight.");
  if (earlier.length > 0)
    requestSection.append(
      make("details", "earlier", make("summary", "muted", `${earlier.length} earlier`), ...earlier),
    );
  const own = flow.steps.slice(0, index + 1).filter((step) => step.viewer === viewer);
  const states = new Map(own.flatMap((step) => Object.entries(step.states ?? {})));
  return [
    ...(index === chosen ? [] : [cause]),
    section("Changes of state", changes.map(drawChange), unknown ?? "None."),
    requestSection,
    section(
      "Actions and log",
      log.map((line) => make("div", "line", line)),
      unknown ?? "None.",
    ),
    section(
      "State",
      [...states].map(([id, state]) => tree(id, state, states.size === 1)),
      "No feature runs.",
    ),
  ];
}
