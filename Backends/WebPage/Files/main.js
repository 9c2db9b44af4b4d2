import { Workspace } from "./shell/workspace.js";

/** Moves the token out of the address bar and the history, to where only this tab has it. */
function takeToken() {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (given) sessionStorage.setItem("token", given);
  history.replaceState(null, "", location.pathname);
  return sessionStorage.getItem("token") ?? "";
}

// An address that differs only in its token does not load the page again by itself.
addEventListener("hashchange", () => location.reload());
new Workspace(takeToken());
