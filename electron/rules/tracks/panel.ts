// A track's panel: on a creature, or in the top bar when the party shares it.
import { changesText, happeningText } from '../../../shared/homebrew/describe'
import type { Mover, Result, Written } from '../../../shared/homebrew/track'
import type { Action, ListItem, Panel, PanelPart } from '../../../shared/views/panel'
import { capital } from '../../../shared/words'
import type { World } from '../../core/engine/game'
import { isImmuneTo } from '../../core/creatures/sheet'
import { amountOf, explained } from './evaluate'
import { isQuiet, toneOf, type Holder } from './meter'
import type { RunningTrack } from './running'
import { buttonsOf } from './verbs'
import { tableOf } from './written'

export function panelOf({ meter, clocks }: RunningTrack, holder: Holder, world: World): Panel {
  const { rule, track } = meter
  const reading = meter.read(holder, world)
  const { value, min, max, stage, stages, reached, inForce } = reading
  const tone = toneOf(reading)
  const aim = { track: track.id, creatures: holder ? [holder.id] : undefined }

  /** With its formulas worked out as they stand. The party's saves are each member's own, so they stay as written. */
  function moverText({ save, results }: Mover): string {
    const now = (formula: Written) => (save && !holder ? formula : amountOf(formula, meter.values(holder, world)))
    const all = (list: Result[]) => list.map((one) => ('amount' in one ? { ...one, amount: now(one.amount) } : one))
    const worked = { results: all(results), save: save && { ...save, dc: now(save.dc), passed: all(save.passed) } }
    return capital(happeningText(worked, (id) => tableOf(world.book, id)?.name))
  }

  const basis = meter.basis(holder, world)
  const marks = [{ label: 'Limit', formula: track.max }].filter(({ formula }) => Number.isNaN(Number(formula)))
  const next = stages[reached]?.stage
  if (next) marks.unshift({ label: `${next.name} at`, formula: next.at })
  const numbers = marks.map(({ label, formula }) => ({
    label,
    ...explained(formula, (name) => (name === 'max' ? max : basis(name))),
  }))

  const secret = track.players === 'nothing' ? undefined : meter.secretOn(holder)
  const items: ListItem[] = [
    ...inForce
      .filter((one) => one.changes.length > 0 || (secret && one === stage))
      .map((one) => ({
        title: one.name,
        text: changesText(one.changes),
        tone,
        secret: one === stage ? secret : undefined,
      })),
    ...clocks
      .coming(holder, world)
      .map(({ mover, at }) => ({ title: mover.name, text: moverText(mover), until: { at } })),
  ]

  const actions: Action[] = [
    ...buttonsOf(track).map((mover): Action => ({
      label: mover.name,
      hint: moverText(mover),
      command: { type: 'track.press', ...aim, mover: mover.name },
    })),
    { label: '−1', hint: `Lower ${track.name} by 1`, command: { type: 'track.move', ...aim, by: '-1' } },
    { label: '+1', hint: `Raise ${track.name} by 1`, command: { type: 'track.move', ...aim, by: '1' } },
    {
      label: 'Set',
      command: { type: 'track.set', ...aim },
      fields: [{ input: 'number', name: 'to', label: track.name, value, min, max }],
    },
  ]

  const parts: PanelPart[] = [{ part: 'gauge', label: 'Meter', value, min, max, tone }]
  if (numbers.length > 0) parts.push({ part: 'numbers', numbers })
  if (holder && isImmuneTo(holder, meter.hazard, world))
    parts.push({ part: 'text', text: 'Immune: only you can move it.' })
  parts.push({ part: 'list', items }, { part: 'actions', actions })
  const panel: Panel = { id: rule.id, title: track.name, icon: 'gauge', status: stage?.name, tone, ref: rule.id, parts }
  if (holder) return { ...panel, quiet: isQuiet(reading) }

  const status = `${track.name} ${value}/${max}`
  const told = {
    nothing: undefined,
    stage: stage && `${track.name}: ${stage.name}`,
    meter: stage ? `${status} · ${stage.name}` : status,
  }
  // The number comes first, since a crowded top bar cuts off the end.
  return { ...panel, status: `${value}/${max} ${track.name}`, players: told[track.players] }
}
