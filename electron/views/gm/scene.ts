// The parts of the GM's view that concern the whole table.
import { sumBy } from '../../../shared/collections'
import type { GmView } from '../../../shared/views/gm'
import { capital, durationText } from '../../../shared/words'
import { comingTurns, everyone, idsOf, takesTurns } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import { pendingSkips } from '../../core/time/skips'
import { runningTimers } from '../../core/time/timers'
import { inZone } from '../../core/creatures/zones'

const COMING = 20

export function turnOf(world: World): GmView['turn'] {
  const { name, round, active } = world.state.fight
  const next = active && comingTurns(world).find((id) => takesTurns(id, world))
  return { name, round, active, next: next ?? null }
}

export function offstageOf(world: World): GmView['offstage'] {
  const here = new Set(world.state.fight.order)
  return idsOf(everyone(world).filter(({ id, waiting }) => !waiting && !here.has(id)))
}

export const pausedOf = ({ state }: World): GmView['paused'] =>
  Object.values(state.paused).map(({ id, name, round, order }) => ({
    id,
    name,
    round,
    monsters: order.filter((one) => state.creatures[one]?.waiting).length,
  }))

export function comingOf(world: World): GmView['coming'] {
  const coming: GmView['coming'] = []
  const timers = runningTimers(world).sort((a, b) => a.timer.at - b.timer.at || a.timer.order - b.timer.order)
  for (const { owner, timer } of timers) {
    const label = world.book.rule(timer.rule)?.timerSteps.get(timer.step)?.label?.(timer.data, owner, world)
    if (label) coming.push({ at: timer.at, inRounds: timer.byTurn, creature: owner?.id, text: label })
    if (coming.length === COMING) break
  }
  return coming
}

export const zonesOf = (world: World): GmView['zones'] =>
  Object.values(world.state.zones).map(({ id, name, levels }) => ({
    id,
    name,
    levels,
    hazard: world.book
      .contributions('zoneLevels')
      .filter(([rule]) => world.book.isOn(rule.id))
      .flatMap(([rule, known]) => {
        const level = known.find(({ value }) => value === levels[rule.id])
        return level ? (level.alone ?? `${level.label} (${rule.info.name})`) : []
      })
      .join(', '),
    creatures: idsOf(inZone(world, id)),
  }))

export function skipOf(world: World): GmView['skip'] {
  const skips = pendingSkips(world)
  if (!skips[0]) return null
  const names = skips.map(
    ({ rest, total, label }) => label ?? (rest ? `a ${rest.kind} rest` : `a skip of ${durationText(total)}`),
  )
  const left = sumBy(skips, (skip) => skip.left)
  return { label: capital(names.join(', then ')), left, brokenOff: skips[0].brokenOff }
}
