// The report's frame: the flows and their steps, the timeline, and the step that is chosen. The address says which.
import { duration, make, pictureAt, report, requestsAt, wordsOf } from "./data.js";
import { drawDetails, outcomeOf } from "./details.js";
import { drawScreen } from "./screen.js";

/** @import { Flow } from "./data.js" */

/** @type {Record<string, string>} */
const STATUS_OF_VERDICT = { PASS: "passed", FAIL: "failed", SKIP: "skipped" };
/** @type {Record<string, string>} */
const STATUS_MARKS = { passed: "✓", failed: "✕", skipped: "–", unplayed: "·" };
/** The most requests that the timeline shows side by side. */
const LANE_LIMIT = 4;

const [headline, ...remarks] = report.summary.trimEnd().split("\n");
const [list, strip, stage, details] = [
  make("nav"),
  make("div", "strip"),
  make("div", "stage"),
  make("aside"),
];
let chosen = { flow: -1, step: 0 };
let isBefore = false;

/** Only those in view are drawn, as a flow may have thousands of steps. */
const thumbnails = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting || !(target instanceof HTMLElement)) continue;
    const picture = pictureAt(report.flows[chosen.flow], Number(target.dataset.step));
    if (picture) target.replaceChildren(drawScreen(picture));
    thumbnails.unobserve(target);
  }
});

/** @param {string} status */
const mark = (status) =>
  Object.assign(make("span", `mark ${status}`, STATUS_MARKS[status]), { role: "img", ariaLabel: status });

/** The step at which a flow opens: its failure, or else its last. @param {Flow} flow */
const lastPlayed = ({ steps }) =>
  Math.max(
    0,
    steps.findLastIndex(({ status }) => status !== "unplayed"),
  );

/** @param {number} flow @param {number} step @param {string} className @param {(Node | string)[]} children */
function link(flow, step, className, ...children) {
  const made = Object.assign(make("a", className, ...children), { href: `#${flow + 1}/${step}` });
  made.dataset.step = String(step);
  return made;
}

/** @param {Flow} flow @param {number} number */
function drawSteps({ steps }, number) {
  const hasPeople = new Set(steps.flatMap(({ viewer }) => viewer ?? [])).size > 1;
  return make(
    "div",
    "steps",
    ...steps.map((step, index) => {
      const words = make("span", "words", ...wordsOf(step));
      if (step.status === "unplayed") return make("div", "step unplayed", mark(step.status), words);
      const hasTimePassed = step.time !== steps[index - 1]?.time && index > 0;
      const side = [hasPeople && step.viewer, hasTimePassed && duration(step.time ?? 0)]
        .filter(Boolean)
        .join(" · ");
      return link(
        number,
        index,
        `step ${step.status}`,
        mark(step.status),
        words,
        make("span", "muted", side),
      );
    }),
  );
}

/** A frame for each step, and under them a bar for each request that outlasts its step. @param {Flow} flow @param {number} number */
function drawStrip(flow, number) {
  const played = flow.steps.filter(({ status }) => status !== "unplayed");
  const frames = played.map((step, index) => {
    const thumbnail = Object.assign(make("div", "thumbnail"), { ariaHidden: "true" });
    thumbnail.dataset.step = String(index);
    thumbnails.observe(thumbnail);
    return Object.assign(
      link(number, index, `frame ${step.status}`, thumbnail, make("span", "words", ...wordsOf(step))),
      { tabIndex: -1 },
    );
  });
  /** The last step that each lane is taken for. @type {number[]} */
  const lanes = [];
  const requests = requestsAt(flow, played.length - 1).toSorted(
    (a, b) => a.first - b.first || b.last - a.last,
  );
  const bars = requests.flatMap((request) => {
    const lane = [...lanes, -1].findIndex((last) => last < request.first);
    if (lane >= LANE_LIMIT) return [];
    lanes[lane] = request.last;
    const bar = Object.assign(
      make(
        "div",
        `bar ${outcomeOf(request).kind}`,
        make("span", "", `${request.feature} · ${request.title}`),
      ),
      { title: request.title },
    );
    bar.style.gridArea = `${lane + 2} / ${request.first + 1} / auto / ${request.last + 2}`;
    return [bar];
  });
  strip.replaceChildren(...frames, ...bars);
}

