// What a flow's player calls through WebDriver. It finds and reads; the input is the driver's, and so is real.
import { conceal, pageTexts, reveal } from "./concealing.js";
import { readPage } from "./reading.js";
import { findLabel, findNode, findTab, tappableLabels } from "./targets.js";
import { awaitRest, hangUp } from "./traffic.js";

/** What has been copied since the last rest. @type {string[]} */
const copies = [];
/** @type {string[]} */
const pageErrors = [];
/** Settles once a text to paste is on the clipboard. */
let offering = Promise.resolve();

addEventListener("error", ({ message }) => message.startsWith("ResizeObserver") || pageErrors.push(message));
addEventListener("unhandledrejection", ({ reason }) => pageErrors.push(String(reason)));

// A flow reaches nothing outside.
for (const type of ["click", "auxclick"]) {
  addEventListener(
    type,
    (event) => event.target instanceof Element && event.target.closest("a[href]") && event.preventDefault(),
    { capture: true },
  );
}

for (const type of ["copy", "cut"]) {
  addEventListener(type, ({ target }) => {
    const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    const text = isField
      ? target.value.slice(target.selectionStart ?? 0, target.selectionEnd ?? 0)
      : String(getSelection());
    if (text) copies.push(text);
  });
}

const writeClipboard = navigator.clipboard.writeText.bind(navigator.clipboard);
navigator.clipboard.writeText = (/** @type {string} */ text) => {
  copies.push(text);
  return writeClipboard(text);
};

/** What to do with the next key, in place of the page. @type {(() => void) | undefined} */
let takeKey;
addEventListener(
  "keydown",
  (event) => {
    if (!takeKey) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    takeKey();
    takeKey = undefined;
  },
  { capture: true },
);

Object.assign(globalThis, {
  facetProbe: {
    read: readPage,
    texts: pageTexts,
    labels: tappableLabels,
    conceal,
    reveal,
    findLabel,
    findNode,
    findTab,
    leave: hangUp,

    async rest() {
      const { isAtRest, isConnected } = await awaitRest();
      const [error] = pageErrors.splice(0);
      const restlessness = isAtRest
        ? null
        : "the page does not come to rest: drawing keeps changing the state";
      return {
        isConnected,
        copies: copies.splice(0),
        problem: error ? `the page threw ${error}` : restlessness,
      };
    },

    /** Has the next key put a text on the clipboard. Returns whether Command pastes. @param {string} text */
    offer(text) {
      offering = new Promise((resolve) => {
        takeKey = () => resolve(writeClipboard(text));
      });
      return navigator.platform.startsWith("Mac");
    },
    offered: () => offering,

    /** Types a character as an input method does, with no key. @param {string} text */
    insert: (text) => document.execCommand("insertText", false, text),
  },
});
