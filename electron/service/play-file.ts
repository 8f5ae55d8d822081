import { readFile, stat } from 'node:fs/promises'
import { Refusal, refuse } from '../../shared/refusal'
import type { Library } from '../core/engine/game'
import { textOf } from '../import/encoding'
import { playScript } from '../script/script'
import { MemoryHistory } from '../table/memory'
import { Table } from '../table/table'
import { fairDice } from './dice'

const MOST_MB = 20

async function readScript(path: string): Promise<string> {
  const file = await stat(path).catch(() => refuse('there is no such file.'))
  if (file.isDirectory()) refuse('that is a folder, not a script.')
  if (file.size > MOST_MB * 2 ** 20) refuse(`a script may be ${MOST_MB} MB at most.`)
  return textOf(await readFile(path).catch((error: Error) => refuse(error.message)))
}

/** Runs a script on a new campaign in memory. What was shown before a bad line is still printed. */
export async function printPlay(path: string, library: Library): Promise<void> {
  const table = new Table(new MemoryHistory(), { dice: fairDice, library })
  let printed = ''
  try {
    playScript(await readScript(path), table, (shown) => (printed += `${JSON.stringify(shown)}\n`))
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${path}: ${error.message}`) : error
  } finally {
    process.stdout.write(printed)
  }
}
