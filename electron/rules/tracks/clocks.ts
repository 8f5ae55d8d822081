// The timers of the movers that come round: by the clock, or while in a zone.
import type { Mover } from '../../../shared/homebrew/track'
import { linkTo } from '../../../shared/links'
import { party } from '../../core/creatures/roster'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import { zonesOf } from '../../core/creatures/zones'
import { holds } from './evaluate'
import { refuseEndlessSkip } from './loops'
import type { Holder, Meter } from './meter'

interface Wound {
  mover: string
  every: number
}

/** A mover that only raises, or only lowers, has nothing to do at that end of the meter. */
const wayOf = ({ save, results }: Mover) =>
  save ? undefined : (['raise', 'lower'] as const).find((way) => results.every((result) => result.do === way))

export const neverStops = (mover: Mover): boolean => mover.onlyIf === undefined && !wayOf(mover)

export function clocksOf(meter: Meter, run: (game: Game, holder: Holder, mover: Mover) => void) {
  const { rule, track } = meter
  const timed = track.movers.flatMap((mover) =>
    'every' in mover.when && mover.when.every ? [{ mover, every: mover.when.every }] : [],
  )

  const moverAt = (link: string) => track.movers.find((mover) => linkTo(mover) === link)

  const exposed = (holder: Holder, mover: Mover, world: World) =>
    (holder ? [holder] : party(world)).filter(
      (one) => mover.when.on !== 'zone' || zonesOf(one, world).some(({ levels }) => levels[rule.id] === linkTo(mover)),
    )

  function isSpent(holder: Holder, mover: Mover, world: World): boolean {
    const way = wayOf(mover)
    if (!way) return false
    const { value, min, max } = meter.read(holder, world)
    return value === (way === 'raise' ? max : min)
  }

  const runs = (holder: Holder, mover: Mover, world: World) =>
    (holder ? !meter.shared && meter.covers(holder) : meter.shared) &&
    (mover.when.on !== 'zone' || exposed(holder, mover, world).length > 0) &&
    !isSpent(holder, mover, world) &&
    (mover.onlyIf === undefined || holds(mover.onlyIf, meter.values(holder, world)))

  const timer = rule.timer<Wound, Holder>('mover', {
    phase: 'save',
    label: ({ mover }) => `${moverAt(mover)?.name ?? mover} (${track.name})`,
    run(game, holder, wound) {
      const mover = moverAt(wound.mover)
      if (!mover || !runs(holder, mover, game)) return
      if (neverStops(mover)) refuseEndlessSkip(game, wound.every, track.name, mover.name)
      timer.set(game, holder, wound.every, wound, wound.mover)
      run(game, holder, mover)
    },
  })

  /** A clock starts when its "only if" comes true, and stops when it no longer is. */
  function wind(game: Game, holder: Holder, afresh = false): void {
    const wanted = timed.filter(({ mover }) => runs(holder, mover, game))
    for (const set of Object.values(readDraft((holder ?? game.state).timers))) {
      if (set.rule !== rule.id) continue
      const was = set.data as unknown as Wound
      if (afresh || !wanted.some(({ mover, every }) => linkTo(mover) === was.mover && every === was.every))
        timer.clear(game, holder, was.mover)
    }
    for (const { mover, every } of wanted) {
      if (!timer.find(game, holder, linkTo(mover)))
        timer.set(game, holder, every, { mover: linkTo(mover), every }, linkTo(mover))
    }
  }

  const coming = (holder: Holder, world: World) =>
    timed
      .flatMap(({ mover }) => {
        const until = timer.until(world, holder, linkTo(mover))
        return until ? [{ mover, at: until.at }] : []
      })
      .sort((a, b) => a.at - b.at)

  return { wind, coming, exposed }
}
