// Runs the game's frames, and is what the C++ side knows as the page.
import { liftCover, showStopped } from "./cover.js";
import { startDrawing } from "./drawing.js";
import { entriesOf, playerFolder } from "./files.js";
import { Fullscreen } from "./fullscreen.js";
import { copy, paste, shareKeyboard } from "./keyboard.js";
import { LateAssets } from "./late_assets.js";
import { forgetLink, linkTo } from "./link.js";
import { ownServer, Socket } from "./socket.js";
import { PlayerStorage } from "./storage.js";
import { chooseFiles, offerExports, offerFile } from "./transfers.js";

const hiddenFrameMs = 200;
const strayWriteMs = 2000;

export class Host {
  #game;
  #storage;
  /** @type {"starting" | "running" | "stopped"} */
  #state = "starting";
  #fromLink = false;

  // The C++ side calls these fields, and the methods from `transact` on.
  assets;
  fullscreen = new Fullscreen();
  copy = copy;
  paste = paste;
  linkTo = linkTo;
  ownServer = ownServer;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#storage = new PlayerStorage(game.FS);
    this.assets = new LateAssets(game.FS, () => this.#enter(game.reloadFonts));
    shareKeyboard({ copy: () => this.#enter(game.pressCopy), paste: () => this.#enter(game.pressPaste) });
  }

  /** @param {string[]} flags */
  async start(flags) {
    this.#fromLink = flags.length > 0;
    const touchFlag = matchMedia("(pointer: coarse)").matches ? ["--touch"] : [];
    await this.#storage.transact(() => {
      const visitedBefore = entriesOf(this.#game.FS, playerFolder).length > 0;
      if (visitedBefore) this.assets.allowMusic();
      this.#enter(() => this.#game.callMain([...flags, ...touchFlag]));
    });
    if (this.#state === "stopped") return;
    this.#state = "running";
    forgetLink();
    liftCover();

    const animate = () => {
      this.#frame();
      if (this.#state === "running") requestAnimationFrame(animate);
    };
    animate();
    setInterval(() => this.#wake(), hiddenFrameMs);
    setInterval(() => this.#state === "running" && this.#storage.storeStrayWrites(), strayWriteMs);
  }

  /**
   * Every call into the game passes here, so that none follows a crash.
   * @param {() => void} call
   */
  #enter(call) {
    try {
      if (this.#state !== "stopped") call();
    } catch (error) {
      console.error(error);
      this.fail(String(error));
    }
  }

  #frame() {
    this.#enter(this.#game.frame);
    offerExports(this.#game.FS);
  }

  /** A hidden tab gets no frames and few timers, but must still save and answer the server. */
  #wake() {
    if (document.hidden) this.#frame();
  }

  /** @param {GameTransaction} transaction */
  async transact(transaction) {
    const failure = await this.#storage.transact(() => this.#enter(() => transaction.work()));
    this.#enter(() => transaction.finish(failure));
    transaction.delete();
    this.#wake();
  }

  /** @param {string} path */
  download(path) {
    void this.#storage.transact(() => offerFile(this.#game.FS, path));
  }

  chooseFiles() {
    chooseFiles(this.#game.FS, (folder) => {
      void this.#storage.transact(() => this.#enter(() => this.#game.takeFiles(folder)));
    });
  }

  /** @param {string} server */
  dial(server) {
    return new Socket(server, () => this.#wake());
  }

  /**
   * @param {string} path
   * @param {number} side
   */
  draw(path, side) {
    return startDrawing(this.#game.FS.readFile(path), side);
  }

  hasGpu() {
    return document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true }) !== null;
  }

  quit() {
    this.#state = "stopped";
    showStopped("quit", { button: "playAgain" });
  }

  /** @param {string} detail */
  fail(detail) {
    const badLink = this.#state === "starting" && this.#fromLink;
    this.#state = "stopped";
    if (badLink) forgetLink((name) => name === "trace");
    showStopped(badLink ? "badLink" : "crashed", { detail, button: badLink ? "toTitle" : "tryAgain" });
  }
}
