// Work on a map's picture, which only the GM's window can decode. Each job has a port of its own to there.
import { MessageChannelMain, type MessagePortMain } from 'electron'
import { cutTiles, type CutTile, type PictureJob, type TileOrder } from '../../shared/requests/display'
import type { Shell } from './shell'

function begin(shell: Shell, job: PictureJob, hear: (answer: unknown) => void): MessagePortMain {
  const { port1, port2 } = new MessageChannelMain()
  port1.on('message', ({ data }) => hear(data)).start()
  shell.gmWindow?.webContents.postMessage('pictureJob', job, [port2])
  return port1
}

/** False too if the window goes before it has answered. */
export async function canDecode(shell: Shell, image: string): Promise<boolean> {
  let port: MessagePortMain | undefined
  const answer = await new Promise((resolve) => {
    port = begin(shell, { check: image }, resolve).on('close', () => resolve(false))
  })
  port?.close()
  return answer === true
}

/** Has the worker that holds the picture cut the players' tiles. */
export class TileCutter {
  private order: TileOrder | null = null
  private port: MessagePortMain | undefined

  constructor(
    private readonly shell: Shell,
    private readonly take: (cuts: CutTile[]) => void,
  ) {
    // A window that is loaded afresh has lost its worker.
    shell.gmWindow?.webContents.on('did-finish-load', () => this.connect())
  }

  send(order: TileOrder | null): void {
    const isSamePicture = order?.image === this.order?.image
    this.order = order
    if (isSamePicture) this.port?.postMessage(order)
    else this.connect()
  }

  private connect(): void {
    this.port?.close()
    this.port = begin(this.shell, { cut: this.order?.image ?? null }, (answer) => {
      const cuts = cutTiles.safeParse(answer).data
      if (cuts) this.take(cuts)
    })
    this.port.postMessage(this.order)
  }
}
