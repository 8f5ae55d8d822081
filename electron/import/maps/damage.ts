// Whether a picture's file is whole, as far as its structure tells. A decoder passes over much of this in silence.
import { crc32 } from 'node:zlib'

/** Each chunk has a checksum. Those whose names begin in lower case hold no pixels, and may be wrong. */
export function isWholePng(bytes: Buffer): boolean {
  for (let at = 8; at + 12 <= bytes.length;) {
    const name = bytes.toString('latin1', at + 4, at + 8)
    const end = at + 8 + bytes.readUInt32BE(at)
    if (end + 4 > bytes.length) return false
    if (/^[A-Z]/.test(name) && crc32(bytes.subarray(at + 4, end)) !== bytes.readUInt32BE(end)) return false
    if (name === 'IEND') return true
    at = end + 4
  }
  return false
}

const MARKER = { escape: 0x00, fill: 0xff, firstRestart: 0xd0, start: 0xd8, end: 0xd9, scan: 0xda, lowest: 0xc0 }

/** It has no checksum, but its markers must lead to its end, and those within a scan count from 0 to 7 in turn. */
export function isWholeJpeg(bytes: Buffer): boolean {
  let restarts: number | undefined
  for (let at = bytes.indexOf(0xff, 2); at >= 0 && at + 1 < bytes.length; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1]!
    if (marker === MARKER.escape || marker === MARKER.fill) continue
    if (marker === MARKER.end) return restarts !== undefined
    if (marker < MARKER.lowest || marker === MARKER.start || at + 4 > bytes.length) return false
    if (marker >= MARKER.firstRestart && marker < MARKER.start) {
      if (restarts === undefined || marker !== MARKER.firstRestart + (restarts++ % 8)) return false
      continue
    }
    if (marker === MARKER.scan) restarts = 0
    // Past the segment, which may hold a thumbnail with an end of its own.
    at += 1 + bytes.readUInt16BE(at + 2)
  }
  return false
}

/** It tells only its length, less a byte of padding that some programs leave out. */
export const isWholeWebp = (bytes: Buffer): boolean => bytes.readUInt32LE(4) + 7 <= bytes.length
