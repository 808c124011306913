// One WebSocket to a room server, which ../net/browser_network.cpp polls.

// The rooms' messages are far smaller, and the game reads them many times a second.
const mostWaitingBytes = 1024 * 1024;

/** @param {string} server HOST:PORT */
function urlOf(server) {
  const url = new URL(`wss://${server}/`);
  // Only the server that sent this page over loopback is spoken to in the clear.
  const loopback = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  if (location.protocol === "http:" && loopback && server === ownServer()) url.protocol = "ws:";
  return url;
}

/** Returns HOST:PORT of the server that sent the page. */
export function ownServer() {
  return `${location.hostname}:${location.port || (location.protocol === "https:" ? 443 : 80)}`;
}

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {("open" | "refused" | "lost" | Uint8Array)[]} */
  #events = [];
  #waitingBytes = 0;

  /**
   * @param {string} server
   * @param {() => void} onEvent
   */
  constructor(server, onEvent) {
    try {
      this.#socket = new WebSocket(urlOf(server));
    } catch {
      this.#events.push("refused");
      return;
    }
    const socket = this.#socket;
    let opened = false;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      opened = true;
      this.#events.push("open");
      onEvent();
    };
    socket.onclose = () => this.#events.push(opened ? "lost" : "refused");
    socket.onmessage = ({ data }) => {
      this.#waitingBytes += data instanceof ArrayBuffer ? data.byteLength + 1 : Infinity;
      if (this.#waitingBytes > mostWaitingBytes) return socket.close();
      this.#events.push(new Uint8Array(data));
      onEvent();
    };
  }

  takeEvents() {
    this.#waitingBytes = 0;
    return this.#events.splice(0);
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  send(bytes) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(bytes);
  }

  /** The browser still delivers what has been sent. */
  close() {
    this.#socket?.close();
  }
}
