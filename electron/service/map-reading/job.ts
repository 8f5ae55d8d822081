import { once } from 'node:events'
import { refuse } from '../../../shared/refusal'
import type { MapFile } from '../../import/maps/file'
import type { Desktop } from '../desktop'
import type { MapJob, MapReport } from './worker'

/** Its pieces are handed over and not copied, so they are empty afterwards. */
export async function readMap(desktop: Desktop, job: MapJob): Promise<MapFile> {
  const worker = desktop.startWorker('map-reading')
  try {
    worker.postMessage(job, 'pieces' in job ? job.pieces.map(({ buffer }) => buffer) : [])
    const [report] = (await once(worker, 'message')) as [MapReport]
    return 'refused' in report ? refuse(report.refused) : report
  } finally {
    void worker.terminate()
  }
}
