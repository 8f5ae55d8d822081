// What a track gives the rest of the app: effects, a gauge, a panel, secrets and zones.
import { changesText } from '../../../shared/homebrew/describe'
import { linkTo } from '../../../shared/links'
import type { Badge } from '../../../shared/views/panel'
import type { World } from '../../core/engine/game'
import type { Creature, Setup } from '../../core/engine/state'
import { isQuiet, toneOf } from './meter'
import { panelOf } from './panel'
import { referenceOf } from './reference'
import type { RunningTrack } from './running'

function badgesOf({ meter, clocks }: RunningTrack, creature: Creature, world: World): Badge[] {
  const { track, rule, shared } = meter
  const reading = meter.read(creature, world)
  const { value, min, max, stage, inForce } = reading
  if (shared ? !stage : isQuiet(reading)) return []
  const numbers = `${track.name} ${value}/${max}`
  const effects = changesText(inForce.flatMap(({ changes }) => changes))
  const hint = [numbers, effects].filter(Boolean).join('. ')
  const inFull = stage ? `${stage.name} · ${numbers}` : numbers
  const badge = { label: stage?.name ?? `${track.name} ${value}`, inFull, tone: toneOf(reading), hint, ref: rule.id }
  // Players read of the party's meter once, on its board.
  if (shared) return [{ ...badge, icon: 'gauge' }]

  const save = clocks.coming(creature, world).find(({ mover }) => mover.save)
  const withNumbers = creature.kind === 'monster' ? stage?.name : [stage?.name, numbers].filter(Boolean).join(' · ')
  return [
    {
      ...badge,
      gauge: { value: value - min, max: Math.max(1, max - min) },
      until: save && { at: save.at, label: 'save' },
      players: { nothing: undefined, stage: stage?.name, meter: withNumbers }[track.players],
      playersText: effects,
      secret: meter.secretOn(creature),
    },
  ]
}

export function show(running: RunningTrack, setup: Setup): void {
  const { meter } = running
  const { rule, track, shared } = meter
  const zones = track.movers.filter(({ when }) => when.on === 'zone')
  rule.contribute({
    effects: (creature, world) =>
      (meter.covers(creature) ? meter.read(creature, world).inForce : []).flatMap(({ name, changes }) =>
        changes.map((change) => ({
          source: `${name} (${track.name})`,
          change,
          ref: rule.id,
          secret: change.kind === 'condition' ? meter.secretOf(change.name, creature, world) : meter.secretOn(creature),
        })),
      ),
    badges: (creature, world) => (meter.covers(creature) ? badgesOf(running, creature, world) : []),
    panel: (creature, world) => (!shared && meter.covers(creature) ? panelOf(running, creature, world) : undefined),
    board: (world) => (shared ? panelOf(running, null, world) : undefined),
    secrets(creature, world) {
      const secret = track.players !== 'nothing' && meter.covers(creature) && meter.secretOn(creature)
      return secret && !isQuiet(meter.read(creature, world)) ? [{ secret, label: track.name }] : []
    },
    facts: (creature, world) =>
      (creature ? !shared && meter.covers(creature) : shared)
        ? { [rule.id]: meter.read(creature ?? null, world).value }
        : {},
    zoneLevels:
      zones.length > 0
        ? zones.map((mover) => ({ value: linkTo(mover), label: mover.name, word: mover.name }))
        : undefined,
    hazards: [meter.hazard],
    reference: [referenceOf(track, setup)],
  })
}
