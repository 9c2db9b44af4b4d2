// Notices, and the requests that a browser may allow only straight after a click.

import { button, html, link, part } from "../dom.js";

const NOTICE_LIMIT = 5;
const REPLY_MS = 6000;

/** A warning or an alert stays until it is dismissed. @param {string} text @param {"reply" | "warning" | "alert"} kind @param {HTMLElement[]} controls */
export function notify(text, kind, ...controls) {
  const notices = part("notices");
  const message = html("span", { role: kind === "reply" ? "status" : "alert" }, text);
  const notice = html("div", { class: `notice ${kind}` }, message, ...controls);
  // Such as a line of the config, with a caret under the mistake.
  message.classList.toggle("listing", text.includes("\n"));
  notice.append(button("×", () => notice.remove(), { "aria-label": "Dismiss" }));
  for (const old of [...notices.children]) if (old.firstChild?.textContent === text) old.remove();
  notices.append(notice);
  if (notices.children.length > NOTICE_LIMIT) notices.firstChild?.remove();
  if (kind === "reply" && controls.length === 0) setTimeout(() => notice.remove(), REPLY_MS);
  if (kind === "alert") ring();
  return notice;
}

/** @type {HTMLElement | undefined} */
let reloadNotice;

/** Only the last reload's problem is still true. @param {string | null} problem */
export function showReload(problem) {
  reloadNotice?.remove();
  reloadNotice = problem ? notify(problem, "warning") : undefined;
}

/** Returns whether there were any. */
export function dismissNotices() {
  const hadAny = part("notices").hasChildNodes();
  part("notices").replaceChildren();
  return hadAny;
}

function ring() {
  if (!navigator.userActivation?.hasBeenActive) return;
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  tone.connect(new GainNode(audio, { gain: 0.05 })).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(audio.currentTime + 0.15);
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const field = html("textarea", { readonly: "", "aria-label": "Text to copy" }, text);
    field.onfocus = () => field.select();
    notify("The browser did not allow copying. Copy it from here:", "reply", field);
  }
}

/** @param {string} address */
export function openAddress(address) {
  const anchor = link(address, address);
  if (!anchor) return;
  if (navigator.userActivation?.isActive) anchor.click();
  else notify("Open", "reply", anchor);
}
