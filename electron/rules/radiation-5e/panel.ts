import { ABILITY_NAMES, type Id } from '../../../shared/basics'
import { INTENSITIES } from '../../../shared/commands/rules/radiation-5e'
import type { Action, Badge, ListItem, Panel, PanelPart } from '../../../shared/views/panel'
import { capital, durationText, listed } from '../../../shared/words'
import { atTable, idsOf, party } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { zonesOf } from '../../core/creatures/zones'
import { needsGreaterCure, rankOf, sourceOf, TABLE } from './intensities'
import { cureNames, damageTypeOf, isImmune, nextSave } from './ionization'
import { radiation5e, record, REF, type Drain, type Ionization } from './rule'
import { levelIn, nextExposure } from './zones'

const LEVELS = INTENSITIES.map((value) => {
  const { name, dc, damage } = TABLE[value]
  return { value, label: `${name} · DC ${dc} · ${damage}` }
})

const HEAD = { id: radiation5e.id, title: 'Radiation', icon: 'radiation', ref: REF } as const

function summaryOf({ level, cut }: Ionization, world: World): string {
  const { dc, damage, conditions } = TABLE[level]
  const harms = cut > 0 ? [`maximum −${cut}`, ...conditions] : conditions
  const state = harms.length > 0 ? `${capital(listed(harms))}. ` : ''
  return `${state}A DC ${dc} Constitution save ends it; a failure deals ${damage} ${damageTypeOf(world)}.`
}

export function badges(creature: Creature, world: World): Badge[] {
  const bout = record.of(creature).ionized
  if (!bout) return []
  return [
    {
      label: TABLE[bout.level].name,
      inFull: `Radiation: ${TABLE[bout.level].name}`,
      icon: 'radiation',
      tone: 'radiation',
      gauge: { value: rankOf(bout.level), max: INTENSITIES.length },
      hint: `${sourceOf(bout.level)}. ${summaryOf(bout, world)}`,
      until: nextSave.until(world, creature, undefined, 'save'),
      ref: REF,
      players: 'Irradiated',
      playersText:
        bout.cut > 0
          ? `Your hit point maximum is ${bout.cut} lower, until a Constitution save ends it.`
          : 'It lasts until a Constitution save ends it.',
      playersTone: 'radiation',
      secret: bout.secret,
    },
  ]
}

function ionizedItem(creature: Creature, bout: Ionization, world: World): ListItem {
  const creatures = [creature.id]
  const cure = needsGreaterCure(bout.level) ? 'greater' : 'lesser'
  return {
    title: `Ionized: ${TABLE[bout.level].name}`,
    text: summaryOf(bout, world),
    tone: 'radiation',
    until: nextSave.until(world, creature, undefined, 'save'),
    secret: bout.secret,
    actions: [
      {
        label: capital(cureNames(world)[cure]),
        command: { type: 'cure', creatures, cure, ends: radiation5e.id },
        hint: 'The weakest cure that works at this intensity',
      },
      { label: 'Save now', command: { type: 'radiation.saveNow', creatures }, rare: true },
      {
        label: 'Edit…',
        command: { type: 'radiation.set', creatures },
        fields: [
          { name: 'level', label: 'Intensity', input: 'choice', options: LEVELS, value: bout.level },
          { name: 'cut', label: 'Lost from the maximum', input: 'number', min: 0, value: bout.cut },
        ],
        rare: true,
      },
      { label: 'End', command: { type: 'radiation.end', creatures }, rare: true },
    ],
  }
}

function drainItem(creature: Id, { id, ability, secret }: Drain): ListItem {
  const change = (label: string, to: string): Action => ({
    label,
    command: { type: 'radiation.drain', creature, drain: id, to },
    rare: true,
  })
  const others = (['str', 'dex', 'con'] as const).filter((other) => other !== ability)
  return {
    title: `Drained: −2 ${ABILITY_NAMES[ability]}`,
    text: 'Permanent. No cure lifts it.',
    tone: 'bad',
    secret,
    actions: [
      change('Reroll', 'reroll'),
      ...others.map((other) => change(`Make it ${ABILITY_NAMES[other]}`, other)),
      change('Remove', 'none'),
    ],
  }
}

function zoneItems(creature: Creature, world: World): ListItem[] {
  return zonesOf(creature, world).flatMap((zone) => {
    const level = levelIn(zone)
    if (!level) return []
    return {
      title: `In ${zone.name}`,
      text: `${sourceOf(level)}, with an interval of ${durationText(TABLE[level].interval)}.`,
      until: nextExposure(creature, zone.id, level, world),
      actions: [{ label: 'Leave', command: { type: 'zone.leave', zone: zone.id, creatures: [creature.id] } }],
    }
  })
}

const exposure = (creatures?: Id[]): Action => ({
  label: 'Expose…',
  icon: 'radiation',
  command: { type: 'radiation.expose', creatures },
  fields: [{ name: 'level', label: 'Intensity', input: 'choice', options: LEVELS, value: 'low' }],
  forecast: true,
})

export function panel(creature: Creature, world: World): Panel {
  const { ionized, drains } = record.of(creature)
  const creatures = [creature.id]
  const immune = isImmune(creature, world)
  const marked = creature.immuneTo.includes('radiation')
  const items = [
    ...(ionized ? [ionizedItem(creature, ionized, world)] : []),
    ...drains.map((drain) => drainItem(creature.id, drain)),
    ...zoneItems(creature, world),
  ]
  const parts: PanelPart[] = []
  if (immune) parts.push({ part: 'text', text: 'Immune: it makes no saves against radiation.' })
  if (items.length > 0) parts.push({ part: 'list', items })
  const immunity: Action = {
    label: marked ? 'No longer immune' : 'Mark immune',
    command: { type: 'creature.defense', creatures, kind: 'immune', against: 'radiation', off: marked },
    rare: true,
  }
  const actions = immune ? [] : [exposure(creatures)]
  if (marked || !immune) actions.push(immunity)
  parts.push({ part: 'actions', actions })
  const protection = immune ? 'Immune' : undefined
  return {
    ...HEAD,
    status: ionized ? TABLE[ionized.level].name : protection,
    tone: ionized ? 'radiation' : undefined,
    quiet: items.length === 0,
    parts,
  }
}

export function board(world: World): Panel {
  const items = atTable(world).flatMap((creature) => {
    const bout = record.of(creature).ionized
    if (!bout || creature.dead) return []
    return {
      ...ionizedItem(creature, bout, world),
      title: `${creature.name}: ${TABLE[bout.level].name}`,
      secret: undefined,
    }
  })
  const single = exposure()
  const group: Action = {
    ...single,
    label: 'Expose several…',
    fields: [
      ...(single.fields ?? []),
      { name: 'creatures', label: 'Who', input: 'creatures', value: idsOf(party(world)) },
    ],
  }
  return {
    ...HEAD,
    quiet: items.length === 0,
    parts: [
      items.length > 0 ? { part: 'list', items } : { part: 'text', text: 'Nobody is ionized.' },
      { part: 'actions', actions: [group] },
    ],
  }
}
