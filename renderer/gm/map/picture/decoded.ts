// A map's picture, decoded once for all who need it. Its worker ends with the last of them, and its memory goes too.
import type { Detail, Job } from './decoded.worker'

/** From the check of a new picture to its showing, or over a glance at another screen. */
const LINGER_MS = 3000

const decoded = new Map<string, Decoded>()

export class Decoded {
  private readonly worker = new Worker(new URL('./decoded.worker.ts', import.meta.url), { type: 'module' })
  private users = 0
  private ending: ReturnType<typeof setTimeout> | undefined

  /** False for a picture that is missing or damaged. */
  readonly opens = new Promise<boolean>((resolve) => {
    this.worker.onmessage = () => resolve(true)
    this.worker.onerror = (event) => {
      event.preventDefault()
      this.end()
      resolve(false)
    }
  })

  private constructor(private readonly image: string) {
    this.give({ open: image })
  }

  /** Release it when done. */
  static use(image: string): Decoded {
    const picture = decoded.get(image) ?? new Decoded(image)
    decoded.set(image, picture)
    picture.users++
    clearTimeout(picture.ending)
    return picture
  }

  release(): void {
    if (--this.users === 0) this.ending = setTimeout(() => this.end(), LINGER_MS)
  }

  /** As an image's `src`. */
  detail(detail: Detail): Promise<string> {
    const { port1, port2 } = new MessageChannel()
    this.give({ detail }, port2)
    return new Promise((resolve) => {
      port1.onmessage = ({ data }: MessageEvent<string>) => (resolve(data), port1.close())
    })
  }

  /** The main process orders them on that port, so they never wait for this window's thread. */
  cutTiles(main: MessagePort): void {
    this.give({ cutFor: 'players' }, main)
  }

  private give(job: Job, ...ports: MessagePort[]): void {
    this.worker.postMessage(job, ports)
  }

  private end(): void {
    this.worker.terminate()
    if (decoded.get(this.image) === this) decoded.delete(this.image)
  }
}
