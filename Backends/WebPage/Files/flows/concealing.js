// Covers secrets for as long as it takes to make a screenshot. Nothing moves, and the page's own code sees no change.

const coverSheet = new CSSStyleSheet();
coverSheet.replaceSync(`
  ::highlight(secret) { color: transparent; background-color: #59636e; }
  [data-secret], [data-secret]::placeholder, [data-secret]::selection { color: transparent !important; }
  [data-secret]:not(.sheet:not([data-plain]) *) { background: #59636e !important; }
  ::selection { background: transparent; }
`);

/** Every text of the page, in view or not: a field, or the pieces that one node's text is made of. @returns {(Text[] | HTMLInputElement)[]} */
function textHolders() {
  /** @type {Map<Element | null | undefined, Text[]>} */
  const pieces = new Map();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const piece = /** @type {Text} */ (walker.currentNode);
    if (piece.parentElement?.closest("select, textarea")) continue;
    const holder = piece.parentElement?.closest(".text, .lines, .highlights, .figure") ?? piece.parentElement;
    if (!pieces.get(holder)?.push(piece)) pieces.set(holder, [piece]);
  }
  /** @type {NodeListOf<HTMLInputElement>} */
  const fields = document.querySelectorAll("input[type=text], input[type=search], textarea, select");
  return [...pieces.values(), ...fields];
}

export const pageTexts = () =>
  textHolders().map((holder) =>
    Array.isArray(holder)
      ? holder.map(({ data }) => data).join("")
      : holder.value || holder.placeholder || "",
  );

/** Returns whether this browser can. @param {number[][][]} ranges For each of the page's texts, the starts and ends to cover. */
export function conceal(ranges) {
  if (!CSS.highlights) return false;
  const covered = [];
  for (const [index, holder] of textHolders().entries()) {
    if (!Array.isArray(holder)) {
      holder.toggleAttribute("data-secret", ranges[index].length > 0);
      continue;
    }
    for (const [start, end] of ranges[index]) {
      let offset = 0;
      for (const piece of holder) {
        const [startOffset, endOffset] = [Math.max(0, start - offset), Math.min(piece.length, end - offset)];
        offset += piece.length;
        if (startOffset >= endOffset) continue;
        const range = new Range();
        range.setStart(piece, startOffset);
        range.setEnd(piece, endOffset);
        covered.push(range);
      }
    }
  }
  CSS.highlights.set("secret", Object.assign(new Highlight(...covered), { priority: 1 }));
  document.adoptedStyleSheets = [coverSheet];
  return true;
}

export function reveal() {
  CSS.highlights?.delete("secret");
  document.adoptedStyleSheets = [];
  for (const field of document.querySelectorAll("[data-secret]")) field.removeAttribute("data-secret");
}
