// Downloads the game and starts it.
import { showProgress, showStopped } from "./cover.js";
import { assetFolder, writeFile } from "./files.js";
import { Host } from "./host.js";
import { flagsOf } from "./link.js";
import { download, unpack } from "./pack.js";
import { useLanguage } from "./words.js";

function browserIsRecent() {
  return typeof WebAssembly === "object" && "Exception" in WebAssembly && typeof DecompressionStream === "function";
}

/**
 * @param {Map<string, Uint8Array<ArrayBuffer>>} files
 * @param {HTMLElement} canvas
 * @returns {Promise<Game>}
 */
async function instantiate(files, canvas) {
  const script = new Blob([files.get("bin/second-guess.mjs") ?? ""], { type: "text/javascript" });
  const { default: create } = await import(URL.createObjectURL(script));
  /** @type {Game} */
  const game = await create({
    canvas,
    wasmBinary: files.get("bin/second-guess.wasm"),
    locateFile: (/** @type {string} */ name) => name,
    // The C library reads the environment as it starts.
    preRun: [(/** @type {Game} */ early) => (early.ENV.LANGUAGE = navigator.languages.join(":"))],
  });
  const prefix = "share/second-guess";
  for (const [path, bytes] of files)
    if (path.startsWith(prefix)) writeFile(game.FS, path.replace(prefix, assetFolder), bytes);
  return game;
}

async function main() {
  const query = new URLSearchParams(location.search);
  useLanguage([query.get("lang") ?? "", ...navigator.languages]);
  showProgress(0);
  if (!browserIsRecent()) return showStopped("oldBrowser");

  const { pack = "", packBytes } = document.body.dataset;
  const files = await download(pack, (bytes) => showProgress(bytes / Number(packBytes)))
    .then(unpack)
    .catch((error) => showStopped("notFetched", { detail: String(error) }));
  if (!files) return;

  const canvas = /** @type {HTMLElement} */ (document.getElementById("canvas"));
  const game = await instantiate(files, canvas).catch((error) => showStopped("oldBrowser", { detail: String(error) }));
  if (!game) return;

  const host = new Host(game);
  Object.assign(game, { page: host });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextlost", () => host.fail("The browser has reset its graphics."));
  await host.start(flagsOf(query));
}

document.body.dataset.started = "yes";
void main();
