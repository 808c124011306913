// Fetches the music, and the fonts for players' names, when the game first asks for them.
import { showBanner } from "./cover.js";
import { assetFolder, writeFile } from "./files.js";
import { download } from "./pack.js";

/** @param {string} path */
const isFont = (path) => path.startsWith(`${assetFolder}/fonts/`);

export class LateAssets {
  #fs;
  #onFont;
  #musicAllowed = false;
  /** @type {Map<string, "fetching" | "failed" | "here">} */
  #states = new Map();

  /**
   * @param {Files} fs
   * @param {() => void} onFont
   */
  constructor(fs, onFont) {
    this.#fs = fs;
    this.#onFont = onFont;
  }

  /** @param {string} path */
  fetch(path) {
    if (!this.#states.has(path) && (this.#musicAllowed || isFont(path))) void this.#download(path);
  }

  allowMusic() {
    this.#musicAllowed = true;
  }

  awaitsFont() {
    return [...this.#states].some(([path, state]) => isFont(path) && state !== "here");
  }

  /** @param {string} path */
  async #download(path) {
    this.#states.set(path, "fetching");
    const bytes = await download(`.${path}`).then((file) => file.arrayBuffer(), () => null);
    this.#states.set(path, bytes ? "here" : "failed");
    if (!bytes) return showBanner("partNotFetched", () => this.#retry());
    writeFile(this.#fs, path, new Uint8Array(bytes));
    if (isFont(path)) this.#onFont();
  }

  #retry() {
    for (const [path, state] of this.#states) if (state === "failed") void this.#download(path);
  }
}
