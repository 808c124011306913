// Puts the whole page in fullscreen. SDL's own way does not follow a phone that is turned.

export class Fullscreen {
  #wanted = false;
  /** @type {boolean | null} */
  #change = null;

  constructor() {
    document.addEventListener("fullscreenchange", () => {
      const now = document.fullscreenElement !== null;
      if (now !== this.#wanted) this.#change = this.#wanted = now;
    });
    // A browser allows fullscreen only just after a press, so a request from a link waits for one.
    for (const press of ["keydown", "pointerup"]) addEventListener(press, () => this.#apply());
  }

  /** @param {boolean} wanted */
  set(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    if (!document.fullscreenEnabled) this.#change = this.#wanted = false;
    this.#apply();
  }

  takeChange() {
    const change = this.#change;
    this.#change = null;
    return change;
  }

  #apply() {
    if (this.#wanted === Boolean(document.fullscreenElement)) return;
    const request = this.#wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    request.catch(() => {}); // The next press tries again.
  }
}
