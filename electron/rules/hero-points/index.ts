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

function actionsFor(creature: Creature): Action[] {
  const { points, cap } = purse.of(creature)
  const award = { type: 'hero.award' as const, creatures: [creature.id] }
  const spend: Action = {
    label: 'Spend…',
    hint: 'On an attack, or another roll that has no card and is not damage.',
    command: { type: 'hero.spend', creature: creature.id },
    fields: [{ ...POINTS, max: points } as Field, { name: 'reason', label: 'On what', input: 'text', optional: true }],
  }
  return [
    { label: '+1', hint: `Award ${creature.name} 1 hero point`, command: { ...award, points: 1 } },
    { label: 'Award…', command: award, fields: [POINTS, REASON] },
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
    const { points, cap } = purse.of(creature)
    return { ...HEAD, status: `${points} of ${cap}`, parts: [{ part: 'actions', actions: actionsFor(creature) }] }
  },
  board: (world) => {
    const heroes = party(world)
    if (heroes.length === 0) return undefined
    const items = heroes.map((one) => ({
      title: `${one.name} · ${purse.of(one).points}`,
      actions: actionsFor(one).slice(0, 2),
    }))
    const several: Action = {
      label: 'Award to several…',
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
