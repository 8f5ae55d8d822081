// The creature in the middle of the screen.
import { byAbility } from '../../../shared/basics'
import type { Effect } from '../../../shared/effects'
import type { Focus } from '../../../shared/views/gm'
import { capital, challengeText } from '../../../shared/words'
import { standingOf } from '../../core/creatures/roster'
import { INITIATIVE, passiveOf, testOf } from '../../core/rolls/d20'
import { defensesOf } from '../../core/combat/damage'
import type { World } from '../../core/engine/game'
import { armorOf, movementOf } from '../../core/creatures/numbers'
import { perCreature, sheetOf } from '../../core/creatures/sheet'
import type { Creature } from '../../core/engine/state'
import { defenseLines } from '../defenses'
import { unrevealedOf } from '../player/choices'

function subtitleOf({ kind, stats }: Creature): string {
  const rank = kind === 'pc' || stats.cr === null ? `Level ${stats.level}` : `CR ${challengeText(stats.cr)}`
  const body = stats.type || stats.size !== 'medium' ? `${capital(stats.size)} ${stats.type}`.trim() : ''
  return [kind === 'ally' ? 'Ally' : '', kind === 'monster' && stats.cr === null ? '' : rank, stats.className, body]
    .filter(Boolean)
    .join(' · ')
}

function numbersOf(creature: Creature, world: World): Focus['numbers'] {
  const { maxHp, ac, speed, effects, modifiers } = sheetOf(creature, world)
  const { value, terms } = testOf(creature, INITIATIVE, world)
  return [
    { label: 'Max HP', key: 'maxHp', ...maxHp },
    { label: 'AC', key: 'ac', ...ac },
    ...(world.book.edition.hasTouchAc
      ? [
          { label: 'Touch', ...armorOf(creature, effects, modifiers.dex, 'touch') },
          { label: 'Flat-footed', ...armorOf(creature, effects, modifiers.dex, 'flatFooted') },
        ]
      : [{ label: 'Passive Perception', ...passiveOf(creature, 'perception', world) }]),
    { label: 'Speed', key: 'speed', ...speed },
    ...Object.entries(movementOf(creature, effects, speed.value)).map(([mode, at]) => ({
      label: capital(mode),
      ...at,
    })),
    { label: 'Initiative', value, terms, isBonus: true },
  ]
}

function reminderOf({ change }: Effect): string | undefined {
  switch (change.kind) {
    case 'note':
      return change.text
    case 'ongoing':
      return `Takes ${change.dice} ${change.type ?? 'damage'} as its turn starts`
    case 'regenerate':
      return `Regains ${change.dice} hit points as its turn starts`
    case 'advantage':
    case 'disadvantage': {
      const { roll, tag } = change.on
      const attacks = `${tag ? `${tag} ` : ''}attacks`
      if (roll === 'attacked') return capital(`${attacks} on it have ${change.kind}`)
      return roll === 'attack' || roll === 'any' ? `${capital(change.kind)} on ${attacks}` : undefined
    }
    default:
      return undefined
  }
}

/** One line for each source. */
function remindersOf(effects: Effect[]): Focus['reminders'] {
  const bySource = new Map<string, { texts: Set<string>; ref?: string }>()
  for (const effect of effects) {
    const text = reminderOf(effect)
    if (!text) continue
    const own = bySource.get(effect.source) ?? { texts: new Set<string>(), ref: effect.ref }
    own.texts.add(text)
    bySource.set(effect.source, own)
  }
  return [...bySource].map(([source, { texts, ref }]) => ({ source, text: [...texts].join('. '), ref }))
}

/** A hit leaves a sheet's effects the same object, and these with them. */
const workedOut = new WeakMap<Effect[], Pick<Focus, 'numbers' | 'saves' | 'checks' | 'skills' | 'reminders'>>()

function testsOf(creature: Creature, world: World) {
  const { effects } = sheetOf(creature, world)
  const tests = workedOut.get(effects) ?? {
    numbers: numbersOf(creature, world),
    saves: world.book.edition.saves.map((ability) => ({
      ability,
      ...testOf(creature, { roll: 'save', ability }, world),
    })),
    checks: byAbility((ability) => testOf(creature, { roll: 'check', ability }, world)),
    skills: Object.entries(world.book.skills).map(([skill, ability]) => ({
      skill,
      ...testOf(creature, { roll: 'check', ability, skill }, world),
    })),
    reminders: remindersOf(effects),
  }
  workedOut.set(effects, tests)
  return tests
}

/** All that the clock has no part in. */
const steady = perCreature((creature, world): Omit<Focus, 'actions' | 'panels' | 'secrets'> => {
  const { id, stats, alias, knownAs, notes, immuneTo } = creature
  const { scores, exhaustion } = sheetOf(creature, world)
  const dying = world.book.edition.hasDeathSaves && standingOf(creature, world) === 'dying'
  const defenses = defenseLines({ ...stats, defenses: defensesOf(creature, world) })
  const { reminders, ...tests } = testsOf(creature, world)
  return {
    id,
    subtitle: subtitleOf(creature),
    stats,
    alias: alias ?? knownAs ?? null,
    notes,
    scores,
    ...tests,
    defenses: [
      ...defenses.map(({ short, text }) => `${short} ${text}`),
      ...immuneTo.map((hazard) => `Immune to ${hazard}`),
    ],
    immuneTo,
    exhaustion,
    deathSaves: dying ? creature.deathSaves : undefined,
    reminders: creature.dead ? [] : reminders,
  }
})

export function focusOf(creature: Creature, world: World): Focus {
  const { book } = world
  const actions = book.contributionsFor('actions', creature).flatMap((of) => of(creature, world))
  return {
    ...steady(creature, world),
    // Two systems may offer the same deed.
    actions: [...new Map(actions.map((action) => [JSON.stringify(action.command), action])).values()],
    panels: book.contributionsFor('panel', creature).flatMap((of) => of(creature, world) ?? []),
    secrets: unrevealedOf(creature, world),
  }
}
