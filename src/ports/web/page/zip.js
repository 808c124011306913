// Writes a zip file without compression, so that an exported folder is one download.

const crcTable = Uint32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; ++bit) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

/** @param {Uint8Array} bytes */
const crc32 = (bytes) => ~bytes.reduce((crc, byte) => crcTable[(crc ^ byte) & 0xff] ^ (crc >>> 8), ~0);
/** @param {number[]} values */
const u16 = (...values) => values.flatMap((value) => [value & 0xff, (value >>> 8) & 0xff]);
/** @param {number[]} values */
const u32 = (...values) => values.flatMap((value) => u16(value, value >>> 16));

/** @param {[name: string, bytes: Uint8Array<ArrayBuffer>][]} files */
export function zip(files) {
  const version = 10;
  const utf8Names = 1 << 11;
  const now = new Date();
  const time = (now.getHours() << 11) | (now.getMinutes() << 5);
  const date = ((now.getFullYear() - 1980) << 9) | ((now.getMonth() + 1) << 5) | now.getDate();

  const parts = [];
  const directory = [];
  let offset = 0;
  for (const [path, bytes] of files) {
    const name = new TextEncoder().encode(path);
    const facts = [...u16(version, utf8Names, 0, time, date), ...u32(crc32(bytes), bytes.length, bytes.length), ...u16(name.length, 0)];
    const header = Uint8Array.of(...u32(0x04034b50), ...facts, ...name);
    directory.push(...u32(0x02014b50), ...u16(version), ...facts, ...u16(0, 0, 0), ...u32(0, offset), ...name);
    parts.push(header, bytes);
    offset += header.length + bytes.length;
  }
  const end = [...u32(0x06054b50), ...u16(0, 0, files.length, files.length), ...u32(directory.length, offset), ...u16(0)];
  return new Blob([...parts, Uint8Array.from([...directory, ...end])]);
}
