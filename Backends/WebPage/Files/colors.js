// Colours of nodes and themes. Roles and the first 16 of the palette are theme.css's, to suit light and dark.

const ROLES = ["text", "background", "accent", "muted", "success", "warning", "error", "border", "selection"];
const NAMES = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

/** Red, green and blue, for a colour that is the same everywhere. @param {unknown} color */
function channels(color) {
  if (typeof color === "string" && /^#[0-9a-f]{6}$/i.test(color)) {
    return [1, 3, 5].map((start) => Number.parseInt(color.slice(start, start + 2), 16));
  }
  if (typeof color !== "number" || !Number.isInteger(color) || color < 16 || color > 255) return undefined;
  if (color >= 232) return Array(3).fill(8 + 10 * (color - 232));
  return [36, 6, 1]
    .map((unit) => Math.floor((color - 16) / unit) % 6)
    .map((level) => level && 55 + 40 * level);
}

/** Empty if it is no colour. @param {unknown} color */
export function cssColor(color) {
  const fixed = channels(color);
  if (fixed) return `rgb(${fixed.join(" ")})`;
  const name = color === 8 ? "muted" : typeof color === "number" && color < 16 ? NAMES[color % 8] : color;
  return [...ROLES, ...NAMES].includes(String(name)) ? `var(--${name})` : "";
}

/** @param {unknown} color */
function isDark(color) {
  const [red, green, blue] = channels(color) ?? [];
  return red === undefined
    ? ["black", 0].includes(/** @type {any} */ (color))
    : 0.3 * red + 0.59 * green + 0.11 * blue < 128;
}

/** Gives an element the colours and attributes of a node, a span or a mark. @param {HTMLElement} target @param {Record<string, any>} props */
export function applyStyle({ style }, props) {
  const background = cssColor(props.background);
  const legible = channels(props.background)
    ? isDark(props.background)
      ? "#fff"
      : "#000"
    : "var(--background)";
  const ink = cssColor(props.color) || (background ? legible : props.dim ? "var(--muted)" : "");
  style.setProperty("--ink", ink);
  style.setProperty("--tint", cssColor(props.color));
  style.color = props.inverse ? background || "var(--background)" : ink;
  style.background = props.inverse ? "var(--ink, var(--text))" : background;
  style.fontWeight = props.bold === undefined ? "" : props.bold ? "650" : "400";
  style.fontStyle = props.italic === undefined ? "" : props.italic ? "italic" : "normal";
  style.textDecorationLine = [props.underline && "underline", props.strikethrough && "line-through"]
    .filter(Boolean)
    .join(" ");
}

/** @param {Record<string, unknown>} theme One with no colours is monochrome. */
export function applyTheme(theme) {
  const isMonochrome = Object.keys(theme).length === 0;
  const { style } = document.documentElement;
  const hasBackground = theme.background !== undefined;
  style.colorScheme = hasBackground ? (isDark(theme.background) ? "dark" : "light") : "";
  for (const role of ROLES) {
    const isPlain = isMonochrome && ["accent", "success", "warning", "error"].includes(role);
    // The names follow the scheme, which has just been chosen to suit the background.
    const color = role === "background" && !channels(theme[role]) ? "" : cssColor(theme[role]);
    style.setProperty(`--${role}`, isPlain ? "var(--text)" : color);
  }
}
