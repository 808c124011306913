// The page's own screens: the cover over the canvas, and a banner for trouble that does not stop the game.
// Every text goes in as textContent, so nothing from a link or a file can become markup.
import { say } from "./words.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} fraction */
export function showProgress(fraction) {
  element("tagline").textContent = say("tagline");
  element("progress").setAttribute("value", String(fraction));
}

export function liftCover() {
  element("cover").className = "lifted";
}

export function isCovered() {
  return element("cover").className !== "lifted";
}

/**
 * Covers the game with a message, and a button that loads the page again.
 * @param {import("./words.js").TextId} why
 * @param {{detail?: string, button?: import("./words.js").TextId}} [more]
 */
export function showStopped(why, { detail = "", button = "tryAgain" } = {}) {
  element("cover").className = "stopped";
  element("progress").hidden = true;
  element("banner").hidden = true;
  element("stopped").hidden = false;
  element("stopped-why").textContent = say(why);
  element("stopped-detail").textContent = detail;
  element("again").textContent = say(button);
  element("again").focus();
}

/**
 * @param {import("./words.js").TextId} why
 * @param {() => void} tryAgain
 */
export function showBanner(why, tryAgain) {
  const close = () => (element("banner").hidden = true);
  element("banner-why").textContent = say(why);
  element("banner-again").textContent = say("tryAgain");
  element("banner-again").onclick = () => (close(), tryAgain());
  element("banner-close").textContent = say("close");
  element("banner-close").onclick = close;
  element("banner").hidden = false;
}
