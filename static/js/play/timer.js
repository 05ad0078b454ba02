/** Elapsed play time. It counts on from the server's figure, so the browser's clock cannot skew it. */
export class Timer {
  #startedAt = 0;
  #ticking = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /** @param {number} elapsed in milliseconds @param {boolean} isRunning */
  set(elapsed, isRunning) {
    this.#startedAt = performance.now() - elapsed;
    clearInterval(this.#ticking);
    this.#show(elapsed);
    if (isRunning)
      this.#ticking = setInterval(() => this.#show(performance.now() - this.#startedAt), 250);
  }

  /** @param {number} elapsed */
  #show(elapsed) {
    const seconds = Math.floor(elapsed / 1000);
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
    this.element.textContent = `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
  }
}
