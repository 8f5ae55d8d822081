// Does for the main process what needs a map's picture decoded. It cannot decode every kind itself.
import type { PictureJob } from '../../../../shared/requests/display'
import { toast } from '../../kit'
import { Decoded } from './decoded'

let cutting: Decoded | undefined

async function check(image: string, main: MessagePort): Promise<void> {
  const picture = Decoded.use(image)
  main.postMessage(await picture.opens)
  picture.release()
}

async function cut(image: string | null, main: MessagePort): Promise<void> {
  cutting?.release()
  cutting = image ? Decoded.use(image) : undefined
  cutting?.cutTiles(main)
  if (cutting && !(await cutting.opens)) toast('Players cannot be shown this map: its picture could not be read.')
}

/** The preload passes them on as messages, since a port cannot cross its bridge. */
export function takePictureJobs(): void {
  addEventListener('message', ({ source, data: job, ports: [main] }: MessageEvent<PictureJob>) => {
    if (source !== window || !main) return
    void ('check' in job ? check(job.check, main) : cut(job.cut, main))
  })
}
