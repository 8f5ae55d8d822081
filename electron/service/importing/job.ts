import type { ImportProgress } from '../../../shared/imports'
import { Refusal } from '../../../shared/refusal'
import type { StatBlock } from '../../../shared/statblock'
import type { ImportedFile } from '../../import'
import type { Desktop } from '../desktop'
import type { ImportJob, Report } from './worker'

export interface JobOptions {
  signal?: AbortSignal
  library?: readonly StatBlock[]
  onProgress?(progress: ImportProgress): void
}

/** Gives null when it is cancelled. */
export function runJob(desktop: Desktop, job: ImportJob, { signal, library = [], onProgress }: JobOptions = {}) {
  const worker = desktop.startWorker('importing', job)
  const creatures: ImportedFile['creatures'] = []
  worker.unref()
  return new Promise<(ImportedFile & { text: string }) | null>((resolve, reject) => {
    signal?.addEventListener('abort', () => resolve(null))
    worker.on('error', reject)
    worker.on('message', (report: Report) => {
      if ('progress' in report) onProgress?.(report.progress)
      else if ('refused' in report) reject(new Refusal(report.refused))
      else if ('done' in report) resolve({ ...report.done, creatures })
      else if ('wanted' in report) {
        const wanted = new Set(report.wanted)
        worker.postMessage(library.filter(({ name }) => wanted.has(name.toLowerCase())))
      } else {
        creatures.push(...report.creatures)
        setImmediate(() => worker.postMessage(null))
      }
    })
  }).finally(() => void worker.terminate())
}
