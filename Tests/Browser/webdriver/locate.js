// Finds elements by role, name and text, as Playwright's locators do. It knows the elements that the page makes.

const IMPLIED_ROLES = [
  ["button", "button"],
  ["a[href]", "link"],
  ["dialog", "dialog"],
  ["h1, h2, h3", "heading"],
  ["nav", "navigation"],
  ["section[aria-labelledby]", "region"],
  ["select, input[list]", "combobox"],
  ["option", "option"],
  ["[type=checkbox]", "checkbox"],
  ["[type=radio]", "radio"],
  ["[type=range]", "slider"],
  ["[type=search]", "searchbox"],
  ["textarea, input", "textbox"],
];
const NAMED_BY_CONTENT = /^(button|link|heading|tab|option|menuitem|treeitem|row|(grid)?cell|columnheader)$/;

const tidy = (text) => text.replace(/\s+/g, " ").trim();
const roleOf = (element) =>
  element.getAttribute("role") ?? IMPLIED_ROLES.find(([selector]) => element.matches(selector))?.[1];
const isRendered = (element) => element.checkVisibility({ visibilityProperty: true });

function isVisible(element) {
  const { width, height } = element.getBoundingClientRect();
  return isRendered(element) && width > 0 && height > 0;
}

function spoken(node) {
  if (!(node instanceof Element)) return node.textContent;
  if (node.ariaHidden === "true") return "";
  return node.ariaLabel ?? [...node.childNodes].map(spoken).join("");
}

function labelOf(element) {
  const other = document.getElementById(element.getAttribute("aria-labelledby"));
  return other?.textContent ?? element.ariaLabel ?? element.labels?.[0]?.textContent;
}

const nameOf = (element) =>
  tidy(labelOf(element) ?? (NAMED_BY_CONTENT.test(roleOf(element)) ? spoken(element) : ""));

const fits = (text, wanted, exact) =>
  exact ? tidy(text) === tidy(wanted) : tidy(text).toLowerCase().includes(tidy(wanted).toLowerCase());

function within(roots, selector, isWanted = () => true) {
  return [...new Set(roots.flatMap((root) => [...root.querySelectorAll(selector)]))].filter(isWanted);
}

const STEPS = {
  css: (found, { selector }) => within(found, selector),
  role: (found, { role, name, exact, selected, include_hidden }) =>
    within(
      found,
      "body *",
      (one) =>
        roleOf(one) === role &&
        (include_hidden || (isRendered(one) && !one.closest("[aria-hidden=true]"))) &&
        (name === undefined || fits(nameOf(one), name, exact)) &&
        (selected === undefined || one.ariaSelected === String(selected)),
    ),
  label: (found, { text, exact }) => within(found, "body *", (one) => fits(labelOf(one) ?? "", text, exact)),
  text(found, { text, exact }) {
    const has = (one) => fits(one.textContent, text, exact);
    return within(found, "body *", (one) => has(one) && ![...one.children].some(has));
  },
  filter: (found, { visible, has_text }) =>
    found.filter(
      (one) =>
        (visible === undefined || isVisible(one) === visible) &&
        (has_text === undefined || fits(one.textContent, has_text)),
    ),
  nth: (found, { index }) => [found.at(index) ?? []].flat(),
  or: (found, { steps }) => [...new Set([...found, ...locate(steps)])],
};

const locate = (steps) => steps.reduce((found, step) => STEPS[step.kind](found, step), [document]);

/** Where a pointer would reach it, once it is scrolled into view, enabled and not covered. */
function pointOn(element, position) {
  if (!isVisible(element) || element.matches(":disabled")) return null;
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const x = Math.round(left + (position?.x ?? Math.min(width, innerWidth - left) / 2));
  const y = Math.round(top + (position?.y ?? height / 2));
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

const shareInViewport = (element) =>
  new Promise((resolve) => {
    const observer = new IntersectionObserver(([{ intersectionRatio }]) => {
      observer.disconnect();
      resolve(intersectionRatio);
    });
    observer.observe(element);
  });
