// Moves a field's cursor as a key would. `Selection.modify` does not reach inside a field in Firefox.

/** @param {string} text @param {number} index */
const lineStart = (text, index) => (index ? text.lastIndexOf("\n", index - 1) + 1 : 0);

/** @param {string} text @param {number} index */
const lineEnd = (text, index) => `${text}\n`.indexOf("\n", index);

/** @param {string} text @param {number} index @param {string} direction @param {boolean} isLeap */
function cursorAfter(text, index, direction, isLeap) {
  const [start, end] = [lineStart(text, index), lineEnd(text, index)];
  const letters = new Intl.Segmenter().segment(text);
  switch (direction) {
    case "home":
      return isLeap ? 0 : start;
    case "end":
      return isLeap ? text.length : end;
    case "up":
      return start ? Math.min(lineStart(text, start - 1) + index - start, start - 1) : 0;
    case "down":
      return end < text.length ? Math.min(end + 1 + index - start, lineEnd(text, end + 1)) : end;
    case "left":
      if (!isLeap) return letters.containing(index - 1)?.index ?? 0;
      return [...text.slice(0, index).matchAll(/[\p{L}\p{N}_]+/gu)].at(-1)?.index ?? 0;
    default:
      if (!isLeap) return index + (letters.containing(index)?.segment.length ?? 0);
      return index + (/^[^\p{L}\p{N}_]*[\p{L}\p{N}_]*/u.exec(text.slice(index))?.[0].length ?? 0);
  }
}

/** Does nothing for a key that does not move. @param {HTMLInputElement | HTMLTextAreaElement} input @param {string} key */
export function moveCursor(input, key) {
  const direction = /(?:^|\+)(left|right|up|down|home|end)$/.exec(key)?.[1];
  if (!direction) return;
  const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
  const [anchor, old] = input.selectionDirection === "backward" ? [end, start] : [start, end];
  const edge = start === end ? undefined : { left: start, right: end }[key];
  const cursor = edge ?? cursorAfter(input.value, old, direction, /^(ctrl|alt)/.test(key));
  const other = key.includes("shift+") ? anchor : cursor;
  input.setSelectionRange(
    Math.min(other, cursor),
    Math.max(other, cursor),
    cursor < other ? "backward" : "forward",
  );
}
