// What the browser keeps for a board. Boards under different paths of one site keep theirs apart.

/** @typedef {"sessionStorage" | "localStorage"} Shelf For this tab alone, or for the whole browser. */

/** @param {string} name */
const shelfKey = (name) => `facet ${new URL(".", location.href).pathname} ${name}`;

// A browser that is set to keep nothing throws, and the page works without.

/** @param {Shelf} shelf @param {string} name */
export function recall(shelf, name) {
  try {
    return window[shelf].getItem(shelfKey(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {Shelf} shelf @param {string} name @param {string | undefined} value With none, it is forgotten. */
export function remember(shelf, name, value) {
  try {
    if (value === undefined) window[shelf].removeItem(shelfKey(name));
    else window[shelf].setItem(shelfKey(name), value);
  } catch {}
}
