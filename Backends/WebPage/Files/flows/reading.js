// Reads the page as rows of words. A control's state is read as the marks that a terminal has for it.
import { Looks } from "./looks.js";
import { hasPoint, Sight } from "./sight.js";

/** @import { Box } from "./sight.js" */
/** @typedef {{text: string, look: number, left: number, right: number, middle: number, isAfterGap: boolean, isApart?: boolean, element: Element}} Word */

/** What has rows of its own, whatever stands beside it. */
const REGIONS = "dialog, :popover-open, .notice, .pane, header, footer, main";
/** What is one text, however many rows it takes. */
const PARAGRAPHS = ".lines > div, [role=listitem], .notice, .node";
/** @type {Record<string, string | undefined>} */
const TERMINAL_MARKS = { "▴": "▲", "▾": "▼" };

class PageReader {
  /** In the order of the document. @type {Word[]} */
  words = [];
  looks = new Looks();
  #sight = new Sight();
  #range = new Range();

  /** @param {Element} element */
  read(element) {
    const clip = this.#sight.clip(element);
    if (!clip || clip.right <= clip.left || clip.bottom <= clip.top) return;
    const box = element.getBoundingClientRect();
    if (element.matches(".row") && (box.bottom < clip.top || box.top > clip.bottom)) return;
    // The letter in a circle is a picture of the name beside it.
    if (element.matches("#person .initial")) return;
    if (element.matches("input, textarea, select")) return this.#readControl(element, box);
    const [start, end] = [
      { ...box.toJSON(), right: box.left + 2 },
      { ...box.toJSON(), left: box.right - 2 },
    ];
    const isButton = element.matches(".node > button");
    if (element.matches(".row[aria-selected=true]"))
      this.#mark("▌", element, {
        ...start,
        left: Math.max(clip.left, box.left),
        right: Math.max(clip.left, box.left) + 3,
      });
    if (isButton) this.#mark("[", element, start);
    this.#readGenerated(element, "::before", start);
    const count = this.words.length;
    for (const child of element.childNodes) {
      if (child instanceof Element) this.read(child);
      else if (child instanceof Text) this.#readText(child, element, clip);
    }
    const last = this.words.length > count ? this.words.at(-1) : undefined;
    if (
      last &&
      element.scrollWidth > element.clientWidth &&
      getComputedStyle(element).textOverflow === "ellipsis"
    )
      last.text = `${[...last.text].slice(0, -1).join("")}…`;
    this.#readGenerated(
      element,
      "::after",
      last ? { ...end, left: last.right - 1, right: last.right + 1 } : end,
    );
    if (isButton) this.#mark("]", element, end);
  }

  /** @param {Text} node @param {Element} element @param {Box} clip */
  #readText(node, element, clip) {
    const look = node.data.trim() ? this.looks.indexOf(element) : undefined;
    if (look !== undefined) this.#readWords(node, element, look, clip);
    const last = this.words.at(-1);
    if (last && /\s$/.test(node.data)) last.isApart = true;
  }

  /** @param {Text} node @param {Element} element @param {number} look @param {Box} clip */
  #readWords(node, element, look, clip) {
    for (const { 0: text, index } of node.data.matchAll(/\S+/g)) {
      const boxes = this.#boxesOf(node, index, text.length);
      if (!boxes[0] || boxes[0].top > clip.bottom) break;
      if (boxes[boxes.length - 1].bottom < clip.top || (boxes.length === 1 && boxes[0].left > clip.right))
        continue;
      const { left, right, top, bottom } = boxes[0];
      const isWhole =
        boxes.length === 1 &&
        [left + 1, right - 1].every((x) => this.#sight.shows(element, x, (top + bottom) / 2));
      if (isWhole) this.#add(text, element, look, boxes[0], index > 0);
      else this.#readLetters(node, element, look, index, text, clip);
    }
  }

  /** For a word that is broken, cut or partly covered. @param {Text} node @param {Element} element @param {number} look @param {number} start @param {string} word @param {Box} clip */
  #readLetters(node, element, look, start, word, clip) {
    let index = start;
    for (const letter of word) {
      const box = this.#boxesOf(node, index, letter.length).at(-1);
      if (box && (box.top > clip.bottom || box.left > clip.right + 200)) return;
      if (box && this.#sight.shows(element, (box.left + box.right) / 2, (box.top + box.bottom) / 2))
        this.#add(letter, element, look, box, index === start && start > 0);
      index += letter.length;
    }
  }

  /** @param {Text} node @param {number} start @param {number} length */
  #boxesOf(node, start, length) {
    this.#range.setStart(node, start);
    this.#range.setEnd(node, start + length);
    return [...this.#range.getClientRects()].filter(({ height }) => height > 1);
  }

  /** @param {Element} element @param {string} pseudo @param {Box} box */
  #readGenerated(element, pseudo, box) {
    const text = /^"(.+?)"/.exec(getComputedStyle(element, pseudo).content)?.[1].trim();
    if (text)
      this.#mark((element.hasAttribute("aria-sort") && TERMINAL_MARKS[text]) || text, element, box, pseudo);
  }

  /** @param {Element} element @param {DOMRect} box */
  #readControl(element, box) {
    if (element instanceof HTMLSelectElement)
      return this.#mark(element.selectedOptions[0]?.text ?? "", element, box);
    const { type, value, placeholder, checked } = /** @type {HTMLInputElement} */ (element);
    if (type === "radio")
      return this.#mark(checked ? "●" : "○", element, { ...box.toJSON(), right: box.left + 6 });
    // A terminal has no box on a row that is not marked.
    if (type === "checkbox" && element.matches(".mark *"))
      return this.#mark(checked ? "✓" : "", element, box);
    if (type === "checkbox") return this.#mark(checked ? "[✓]" : "[ ]", element, box);
    if (type === "range") return;
    const text = type === "password" ? "•".repeat([...value].length) : value;
    this.#readField(text || placeholder, element, box, text ? undefined : "::placeholder");
  }

  /** The browser does not say where a field's letters are, so they are measured. @param {string} text @param {Element} field @param {DOMRect} box @param {string} [pseudo] */
  #readField(text, field, box, pseudo) {
    const look = this.looks.indexOf(field, pseudo);
    const ruler = new OffscreenCanvas(1, 1).getContext("2d");
    if (look === undefined || !ruler) return;
    const { fontSize, fontFamily, lineHeight, paddingLeft } = getComputedStyle(field);
    ruler.font = `${fontSize} ${fontFamily}`;
    const isArea = field instanceof HTMLTextAreaElement;
    const [height, start] = [
      isArea ? Number.parseFloat(lineHeight) : box.height,
      box.left + Number.parseFloat(paddingLeft),
    ];
    let top = box.top - field.scrollTop;
    for (const line of text.split("\n")) {
      let left = start - field.scrollLeft;
      for (const piece of line.match(/\s+|\S+/g) ?? []) {
        const { width } = ruler.measureText(piece);
        if (isArea && field.wrap !== "off" && left > start && left + width > box.right)
          [left, top] = [start, top + height];
        const place = {
          left: Math.max(left, box.left),
          right: Math.min(left + width, box.right),
          top,
          bottom: top + height,
        };
        const [x, y] = [(place.left + place.right) / 2, top + height / 2];
        if (piece.trim() && place.left < place.right && hasPoint(box, x, y) && this.#sight.shows(field, x, y))
          this.#add(piece, field, look, place, true);
        left += width;
      }
      top += height;
    }
  }

  /** Adds what stands apart from the words around it. @param {string} text @param {Element} element @param {Box} box @param {string} [pseudo] */
  #mark(text, element, box, pseudo) {
    const look = this.looks.indexOf(element, pseudo);
    const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
    if (text && look !== undefined && this.#sight.showsBox(element, x, y))
      this.#add(text, element, look, box, true).isApart = true;
  }

  /** @param {string} text @param {Element} element @param {number} look @param {Box} box @param {boolean} isAfterGap */
  #add(text, element, look, { left, right, top, bottom }, isAfterGap) {
    const last = this.words.at(-1);
    const touches =
      last &&
      !last.isApart &&
      Math.abs(left - last.right) < 5 &&
      bottom > last.middle &&
      top < last.middle + 12;
    // A smaller letter beside a large one is in its row.
    const middle = touches ? last.middle : (top + bottom) / 2;
    const isBroken = last?.element === element && !last.isApart && last.middle < middle - 8;
    const word = {
      text,
      look,
      left,
      right,
      middle,
      element,
      isAfterGap: isAfterGap || !(touches || isBroken),
    };
    this.words.push(word);
    return this.words[this.words.length - 1];
  }
}

