// Draws a step's screen: a terminal's cells as text in colour, or a browser's screenshot.
import { make } from "./data.js";

/** @import { Picture, Run } from "./data.js" */

const INK_NAMES = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
const INKS = [
  ...["#484f58", "#ff7b72", "#56d364", "#e3b341", "#6cb6ff", "#d2a8ff", "#56d4dd", "#c9d1d9"],
  ...["#7d8590", "#ffa198", "#7ee787", "#f8e3a1", "#a5d6ff", "#e2c5ff", "#b3f0ff", "#ffffff"],
];
const graphemes = new Intl.Segmenter();

/** @param {string | number} ink A name, an index of the palette, or `#rrggbb`. */
function colorOf(ink) {
  if (typeof ink === "string") return INKS[INK_NAMES.indexOf(ink)] ?? ink;
  if (ink < 16) return INKS[ink];
  const levels = [36, 6, 1].map((unit) => Math.floor((ink - 16) / unit) % 6);
  const parts =
    ink >= 232 ? Array(3).fill(8 + 10 * (ink - 232)) : levels.map((level) => level && 55 + 40 * level);
  return `rgb(${parts.join(" ")})`;
}

/** @param {Run} run */
function drawRun({ text, width = 1, color, background, styles = [] }) {
  const letters = [...graphemes.segment(text)].map(({ segment }) => segment);
  // Another font may stand in for a letter that is not ASCII, and must not move the rest of the row.
  const pieces = letters.map((letter) =>
    /^[ -~]$/.test(letter) && width === 1 ? letter : make("i", width > 1 ? "wide" : "", letter),
  );
  const span = make("span", styles.join(" "), ...pieces);
  span.normalize();
  span.style.width = `${letters.length * width}ch`;
  if (color !== undefined) span.style.setProperty("--ink", colorOf(color));
  if (background !== undefined) span.style.setProperty("--fill", colorOf(background));
  return span;
}

/** @param {Picture | null | undefined} picture @param {number[] | null} [pointer] As fractions of the width and the height. */
export function drawScreen(picture, pointer) {
  if (!picture) return make("p", "empty", "Nothing was drawn.");
  const screen = make("div", "screen");
  if (picture.rows) {
    screen.classList.add("cells");
    screen.style.setProperty("--columns", String(picture.columns));
    screen.append(...picture.rows.map((runs) => make("div", "", ...runs.map(drawRun))));
  } else if (picture.png) {
    screen.onclick = () => screen.classList.toggle("zoomed");
    screen.append(
      Object.assign(make("img"), {
        src: `data:image/png;base64,${picture.png}`,
        alt: picture.text?.join("\n"),
      }),
    );
  } else {
    screen.append(
      make("p", "withheld", "The screenshot is left out, as it could show a secret. This is its text."),
    );
    screen.append(make("pre", "", picture.text?.join("\n") ?? ""));
  }
  if (pointer && picture.png !== null) {
    const dot = screen.appendChild(make("span", "pointer"));
    [dot.style.left, dot.style.top] = pointer.map((fraction) => `${100 * fraction}%`);
  }
  return screen;
}
