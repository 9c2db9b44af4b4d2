// A stack of screens. Only the one that is shown is sent, so this remembers how those beneath it were left.

import { html } from "../dom.js";

/** @import { Renderer, View } from "./view.js" */
/** @typedef {{id: string, focus?: string, offsets: Map<string, ScrollToOptions>}} Memory */

/** A view, and all inside it. @param {View} view @returns {View[]} */
const within = (view) => [view, ...view.children.flatMap(within)];

/** @param {View} view */
const scrollerOf = ({ renderer }) => renderer.control ?? renderer.element;

/** @param {View} screen @param {string | undefined} focus @returns {Memory} */
function noteHowLeft(screen, focus) {
  const offsets = new Map();
  for (const view of within(screen)) {
    const { scrollTop: top, scrollLeft: left } = scrollerOf(view);
    offsets.set(view.node.id, { top, left });
  }
  return { id: screen.node.id, focus, offsets };
}

/** @param {View} screen @param {Memory} memory */
function scrollAsLeft(screen, { offsets }) {
  for (const view of within(screen)) {
    const offset = offsets.get(view.node.id);
    if (offset) scrollerOf(view).scrollTo(offset);
  }
}

/** @param {View} view @returns {Renderer} */
export function screenStack(view) {
  const element = html("div", { class: "stack screens", "data-axis": "column" });
  const { surface } = view;
  /** By depth. @type {Memory[]} */
  const beneath = [];
  let depth = 0;
  /** The node that last had the focus in the screen that is shown. @type {string | undefined} */
  let focus;
  let isFocusDue = false;

  element.addEventListener("focusin", ({ target }) => {
    if (target instanceof Node && view.children.at(-1)?.box.contains(target))
      focus = surface.focusedView?.node.id;
  });

  return {
    element,
    update() {
      const [old, next] = [view.children.at(-1), Math.max(0, view.number("selection") ?? 0)];
      if (old && next > depth) beneath[depth] = noteHowLeft(old, focus);
      view.showChildren(element);
      const screen = view.children.at(-1);
      if (screen && screen !== old) {
        const memory = beneath[next]?.id === screen.node.id ? beneath[next] : undefined;
        [focus, isFocusDue] = [memory?.focus, Boolean(old) || next > 0];
        // Its lists have no height until the whole pane has been drawn.
        if (memory) queueMicrotask(() => scrollAsLeft(screen, memory));
        if (focus) surface.wanted = focus;
      }
      beneath.splice(next);
      depth = next;
    },
    settle() {
      const screen = view.children.at(-1);
      if (isFocusDue && screen?.focusTarget) {
        isFocusDue = false;
        surface.wanted ??= screen.node.id;
      }
      surface.workspace.address.track(view);
    },
  };
}