/** The indices of the words, in a group for each element that is nearest around some. @param {Word[]} words @param {string} selector */
function groupsOf(words, selector) {
  /** @type {Map<Element | null, number[]>} */
  const groups = new Map();
  for (const [index, { element }] of words.entries()) {
    const holder = element.closest(selector);
    if (!groups.get(holder)?.push(index)) groups.set(holder, [index]);
  }
  return [...groups.values()];
}

/** @param {Word[]} words @param {number[]} indices */
function rowsOf(words, indices) {
  /** @type {number[][]} */
  const rows = [];
  for (const index of indices.toSorted((a, b) => words[a].middle - words[b].middle)) {
    const row = rows.at(-1);
    if (row && words[index].middle - words[row[0]].middle < 9) row.push(index);
    else rows.push([index]);
  }
  return rows.map((row) => row.toSorted((a, b) => Math.round(words[a].left - words[b].left) || a - b));
}

export function readPage() {
  const reader = new PageReader();
  reader.read(document.body);
  const { words, looks } = reader;
  return {
    words: words.map(({ element, ...word }) => word),
    looks: looks.all,
    rows: groupsOf(words, REGIONS).flatMap((region) => rowsOf(words, region)),
    wrapped: groupsOf(words, PARAGRAPHS).filter(
      (group) => words[group[0]].element.closest(PARAGRAPHS) && rowsOf(words, group).length > 1,
    ),
  };
}
