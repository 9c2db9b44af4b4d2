import { applyStyle } from "../colors.js";
import { html, link, set, setText } from "../dom.js";
import { keyCaps } from "../keys.js";

/** @import { Renderer, View } from "./view.js" */

/** Text that is laid out with spaces, tabs or line drawing reads only in letters of one width. */
export const LAID_OUT = / {3}\S|[\t\u2500-\u259f]/;
/** Two spaces say so only where there are other lines to line up with. */
const SPACED = / {2}\S/;

/** @param {Record<string, any>} span */
export function styledSpan(span) {
  const words = String(span.text ?? "");
  const element = link(span.link, words) ?? html(span.code === true ? "code" : "span", {}, words);
  applyStyle(element, span);
  return element;
}

/** @param {View} view @returns {Renderer} */
export function text(view) {
  const element = html("div", { class: "text" });
  element.onmouseenter = () =>
    set(element, { title: element.scrollWidth > element.clientWidth ? view.text("text") : undefined });
  return {
    element,
    update() {
      const [words, spans, role, lines] = [
        view.text("text"),
        view.records("spans"),
        view.text("role"),
        view.number("lineLimit"),
      ];
      const isAmongLines = view.parent?.node.kind === "list" || words.includes("\n");
      if (role === "keys") element.replaceChildren(...keyCaps(words));
      else if (spans.length > 0) element.replaceChildren(...spans.map(styledSpan));
      else if (element.firstElementChild) element.replaceChildren(words);
      else setText(element, words);
      set(element, {
        role: ["heading", "code", "alert"].includes(role) ? role : undefined,
        "data-label": role === "label" ? "" : undefined,
        "data-keys": role === "keys" ? "" : undefined,
        // The page's name and the pane's title are the first two levels.
        "aria-level": role === "heading" ? (view.number("level") ?? 1) + 2 : undefined,
        "data-laid-out": LAID_OUT.test(words) || (isAmongLines && SPACED.test(words)) ? "" : undefined,
        "data-lines": lines === undefined ? undefined : Math.min(lines, 2),
      });
      element.style.webkitLineClamp = String(lines ?? "");
      element.style.textAlign = view.text("align");
    },
    settle() {
      if (view.props.hiddenIfCut === true)
        element.style.visibility = element.scrollWidth > element.clientWidth ? "hidden" : "";
    },
  };
}

/** @returns {Renderer} */
export const listBullet = () => ({
  element: html("div", { class: "text", "aria-hidden": true }, "•"),
  update() {},
});
