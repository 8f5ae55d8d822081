import type { Plasmid } from '../../../shared/commands/rules/plasmids'
import type { Action, Badge, Field, ListItem, Panel, PanelPart } from '../../../shared/views/panel'
import { capital, durationText, fullSaveName } from '../../../shared/words'
import type { World } from '../../core/engine/game'
import { sheetOf } from '../../core/creatures/sheet'
import type { Creature } from '../../core/engine/state'
import { existing, PAVLOV, plasmidsOf, TRANSPOSITION } from './catalog'
import { readiedOf, SLOTS } from './readying'
import { plasmids, record, REF } from './rule'
import { isExhausted, recoveryOf, restfulHour, toleranceOf } from './strain'
import { whyForbidden, runsOut, saveDc, secondsOf, strainDc } from './using'

function particulars(creature: Creature, plasmid: Plasmid, world: World): string {
  const { cost, activation, target, save } = plasmid
  const close = `${25 + 5 * Math.floor(sheetOf(creature, world).level / 2)} ft`
  const seconds = secondsOf(creature, plasmid, world)
  const ability = plasmid.id === PAVLOV.id ? 'con' : save?.ability
  const saveName = ability && fullSaveName(ability, world.book.edition)
  return [
    `${cost} strain`,
    activation,
    plasmid.range === TRANSPOSITION.range ? close : plasmid.range,
    target,
    seconds && durationText(seconds),
    saveName && `${saveName} DC ${saveDc(creature, plasmid, world)}`,
  ]
    .filter(Boolean)
    .join(' · ')
}

function useOf(creature: Creature, plasmid: Plasmid, world: World): Action {
  const bar = whyForbidden(creature, plasmid, world)
  const dc = strainDc(creature, plasmid, world)
  const targets: Field = { name: 'targets', label: 'Targets', input: 'creatures', value: [], optional: true }
  const use = dc ? `Use: DC ${dc}` : 'Use'
  return {
    label: bar ? 'Use anyway' : use,
    hint: bar ?? (dc ? 'Over tolerance: a Fortitude save comes first, and a failure exhausts' : undefined),
    command: { type: 'plasmid.use', creature: creature.id, plasmid: plasmid.id, anyway: !!bar },
    fields: plasmid.save && [targets],
    rare: !!bar,
  }
}

function itemOf(creature: Creature, plasmid: Plasmid, world: World): ListItem {
  const own = { creature: creature.id, plasmid: plasmid.id }
  const readied = readiedOf(creature, world)
  const isReadied = readied.includes(plasmid)
  const active = record.of(creature).active.includes(plasmid.id)
  const actions = [useOf(creature, plasmid, world)]
  if (!isReadied) {
    const options = readied.map(({ id, name }) => ({ value: id, label: name }))
    const instead: Field = { name: 'instead', label: 'In place of', input: 'choice', options, value: readied[0]?.id }
    actions.push({
      label: readied.length < SLOTS ? 'Ready' : 'Ready…',
      command: { type: 'plasmid.ready', ...own },
      fields: readied.length < SLOTS ? undefined : [instead],
    })
  }
  if (active && plasmid.id === PAVLOV.id) {
    const by: Field = { name: 'by', label: 'Bitten by', input: 'creatures', value: [] }
    actions.push({ label: 'Bitten…', command: { type: 'plasmid.bitten', creature: creature.id }, fields: [by] })
  }
  if (active) actions.push({ label: 'End', command: { type: 'plasmid.end', ...own }, rare: true })
  actions.push({
    label: 'Forget',
    command: { type: 'plasmid.forget', creatures: [creature.id], plasmid: plasmid.id },
    rare: true,
  })
  const summary = particulars(creature, plasmid, world)
  return {
    title: isReadied ? plasmid.name : `${plasmid.name} (not readied)`,
    text: isReadied || active ? `${summary}. ${plasmid.text}` : summary,
    tone: active ? 'good' : undefined,
    until: runsOut.until(world, creature, plasmid.id, 'ends'),
    actions,
  }
}

