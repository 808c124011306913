// Moves files between the game and the player's device.
import { showBanner } from "./cover.js";
import { entriesOf, exportFolder, filesUnder, nameOf, removeAll, writeFile } from "./files.js";
import { zip } from "./zip.js";

const uploadFolder = "/uploads";
const mostUploadBytes = 128 * 1024 * 1024;

/**
 * @param {string} name
 * @param {Blob} contents
 */
function offer(name, contents) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Files} fs
 * @param {string} path
 */
export function offerFile(fs, path) {
  offer(nameOf(path), new Blob([fs.readFile(path)], { type: "application/octet-stream" }));
}

/**
 * Turns each finished export into a download. An unfinished one has a name that ends in .new.
 * @param {Files} fs
 */
export function offerExports(fs) {
  for (const path of entriesOf(fs, exportFolder).filter((entry) => !entry.endsWith(".new"))) {
    if (fs.isDir(fs.stat(path).mode))
      offer(`${nameOf(path)}.zip`, zip(filesUnder(fs, path).map((file) => [nameOf(file), fs.readFile(file)])));
    else offerFile(fs, path);
    removeAll(fs, path);
  }
}

/**
 * Asks for files, and calls `take` with a folder that holds only those.
 * @param {Files} fs
 * @param {(folder: string) => void} take
 */
export function chooseFiles(fs, take) {
  const again = () => chooseFiles(fs, take);
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.onchange = async () => {
    const files = [...(input.files ?? [])];
    if (files.reduce((sum, file) => sum + file.size, 0) > mostUploadBytes) return showBanner("tooLarge", again);
    const contents = await Promise.all(files.map((file) => file.arrayBuffer())).catch(() => null);
    if (!contents) return showBanner("unreadable", again);
    removeAll(fs, uploadFolder);
    files.forEach((file, index) => writeFile(fs, `${uploadFolder}/${file.name}`, new Uint8Array(contents[index])));
    if (files.length > 0) take(uploadFolder);
  };
  input.click();
}
