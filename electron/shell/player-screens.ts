// The players' window, the GM's preview of it and any TV on the network, which are sent the same.
import type { playerWindowRequests } from '../../shared/requests/display'
import type { Invitation, ScreenUpdate } from '../../shared/views/invitation'
import type { Framing } from '../../shared/views/player'
import type { Screens } from '../lan/screens'
import type { Handlers } from '../service/caller'
import { MapTiles } from '../service/map-tiles'
import { PlayerFeed } from '../service/player-feed'
import type { Service } from '../service/service'
import { TileCutter } from './picture-jobs'
import { PlayerWindow } from './player-window'
import type { Shell } from './shell'
import { TvSettings } from './tv-settings'

export function playerScreens(shell: Shell, service: Service) {
  const cutter = new TileCutter(shell, (cuts) => {
    tiles.take(cuts)
    refresh()
  })
  const tiles: MapTiles = new MapTiles((order) => cutter.send(order))
  const tv = new TvSettings(shell.data)
  /** It lasts while the window or the preview is there, phones are on, or what they showed is held. */
  let feed: PlayerFeed | undefined
  let previewing = false
  let framed = ''
  let watcher: Parameters<Screens['watch']>[0]
  let invitation: Invitation | null = null

  const players: PlayerWindow = new PlayerWindow(shell, {
    loaded: () => players.send(whole()),
    changed: () => queueMicrotask(changed),
  })

  const status = () => ({ ...players.status, ...tv.choices(feed?.map) })
  const framing = (): Framing => tv.framing(feed?.map, players.shareOfDiagonal)

  function changed(): void {
    refresh()
    shell.send('display.status', status())
  }

  function send(update: ScreenUpdate | undefined): void {
    players.send(update)
    if (update && previewing) shell.send('display.preview', update)
    watcher?.(update)
  }

  function refresh(): void {
    const { hold } = tv
    const mapBefore = feed?.map
    feed = players.isOpen || previewing || watcher || hold ? (feed ?? new PlayerFeed(service, tiles)) : undefined
    if (!feed) return tiles.follow(undefined)
    const update = feed.update({ blackout: players.blackout, hold })
    const framedBefore = framed
    framed = JSON.stringify(framing())
    send(framed === framedBefore ? update : { ...update, framing: framing() })
    if (feed.map !== mapBefore) shell.send('display.status', status())
  }

  function whole(): ScreenUpdate | undefined {
    refresh()
    return feed && { ...feed.whole(), framing: framing(), invitation }
  }

  service.onChange(refresh)
  shell.playersSeeImage = (name) => !!feed?.shows(name)

  const screens: Screens = {
    get pause() {
      return { blackout: players.blackout, hold: tv.hold }
    },
    get tiles() {
      return feed?.map ? tiles.ready : []
    },
    whole,
    shows: shell.playersSeeImage,
    watch(next) {
      watcher = next
      refresh()
    },
    invite(next) {
      if (next !== invitation) send({ invitation: (invitation = next) })
    },
  }

  const handlers: Handlers<typeof playerWindowRequests> = {
    'display.status': status,
    'display.open': ({ open }) => (open ? players.open() : players.close()),
    'display.blackout': ({ on }) => players.setBlackout(on),
    'display.pick': ({ display }) => players.pick(display),
    'display.fullScreen': ({ on }) => players.setFullScreen(on),
    'display.watch'({ on }) {
      previewing = on
      const all = whole()
      if (all && on) shell.send('display.preview', all)
    },
    'display.set'(change) {
      tv.set(change)
      changed()
    },
    'display.steer'({ to }) {
      tv.steer(feed?.map, to)
      changed()
    },
    'display.point': ({ at }) => send(feed?.map && !tv.hold ? { pointer: at } : undefined),
    'tiles.order': () => tiles.order,
  }
  return { handlers, screens }
}
