import type { displayRequests } from '../../../shared/requests/display'
import type { PlayerUpdate, PlayerView } from '../../../shared/views/player'
import { BLACK, NO_CAMPAIGN, playerView } from '../../views/player'
import { choicesOf } from '../../views/player/choices'
import { imagesIn, updateBetween } from '../../views/player/feed'
import { Moments } from '../../views/player/moments'
import type { App, Handlers } from '../../shell/app'
import { PlayerWindow } from '../../shell/player-window'

export function displayHandlers(app: App): Handlers<typeof displayRequests> {
  /** What the players' window and the preview hold. Undefined while neither is there. */
  let shown: PlayerView | undefined
  let moments: Moments | undefined
  let previewing = false

  const players: PlayerWindow = new PlayerWindow(app, {
    loaded: () => players.contents?.send('players', everything()),
    changed: () =>
      queueMicrotask(() => {
        show()
        app.send('display.status', players.status)
      }),
  })

  function show(): void {
    if (!players.contents && !previewing) return (shown = moments = undefined)
    const view = players.blackout ? BLACK : app.hasTable ? playerView(app.table) : NO_CAMPAIGN
    const update: PlayerUpdate = updateBetween(shown, view)
    shown = view
    // What happens in the dark is not cheered afterwards.
    if (players.blackout || !app.hasTable) moments = undefined
    else {
      const fresh = (moments ??= new Moments()).next(app.table)
      if (fresh.length > 0) update.moments = fresh
    }
    if (Object.keys(update).length === 0) return
    if (players.contents?.isCrashed() === false) players.contents.send('players', update)
    if (previewing) app.send('display.preview', update)
  }

  function everything(): PlayerUpdate {
    show()
    return updateBetween(undefined, shown ?? BLACK)
  }

  app.onChange((switched) => {
    if (switched) moments = undefined
    show()
  })
  app.playersSeeImage = (name) => !!shown && imagesIn(shown).includes(name)

  return {
    'display.status': () => players.status,
    'display.open': ({ open }) => (open ? players.open() : players.close()),
    'display.blackout': ({ on }) => players.setBlackout(on),
    'display.pick': ({ display }) => players.pick(display),
    'display.fullScreen': ({ on }) => players.setFullScreen(on),
    'display.watch'({ on }) {
      previewing = on
      if (on) app.send('display.preview', everything())
    },
    'display.choices': () => choicesOf(app.table.world),
  }
}
