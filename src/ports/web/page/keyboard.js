// Shares the keyboard between the game and the browser, and connects the clipboard.
import { isCovered } from "./cover.js";
import { say } from "./words.js";

/** The text of the paste event that the game is handling. @type {string | null} */
let pasted = null;

/**
 * SDL takes every key that reaches it, so the browser's own shortcuts are kept from it.
 * @param {{copy: () => void, paste: () => void}} game
 */
export function shareKeyboard(game) {
  /** @param {KeyboardEvent} event */
  const filter = (event) => {
    const command = (event.ctrlKey || event.metaKey) && !event.altKey && !["Control", "Meta"].includes(event.key);
    if (isCovered() || command || event.code === "F5" || event.code === "F12") event.stopImmediatePropagation();
    if (!isCovered() && command && event.key === "c" && event.type === "keydown") game.copy();
  };
  addEventListener("keydown", filter, true);
  addEventListener("keypress", filter, true);
  addEventListener("paste", (event) => {
    pasted = event.clipboardData?.getData("text") ?? "";
    if (!isCovered()) game.paste();
    pasted = null;
  });
}

/**
 * A page that is not on https has no clipboard, and any page may be refused it. The player then copies by hand.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt(say("copyThis"), text);
  }
}

/** A page may read the clipboard only in a paste event, so the game's own Paste button has to ask. */
export function paste() {
  return pasted ?? prompt(say("pasteHere")) ?? "";
}
