// Everything that bears on a creature, with conditions spelled out as their effects.
import { REMINDER } from '../../../shared/conditions'
import type { Change, Effect } from '../../../shared/effects'
import { linkTo, type Linked } from '../../../shared/links'
import { bareName, capital } from '../../../shared/words'
import { condition, effectsFrom } from './changes'
import { worsened } from '../editions/worsening'
import type { World } from '../engine/game'
import { readDraft } from '../engine/readDraft'
import type { Creature, Status } from '../engine/state'
import type { ExpandedEffects } from './sheetShape'

export type EffectOf<Kind extends Change['kind']> = Effect & { change: Extract<Change, { kind: Kind }> }

export const ofKind = <Kind extends Change['kind']>(effects: readonly Effect[], kind: Kind): EffectOf<Kind>[] =>
  effects.filter((effect): effect is EffectOf<Kind> => effect.change.kind === kind)

export const conditionRef = (name: string): string => `condition:${name}`

/** The text of a status that is nothing but a reminder. */
export function reminderOf({ name, changes: [change] = [] }: Status): string | undefined {
  return name === REMINDER && change?.kind === 'note' ? change.text : undefined
}

export const statusesOf = (creature: Creature, world: World): Status[] =>
  Object.values(readDraft(creature.statuses)).filter(({ rule }) => !rule || world.book.applies(rule, creature))

/** The lighter statuses that add up to this condition: two of shaken, for frightened. */
export function stepsTo(name: string, creature: Creature, world: World): Status[] {
  const ladder = world.book.conditions.get(name)?.ladder ?? []
  return statusesOf(creature, world).filter((status) => ladder.slice(0, ladder.indexOf(name)).includes(status.name))
}

function fromHealth({ hp, dead, stable, awake, exhaustion }: Creature, { book }: World): Effect[] {
  const names: [string, string][] = []
  if (!dead && hp <= 0) {
    if (book.edition.hasDeathSaves) names.push(['0 hit points', 'unconscious'])
    else if (hp === 0) names.push(['0 hit points', 'disabled'])
    else if (stable && awake) names.push(['Below 0 hit points', 'disabled'])
    else names.push(['Below 0 hit points', stable ? 'stable' : 'dying'], ['Below 0 hit points', 'unconscious'])
  }
  if (exhaustion > 0) names.push(['Exhaustion', book.edition.exhaustionCondition(exhaustion)])
  return names.map(([source, name]) => ({ source, change: condition(name) }))
}

/** Castings of one spell do not add up: the highest counts, and of equals the latest. Each caster's mark is its own. */
function isOutdone(status: Status, all: Status[]): boolean {
  const { spell, name, changes } = status
  if (!spell || changes?.some(({ kind }) => kind === 'marked')) return false
  const castings = all.filter((one) => one.spell?.name === spell.name && one.name === name && one.changes)
  const highest = Math.max(...castings.map((one) => one.spell?.level ?? 0))
  return !!changes && castings.findLast((one) => one.spell?.level === highest) !== status
}

/** What the creature's statuses, health and rule systems bring, before conditions are spelled out. */
export function causesOf(creature: Creature, world: World): Effect[] {
  const byOrigin = [fromHealth(creature, world)]
  const statuses = statusesOf(creature, world)
  for (const { name, source, changes = [], secret, by } of statuses.filter((one) => !isOutdone(one, statuses))) {
    const own = world.book.conditions.has(name) ? [condition(name), ...changes] : changes
    byOrigin.push(effectsFrom(source ?? capital(name), own, { secret, by }))
  }
  for (const effects of world.book.contributionsFor('effects', creature)) byOrigin.push(effects(creature, world))
  return ([] as Effect[]).concat(...byOrigin, worsened(byOrigin, creature, world))
}

/** What took a stat block's entry away, such as "Broken Wings". */
export function struckOutIn(effects: readonly Effect[], feature: Linked): string | undefined {
  const wordsOf = (name: string) => bareName(name).toLowerCase()
  const link = linkTo(feature)
  // A track is written for any stat block, so it can only give a name.
  const isCalled = (name: string) => [feature.name, link].some((own) => wordsOf(own) === wordsOf(name))
  return ofKind(effects, 'strikeOut').find(({ change }) =>
    change.link === undefined ? isCalled(change.feature) : change.link === link,
  )?.source
}

const lessStruckOut = (effects: Effect[]): Effect[] =>
  effects.filter(({ feature }) => feature === undefined || !struckOutIn(effects, feature))

export function expandEffects(causes: Effect[], creature: Creature, { book }: World): ExpandedEffects {
  const given = ofKind(causes, 'condition')
  const barred = new Set(creature.stats.conditionImmunities)
  for (const { change } of ofKind(causes, 'ignoreCondition')) barred.add(change.name)
  for (const { change } of given) if (change.despiteImmunity) barred.delete(change.name)
  for (const { change } of given) {
    if (barred.has(change.name)) continue
    const definition = book.conditions.get(change.name)
    for (const lighter of definition?.replaces ?? []) barred.add(lighter)
    for (const own of definition?.changes ?? []) if (own.kind === 'ignoreCondition') barred.add(own.name)
  }

  const conditions = new Map<string, Effect[]>()
  for (const cause of given) {
    const { name } = cause.change
    if (!barred.has(name)) conditions.set(name, [...(conditions.get(name) ?? []), cause])
  }
  const effects = [...causes]
  const has = new Set(conditions.keys())
  // A Set's loop also visits what is added on the way: the conditions that these include.
  for (const name of has) {
    for (const change of book.conditions.get(name)?.changes ?? []) {
      if (change.kind !== 'condition') effects.push({ source: capital(name), change, ref: conditionRef(name) })
      else if (!barred.has(change.name)) has.add(change.name)
    }
  }
  const counted = barred.has('exhaustion') ? 0 : creature.exhaustion
  const exhaustion = Math.max(counted, ...ofKind(effects, 'exhaustionAtLeast').map(({ change }) => change.level))
  effects.push(
    ...effectsFrom(`Exhaustion ${exhaustion}`, book.edition.exhaustionChanges(exhaustion), {
      ref: conditionRef('exhaustion'),
    }),
  )
  return { effects: lessStruckOut(effects), conditions, has, exhaustion }
}
