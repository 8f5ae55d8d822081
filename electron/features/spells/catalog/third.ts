// 3.5e's lasting spells. Each carries its level and duration, so that it can be cast without the book.
import { ROUND, type Ability, type DamageType } from '../../../../shared/basics'
import type { Change } from '../../../../shared/effects'
import { bonus, condition, note } from '../../../core/creatures/changes'
import type { Casting, Entry, Plan } from '../plan'
import {
  ac,
  attack,
  boon,
  damage,
  does,
  ENERGIES,
  flies,
  gives,
  HALF_SPEED,
  healing,
  ignore,
  manual,
  prone,
  save,
  saveForHalf,
  speed,
  STILL,
  STOPS_MISSILES,
  tag,
  tempHp,
  withResults,
  type Catalog,
} from './parts'

const ROUNDS = '1 round/level'
const MINUTES = '1 min./level'
const TENS = '10 min./level'
const HOURS = '1 hour/level'
const AT_ONCE = 'Instantaneous'

/** The level is a wizard's, or else a cleric's, or else the lowest. */
const spell = (level: number, duration: string, plan: Entry['plan'], more?: Partial<Entry>): Entry => ({
  header: { level, duration },
  plan,
  ...more,
})
/** Spell resistance applies to it. */
const resisted = (level: number, duration: string, plan: Entry['plan'], more?: Partial<Entry>): Entry => ({
  header: { level, duration, resistance: 'Yes' },
  plan,
  ...more,
})

const against = (by: number): Change[] => [bonus(by, 'attack'), bonus(by, 'save', { tag: 'frightened' })]
const weaponDamage = (by: number): Change => ({ kind: 'extraDamage', dice: String(by), weapon: true })
const score = (ability: Ability, by: number): Change => ({ kind: 'score', ability, by })
const enhances = (ability: Ability) => spell(2, MINUTES, boon(score(ability, 4)))
/** One, and one more for each `every` caster levels past `from`. */
const byLevel = ({ casterLevel }: Casting, from: number, every: number, most: number) =>
  Math.min(most, 1 + Math.floor(Math.max(0, casterLevel - from) / every))
const cures = (level: number) =>
  spell(level, AT_ONCE, (c) => ({
    ...does(healing(`${level}d8+${Math.min(5 * level, c.casterLevel)}`)),
    except: ['undead', 'construct'],
    self: true,
  }))
const inflicts = (level: number) =>
  resisted(level, AT_ONCE, (c) => {
    const wound = damage(`${level}d8+${Math.min(5 * level, c.casterLevel)}`)
    const touch = { bonus: c.attack, mode: 'melee' as const, spell: true, touch: true }
    return { activity: { ...saveForHalf(c, 'wis', wound).activity, attack: touch }, except: ['undead', 'construct'] }
  })
const held = (c: Casting) => save(c, 'wis', gives(c, 'paralyzed', { repeatSave: 'end' }))
const cure = (level: number, kind: Plan['cure']) => spell(level, AT_ONCE, () => ({ ...does(), cure: kind, self: true }))

function ray(c: Casting, dice: string, type: DamageType): Plan {
  const { activity } = attack(c, 'ranged', damage(dice, type))
  return { activity: { ...activity, attack: activity.attack && { ...activity.attack, touch: true } } }
}

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX']
const summonings = ['Summon Monster', 'Summon Nature’s Ally'].flatMap((name) =>
  NUMERALS.map((numeral, place): [string, Entry] => [
    `${name} ${numeral}`,
    spell(place + 1, ROUNDS, () => ({ ...does(), summons: () => 1 })),
  ]),
)

