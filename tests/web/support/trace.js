// Follows the lines of --trace, from a page's console or a program's output.
import { setTimeout as sleep } from "node:timers/promises";

const patienceMs = 90_000;

/**
 * Waits until `isSo` returns true, and calls `meanwhile` between looks.
 * @param {() => boolean} isSo
 * @param {() => string} describe
 * @param {() => Promise<unknown>} [meanwhile]
 */
export async function until(isSo, describe, meanwhile = () => sleep(20)) {
  for (const end = Date.now() + patienceMs; !isSo(); await meanwhile())
    if (Date.now() > end) throw new Error(`gave up on ${describe()}`);
}

/** @param {string} line */
const fieldsOf = (line) => Object.fromEntries(line.split(" ").map((pair) => pair.split(/=(.*)/, 2)));

export class Trace {
  /** The game's state. @type {Record<string, string>} */
  state = {};
  /** Where the keys for a finger are, as "X,Y". @type {Record<string, string>} */
  touchKeys = {};
  /** Every other line, such as notices. @type {string[]} */
  said = [];

  /** @param {string} line */
  take(line) {
    if (line.startsWith("scene=")) this.state = fieldsOf(line);
    else if (line.startsWith("touch=")) this.touchKeys = fieldsOf(line);
    else this.said.push(line);
  }

  /** @param {Record<string, string | number>} fields */
  has(fields) {
    return Object.entries(fields).every(([name, value]) => this.state[name] === String(value));
  }

  /**
   * @param {Record<string, string | number>} fields
   * @param {() => Promise<unknown>} [meanwhile]
   */
  reaches(fields, meanwhile) {
    return until(() => this.has(fields), () => JSON.stringify([fields, this.state, this.said]), meanwhile);
  }

  /** @param {RegExp} words */
  says(words) {
    return until(() => this.said.some((line) => words.test(line)), () => `${words} in ${this.said}`);
  }
}
