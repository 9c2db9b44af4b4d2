// Text that someone has selected, to copy it, stays selected while what is around it changes.

import { isTextInput } from "../keys.js";

/** @param {HTMLElement} element @param {number} offset Into its `textContent`. @param {boolean} isEnd @returns {[Node, number]} */
function pointAt(element, offset, isEnd) {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let rest = offset;
  while (texts.nextNode()) {
    const { length } = /** @type {Text} */ (texts.currentNode);
    if (rest < length + Number(isEnd)) return [texts.currentNode, rest];
    rest -= length;
  }
  return [element, element.childNodes.length];
}

/** Call the result after a change: it selects the same words again, nearest to where they were. @param {HTMLElement} element */
export function keepSelectedText(element) {
  const selection = getSelection();
  // Asking for more than this would lay the page out.
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (!range || range.collapsed || !element.contains(range.commonAncestorContainer)) return () => {};
  const words = String(range);
  const before = new Range();
  before.setStart(element, 0);
  before.setEnd(range.startContainer, range.startOffset);
  const old = String(before).length;
  return () => {
    if (String(range) === words || isTextInput(document.activeElement)) return;
    const text = element.textContent ?? "";
    const [start] = [text.indexOf(words, old), text.lastIndexOf(words, old)]
      .filter((offset) => offset >= 0)
      .sort((a, b) => Math.abs(a - old) - Math.abs(b - old));
    if (start === undefined) return;
    selection?.setBaseAndExtent(
      ...pointAt(element, start, false),
      ...pointAt(element, start + words.length, true),
    );
  };
}
