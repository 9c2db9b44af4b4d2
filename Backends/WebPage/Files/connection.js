// JSON-RPC over one WebSocket. A request is sent at most once: none is kept for a later connection.

/** @typedef {"open" | "lost" | "blocked" | "signedOut" | "full" | "refused" | "removed"} Status */

const HEARTBEAT_MS = 5000;
const SILENCE_LIMIT_MS = 20000;
const LONGEST_PAUSE_MS = 5000;
/** @type {Record<number, Status | undefined>} */
const CLOSE_CODES = { 1013: "full", 4001: "refused", 4003: "removed" };

/** A token is in no URL, where a proxy would log it. @param {string} token */
function subprotocols(token) {
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(token)));
  const base64URL = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return token ? ["facet", `token.${base64URL}`] : ["facet"];
}

/** Why the page's own address does not answer, if it does not. @returns {Promise<Status | undefined>} */
async function obstacle() {
  try {
    const signal = AbortSignal.timeout(SILENCE_LIMIT_MS);
    const { ok, type, status } = await fetch(".", { method: "HEAD", redirect: "manual", signal });
    if (ok) return undefined;
    return type === "opaqueredirect" || status === 401 || status === 403 ? "signedOut" : "lost";
  } catch {
    return "lost";
  }
}

export class RequestError extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export class Connection {
  /** The most bytes that Facet takes in one message. */
  messageLimit = Number.POSITIVE_INFINITY;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, {resolve: (result: any) => void, reject: (error: RequestError) => void}>} */
  #waiting = new Map();
  #requestCount = 0;
  #failures = 0;
  #reading = Promise.resolve();
  /** When the handshake or the oldest ping that nothing has followed was sent. */
  #silentSince = 0;

  /** @param {string} token @param {(method: string, params: any) => void} onNotice @param {(status: Status, reason?: string) => void} onStatus */
  constructor(token, onNotice, onStatus) {
    this.token = token;
    this.onNotice = onNotice;
    this.onStatus = onStatus;
    this.#connect();
    setInterval(() => this.#checkPulse(), HEARTBEAT_MS);
    addEventListener("online", () => this.#checkPulse());
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Whether a request has yet to be answered. */
  get isAwaiting() {
    return this.#waiting.size > 0;
  }

  /** Settles after the changes that the request caused have been drawn. @param {string} method @param {object} params @returns {Promise<any>} */
  request(method, params = {}) {
    return new Promise((resolve, reject) => {
      if (!this.isOpen) throw new RequestError("offline", "nothing was done, as Facet is not connected");
      const id = ++this.#requestCount;
      const text = JSON.stringify({ jsonrpc: "2.0", id, method, params });
      if (text.length * 3 > this.messageLimit && new Blob([text]).size > this.messageLimit) {
        throw new RequestError("tooLarge", `that is more than the limit of ${this.messageLimit >> 20} MiB`);
      }
      this.#waiting.set(id, { resolve, reject });
      this.#socket?.send(text);
    });
  }

  #connect() {
    const address = new URL("socket", location.href);
    address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    const socket = new WebSocket(address, subprotocols(this.token));
    this.#socket = socket;
    this.#silentSince = performance.now();
    let hasOpened = false;
    socket.onopen = () => {
      hasOpened = true;
      this.onStatus("open");
    };
    socket.onmessage = ({ data }) => {
      this.#failures = this.#silentSince = 0;
      this.#reading = this.#reading.then(() => this.#read(data)).catch(reportError);
    };
    socket.onclose = async ({ code, reason }) => {
      // A page is not told why a handshake failed, but it can see whether its files are still served.
      const status = CLOSE_CODES[code] ?? (hasOpened ? "lost" : ((await obstacle()) ?? "blocked"));
      if (socket === this.#socket) this.#drop(status, reason);
    };
  }

  /** Browsers wait ever longer before a WebSocket whose last tries failed, so none is tried until the page is served. */
  #reconnect() {
    const pause = Math.min(LONGEST_PAUSE_MS, 250 * 2 ** this.#failures++);
    setTimeout(async () => {
      const status = await obstacle();
      if (!status) return this.#connect();
      this.onStatus(status);
      this.#reconnect();
    }, pause);
  }

  /** @param {string} lines */
  async #read(lines) {
    for (const line of lines.split("\n").filter(Boolean)) {
      this.#receive(JSON.parse(line));
      // Whoever awaits an answer goes first, as the next line may be a patch to it.
      await undefined;
    }
  }

  /** @param {any} message */
  #receive({ id, method, params, result, error }) {
    if (method) return this.onNotice(method, params);
    const waiter = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (error) waiter?.reject(new RequestError(error.data?.code, error.message));
    else waiter?.resolve(result);
  }

  #checkPulse() {
    if (!this.#socket) return;
    if (this.#silentSince && performance.now() - this.#silentSince > SILENCE_LIMIT_MS)
      return this.#drop("lost");
    this.#silentSince ||= performance.now();
    this.request("ping").catch(() => {});
  }

  /** @param {Status} status @param {string} [reason] */
  #drop(status, reason) {
    if (this.#socket) this.#socket.onmessage = null;
    this.#socket?.close();
    this.#socket = undefined;
    this.onStatus(status, reason);
    const doubt = new RequestError("lost", "the connection was lost, so it may or may not have been done");
    for (const waiter of this.#waiting.values()) waiter.reject(doubt);
    this.#waiting.clear();
    if (status !== "refused" && status !== "removed") this.#reconnect();
  }
}
