import page from '../../../docs/rules/third-edition.md?raw'
import { damageTypeCalled } from '../../../shared/basics'
import type { Action, Badge, Panel, PanelPart } from '../../../shared/views/panel'
import { plural } from '../../../shared/words'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { pageEntry } from '../page'
import { listAbilityLoss, lossEffects, undoLosses } from './abilityLoss'
import { dealLossAction, lossItems } from './abilityPanel'
import { listWeariness, effects, takeBackHarm } from './harm'
import { hasOtherHarm, record, REF, thirdEdition } from './rule'
import { endFlatFooted } from './flatFooted'
import { healAsTimePasses, offerHealing } from './healing'

function badges(creature: Creature, world: World): Badge[] {
  if (!hasOtherHarm(world)) return []
  const { nonlethal, negativeLevels } = record.of(creature)
  const badge = (label: string, hint: string, cleared: object): Badge => ({
    label,
    hint,
    tone: 'warn',
    ref: REF,
    end: { type: 'harm.set', creatures: [creature.id], ...cleared },
    players: creature.kind === 'pc' ? label : undefined,
    playersText: hint,
  })
  const all: Badge[] = []
  if (nonlethal > 0)
    all.push(
      badge(`${nonlethal} nonlethal`, 'Staggered when it equals hit points, and out when it is more.', {
        nonlethal: 0,
      }),
    )
  if (negativeLevels > 0)
    all.push(
      badge(plural(negativeLevels, 'negative level'), 'Each is −1 on every d20 and −5 hit points.', {
        negativeLevels: 0,
      }),
    )
  return all
}

function livingActions(creature: Creature): Action[] {
  if (creature.stats.abilities.con === null) return []
  const creatures = [creature.id]
  const { nonlethal, negativeLevels } = record.of(creature)
  return [
    {
      label: 'Nonlethal…',
      command: { type: 'nonlethal.deal', creatures },
      fields: [{ name: 'dice', label: 'A number or dice', input: 'text' }],
    },
    { label: 'Negative level', command: { type: 'negativeLevels.add', creatures, levels: 1 } },
    {
      label: 'Correct…',
      command: { type: 'harm.set', creatures },
      fields: [
        { name: 'nonlethal', label: 'Nonlethal damage', input: 'number', min: 0, value: nonlethal },
        { name: 'negativeLevels', label: 'Negative levels', input: 'number', min: 0, value: negativeLevels },
      ],
      rare: true,
    },
  ]
}

function panel(creature: Creature, world: World): Panel | undefined {
  const items = lossItems(creature, world)
  const parts: PanelPart[] = items.length > 0 ? [{ part: 'list', items }] : []
  if (hasOtherHarm(world)) {
    const actions = [dealLossAction(creature, 'damage'), dealLossAction(creature, 'drain'), ...livingActions(creature)]
    parts.push({ part: 'actions', actions })
  }
  if (parts.length === 0) return undefined
  return {
    id: thirdEdition.id,
    title: 'Other harm',
    icon: 'skull',
    quiet: items.length === 0,
    ref: REF,
    parts,
  }
}

thirdEdition.contribute({ effects: lossEffects })
thirdEdition.contribute({
  effects,
  badges,
  panel,
  facts: (creature, world) => {
    if (!creature || !hasOtherHarm(world)) return {}
    const { nonlethal, negativeLevels } = record.of(creature)
    return { nonlethal, negativeLevels }
  },
  // It runs in every campaign, and the screen already has each edition's own cards.
  reference: [{ ...pageEntry(REF, page, 'Core rule · 3.5e'), cards: [] }],
})

thirdEdition.verb({
  words: ['nonlethal', 'subdual'],
  usage: 'nonlethal 1d6+2 @jim · nonlethal set 0',
  help: 'In 3.5e, deals nonlethal damage, less damage reduction unless it is “magical” or a “spell”; or sets its total',
  suggest: () => ['set'],
  parse: (line) => {
    const [creatures, nonlethal] = [line.ids(), line.numberField('set')]
    if (nonlethal !== undefined) return { type: 'harm.set', creatures, nonlethal }
    const dice = line.dice() ?? line.lacks('a number or dice')
    const damageType = line.take(damageTypeCalled)
    const weapon = line.flag('spell') ? false : undefined
    const qualities = line.world.book.edition.qualities.filter((quality) => line.choice([quality]))
    return { type: 'nonlethal.deal', creatures, dice, damageType, weapon, qualities }
  },
})

thirdEdition.verb({
  words: ['negative'],
  usage: 'negative 2 @jim · negative set 0',
  help: 'In 3.5e, gives negative levels, or sets how many there are',
  suggest: () => ['set'],
  parse: (line) => {
    line.flag('level', 'levels')
    const [creatures, negativeLevels] = [line.ids(), line.numberField('set')]
    if (negativeLevels !== undefined) return { type: 'harm.set', creatures, negativeLevels }
    return { type: 'negativeLevels.add', creatures, levels: line.number() ?? 1 }
  },
})

export { thirdEdition }

thirdEdition.onCreature('cured', listWeariness, listAbilityLoss)
thirdEdition.onCreature('turnStart', endFlatFooted, offerHealing)
thirdEdition.onCreature('takenBack', takeBackHarm, (_, creature, { event }) => undoLosses(creature, event))
thirdEdition.onCampaign('elapsed', healAsTimePasses)
