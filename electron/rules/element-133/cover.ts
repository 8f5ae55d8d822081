import type { Change } from '../../../shared/effects'
import { everyone, idsOf } from '../../core/creatures/roster'
import { bonus, effectsFrom, note } from '../../core/creatures/changes'
import type { Game } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { element133, gear, REF, type Cover } from './rule'

const shielded = (by: number): Change[] => [{ kind: 'ac', by }, bonus(by, 'save', { ability: 'dex' })]

export const COVERS = {
  quarter: { name: 'Quarter cover', short: '¼ +1', hint: 'Thin wood, glass or fabric: +1', changes: shielded(1) },
  half: { name: 'Half cover', short: '½ +2', hint: '+2', changes: shielded(2) },
  'three-quarters': { name: 'Three-quarters cover', short: '¾ +3', hint: '+3', changes: shielded(3) },
  total: { name: 'Total cover', short: 'Total', hint: '', changes: [note('Cannot be targeted directly')] },
}

export const coverHint = (cover: Cover): string =>
  cover === 'total' ? 'It cannot be targeted directly' : `${COVERS[cover].hint} to AC and Dexterity saves`

const covered = element133.event<{ cover?: Cover }>('cover', {
  gm: ({ cover }, { who }) => `${who} has ${cover ? COVERS[cover].name.toLowerCase() : 'no cover'}`,
  ref: REF,
})

element133.command('cover.set', (game, { creatures, cover: given }) => {
  const cover = given === 'none' ? undefined : given
  for (const creature of game.creatures(creatures)) {
    gear.edit(creature).cover = cover
    covered.emit(game, creature, { cover })
  }
})

function warnOfCover(game: Game, creature: Creature): void {
  if (gear.of(creature).cover === 'total')
    game.notice(`${creature.name} has total cover, and cannot be targeted directly.`)
}

element133.onCreature('targeted', warnOfCover)
element133.onCreature('struck', (game, creature, { hit }) => (hit.weapon ? warnOfCover(game, creature) : undefined))

element133.onCampaign('fightEnded', (game) => {
  const behind = everyone(game).filter((one) => gear.of(one).cover && !one.waiting)
  for (const creature of game.creatures(idsOf(behind))) delete gear.edit(creature).cover
})

element133.contribute({
  effects: (creature) => {
    const { cover } = gear.of(creature)
    return cover ? effectsFrom(COVERS[cover].name, COVERS[cover].changes, { ref: REF }) : []
  },
  badges: (creature) => {
    const { cover } = gear.of(creature)
    if (!cover) return []
    const { name } = COVERS[cover]
    const end = { type: 'cover.set' as const, creatures: [creature.id], cover: 'none' as const }
    const hint = coverHint(cover)
    return [{ label: name, icon: 'shield', hint, players: name, playersText: hint, ref: REF, end }]
  },
})

const WORDS = new Map<string, Cover | 'none'>([
  ['none', 'none'],
  ['quarter', 'quarter'],
  ['half', 'half'],
  ['three quarters', 'three-quarters'],
  ['total', 'total'],
  ['off', 'none'],
  ['1/4', 'quarter'],
  ['1/2', 'half'],
  ['3/4', 'three-quarters'],
])

element133.verb({
  words: ['cover'],
  usage: 'cover half @jim',
  help: 'Sets cover until the fight ends: quarter, half, three quarters, total or none.',
  suggest: () => [...WORDS.keys()].slice(0, 5),
  parse: (line) => {
    const cover = WORDS.get(line.choice([...WORDS.keys()]) ?? '')
    return {
      type: 'cover.set',
      creatures: line.ids(),
      cover: cover ?? line.lacks('quarter, half, three quarters, total or none'),
    }
  },
})
