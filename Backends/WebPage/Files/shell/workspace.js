// The whole page: it asks to be shown a viewer, and passes what Facet says to the parts that draw it.

import { applyTheme } from "../colors.js";
import { Connection } from "../connection.js";
import { leaveFocus, part, setText } from "../dom.js";
import { patched } from "../patch.js";
import { recall, remember } from "../storage.js";
import { Token } from "../token.js";
import { Address } from "./address.js";
import { Focus } from "./focus.js";
import { Header } from "./header.js";
import { showHints } from "./hints.js";
import { Keyboard } from "./keyboard.js";
import { Notices } from "./notices.js";
import { Overlay } from "./overlay.js";
import { featuresOf, Pages } from "./pages.js";
import { Pane } from "./pane.js";

/** @import { Status } from "../connection.js" */
/** @import { TreeNode } from "../nodes/view.js" */
/**
 * The result of `show`, as in docs/protocol.md.
 * @typedef {object} Shown
 * @property {string} name
 * @property {boolean} canControl
 * @property {number} messageLimit
 * @property {Record<string, unknown>} theme
 * @property {{id: string, title: string}[]} features
 * @property {{title: string, layout: Layout, hidden?: boolean, bar?: string[]}[]} pages
 * @property {number} page
 * @property {{title: string, page: number, row?: string}[]} [trail]
 * @property {boolean} [isZoomed]
 * @property {string} [address]
 * @property {{name: string, access: string}} [person]
 * @property {Record<string, Offer[] | undefined>} [actions]
 * @property {number[]} alertingPages
 * @property {{feature: string | null, node: string | null, request: number}} focus
 * @property {number} moment
 * @property {string[]} keys
 * @property {string[]} claims
 * @property {Hint[]} hints
 * @property {{name: string, keys: string[]}[]} commands
 * @property {Notice[]} notices
 * @property {number} droppedNotices
 * @property {ShownOverlay | null} overlay
 */
/**
 * @typedef {{feature?: string, row?: Layout[], column?: Layout[], grid?: Layout[], size?: number, weight?: number}} Layout
 * @typedef {{name: string, label: string, key?: string, isOnRow: boolean, asksFirst: boolean}} Offer
 * @typedef {{keys: string, action: string}} Hint
 * @typedef {{id: number, kind: string, label: string, text: string, isUrgent: boolean, hasOutput: boolean}} Notice
 * @typedef {{id: number, kind: string, title: string, view: TreeNode}} ShownOverlay
 */

/** @type {Record<Status, string>} */
const STATUS = {
  open: "",
  lost: "Not connected, so what you see may be out of date. Trying again…",
  blocked:
    "Facet answers, but its WebSocket does not. A proxy must pass on the Upgrade header, and web.url must be this address. Trying again…",
  signedOut: "This site does not let you in just now. Reload the page to sign in.",
  full: "Facet has as many tabs as it allows. Trying again…",
  refused: "You are not let in. Open the whole address that you were given.",
  removed: "You no longer have access to this board. Ask whoever runs it, and then reload the page.",
};

export class Workspace {
  canControl = false;
  /** What is drawn of this connection's viewer. @type {Shown | undefined} */
  shown;
  /** @type {Map<string, Pane>} */
  panes = new Map();
  /** @type {Overlay | undefined} */
  overlay;
  pages = new Pages(this);
  focus = new Focus(this);
  keyboard = new Keyboard(this);
  notices = new Notices(this);
  token = new Token();
  header = new Header(this);
  address = new Address(this);
  /** Names this tab's viewer, so that the next connection's takes over its cursors and filters. */
  #resume = recall("sessionStorage", "viewer") ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  connection = new Connection(
    this.token.text,
    (method, params) => this.#receive(method, params),
    (status, reason) => {
      if (status === "open") return this.keyboard.pauseUntil(this.#begin());
      this.#showStatus(status, reason);
      this.#forgetViewer();
      if (status === "refused" || status === "removed") this.#clear();
    },
  );

  constructor() {
    remember("sessionStorage", "viewer", this.#resume);
    for (const id of ["hints", "jobs", "notices", "trail"]) leaveFocus(part(id));
    addEventListener("resize", () => this.overlay?.place());
  }

  /** Makes a request, and says so if it fails. @param {string} method @param {object} params */
  async ask(method, params) {
    try {
      await this.connection.request(method, params);
    } catch (/** @type {any} */ error) {
      this.notices.warn(error.message);
    }
  }

  /** Asks for something that later keys must wait for. @param {string} method @param {object} params */
  steer(method, params) {
    return this.keyboard.waitFor(this.ask(method, params));
  }

  /** Each connection has a new viewer, which is taken to where the tab was before anything is drawn. */
  async #begin() {
    const shown = await this.connection.request("show", {
      resume: this.#resume,
      address: this.address.wanted,
    });
    this.token.noteAccepted();
    this.#showStatus("open");
    this.#draw(shown);
  }