/** @param {Flow} flow @param {number} index */
function drawStage(flow, index) {
  const step = flow.steps[index];
  const { failure } = flow;
  const banners = flow.notes.map((note) => make("div", "banner skipped", note));
  if (failure && (!step || step.status === "failed"))
    banners.push(
      make(
        "div",
        "banner failed",
        make("h2", "", failure.message),
        make("pre", "", [failure.place, ...failure.details].join("\n")),
      ),
    );
  if (!step?.viewer) return stage.replaceChildren(...banners);
  if (step.reason) banners.push(make("div", "banner skipped", step.reason));
  const showsBefore = index > 0 && (isBefore || step.hasCrashed);
  const sides = ["Before", "After"].map((label) => {
    const button = Object.assign(make("button", "", label), {
      ariaPressed: String((label === "Before") === showsBefore),
    });
    button.disabled = label === "Before" ? index === 0 : Boolean(step.hasCrashed);
    button.onclick = () => showSide(label === "Before");
    return button;
  });
  const facts = [
    step.line && `line ${step.line}`,
    `as ${step.viewer}`,
    `at ${duration(step.time ?? 0)}`,
  ].filter(Boolean);
  const heading = make(
    "div",
    "heading",
    make("h2", "words", ...wordsOf(step)),
    make("span", "muted", facts.join(" · ")),
    make("div", "sides", ...sides),
  );
  const screen = drawScreen(pictureAt(flow, showsBefore ? index - 1 : index), step.pointer);
  stage.replaceChildren(heading, ...banners, make("div", "mount", screen));
}

/** @param {boolean} before */
function showSide(before) {
  const hadFocus = stage.contains(document.activeElement);
  isBefore = before;
  drawStage(report.flows[chosen.flow], chosen.step);
  if (hadFocus) /** @type {HTMLElement | null} */ (stage.querySelector("[aria-pressed=true]"))?.focus();
}

/** Shows what the address names, or else the first failure. */
function followAddress() {
  const [, named, position] = (/^#(\d+)\/(\d+)$/.exec(location.hash) ?? []).map(Number);
  const number = report.flows[named - 1]
    ? named - 1
    : Math.max(
        0,
        report.flows.findIndex(({ failure }) => failure),
      );
  const flow = report.flows[number];
  const step = position <= lastPlayed(flow) ? position : lastPlayed(flow);
  if (number !== chosen.flow) {
    thumbnails.disconnect();
    list.querySelector(".steps")?.remove();
    list.querySelectorAll(".flow")[number].after(drawSteps(flow, number));
    drawStrip(flow, number);
    document.title = `${flow.verdict} ${flow.name}`;
  }
  chosen = { flow: number, step };
  for (const item of document.querySelectorAll("a.step, a.frame")) {
    item.ariaCurrent = item.getAttribute("data-step") === String(step) ? "step" : null;
    if (item.ariaCurrent) item.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  drawStage(flow, step);
  details.replaceChildren(...(flow.steps[step]?.viewer ? drawDetails(flow, step) : []));
}

/** @param {KeyboardEvent} event */
function moveByKey(event) {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (event.key === "b") return showSide(!isBefore);
  const last = lastPlayed(report.flows[chosen.flow]);
  const step = {
    ArrowUp: chosen.step - 1,
    ArrowLeft: chosen.step - 1,
    ArrowDown: chosen.step + 1,
    ArrowRight: chosen.step + 1,
    Home: 0,
    End: last,
  }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  location.replace(`#${chosen.flow + 1}/${Math.max(0, Math.min(last, step))}`);
}

const hint = make(
  "span",
  "muted keys",
  make("kbd", "", "↑"),
  make("kbd", "", "↓"),
  " steps ",
  make("kbd", "", "b"),
  " before and after",
);
const hasFlows = report.flows.length > 0;
document.body.append(
  make(
    "header",
    "",
    make("h1", "", headline),
    ...(hasFlows ? [make("span", "badge", report.place), hint] : []),
  ),
);
if (hasFlows) {
  list.ariaLabel = "Flows and steps";
  for (const [number, flow] of report.flows.entries()) {
    const status = STATUS_OF_VERDICT[flow.verdict];
    list.append(
      link(
        number,
        lastPlayed(flow),
        `flow ${status}`,
        mark(status),
        make("span", "", make("b", "", flow.name), make("span", "muted", flow.path)),
      ),
    );
  }
  for (const scroller of [strip, stage, details]) scroller.tabIndex = 0;
  document.body.append(list, make("main", "", strip, stage), details);
  addEventListener("hashchange", followAddress);
  addEventListener("keydown", moveByKey);
  followAddress();
} else {
  document.body.append(make("main", "remarks", make("pre", "", remarks.join("\n"))));
}
