// Says that a table has more columns to the left or the right than it has room for.

import { html, set, setText } from "../dom.js";

/**
 * Marks to lay over a table's edges, which scroll it when they are pressed. A screen reader has all the columns anyway.
 * @param {HTMLElement} scroller @param {HTMLElement} header
 */
export function overflowMarks(scroller, header) {
  const [before, after] = [-1, 1].map((direction) => {
    const mark = html("span");
    mark.onclick = () => scroller.scrollBy({ left: direction * 0.6 * scroller.clientWidth });
    return html("div", { class: "more", "data-side": direction < 0 ? "before" : "after", hidden: "" }, mark);
  });
  const element = html("div", { class: "overflow", "aria-hidden": true }, before, after);

  function update() {
    const { scrollLeft, scrollWidth, clientWidth, clientHeight } = scroller;
    const start = scroller.getBoundingClientRect().left;
    const cells = scrollWidth > clientWidth + 1 ? [...header.children] : [];
    const boxes = cells.map((cell) => cell.getBoundingClientRect());
    const pinned = boxes.findLast((_, index) => cells[index].hasAttribute("data-pinned"));
    const edge = pinned ? pinned.right - start : 0;
    // A cell's padding may be cut with nothing lost.
    const count = boxes.filter(({ right }) => right - 8 > start + clientWidth).length;
    set(before, { hidden: scrollLeft >= 1 && edge < clientWidth - 60 ? undefined : "" });
    set(after, { hidden: count > 0 ? undefined : "" });
    setText(before.children[0], "‹");
    setText(after.children[0], `+${count} ›`);
    Object.assign(element.style, { width: `${clientWidth}px`, height: `${clientHeight}px` });
    before.style.left = `${edge}px`;
  }
  scroller.addEventListener("scroll", update);
  new ResizeObserver(update).observe(scroller);
  return { element, update };
}
