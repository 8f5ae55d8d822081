import page from '../../../docs/rules/hero-points.md?raw'
import type { Action, Field } from '../../../shared/views/panel'
import { isCharacter, party } from '../../core/creatures/roster'
import type { Creature } from '../../core/engine/state'
import { pageEntry } from '../page'
import { heroPoints, pointsText, purse, REF } from './points'

export { heroPoints }

const POINTS: Field = { name: 'points', label: 'Points', input: 'number', value: 1, min: 1 }
const REASON: Field = { name: 'reason', label: 'Reason, which players can read', input: 'text', optional: true }

const holds = (creature: Creature) => isCharacter(creature) || purse.of(creature).points > 0

function archetypeAction(creature: Creature): Action {
  const value = purse.of(creature).archetype
  return {
    label: 'Archetype…',
    rare: true,
    command: { type: 'hero.archetype', creature: creature.id },
    fields: [
      {
        name: 'archetype',
        label: `${creature.name}’s archetype, and what plays to it`,
        input: 'text',
        value,
        optional: true,
      },
    ],
  }
}

const archetypesOf = (creatures: Creature[]): string | undefined =>
  creatures.flatMap((one) => (purse.of(one).archetype ? `${one.name}: ${purse.of(one).archetype}` : [])).join(' · ') ||
  undefined

function actionsFor(creature: Creature): Action[] {
  const { points, cap, archetype } = purse.of(creature)
  const award = { type: 'hero.award' as const, creatures: [creature.id] }
  const spend: Action = {
    label: 'Spend…',
    hint: 'On an attack, or another roll that has no card and is not damage.',
    command: { type: 'hero.spend', creature: creature.id },
    fields: [{ ...POINTS, max: points } as Field, { name: 'reason', label: 'On what', input: 'text', optional: true }],
  }
  return [
    { label: '+1', hint: `Award ${creature.name} 1 hero point`, command: { ...award, points: 1 } },
    { label: 'Award…', hint: archetype && `Archetype: ${archetype}`, command: award, fields: [POINTS, REASON] },
    ...(points > 0 ? [spend] : []),
    {
      label: 'Set points or cap…',
      rare: true,
      command: { type: 'hero.set', creature: creature.id },
      fields: [
        { name: 'points', label: 'Points', input: 'number', value: points, min: 0 },
        { name: 'cap', label: 'Holds at most', input: 'number', value: cap, min: 0 },
      ],
    },
    archetypeAction(creature),
  ]
}

const HEAD = { id: heroPoints.id, title: 'Hero points', icon: 'star', ref: REF } as const

heroPoints.contribute({
  badges: (creature) => {
    const { points } = purse.of(creature)
    return points > 0
      ? [{ label: String(points), isCount: true, icon: 'star', hint: pointsText(points), ref: REF }]
      : []
  },
  panel: (creature) => {
    if (!holds(creature)) return undefined
    const { points, cap, archetype } = purse.of(creature)
    return {
      ...HEAD,
      status: `${points} of ${cap}${archetype ? ` · ${archetype}` : ''}`,
      parts: [{ part: 'actions', actions: actionsFor(creature) }],
    }
  },
  board: (world) => {
    const heroes = party(world)
    if (heroes.length === 0) return undefined
    const items = heroes.map((one) => ({
      title: `${one.name} · ${purse.of(one).points}`,
      text: purse.of(one).archetype,
      actions: [...actionsFor(one).slice(0, 2), archetypeAction(one)],
    }))
    const several: Action = {
      label: 'Award to several…',
      hint: archetypesOf(heroes),
      command: { type: 'hero.award' },
      fields: [
        POINTS,
        REASON,
        { name: 'creatures', label: 'To', input: 'creatures', value: heroes.map(({ id }) => id) },
      ],
    }
    return {
      ...HEAD,
      parts: [
        { part: 'list', items },
        { part: 'actions', actions: [several] },
      ],
    }
  },
  facts: (creature, world) =>
    creature ? { heroPoints: world.book.isOn(heroPoints.id) ? purse.of(creature).points : 0 } : {},
  reference: [pageEntry(REF, page)],
})

heroPoints.verb({
  words: ['hero', 'award'],
  usage: 'hero +3 held the door @jim',
  help: 'Awards hero points, with any reason. “hero -2” spends them; “hero set 6” and “hero cap 25” correct them.',
  suggest: () => ['+1', '-1', 'set', 'cap'],
  parse: (line) => {
    const first = line.words[0]?.toLowerCase()
    if (first === 'set' || first === 'cap') {
      const [points, cap] = [line.numberField('set'), line.numberField('cap')]
      return line.ids().map((creature) => ({ type: 'hero.set', creature, points, cap }))
    }
    const points = line.number() ?? line.lacks('a number of points, such as +3')
    const reason = line.rest() || undefined
    if (points >= 0) return { type: 'hero.award', creatures: line.ids(), points, reason }
    return line.ids().map((creature) => ({ type: 'hero.spend', creature, points: -points, reason }))
  },
})

heroPoints.verb({
  words: ['archetype'],
  usage: 'archetype The Protector @jim',
  help: 'Notes a character’s archetype, which shows wherever you award hero points.',
  parse: (line) => ({ type: 'hero.archetype', creature: line.one().id, archetype: line.rest() }),
})
