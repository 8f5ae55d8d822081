import { readFileSync, statSync } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { basename, dirname, resolve } from 'node:path'
import type { Command } from '../../shared/commands'
import { Refusal, refuse } from '../../shared/refusal'
import type { Library } from '../core/engine/game'
import { textOf } from '../import/encoding'
import { readMapFile } from '../import/maps'
import { addingMap, checkMapSize } from '../import/maps/file'
import { playScript } from '../script/script'
import { imageName } from '../store/images'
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

/** Nothing is stored, so the map has its picture's name and size alone. */
function openMap(path: string): Command {
  const name = basename(path)
  const found = statSync(path, { throwIfNoEntry: false })
  if (!found?.isFile()) return refuse(`there is no file called ${name} there.`)
  checkMapSize(name, found.size)
  const file = readMapFile(readFileSync(path), name)
  return addingMap(file, file.picture ? imageName(file.bytes) : '')
}

/** Runs a script on a new campaign in memory. What was shown before a bad line is still printed. */
export async function printPlay(path: string, library: Library): Promise<void> {
  const table = new Table(new MemoryHistory(), { dice: fairDice, library })
  let printed = ''
  try {
    playScript(
      await readScript(path),
      table,
      (shown) => (printed += `${JSON.stringify(shown)}\n`),
      (file) => openMap(resolve(dirname(path), file)),
    )
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${path}: ${error.message}`) : error
  } finally {
    process.stdout.write(printed)
  }
}
