import { part } from "../dom.js";
import { gettext } from "../i18n.js";

const SILENCE_LIMIT = 13_000; // the server sends a heartbeat every four seconds
const ANSWER_LIMIT = 6_000;
const LONGEST_RETRY = 4_000;
const GAVE_UP = 4000; // so that the server can tell this from a page closed on purpose
const SIGNED_OUT = 4401;
const UNAVAILABLE = 4503;
const CLOSING = ["signed_out", "not_found", "gone"]; // after these errors the server hangs up
const WORDS = {
  connecting: gettext("Connecting…"),
  open: gettext("Connected"),
  lost: gettext("Connection lost. Reconnecting…"),
  degraded: gettext("The site is having trouble. Your game is safe, but moves may be slow."),
};

export class Refusal extends Error {
  /** @param {{code: string, message: string}} answer */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

function signInLink() {
  const next = encodeURIComponent(location.pathname + location.search);
  const href = `/accounts/login/?next=${next}`;
  return Object.assign(document.createElement("a"), { href, textContent: gettext("Sign in") });
}

/** A socket that comes back by itself, and sends again whatever was not answered. */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, {text: string, resolve: (value?: any) => void, reject: (error: Error) => void}>} */
  #unanswered = new Map();
  #lastId = 0;
  #failures = 0;
  #timer = 0;
  #reason = {
    code: "closed",
    message: gettext("The connection was closed. Reload the page to go on."),
  };
  #isRefused = false;
  /** Whether the server has been heard on the present socket. */
  isUp = false;
  onLost = () => {};

  /** @param {string} path @param {(message: any) => void} onMessage */
  constructor(path, onMessage) {
    this.url = `${location.origin.replace("http", "ws")}${path}`;
    this.onMessage = onMessage;
    this.#show("connecting");
    this.#open();
    addEventListener("online", () => this.#socket ?? this.#open());
    addEventListener("offline", () => this.#isRefused || this.#retry());
    document.addEventListener("visibilitychange", () => this.#socket ?? this.#open());
  }

  /**
   * Resolves once the server has stored it. A repeat is harmless: it names the version it answers.
   * @param {Record<string, unknown>} message
   * @returns {Promise<void>}
   */
  request(message) {
    if (this.#isRefused) return Promise.reject(new Refusal(this.#reason));
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#unanswered.set(id, { text: JSON.stringify({ ...message, id }), resolve, reject });
      this.#send(id);
    });
  }

  /** @param {number} id */
  #send(id) {
    const request = this.#unanswered.get(id);
    if (!request || this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(request.text);
    this.#expectWithin(ANSWER_LIMIT);
  }

  #open() {
    const socket = (this.#socket = new WebSocket(this.url));
    socket.onopen = () => this.#unanswered.forEach((_, id) => this.#send(id));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#closed(event.code);
    this.#expectWithin(SILENCE_LIMIT);
  }

  /** @param {any} message */
  #receive(message) {
    this.#expectWithin(SILENCE_LIMIT);
    const request = this.#unanswered.get(message.id);
    if (message.type === "error" && !request) {
      this.#reason = message; // a close follows
    } else if (message.code === "unavailable") {
      this.#show("degraded");
      setTimeout(() => this.#send(message.id), 1500);
    } else if (request) {
      this.#unanswered.delete(message.id);
      if (CLOSING.includes(message.code)) this.#reason = message;
      if (message.type === "ack") request.resolve();
      else request.reject(new Refusal(message));
    } else {
      this.#failures = 0;
      this.isUp = true;
      this.#show(message.healthy === false ? "degraded" : "open");
      this.onMessage(message);
    }
  }

  /** @param {number} code */
  #closed(code) {
    if (code < 4000 || code === UNAVAILABLE) return this.#retry();
    clearTimeout(this.#timer);
    this.#isRefused = true;
    this.#show("refused", this.#reason.message);
    if (code === SIGNED_OUT) {
      part("connection").append(" ", signInLink());
      part("connection").toggleAttribute("data-signed-out", true);
    }
    this.#unanswered.forEach((request) => request.reject(new Refusal(this.#reason)));
    this.#unanswered.clear();
  }

  #retry() {
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = this.#socket.onopen = null;
      this.#socket.close(GAVE_UP);
      this.#socket = null;
    }
    this.isUp = false;
    this.onLost();
    this.#show("lost");
    clearTimeout(this.#timer);
    // The jitter keeps a restarted server from meeting everyone at once.
    const wait = Math.min(250 * 2 ** this.#failures++, LONGEST_RETRY) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.#open(), wait);
  }

  /** @param {number} milliseconds */
  #expectWithin(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), milliseconds);
  }

  /** @param {keyof WORDS | "refused"} state @param {string} [words] */
  #show(state, words = WORDS[/** @type {keyof WORDS} */ (state)]) {
    const line = part("connection");
    if (line.dataset.connection !== state) line.textContent = words;
    line.dataset.connection = state;
  }
}
