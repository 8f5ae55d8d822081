// Reads one map's file on a thread of its own. The importing worker takes too long to start for this.
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { parentPort } from 'node:worker_threads'
import { Refusal } from '../../../shared/refusal'
import { readMapFile } from '../../import/maps'
import type { MapFile } from '../../import/maps/file'
import { orRefuse } from '../../store/files'

export type MapJob = { name: string } & ({ path: string } | { pieces: Uint8Array<ArrayBuffer>[] })
export type MapReport = MapFile | { refused: string }

if (!parentPort) throw new Error('This file runs only as a worker')
const port = parentPort

async function read(): Promise<void> {
  const [job] = (await once(port, 'message')) as [MapJob]
  const content =
    'path' in job ? await orRefuse(`${job.name} was not read`, () => readFile(job.path)) : Buffer.concat(job.pieces)
  const file = readMapFile(content, job.name)
  // A Buffer may share its memory with others, and then cannot be handed over.
  const bytes = new Uint8Array(file.bytes)
  port.postMessage({ ...file, bytes } satisfies MapReport, [bytes.buffer])
}

read().catch((error: unknown) => {
  if (!(error instanceof Refusal)) throw error
  port.postMessage({ refused: error.message } satisfies MapReport)
})
