// Downloads game.pack: a gzipped tar of the program and of what its first screens need. It is compressed ahead,
// because a static host may not compress.

const tarBlock = 512;
const longestStallMs = 30_000;

/**
 * Returns a whole file. Throws if the server refuses, or sends nothing for a long time.
 * @param {string} url
 * @param {(bytes: number) => void} [onProgress]
 */
export async function download(url, onProgress) {
  const stall = new AbortController();
  const startTimer = () => setTimeout(() => stall.abort(), longestStallMs);
  let timer = startTimer();
  try {
    const response = await fetch(url, { signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    const parts = [];
    let received = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = startTimer();
      parts.push(part.value);
      received += part.value.length;
      onProgress?.(received);
    }
    return new Blob(parts);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Returns the files by path.
 * @param {Blob} pack
 */
export async function unpack(pack) {
  const unzipped = pack.stream().pipeThrough(new DecompressionStream("gzip"));
  const tar = new Uint8Array(await new Response(unzipped).arrayBuffer());
  /** @type {(start: number, length: number) => string} */
  const field = (start, length) => new TextDecoder().decode(tar.subarray(start, start + length)).split("\0")[0];

  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  const files = new Map();
  for (let header = 0; tar[header]; ) {
    const start = header + tarBlock;
    const size = parseInt(field(header + 124, 12), 8);
    if (field(header + 156, 1) === "0") files.set(field(header, 100), tar.subarray(start, start + size));
    header = start + Math.ceil(size / tarBlock) * tarBlock;
  }
  return files;
}