  /** @param {Status} status @param {string} [reason] In Facet's own words. */
  #showStatus(status, reason) {
    setText(part("status"), [STATUS[status], status === "refused" && reason].filter(Boolean).join("\n"));
    document.body.dataset.status = status;
  }

  /** Leaves nothing of the board on the screen of someone who may not see it. */
  #clear() {
    for (const id of ["pages", "person", "toolbar", "page", "hints", "jobs", "notices"])
      part(id).replaceChildren();
    document.title = "Facet";
  }

  #forgetViewer() {
    this.shown = undefined;
    for (const pane of this.panes.values()) pane.isSubscribed = false;
    if (!this.overlay) return;
    this.notices.warn(`“${this.overlay.title}” has closed, as the connection was lost.`);
    this.#drawOverlay(null);
    this.pages.focused?.focus();
  }

  /** @param {string} method @param {any} params */
  #receive(method, params) {
    if (method === "changed") this.panes.get(params.feature)?.patch(params.patch);
    if (method === "shown" && this.shown) this.#draw(patched(this.shown, params.patch));
    if (method === "copy") this.notices.copy(params.text);
    if (method === "open") this.notices.open(params.url);
  }

  /** @param {Shown} shown */
  #draw(shown) {
    const old = this.shown;
    /** @param {(keyof Shown)[]} names */
    const changed = (...names) => names.some((name) => shown[name] !== old?.[name]);
    this.shown = shown;
    this.canControl = shown.canControl;
    this.connection.messageLimit = shown.messageLimit;
    this.header.show(shown, changed);
    if (changed("theme")) applyTheme(shown.theme);
    if (changed("features", "pages")) this.#listPanes(shown);

    const wasAt = this.pages.focused;
    const isRearranged = changed("features", "pages", "page", "isZoomed", "focus") && this.pages.show(shown);
    for (const pane of this.pages.visible) pane.showOffers(shown.actions?.[pane.id] ?? []);
    const isUncovered = this.#drawOverlay(shown.overlay);
    const { feature, node, request } = shown.focus;
    if (!old && wasAt && this.pages.visible.includes(wasAt)) this.focus.moveTo(wasAt.id);
    else if (old && request !== old.focus.request) this.focus.moveTo(feature, node ?? undefined);
    else if (isRearranged && part("pages").matches(":has(:focus-visible)")) this.focus.place = undefined;
    // What the viewer says while it has yet to hear of a click is about to be overruled.
    else if (
      isRearranged ||
      isUncovered ||
      (feature !== old?.focus.feature && feature !== wasAt?.id && this.focus.isKnown)
    )
      this.focus.moveTo(feature);

    if (!this.overlay) showHints(shown, this);
    else if (changed("hints") || shown.overlay?.id !== old?.overlay?.id) this.overlay.showHints(shown.hints);
    if (changed("notices", "droppedNotices")) this.notices.show(shown.notices, shown.droppedNotices);
    this.keyboard.follow(shown.moment, shown.keys);
    this.address.update();
  }

  /** Returns whether the last overlay has closed. @param {ShownOverlay | null} shown */
  #drawOverlay(shown) {
    const old = this.overlay;
    if (shown?.id !== old?.id) {
      old?.element.remove();
      this.overlay = shown ? new Overlay(shown, this) : undefined;
    }
    if (shown) this.overlay?.draw(shown.view);
    this.overlay?.place();
    if (this.overlay !== old) this.overlay?.focus();
    return Boolean(old) && !shown;
  }

  /** @param {Shown} shown */
  #listPanes({ features, pages }) {
    const old = this.panes;
    this.panes = new Map(features.map(({ id }) => [id, old.get(id) ?? new Pane(id, this)]));
    const groups = pages.map((page) => [...(page.bar ?? []), ...featuresOf(page.layout)]);
    for (const { id, title } of features) {
      // A screen reader lists regions by name, so two on one page need different ones.
      const neighbours = groups.filter((ids) => ids.includes(id)).flat();
      const isShared = features.some(
        (other) => other.id !== id && other.title === title && neighbours.includes(other.id),
      );
      const pane = this.panes.get(id);
      if (pane) pane.title = isShared ? `${title} (${id})` : title;
    }
  }
}
