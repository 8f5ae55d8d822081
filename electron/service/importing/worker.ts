// Imports and exports run on this thread, so that a fight goes on while they do.
import { once } from 'node:events'
import { parentPort, workerData } from 'node:worker_threads'
import type { BookId } from '../../../shared/books'
import type { ImportedCreature, ImportFailure, ImportProgress } from '../../../shared/imports'
import { Refusal } from '../../../shared/refusal'
import type { StatBlock } from '../../../shared/statblock'
import { importBatch, sourcesAt, type Source } from '../../import/batch'
import { readBook, type BookFile } from '../../import/books/read'
import { causeOf } from '../../import/data'
import { exportHomebrewery } from '../../import/export/homebrewery'
import { exportJson } from '../../import/export/json'
import { knownIn } from '../../import/known'
import { srd } from '../../store/bestiary'

export type ImportJob =
  | { sources: Source[] }
  | { paths: string[] }
  | { book: BookId; files: BookFile[] }
  | { monsters: StatBlock[]; format: 'json' | 'homebrewery' }

/** The main thread answers `creatures` when it is ready for more, and `wanted` with its own monsters of those names. */
export type Report =
  | { progress: ImportProgress }
  | { wanted: string[] }
  | { creatures: ImportedCreature[] }
  | { done: { failures: ImportFailure[]; text: string } }
  | { refused: string }

/** Few enough for the main thread to take in between two frames. */
const CREATURES_AT_ONCE = 100
const PROGRESS_EVERY_MS = 50

if (!parentPort) throw new Error('This file runs only as a worker')
const port = parentPort
const tell = (report: Report) => port.postMessage(report)

async function ask<Answer>(report: Report): Promise<Answer> {
  tell(report)
  return (await once(port, 'message'))[0] as Answer
}

async function run(job: ImportJob) {
  if ('book' in job) return { failures: [], text: JSON.stringify(readBook(job.book, job.files)) }
  if ('monsters' in job)
    return { failures: [], text: (job.format === 'json' ? exportJson : exportHomebrewery)(job.monsters) }
  let told = 0
  const { creatures, failures } = await importBatch('paths' in job ? sourcesAt(job.paths) : job.sources, {
    known: knownIn(srd),
    ownMonsters: (wanted) => ask({ wanted }),
    onProgress(progress) {
      if (Date.now() - told < PROGRESS_EVERY_MS) return
      told = Date.now()
      tell({ progress })
    },
  })
  for (let from = 0; from < creatures.length; from += CREATURES_AT_ONCE) {
    await ask({ creatures: creatures.slice(from, from + CREATURES_AT_ONCE) })
  }
  return { failures, text: '' }
}

run(workerData as ImportJob).then(
  (done) => tell({ done }),
  (error: unknown) =>
    tell({ refused: error instanceof Refusal ? error.message : `That could not be read: ${causeOf(error)}.` }),
)