function recoveryText(creature: Creature, world: World): string | undefined {
  if (record.of(creature).spent) return 'Exhausted: no plasmids and no recovery until it has rested for an hour.'
  if (isExhausted(creature, world)) return 'Exhausted: no plasmids, and no strain is recovered, while that lasts.'
  if (recoveryOf(creature, world).value > 0) return undefined
  const cause =
    sheetOf(creature, world).level < 2 ? 'half of level 1 rounds down to 0' : 'there is no Constitution bonus'
  return `Only a night’s rest takes off strain, since ${cause}.`
}

function toneOf(creature: Creature) {
  const { spent, over } = record.of(creature)
  if (spent) return 'bad'
  return over ? 'warn' : undefined
}

export function panel(creature: Creature, world: World): Panel {
  const { known, strain, spent = false } = record.of(creature)
  const creatures = [creature.id]
  const readied = readiedOf(creature, world)
  const all = [...readied, ...existing(known, world).filter((one) => !readied.includes(one))]
  const options = [...plasmidsOf(world).values()]
    .filter(({ id }) => !known.includes(id))
    .map(({ id, name, cost }) => ({ value: id, label: `${name} · ${cost} strain` }))
  const quiet = all.length === 0 && strain === 0 && !spent
  const learn: Action = {
    label: 'Learn a plasmid…',
    command: { type: 'plasmid.learn', creatures },
    fields: [{ name: 'plasmid', label: 'Plasmid', input: 'choice', options }],
  }
  const edit: Action = {
    label: 'Set strain…',
    command: { type: 'plasmid.strain', creatures },
    fields: [
      { name: 'strain', label: 'Strain', input: 'number', min: 0, value: strain },
      { name: 'exhausted', label: 'Exhausted by strain', input: 'check', value: spent },
    ],
  }
  const actions: PanelPart = {
    part: 'actions',
    actions: [...(options.length > 0 ? [learn] : []), ...(quiet ? [] : [edit])],
  }
  const head = { id: plasmids.id, title: 'Plasmids', icon: 'plasmid', ref: REF, quiet } as const
  if (quiet) return { ...head, parts: [actions] }

  const tolerance = toleranceOf(creature, world)
  const tone = toneOf(creature)
  const text = recoveryText(creature, world)
  const numbers = [
    { label: 'Tolerance', ...tolerance },
    { label: 'Recovers each hour', ...recoveryOf(creature, world) },
  ]
  return {
    ...head,
    status: spent ? 'Exhausted' : tone && 'Fatigued',
    tone,
    parts: [
      {
        part: 'gauge',
        label: 'Strain',
        value: strain,
        max: tolerance.value,
        text: `${strain} of ${tolerance.value}`,
        tone,
      },
      { part: 'numbers', numbers },
      ...(text ? [{ part: 'text' as const, text, tone: 'warn' as const }] : []),
      { part: 'list', items: all.map((plasmid) => itemOf(creature, plasmid, world)) },
      actions,
    ],
  }
}

export function badges(creature: Creature, world: World): Badge[] {
  const { known, strain, spent, active } = record.of(creature)
  if (known.length === 0 && strain === 0 && !spent) return []
  const tolerance = toleranceOf(creature, world).value
  const label = `Strain ${strain}/${tolerance}`
  const gauge: Badge = {
    label,
    icon: 'plasmid',
    tone: toneOf(creature),
    gauge: { value: Math.min(strain, tolerance), max: tolerance },
    hint: recoveryText(creature, world) ?? `Each restful hour takes off ${recoveryOf(creature, world).value}.`,
    until: spent ? restfulHour.until(world, creature, undefined, 'rested') : undefined,
    ref: REF,
    players: creature.kind === 'pc' && strain > 0 ? label : undefined,
    offPhone: true,
  }
  const shown = new Set([...readiedOf(creature, world), ...existing(active, world)])
  return [
    gauge,
    ...[...shown].map((plasmid): Badge => {
      const running = active.includes(plasmid.id)
      return {
        label: plasmid.name,
        icon: 'plasmid',
        tone: running ? 'good' : undefined,
        hint: `${capital(particulars(creature, plasmid, world))}. ${plasmid.text}`,
        until: runsOut.until(world, creature, plasmid.id),
        ref: REF,
        end: running ? { type: 'plasmid.end', creature: creature.id, plasmid: plasmid.id } : undefined,
        players: running && creature.kind === 'pc' ? plasmid.name : undefined,
        playersText: plasmid.text,
        playersKnowWhen: true,
      }
    }),
  ]
}
