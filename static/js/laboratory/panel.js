import { enable, part } from "../dom.js";
import { ask } from "../http.js";
import { announce, complain } from "../notices.js";

const POLL_MS = 800;

/** Part of a page that the server draws again and again while a worker is busy with it. */
export class Panel {
  /** @type {string | null} */
  #address = null;
  #html = "";
  #latestRequest = 0;
  #timer = 0;
  #isBusy = false;

  /** @param {string} name its parts are `NAME-panel` and `NAME-button` */
  constructor(name) {
    this.name = name;
    this.element = part(`${name}-panel`);
  }

  /** Show what is at this address from now on. @param {string | null} address */
  follow(address) {
    const isSameWork = address?.split("?")[0] === this.#address?.split("?")[0];
    this.#address = address;
    if (!isSameWork) {
      [this.#html, this.#isBusy] = ["", false];
      this.element.replaceChildren();
    }
    this.#refresh();
  }

  /** Take over a panel that came with the page. @param {HTMLFormElement} form */
  adopt(form) {
    this.#address = form.action;
    this.#isBusy = this.element.hasAttribute("data-busy");
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (part(`${this.name}-button`).getAttribute("aria-disabled") !== "true") this.start();
    });
    if (this.#isBusy) this.#refresh();
  }

  /** Ask for the work. */
  async start() {
    enable(`${this.name}-button`, false);
    try {
      await this.#request({});
    } catch (problem) {
      complain(problem);
      enable(`${this.name}-button`, true);
      this.#refresh();
    }
  }

  /** An outage is waited out in silence, since the work goes on without the page. */
  #refresh() {
    this.#request().catch(() => this.#refreshSoon(4 * POLL_MS));
  }

  /** @param {number} milliseconds */
  #refreshSoon(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#refresh(), milliseconds);
  }

  /** @param {Record<string, string>} [form] */
  async #request(form) {
    const request = ++this.#latestRequest;
    clearTimeout(this.#timer);
    if (!this.#address) return;
    const { html, is_busy: isBusy, may_ask: mayAsk } = await ask(this.#address, form);
    if (request !== this.#latestRequest) return;
    // The server's own template, which has escaped whatever people typed.
    if (html !== this.#html) this.element.innerHTML = this.#html = html;
    enable(`${this.name}-button`, mayAsk);
    const news = this.element.querySelector("[data-news]")?.textContent;
    if (news && isBusy !== this.#isBusy) announce(news);
    this.#isBusy = isBusy;
    if (isBusy) this.#refreshSoon(POLL_MS);
  }
}
