// Helpers for the game's file system, which is in memory. ../store/system_folders.cpp names the same folders.

export const assetFolder = "/share";
export const playerFolder = "/player";
export const exportFolder = "/player/exports";

/** @param {string} path */
export const folderOf = (path) => path.slice(0, path.lastIndexOf("/"));
/** @param {string} path */
export const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/**
 * Returns the paths of what is directly in a folder, which need not exist.
 * @param {Files} fs
 * @param {string} folder
 */
export function entriesOf(fs, folder) {
  if (!fs.analyzePath(folder).exists) return [];
  return fs.readdir(folder).filter((name) => name !== "." && name !== "..").map((name) => `${folder}/${name}`);
}

/**
 * Returns every file at or under a path.
 * @param {Files} fs
 * @param {string} path
 * @returns {string[]}
 */
export function filesUnder(fs, path) {
  return fs.isDir(fs.stat(path).mode) ? entriesOf(fs, path).flatMap((entry) => filesUnder(fs, entry)) : [path];
}

/**
 * @param {Files} fs
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeFile(fs, path, bytes) {
  fs.mkdirTree(folderOf(path));
  fs.writeFile(path, bytes);
}

/**
 * @param {Files} fs
 * @param {string} path
 */
export function removeAll(fs, path) {
  if (!fs.analyzePath(path).exists) return;
  if (!fs.isDir(fs.stat(path).mode)) return fs.unlink(path);
  for (const entry of entriesOf(fs, path)) removeAll(fs, entry);
  fs.rmdir(path);
}
