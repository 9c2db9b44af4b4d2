// What says where one is and who: the header, the trail, and the title and icon of the browser's tab.

import { button, html, leaveFocus, part, set, setText } from "../dom.js";
import { Menu } from "../menu.js";
import { showTabs } from "../nodes/tabs.js";

/** @import { Shown, Workspace } from "./workspace.js" */

/** The commands that have a button, whose id is their name. */
const HEADER_COMMANDS = ["palette", "help"];

/** @type {Record<string, string | undefined>} */
const ACCESS_WORDS = { watch: "view only", browse: "can browse", control: "can act" };

export class Header {
  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    for (const name of HEADER_COMMANDS)
      leaveFocus(part(name)).onclick = () => workspace.steer("command", { name });
    const person = /** @type {HTMLButtonElement} */ (leaveFocus(part("person")));
    const menu = new Menu(person, () => [
      { label: person.textContent ?? "", isDisabled: true, choose() {} },
      { label: "Copy a link to this view", choose: () => workspace.notices.copy(location.href) },
      ...(workspace.token.text ? [{ label: "Sign out of this browser", choose: () => this.#signOut() }] : []),
    ]);
    set(menu.element, { "aria-labelledby": person.id });
    person.after(menu.element);
  }

  /** @param {Shown} shown @param {(...names: (keyof Shown)[]) => boolean} changed */
  show(shown, changed) {
    setText(part("name"), shown.name);
    for (const id of HEADER_COMMANDS) part(id).hidden = !shown.commands.some(({ name }) => name === id);
    if (changed("person")) this.#showPerson(shown);
    if (changed("trail")) this.#showTrail(shown.trail ?? []);
    if (!changed("name", "pages", "page", "trail", "alertingPages")) return;
    this.#showPages(shown);
    const isAlerting = shown.alertingPages.length > 0;
    const title = [shown.pages[shown.page]?.title, shown.name].filter(Boolean).join(" · ");
    document.title = isAlerting ? `⚠ ${title}` : title;
    set(part("icon"), { href: isAlerting ? "alert.svg" : "icon.svg" });
  }

  /** @param {Shown} shown */
  #showPages({ name, pages, page, trail, alertingPages }) {
    const listed = [...pages.keys()].filter((index) => !pages[index].hidden);
    const titles = listed.map((index) => pages[index].title);
    // A hidden page stands under the tab from which it was reached.
    const selection = listed.indexOf(listed.includes(page) ? page : (trail?.[0]?.page ?? -1));
    part("name").toggleAttribute("data-repeats", titles.join().toLowerCase() === name.toLowerCase());
    showTabs(part("pages"), part("page"), titles, selection, (chosen) =>
      this.workspace.steer("page", { page: listed[chosen] }),
    );
    for (const [position, tab] of [...part("pages").children].entries())
      set(tab, { "aria-description": alertingPages.includes(listed[position]) ? "alert" : undefined });
  }

  /** @param {NonNullable<Shown["trail"]>} trail */
  #showTrail(trail) {
    const steps = trail.map(({ title, row }, index) => {
      const back = trail.length - 1 - index;
      const step = back
        ? button(title, () => this.workspace.steer("page", { back }))
        : html("b", { "aria-current": "page" }, title);
      if (row) step.append(" ", html("span", { class: "muted" }, row));
      return step;
    });
    part("trail").replaceChildren(...steps);
    part("trail").hidden = steps.length === 0;
    part("trail").scrollLeft = part("trail").scrollWidth;
  }

  /** @param {Shown} shown */
  #showPerson({ person }) {
    part("person").hidden = !person;
    if (!person) return;
    const { name, access } = person;
    set(part("person"), { "data-access": access });
    part("person").replaceChildren(
      html("span", { class: "initial", "data-letter": [...name][0], "aria-hidden": true }),
      html("span", { class: "who" }, name),
      html("span", { class: "muted" }, ` · ${ACCESS_WORDS[access] ?? access}`),
    );
  }

  #signOut() {
    this.workspace.token.forget();
    location.reload();
  }
}
