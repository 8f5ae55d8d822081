import type { Command } from '../../shared/commands'
import { Refusal, refuse } from '../../shared/refusal'
import type { Table } from '../table/table'
import { readLine } from './read'
import { show } from './show'
import { wordsOf } from './words'

/** Makes a map of the file that a script names. */
type MapOpener = (file: string) => Command

function playLine(line: string, table: Table, print: (shown: object) => void, openMap?: MapOpener): void {
  // A path is taken as it is written, which the words of a line are not.
  const [, quoted, bare] = /^\s*map\s+open\s+(?:"([^"]+)"|([^\s#].*?))\s*(?:\s#.*)?$/i.exec(line) ?? []
  const file = quoted ?? bare
  if (file && openMap) return void table.run([openMap(file)])
  if (/^\s*show(?![^\s#])/i.test(line)) return show(wordsOf(line).slice(1), table).forEach((shown) => print(shown))
  const reading = readLine(line, table.world, table.library)
  if ('step' in reading) table[reading.step]()
  else table.run(reading.commands)
}

/** Stops at the first bad line, with a refusal that names it. */
export function playScript(text: string, table: Table, print: (shown: object) => void, openMap?: MapOpener): void {
  for (const [place, line] of text.split(/\r\n|\r|\n/).entries()) {
    try {
      playLine(line, table, print, openMap)
    } catch (error) {
      if (error instanceof Refusal) refuse(`line ${place + 1} (${line.trim().slice(0, 80)}): ${error.message}`)
      throw error
    }
  }
}
