// What of the page a person could see: not hidden, cut off, scrolled away or covered.

/** @typedef {{left: number, right: number, top: number, bottom: number}} Box */

/** @param {Box} box @param {number} x @param {number} y */
export const hasPoint = (box, x, y) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** From 0 to 1, for a colour as the browser has computed it. @param {string} color */
export const alphaOf = (color) => Number(/(?:^rgba\(.*,|\/) *([\d.]+)\)$/.exec(color)?.[1] ?? 1);

/** It remembers what it has measured, so one serves only while the page stays as it is. */
export class Sight {
  /** @type {Map<Element, Box | undefined>} */
  #clips = new Map();

  /** The part of the window in which an element's content can show, unless it is hidden. @param {Element | null} element @returns {Box | undefined} */
  clip(element) {
    if (!element) return { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    if (!this.#clips.has(element)) this.#clips.set(element, this.#measure(element));
    return this.#clips.get(element);
  }

  /** Whether a point of an element shows. @param {Element} element @param {number} x @param {number} y */
  shows(element, x, y) {
    const clip = this.clip(element);
    return Boolean(clip && hasPoint(clip, x, y)) && !this.#isCovered(element, x, y);
  }

  /** The same for a point of its box, which may be on its border, or under what it holds. @param {Element} element @param {number} x @param {number} y */
  showsBox(element, x, y) {
    const clip = this.clip(element) && this.clip(element.parentElement);
    if (!clip || !hasPoint(clip, x, y)) return false;
    return element.contains(document.elementFromPoint(x, y)) || !this.#isCovered(element, x, y);
  }

  /** The middle of as much of an element as shows, if any does. @param {Element} element @param {Box} box */
  middleOf(element, box = element.getBoundingClientRect()) {
    const clip = this.clip(element);
    if (!clip) return undefined;
    const { left, right, top, bottom } = overlap(clip, box);
    const [x, y] = [Math.floor((left + right) / 2), Math.floor((top + bottom) / 2)];
    return right - left >= 2 && bottom - top >= 2 && this.showsBox(element, x, y) ? [x, y] : undefined;
  }

  /** @param {Element} element @param {number} x @param {number} y */
  #isCovered(element, x, y) {
    // What takes no pointer is never hit, though it may be in front of what is.
    const isUnseenByPointer = getComputedStyle(element).pointerEvents === "none";
    for (
      let front = document.elementFromPoint(x, y);
      front && !front.contains(element);
      front = front.parentElement
    ) {
      if (isUnseenByPointer && !front.matches("dialog, :popover-open")) continue;
      const isOpaque = alphaOf(getComputedStyle(front).backgroundColor) > 0.9;
      if (isOpaque && hasPoint(front.getBoundingClientRect(), x, y)) return true;
    }
    return false;
  }

  /** @param {Element} element */
  #measure(element) {
    const style = getComputedStyle(element);
    const outer = this.clip(element.matches(":modal, :popover-open") ? null : element.parentElement);
    const isHidden =
      style.display === "none" || style.visibility !== "visible" || Number(style.opacity) < 0.05;
    if (!outer || isHidden || style.clipPath === "inset(50%)") return undefined;
    if (style.overflowX === "visible" && style.overflowY === "visible") return outer;
    const box = element.getBoundingClientRect();
    const [left, top] = [box.left + element.clientLeft, box.top + element.clientTop];
    const own = { ...outer };
    if (style.overflowX !== "visible") Object.assign(own, { left, right: left + element.clientWidth });
    if (style.overflowY !== "visible") Object.assign(own, { top, bottom: top + element.clientHeight });
    return overlap(outer, own);
  }
}

/** @param {Box} a @param {Box} b @returns {Box} */
const overlap = (a, b) => ({
  left: Math.max(a.left, b.left),
  right: Math.min(a.right, b.right),
  top: Math.max(a.top, b.top),
  bottom: Math.min(a.bottom, b.bottom),
});
