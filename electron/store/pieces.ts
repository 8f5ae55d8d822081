import { crc32 } from 'node:zlib'
import { linesOf } from './campaign/entries'

/** A piece has at least this many bytes, and on average about twice as many. */
const LEAST = 8192

/**
 * Cuts text between lines, at places that the lines themselves choose. So two versions of a file come apart into the
 * same pieces, but for those near what differs.
 */
export function piecesOf(bytes: Buffer): Buffer[] {
  const pieces: Buffer[] = []
  let from = 0
  for (const { at, line } of linesOf(bytes)) {
    const end = at + line.length + 1
    if (end - from < LEAST || crc32(line) % LEAST >= line.length) continue
    pieces.push(bytes.subarray(from, end))
    from = end
  }
  return [...pieces, bytes.subarray(from)]
}
