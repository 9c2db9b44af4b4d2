// The optional events of any node. A view listens for one only while its node asks for it.

import { CELL, ROOM_IN_BAR } from "./box.js";

/** @import { View } from "./view.js" */

const CONTROLS = "button, input, select, textarea, label, a, [role=separator]";

/** @param {View} view */
const rowHeight = (view) => (view.node.kind === "canvas" ? CELL.canvasHeight : CELL.height);

/** @param {View} view @param {MouseEvent} event */
function cellAt(view, event, corner = view.renderer.element.getBoundingClientRect()) {
  return {
    x: Math.floor((event.clientX - corner.left) / CELL.width),
    y: Math.floor((event.clientY - corner.top) / rowHeight(view)),
  };
}

/** Passes a value on unless it is the same as the last. @param {(value: unknown) => void} emit */
function distinct(emit) {
  let last = "";
  return (/** @type {unknown} */ value) => {
    if (JSON.stringify(value) !== last) emit(value);
    last = JSON.stringify(value);
  };
}

/** @type {Record<string, (view: View, signal: AbortSignal) => void>} */
const gestures = {
  click(view, signal) {
    view.box.addEventListener(
      // A finger that scrolls the options, or a button that is let go elsewhere, chooses none.
      view.text("role") === "option" ? "click" : "mousedown",
      (event) => {
        const inner = /** @type {Element} */ (event.target).closest(`${CONTROLS}, [data-click]`);
        const button = ["left", "middle", "right"][event.button];
        if (inner !== view.box || !button) return;
        const click = { ...cellAt(view, event), button, count: event.detail % 2 ? 1 : 2 };
        view.surface.workspace.keyboard.waitFor(view.emit("click", click));
      },
      { signal },
    );
    view.box.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    view.box.toggleAttribute("data-click", true);
    signal.onabort = () => view.box.removeAttribute("data-click");
  },

  hover(view, signal) {
    const emit = distinct((value) => view.emit("hover", value));
    view.box.addEventListener("mousemove", (event) => emit(cellAt(view, event)), { signal });
    view.box.addEventListener("mouseleave", () => emit(null), { signal });
  },

  focus(view, signal) {
    const emit = distinct((value) => view.emit("focus", value));
    view.box.addEventListener("focusin", () => emit(true), { signal });
    view.box.addEventListener(
      "focusout",
      ({ relatedTarget, target }) => {
        // Going to another window leaves the focus where it is.
        const isKept =
          view.box.contains(/** @type {Node} */ (relatedTarget)) ||
          (document.activeElement === target && !document.hasFocus());
        if (!isKept) emit(false);
      },
      { signal },
    );
  },

  pointerDrag(view, signal) {
    view.box.style.touchAction = "none";
    signal.onabort = () => view.box.style.removeProperty("touch-action");
    view.box.addEventListener(
      "pointerdown",
      (press) => {
        if (press.button !== 0 || /** @type {Element} */ (press.target).closest(CONTROLS)) return;
        press.stopPropagation();
        const corner = view.renderer.element.getBoundingClientRect();
        const start = cellAt(view, press, corner);
        const emit = distinct((value) => view.emit("pointerDrag", value));
        let hasMoved = false;
        followPointer((event, ended) => {
          const place = cellAt(view, event, corner);
          hasMoved ||= place.x !== start.x || place.y !== start.y;
          if (hasMoved) emit({ ...place, startX: start.x, startY: start.y, ended });
        });
      },
      { signal },
    );
  },

  sizeChange(view, signal) {
    const emit = distinct((value) => view.emit("sizeChange", value));
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const [width, height] = [contentRect.width / CELL.width, contentRect.height / rowHeight(view)];
      if (!view.box.isConnected) return;
      emit(
        view.surface.pane?.isInBar ? ROOM_IN_BAR : { width: Math.floor(width), height: Math.floor(height) },
      );
    });
    observer.observe(view.renderer.element);
    signal.onabort = () => observer.disconnect();
  },
};

/** Calls `move` wherever the pointer goes, until it is released. @param {(event: PointerEvent, ended: boolean) => void} move */
export function followPointer(move) {
  const drag = new AbortController();
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    addEventListener(
      type,
      (event) => {
        if (type !== "pointermove") drag.abort();
        move(event, type !== "pointermove");
      },
      { signal: drag.signal },
    );
  }
}

/** @param {View} view */
export function listen(view) {
  for (const [name, begin] of Object.entries(gestures)) {
    const isWanted = name === "sizeChange" ? view.list("events").includes(name) : view.wants(name);
    if (isWanted && !view.listeners.has(name)) {
      const listening = new AbortController();
      begin(view, listening.signal);
      view.listeners.set(name, () => listening.abort());
    } else if (!isWanted) {
      view.listeners.get(name)?.();
      view.listeners.delete(name);
    }
  }
}
