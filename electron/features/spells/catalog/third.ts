// 3.5e's lasting spells. Each carries its level and duration, so that it can be cast without the book.
import { ROUND, type Ability, type DamageType } from '../../../../shared/basics'
import type { BonusType, Change } from '../../../../shared/effects'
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
  inArea,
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

const typed = (bonusType: BonusType, ...changes: Change[]): Change[] => changes.map((one) => ({ ...one, bonusType }))
const heroic = (by: number) => [bonus(by, 'attack'), bonus(by, 'save'), bonus(by, 'check', { tag: 'skill' })]
const against = (by: number): Change[] => [bonus(by, 'attack'), bonus(by, 'save', { tag: 'frightened' })]
const weaponDamage = (by: number): Change => ({ kind: 'extraDamage', dice: String(by), weapon: true })
const score = (ability: Ability, by: number): Change => ({ kind: 'score', ability, by })
const enhances = (ability: Ability) => spell(2, MINUTES, boon(...typed('enhancement', score(ability, 4))))
/** One, and one more for each `every` caster levels past `from`. */
const byLevel = ({ casterLevel }: Casting, from: number, every: number, most: number) =>
  Math.min(most, 1 + Math.floor(Math.max(0, casterLevel - from) / every))

/** Energy that heals the living harms the undead, and the other way round. A mass spell is four levels higher. */
function wounds(kind: 'Cure' | 'Inflict', dice: number, isMass: boolean): Entry {
  const level = isMass ? dice + 4 : dice
  return spell(
    level,
    AT_ONCE,
    (c) => {
      const amount = `${dice}d8+${Math.min(5 * level, c.casterLevel)}`
      const touch = isMass ? undefined : { bonus: c.attack, mode: 'melee' as const, spell: true, touch: true }
      const harms = { ...saveForHalf(c, 'wis', damage(amount)).activity, attack: touch }
      const heals = does(healing(amount)).activity
      const [activity, onUndead] = kind === 'Cure' ? [heals, harms] : [harms, heals]
      return { activity, onUndead, except: ['construct'], self: kind === 'Cure' }
    },
    kind === 'Inflict' ? { header: { level, duration: AT_ONCE, resistance: 'Yes' } } : {},
  )
}
const woundSpells = (['Cure', 'Inflict'] as const).flatMap((kind) =>
  ['Light', 'Moderate', 'Serious', 'Critical'].flatMap((grade, place): [string, Entry][] => [
    [`${kind} ${grade} Wounds`, wounds(kind, place + 1, false)],
    [`Mass ${kind} ${grade} Wounds`, wounds(kind, place + 1, true)],
  ]),
)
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
  ...Object.fromEntries([...summonings, ...woundSpells]),
  Aid: spell(2, MINUTES, (c) =>
    withResults(boon(...typed('morale', ...against(1)))(c), tempHp(`1d8+${Math.min(10, c.casterLevel)}`)),
  ),
  Bane: resisted(1, MINUTES, (c) => save(c, 'wis', tag(c, against(-1)))),
  Barkskin: spell(2, TENS, (c) => boon(ac(1 + byLevel(c, 3, 3, 4), true))(c)),
  'Bear’s Endurance': enhances('con'),
  Bless: spell(1, MINUTES, boon(...typed('morale', ...against(1)))),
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
  Daze: resisted(0, '1 round', (c) => ({ ...save(c, 'wis', gives(c, 'dazed')), only: ['humanoid'], mostHitDice: 4 })),
  'Divine Favor': spell(1, '1 minute', (c) => {
    const by = byLevel(c, 3, 3, 6)
    return boon(...typed('luck', bonus(by, 'attack'), weaponDamage(by)))(c)
  }),
  Doom: resisted(1, MINUTES, (c) => save(c, 'wis', gives(c, 'shaken'))),
  'Eagle’s Splendor': enhances('cha'),
  'Enlarge Person': spell(1, MINUTES, (c) => ({
    ...save(
      c,
      'con',
      tag(c, [
        ...typed('size', score('str', 2)),
        score('dex', -2),
        bonus(-1, 'attack'),
        ac(-1),
        note('One size larger'),
      ]),
    ),
    only: ['humanoid'],
    willing: true,
    self: true,
  })),
  Entangle: spell(1, MINUTES, (c) => ({
    ...save(c, 'dex', gives(c, 'entangled', { escapeDc: 20, changes: [STILL] })),
    again: true,
  })),
  'Expeditious Retreat': spell(1, MINUTES, boon(...typed('enhancement', speed(30)))),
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
  'Good Hope': spell(3, MINUTES, boon(...typed('morale', bonus(2, 'any'), weaponDamage(2)))),
  'Greater Heroism': spell(6, MINUTES, (c) =>
    withResults(
      boon(...typed('morale', ...heroic(4)), ...['shaken', 'frightened', 'panicked'].map(ignore))(c),
      tempHp(`${Math.min(20, c.casterLevel)}`),
    ),
  ),
  'Greater Invisibility': spell(4, ROUNDS, (c) => ({ ...does(gives(c, 'invisible')), self: true })),
  Haste: spell(
    3,
    ROUNDS,
    boon(
      bonus(1, 'attack'),
      ...typed('dodge', ac(1), bonus(1, 'save', { ability: 'dex' })),
      ...typed('enhancement', { kind: 'speed', by: 30, upToDouble: true }),
      note('One more attack in a full attack'),
    ),
  ),
  Heroism: spell(3, TENS, boon(...typed('morale', ...heroic(2)))),
  'Hideous Laughter': resisted(2, ROUNDS, (c) => save(c, 'wis', prone, tag(c, [condition('dazed')]))),
  'Hold Monster': resisted(5, ROUNDS, (c) => ({ ...held(c), except: ['undead', 'construct'] })),
  'Hold Person': resisted(3, ROUNDS, (c) => ({ ...held(c), only: ['humanoid'] })),
  Invisibility: spell(2, MINUTES, (c) => ({
    ...does(gives(c, 'invisible')),
    self: true,
    riders: { endsOn: ['attack'] },
  })),
  'Lesser Restoration': cure(2, 'lesser'),
  'Mage Armor': spell(1, HOURS, boon(...typed('armor', ac(4, true)))),
  'Magic Missile': resisted(1, AT_ONCE, (c) => ({ ...does(damage('1d4+1', 'force')), darts: byLevel(c, 1, 2, 5) })),
  'Mass Hold Monster': resisted(9, ROUNDS, (c) => ({ ...held(c), except: ['undead', 'construct'] })),
  'Mass Hold Person': resisted(7, ROUNDS, (c) => ({ ...held(c), only: ['humanoid'] })),
  'Owl’s Wisdom': enhances('wis'),
  Polymorph: spell(4, MINUTES, (c) => ({ ...does(tag(c, [])), self: true, shape: 'bodyOnly' })),
  Prayer: spell(3, ROUNDS, (c) =>
    withResults(
      boon(...typed('luck', ...heroic(1), weaponDamage(1)))(c),
      manual('Foes in the area take −1 on attacks, weapon damage, saves and skill checks.'),
    ),
  ),
  'Ray of Frost': resisted(0, AT_ONCE, (c) => ray(c, '1d3', 'cold')),
  'Remove Disease': cure(3, 'disease'),
  Resistance: spell(0, '1 minute', boon(...typed('resistance', bonus(1, 'save')))),
  'Resist Energy': spell(
    2,
    TENS,
    (c) => boon({ kind: 'resist', type: c.choice as DamageType, amount: 10 * byLevel(c, 3, 4, 3) })(c),
    { choices: ENERGIES },
  ),
  Restoration: cure(4, 'greater'),
  'Scorching Ray': resisted(2, AT_ONCE, (c) => ({ ...ray(c, '4d6', 'fire'), rays: byLevel(c, 3, 4, 3) })),
  Shield: spell(1, MINUTES, boon(...typed('shield', ac(4, true)), STOPS_MISSILES)),
  'Shield of Faith': spell(1, MINUTES, (c) => boon(...typed('deflection', ac(1 + byLevel(c, 0, 6, 4))))(c)),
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
  Web: spell(2, TENS, (c) => {
    const stuck = gives(c, 'entangled', {
      changes: [STILL, note('Strength DC 20 or Escape Artist DC 25 breaks it loose')],
    })
    const plan = withResults(save(c, 'dex', stuck), gives(c, 'entangled', { on: 'success' }))
    return { ...inArea(plan, 'sphere', 20), lingers: { on: [], catches: true } }
  }),
}