export const THIRD: Catalog = {
  ...Object.fromEntries(summonings),
  Aid: spell(2, MINUTES, (c) => withResults(boon(...against(1))(c), tempHp(`1d8+${Math.min(10, c.casterLevel)}`))),
  Bane: resisted(1, MINUTES, (c) => save(c, 'wis', tag(c, against(-1)))),
  Barkskin: spell(2, TENS, (c) => boon(ac(1 + byLevel(c, 3, 3, 4), true))(c)),
  'Bear’s Endurance': enhances('con'),
  Bless: spell(1, MINUTES, boon(...against(1))),
  'Blindness/Deafness': resisted(2, 'Permanent', (c) => save(c, 'con', gives(c, c.choice)), {
    choices: ['blinded', 'deafened'],
    usual: true,
  }),
  'Bull’s Strength': enhances('str'),
  'Cat’s Grace': enhances('dex'),
  'Cause Fear': resisted(1, AT_ONCE, (c) => ({
    ...withResults(
      save(c, 'wis', gives(c, 'frightened', { lasts: { rolled: { dice: '1d4', unit: ROUND } } })),
      gives({ ...c, seconds: ROUND }, 'shaken', { on: 'success' }),
    ),
    mostHitDice: 5,
  })),
  'Crushing Despair': resisted(4, MINUTES, (c) => save(c, 'wis', tag(c, [bonus(-2, 'any'), weaponDamage(-2)]))),
  'Cure Light Wounds': cures(1),
  'Cure Moderate Wounds': cures(2),
  'Cure Serious Wounds': cures(3),
  'Cure Critical Wounds': cures(4),
  Daze: resisted(0, '1 round', (c) => ({ ...save(c, 'wis', gives(c, 'dazed')), only: ['humanoid'], mostHitDice: 4 })),
  'Divine Favor': spell(1, '1 minute', (c) => {
    const by = byLevel(c, 3, 3, 6)
    return boon(bonus(by, 'attack'), weaponDamage(by))(c)
  }),
  Doom: resisted(1, MINUTES, (c) => save(c, 'wis', gives(c, 'shaken'))),
  'Eagle’s Splendor': enhances('cha'),
  'Enlarge Person': spell(1, MINUTES, (c) => ({
    ...save(
      c,
      'con',
      tag(c, [score('str', 2), score('dex', -2), bonus(-1, 'attack'), ac(-1), note('One size larger')]),
    ),
    only: ['humanoid'],
    willing: true,
    self: true,
  })),
  Entangle: spell(1, MINUTES, (c) => ({
    ...save(c, 'dex', gives(c, 'entangled', { escapeDc: 20, changes: [STILL] })),
    again: true,
  })),
  'Expeditious Retreat': spell(1, MINUTES, boon(speed(30))),
  'Faerie Fire': resisted(1, MINUTES, (c) => does(tag(c, [ignore('invisible'), note('It has no concealment')]))),
  'False Life': spell(2, HOURS, (c) => ({ ...does(tempHp(`1d10+${Math.min(10, c.casterLevel)}`)), self: true })),
  Fly: spell(3, MINUTES, boon(flies(60), note('It flies 40 feet in medium or heavy armor, or under such a load'))),
  'Fox’s Cunning': enhances('int'),
  Glitterdust: spell(2, ROUNDS, (c) =>
    withResults(
      save(c, 'wis', gives(c, 'blinded')),
      tag(c, [ignore('invisible'), bonus(-40, 'check', { skill: 'hide' })]),
    ),
  ),
  'Good Hope': spell(3, MINUTES, boon(bonus(2, 'any'), weaponDamage(2))),
  'Greater Invisibility': spell(4, ROUNDS, (c) => ({ ...does(gives(c, 'invisible')), self: true })),
  Haste: spell(
    3,
    ROUNDS,
    boon(
      bonus(1, 'attack'),
      ac(1),
      bonus(1, 'save', { ability: 'dex' }),
      { kind: 'speed', by: 30, upToDouble: true },
      note('One more attack in a full attack'),
    ),
  ),
  Heroism: spell(3, TENS, boon(bonus(2, 'attack'), bonus(2, 'save'), bonus(2, 'check', { tag: 'skill' }))),
  'Hideous Laughter': resisted(2, ROUNDS, (c) => save(c, 'wis', prone, tag(c, [condition('dazed')]))),
  'Hold Monster': resisted(5, ROUNDS, (c) => ({ ...held(c), except: ['undead', 'construct'] })),
  'Hold Person': resisted(3, ROUNDS, (c) => ({ ...held(c), only: ['humanoid'] })),
  'Inflict Light Wounds': inflicts(1),
  'Inflict Moderate Wounds': inflicts(2),
  'Inflict Serious Wounds': inflicts(3),
  'Inflict Critical Wounds': inflicts(4),
  Invisibility: spell(2, MINUTES, (c) => ({
    ...does(gives(c, 'invisible')),
    self: true,
    riders: { endsOn: ['attack'] },
  })),
  'Lesser Restoration': cure(2, 'lesser'),
  'Mage Armor': spell(1, HOURS, boon(ac(4, true), note('Its armor bonus does not add to that of worn armor'))),
  'Magic Missile': resisted(1, AT_ONCE, (c) => ({ ...does(damage('1d4+1', 'force')), darts: byLevel(c, 1, 2, 5) })),
  'Owl’s Wisdom': enhances('wis'),
  Polymorph: spell(4, MINUTES, (c) => ({ ...does(tag(c, [])), self: true, shape: 'bodyOnly' })),
  Prayer: spell(3, ROUNDS, (c) =>
    withResults(
      boon(bonus(1, 'attack'), bonus(1, 'save'), bonus(1, 'check', { tag: 'skill' }), weaponDamage(1))(c),
      manual('Foes in the area take −1 on attacks, weapon damage, saves and skill checks.'),
    ),
  ),
  'Ray of Frost': resisted(0, AT_ONCE, (c) => ray(c, '1d3', 'cold')),
  'Remove Disease': cure(3, 'disease'),
  Resistance: spell(0, '1 minute', boon(bonus(1, 'save'))),
  'Resist Energy': spell(
    2,
    TENS,
    (c) => boon({ kind: 'resist', type: c.choice as DamageType, amount: 10 * byLevel(c, 3, 4, 3) })(c),
    { choices: ENERGIES },
  ),
  Restoration: cure(4, 'greater'),
  'Scorching Ray': resisted(2, AT_ONCE, (c) => ({ ...ray(c, '4d6', 'fire'), rays: byLevel(c, 3, 4, 3) })),
  Shield: spell(1, MINUTES, boon(ac(4, true), STOPS_MISSILES)),
  'Shield of Faith': spell(1, MINUTES, (c) => boon(ac(1 + byLevel(c, 0, 6, 4)))(c)),
  Sleep: resisted(1, MINUTES, (c) => ({
    ...save(c, 'wis', gives(c, 'unconscious', { onDamage: 'ends' })),
    except: ['undead', 'construct'],
    pool: { dice: '4', of: 'level' },
  })),
  Slow: resisted(3, ROUNDS, (c) =>
    save(
      c,
      'wis',
      tag(c, [
        HALF_SPEED,
        bonus(-1, 'attack'),
        ac(-1),
        bonus(-1, 'save', { ability: 'dex' }),
        note('A move action or a standard action, not both'),
      ]),
    ),
  ),
  Web: spell(2, TENS, (c) =>
    withResults(
      save(
        c,
        'dex',
        gives(c, 'entangled', { changes: [STILL, note('Strength DC 20 or Escape Artist DC 25 breaks it loose')] }),
      ),
      gives(c, 'entangled', { on: 'success' }),
    ),
  ),
}
