// Finds where to click for a flow's `tap` and `page`.
import { View } from "../nodes/view.js";
import { Sight } from "./sight.js";

/** @typedef {{place?: number[], obstacle?: string, option?: Element, isFocused?: boolean}} Target */

const TAPPABLE = "button, label, input, textarea, select, option, .row .text, [data-click] .text";
const TAPPED_PARTS = "button, input, textarea, select";

/** The texts by which a flow may name a control, or a text in something that takes clicks. @param {Element} element */
function labelsOf(element) {
  if (element instanceof HTMLSelectElement) return [element.selectedOptions[0]?.text];
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)
    return element.matches("[type=text], textarea")
      ? [element.value || element.placeholder]
      : [element.placeholder];
  if (element.matches("label")) return [element.querySelector("span")?.textContent];
  // An item of a menu has its key after its label.
  return [element.textContent, element.matches("button") ? element.firstChild?.textContent : undefined];
}

/** Where the focus is comes first, and the page's own bars come last. Behind an overlay, nothing counts. */
function scopes() {
  const front = document.querySelectorAll(":popover-open, :modal");
  if (document.querySelector(":modal")) return [...front];
  const focused = document.activeElement?.closest(".pane");
  return [...front, ...(focused ? [focused] : []), ...document.querySelectorAll(".pane, #pages")].toSorted(
    (a, b) => Number(a.id === "pages") - Number(b.id === "pages"),
  );
}

/** @param {Element} element @param {Sight} sight @returns {Target | undefined} */
function targetAt(element, sight) {
  const control = element instanceof HTMLLabelElement ? (element.control ?? element) : element;
  const select = control.closest("select");
  const range = new Range();
  range.selectNodeContents(element);
  // The middle of a row's text may be far from its letters, and under its buttons.
  const place = sight.middleOf(
    select ?? element,
    element.matches(".text") ? range.getBoundingClientRect() : undefined,
  );
  if (!place) return undefined;
  if (control.matches(":disabled, [aria-disabled] *")) return { obstacle: "is disabled" };
  if (element.closest("[inert]")) return { obstacle: "is behind a dialog" };
  if (control instanceof HTMLOptionElement) return { place, option: control };
  // A click would open a list that is no part of the page. Its options can be tapped without that.
  select?.focus();
  return { place, isFocused: Boolean(select) };
}

/** The first that can be tapped, or else why the first that shows cannot. @param {Element[]} elements @param {string} name */
function firstTarget(elements, name) {
  const sight = new Sight();
  let refusal;
  for (const element of elements) {
    const target = targetAt(element, sight);
    if (target?.place) return target;
    refusal ??= target && { obstacle: `${name} ${target.obstacle}` };
  }
  return refusal ?? {};
}

/**
 * As in a terminal, the first scope with a match decides, even if that match cannot be tapped.
 * @param {(scope: Element) => Target[]} find Gives a scope's matches, the best first.
 */
const inFirstScope = (find) =>
  scopes()
    .flatMap(find)
    .find(({ place, obstacle }) => place || obstacle) ?? {};

/** Controls come before texts. @param {Element} scope */
const tappables = (scope) =>
  [...scope.querySelectorAll(TAPPABLE)].toSorted(
    (a, b) => Number(a.matches(".text")) - Number(b.matches(".text")),
  );

/** The label of a field of text, or what a form has beside a select or a toggle. @param {Element} element */
function fieldName(element) {
  let view = View.around(element);
  if (!element.matches("select, [type=checkbox]"))
    return element.matches("input, textarea") ? view?.text("label") : undefined;
  while (view && view.text("role") !== "field") view = view.parent;
  return view?.box.querySelector("[data-label]")?.textContent;
}

/** A field's name counts only if nothing in its pane shows that text. @param {string} label */
export function findLabel(label) {
  return inFirstScope((scope) => {
    const all = tappables(scope);
    const shown = all.filter((element) => labelsOf(element).includes(label));
    const named = all.filter((element) => fieldName(element) === label);
    return [shown, named].map((elements) => firstTarget(elements, `'${label}'`));
  });
}

export function tappableLabels() {
  const sight = new Sight();
  const shown = scopes()
    .flatMap(tappables)
    .filter((element) => sight.middleOf(element));
  return [...new Set(shown.flatMap((element) => [...labelsOf(element), fieldName(element)]))].filter(Boolean);
}

/** @param {string} id */
export function findNode(id) {
  return inFirstScope((scope) => {
    const views = [...scope.querySelectorAll(".node")].flatMap((box) => View.around(box) ?? []);
    const parts = views
      .filter(({ node }) => node.id === id)
      .map(({ box, renderer: { control } }) =>
        control?.matches(TAPPED_PARTS) ? control : (box.querySelector(":scope > .text") ?? box),
      );
    return [firstTarget(parts, `the node '${id}'`)];
  });
}

/** @param {number} index Among the pages that have tabs. */
export function findTab(index) {
  const tabs = [...document.querySelectorAll("#pages > *")].slice(index, index + 1);
  if (document.querySelector(":modal")) return { obstacle: "the page's tab is behind a dialog" };
  tabs[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  return firstTarget(tabs, "the page's tab");
}
