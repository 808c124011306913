// Keeps the player's folder in IndexedDB. This is the SharedStorage of src/store/save/shared_storage.hpp.
//
// A browser runs one read-write transaction at a time, across all tabs. Each of ours first reads what other tabs have
// stored, then lets the game work on the files, and then stores the blocks that changed. So two tabs share a save as
// two desktop games do, and a move is either stored whole or not at all.
import { entriesOf, exportFolder, filesUnder, folderOf, playerFolder, removeAll, writeFile } from "./files.js";

const blockBytes = 32 * 1024;
// SQLite's locks and journals, and files that are still being written.
const passing = /\.lock$|-journal$|\.new$/;

/**
 * @typedef {object} Entry What the "files" store holds for a file.
 * @property {string} path
 * @property {number} revision Changes with each write.
 * @property {number} identity Changes when the file is replaced by another, as an inode does.
 *
 * @typedef {Entry & {bytes: Uint8Array, inode: number}} StoredFile A file as this tab last read or stored it.
 */

/**
 * @param {string} path
 * @param {number} [first]
 */
const blocksOf = (path, first = 0) => IDBKeyRange.bound([path, first], [path, Infinity]);

/**
 * @param {Uint8Array} a
 * @param {Uint8Array} b
 */
function sameBytes(a, b) {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; ++index) if (a[index] !== b[index]) return false;
  return true;
}

/** @param {Uint8Array[]} blocks */
function joined(blocks) {
  const bytes = new Uint8Array(blocks.reduce((sum, block) => sum + block.length, 0));
  blocks.forEach((block, index) => bytes.set(block, index * blockBytes));
  return bytes;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function openDatabase() {
  const request = indexedDB.open("second-guess", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files", { keyPath: "path" });
    request.result.createObjectStore("blocks");
  };
  return resultOf(request);
}

export class PlayerStorage {
  #fs;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Map<string, StoredFile>} */
  #stored = new Map();
  /** Files that were written since they were last stored. @type {Set<string>} */
  #changed = new Set();
  /** @type {Promise<unknown>} */
  #lastTransaction = Promise.resolve();

  /** @param {Files} fs */
  constructor(fs) {
    this.#fs = fs;
    fs.mkdirTree(playerFolder);
  }

  /**
   * Calls `work` exactly once, with the files up to date if the storage allows. Resolves once they are stored.
   * @param {() => void} work
   * @returns {Promise<StorageFailure>}
   */
  transact(work) {
    const outcome = this.#lastTransaction.then(() => this.#run(work));
    this.#lastTransaction = outcome;
    return outcome;
  }

  /** Stores what the game has written outside a transaction, such as a pad's mapping. */
  storeStrayWrites() {
    if (this.#keptFiles().some((path) => this.#wasWritten(path))) void this.transact(() => {});
  }

  /**
   * @param {() => void} work
   * @returns {Promise<StorageFailure>}
   */
  async #run(work) {
    let worked = false;
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      this.#database ??= await openDatabase();
      const open = (transaction = this.#database.transaction(["files", "blocks"], "readwrite", { durability: "strict" }));
      const ended = new Promise((resolve) => (open.oncomplete = open.onabort = (event) => resolve(event.type)));
      await this.#pull(open);
      worked = true;
      work();
      const stored = this.#push(open);
      open.commit();
      if ((await ended) === "abort") throw open.error;
      this.#stored = stored;
      this.#changed.clear();
      return "";
    } catch (error) {
      abandon(transaction);
      // The browser may have closed the connection, so the next try opens another.
      this.#database?.close();
      this.#database = undefined;
      if (!worked) work();
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  /**
   * Another tab's file wins over a change that could not be stored here. The game then repeats its own moves on it.
   * @param {IDBTransaction} transaction
   */
  async #pull(transaction) {
    /** @type {Entry[]} */
    const entries = await resultOf(transaction.objectStore("files").getAll());
    const newer = entries.filter(({ path, revision }) => this.#stored.get(path)?.revision !== revision);
    const blocks = transaction.objectStore("blocks");
    const contents = await Promise.all(newer.map(({ path }) => resultOf(blocks.getAll(blocksOf(path)))));

    // No frame runs from here on, so the game never sees half of another tab's change.
    newer.forEach((entry, index) => this.#take(entry, joined(contents[index])));
    for (const path of this.#stored.keys()) if (!entries.some((entry) => entry.path === path)) this.#drop(path);
  }

  /**
   * @param {Entry} entry
   * @param {Uint8Array} bytes
   */
  #take(entry, bytes) {
    if (this.#stored.get(entry.path)?.identity !== entry.identity) removeAll(this.#fs, entry.path);
    writeFile(this.#fs, entry.path, bytes);
    this.#fs.utime(entry.path, 0, 0);
    this.#stored.set(entry.path, { ...entry, bytes, inode: this.#fs.stat(entry.path).ino });
    this.#changed.delete(entry.path);
  }

  /** @param {string} path */
  #drop(path) {
    this.#stored.delete(path);
    removeAll(this.#fs, path);
    const folder = folderOf(path);
    const isEmpty = entriesOf(this.#fs, folder).every((entry) => passing.test(entry));
    if (folder !== playerFolder && isEmpty) removeAll(this.#fs, folder);
  }

  /**
   * Returns what will be stored if the transaction completes.
   * @param {IDBTransaction} transaction
   */
  #push(transaction) {
    const files = transaction.objectStore("files");
    const blocks = transaction.objectStore("blocks");
    const paths = this.#keptFiles();
    for (const path of paths.filter((each) => this.#wasWritten(each))) {
      this.#changed.add(path);
      this.#fs.utime(path, 0, 0);
    }
    const stored = new Map(this.#stored);
    for (const path of stored.keys()) {
      if (paths.includes(path)) continue;
      files.delete(path);
      blocks.delete(blocksOf(path));
      stored.delete(path);
    }
    for (const path of paths.filter((each) => this.#changed.has(each) || !stored.has(each))) {
      const old = stored.get(path);
      const bytes = this.#fs.readFile(path);
      const count = Math.ceil(bytes.length / blockBytes);
      for (let index = 0; index < count; ++index) {
        const range = /** @type {const} */ ([index * blockBytes, (index + 1) * blockBytes]);
        if (!old || !sameBytes(old.bytes.subarray(...range), bytes.subarray(...range)))
          blocks.put(bytes.slice(...range), [path, index]);
      }
      blocks.delete(blocksOf(path, count));
      const inode = this.#fs.stat(path).ino;
      const entry = { path, revision: Math.random(), identity: old?.inode === inode ? old.identity : Math.random() };
      files.put(entry);
      stored.set(path, { ...entry, bytes, inode });
    }
    return stored;
  }

  #keptFiles() {
    return filesUnder(this.#fs, playerFolder).filter((path) => !passing.test(path) && !path.startsWith(exportFolder));
  }

  /**
   * A file's time is set to zero when it is stored, so that any later write shows, whatever the clock does.
   * @param {string} path
   */
  #wasWritten(path) {
    return this.#fs.stat(path).mtime.getTime() !== 0;
  }
}

/** @param {IDBTransaction | undefined} transaction */
function abandon(transaction) {
  try {
    transaction?.abort();
  } catch {
    // It has already ended.
  }
}
