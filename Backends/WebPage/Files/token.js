// The token of `#token=…`. A tab keeps its own, and the browser keeps the last that was let in, for new tabs.

import { recall, remember } from "./storage.js";

/** A place may follow it, as in `#token=…#/Pods`. */
const TOKEN_FRAGMENT = /^#token=([^#]*)(.*)$/;

/** A token is often pasted as it is, so `+` and a stray `%` stand for themselves. @param {string} text */
function unescaped(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export const isTokenInAddress = () => TOKEN_FRAGMENT.test(location.hash);

export class Token {
  constructor() {
    const [, given, place] = TOKEN_FRAGMENT.exec(location.hash) ?? [];
    if (given !== undefined) history.replaceState(null, "", location.pathname + location.search + place);
    /** Empty where a proxy says who this is. */
    this.text = given
      ? unescaped(given)
      : (recall("sessionStorage", "token") ?? recall("localStorage", "token") ?? "");
    this.isNew = Boolean(given);
    if (this.isNew) remember("sessionStorage", "token", this.text);
  }

  /** Only now, so that a mistyped address does not replace a good token. */
  noteAccepted() {
    if (this.isNew) remember("localStorage", "token", this.text);
    this.isNew = false;
  }

  forget() {
    remember("sessionStorage", "token", undefined);
    if (recall("localStorage", "token") === this.text) remember("localStorage", "token", undefined);
  }
}
