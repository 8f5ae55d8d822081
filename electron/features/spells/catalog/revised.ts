// Where SRD 5.2.1 differs from 5.1. Every other spell in the catalog is the same in both.
import { ABILITIES, DAMAGE_TYPES, DAY, HOUR, SKILLS, type Ability, type DamageType } from '../../../../shared/basics'
import { advantage, condition, disadvantage, note } from '../../../core/creatures/changes'
import type { Plan } from '../plan'
import { charmed, guardians, hasted, heals, held, lengthened, MISTY, restrained } from './fifth'
import {
  attack,
  bonusDice,
  boon,
  damage,
  does,
  gives,
  HALF_SPEED,
  healing,
  ignore,
  inArea,
  manual,
  onOutcome,
  plus,
  resistWeapons,
  save,
  saveForHalf,
  STILL,
  tag,
  tempHp,
  until,
  withResults,
  type Catalog,
} from './parts'

const WITHOUT_CONCENTRATION = { concentration: false }
const A_MINUTE_HELD = { concentration: true, duration: 'Up to 1 minute' }
const catching = (plan: Plan): Plan => ({ ...plan, lingers: { on: ['enter', 'turnEnd'], catches: true } })

const TEN_MINUTES = { duration: 'Up to 10 minutes' }

export const REVISED: Catalog = {
  Barkskin: { header: WITHOUT_CONCENTRATION, plan: boon({ kind: 'acAtLeast', at: 17 }) },
  'Black Tentacles': (c) => catching(save(c, 'str', damage('3d6', 'bludgeoning'), restrained(c))),
  'Charm Monster': { header: { level: 4, duration: '1 hour' }, plan: charmed },
  'Chill Touch': (c) =>
    attack(
      c,
      'melee',
      damage(`${1 + c.steps}d10`, 'necrotic'),
      tag(c, [note('It cannot regain hit points')], { lasts: until('end', 'user') }),
    ),
  Cloudkill: (c) => catching(inArea(saveForHalf(c, 'con', damage(`${5 + c.steps}d8`, 'poison')), 'sphere', 20)),
  Command: (c) =>
    save(c, 'wis', tag(c, [note('It follows the command on this turn')], { lasts: until('end', 'target') })),
  'Conjure Animals': {
    header: TEN_MINUTES,
    plan: (c) => catching(save(c, 'dex', damage(`${3 + c.steps}d10`, 'slashing'))),
  },
  'Conjure Celestial': {
    header: TEN_MINUTES,
    plan: (c) => ({
      ...withResults(
        saveForHalf(c, 'dex', damage(`${6 + c.steps}d12`, 'radiant')),
        manual(
          `Those whom its healing light shines on instead regain ${plus(`${4 + c.steps}d12`, c.modifier)} hit points.`,
        ),
      ),
      again: true,
    }),
  },
  'Conjure Elemental': {
    header: TEN_MINUTES,
    choices: ['lightning', 'thunder', 'fire', 'cold'],
    plan: (c) => {
      const changes = [note(`Each failed repeat of the save deals it ${4 + c.steps}d8 ${c.choice} damage`)]
      const seized = gives(c, 'restrained', { repeatSave: 'start', changes })
      return { ...save(c, 'dex', damage(`${8 + c.steps}d8`, c.choice as DamageType), seized), again: true }
    },
  },
  'Conjure Fey': {
    header: TEN_MINUTES,
    plan: (c) => ({
      ...attack(
        c,
        'melee',
        damage(plus(`${3 + c.steps}d12`, c.modifier), 'psychic'),
        gives(c, 'frightened', { lasts: until('start', 'user') }),
      ),
      again: true,
    }),
  },
  'Conjure Minor Elementals': {
    header: TEN_MINUTES,
    plan: (c) =>
      boon(note(`Its hits within 15 feet deal ${2 + c.steps}d8 more acid, cold, fire or lightning damage`))(c),
  },
  'Conjure Woodland Beings': {
    header: TEN_MINUTES,
    plan: (c) => ({
      ...saveForHalf(c, 'wis', damage(`${5 + c.steps}d8`, 'force')),
      lingers: { on: ['enter', 'turnEnd'], catches: true, radius: 10, sparesFriends: true },
    }),
  },
  'Cure Wounds': heals((c) => `${2 + 2 * c.steps}d8`),
  'Divine Favor': {
    header: WITHOUT_CONCENTRATION,
    plan: boon({ kind: 'extraDamage', dice: '1d4', type: 'radiant', weapon: true }),
  },
  'Enhance Ability': {
    choices: ABILITIES.filter((ability) => ability !== 'con'),
    plan: (c) => boon(advantage('check', { ability: c.choice as Ability }))(c),
  },
  'False Life': (c) => ({ ...does(tempHp(`2d4+${4 + 5 * c.steps}`)), self: true }),
  Foresight: boon(advantage('any'), disadvantage('attacked')),
  'Freedom of Movement': boon(
    { kind: 'movement', mode: 'swim', at: 'walk' },
    note('No difficult terrain. Magic cannot slow, paralyze or restrain it'),
  ),
  'Gaseous Form': boon(...MISTY, ...resistWeapons(), ignore('prone'), note('It only flies, and cannot attack or cast')),
  Guidance: { choices: Object.keys(SKILLS), plan: (c) => boon(bonusDice('1d4', 'check', { skill: c.choice }))(c) },
  Haste: (c) => ({
    ...hasted(c),
    riders: { leaves: { name: 'Lethargy', changes: [STILL, condition('incapacitated')], forTurn: true } },
  }),
  Heal: (c) => ({ ...does(healing(`${70 + 10 * c.steps}`)), ends: ['blinded', 'deafened', 'poisoned'], self: true }),
  'Healing Word': heals((c) => `${2 + 2 * c.steps}d4`),
  Heroism: (c) => ({ ...boon(ignore('frightened'))(c), riders: { tempHp: c.modifier } }),
  Hex: {
    header: { level: 1, duration: 'Up to 1 hour', concentration: true },
    choices: ABILITIES,
    plan: lengthened({ 2: 4 * HOUR, 3: 8 * HOUR, 5: DAY }, (c) => ({
      ...does(
        tag(c, [
          { kind: 'marked', dice: '1d6', type: 'necrotic' },
          disadvantage('check', { ability: c.choice as Ability }),
        ]),
      ),
      again: true,
    })),
  },
  'Hold Monster': held,
  "Hunter's Mark": lengthened({ 3: 8 * HOUR, 5: DAY }, (c) => ({
    ...does(tag(c, [{ kind: 'marked', dice: '1d6', type: 'force' }])),
    again: true,
  })),
  'Inflict Wounds': (c) => saveForHalf(c, 'con', damage(`${2 + c.steps}d10`, 'necrotic')),
  Invisibility: (c) => ({
    ...does(gives(c, 'invisible')),
    self: true,
    riders: { endsOn: ['attack', 'cast', 'dealsDamage'] },
  }),
  'Irresistible Dance': (c) =>
    withResults(
      save(
        c,
        'wis',
        gives(c, 'charmed', {
          changes: [
            disadvantage('save', { ability: 'dex' }),
            disadvantage('attack'),
            advantage('attacked'),
            note(`It dances on the spot. As an action, Wis DC ${c.dc} ends it`),
          ],
        }),
      ),
      tag(c, [note('It spends its movement dancing on the spot')], { on: 'success', lasts: until('end', 'target') }),
    ),
  'Mass Cure Wounds': heals((c) => `${5 + c.steps}d8`),
  'Mass Heal': () => ({
    ...does(manual('Share out up to 700 hit points of healing among them.')),
    ends: ['blinded', 'deafened', 'poisoned'],
  }),
  'Mass Healing Word': heals((c) => `${2 + c.steps}d4`),
  Moonbeam: (c) => catching(saveForHalf(c, 'con', damage(`${2 + c.steps}d10`, 'radiant'))),
  'Phantasmal Killer': (c) =>
    saveForHalf(
      c,
      'wis',
      damage(`${4 + c.steps}d10`, 'psychic'),
      tag(
        c,
        [
          disadvantage('check'),
          disadvantage('attack'),
          note(`Each failed repeat of the save deals it ${4 + c.steps}d10 psychic damage`),
        ],
        { repeatSave: 'end' },
      ),
    ),
  Polymorph: (c) => ({ ...save(c, 'wis', tag(c, [])), willing: true, self: true, shape: 'temporaryHitPoints' }),
  'Ray of Enfeeblement': (c) =>
    withResults(
      save(
        c,
        'con',
        tag(c, [disadvantage('any', { ability: 'str' }), { kind: 'extraDamage', dice: '-1d8' }], { repeatSave: 'end' }),
      ),
      tag(c, [note('Disadvantage on its next attack')], { on: 'success', lasts: until('start', 'user') }),
    ),
  'Ray of Sickness': {
    header: { level: 1, duration: 'Instantaneous' },
    plan: (c) =>
      attack(c, 'ranged', damage(`${2 + c.steps}d8`, 'poison'), gives(c, 'poisoned', { lasts: until('end', 'user') })),
  },
  Resistance: {
    choices: DAMAGE_TYPES.filter((type) => type !== 'force' && type !== 'psychic'),
    plan: (c) => boon(note(`Once a turn it takes 1d4 less ${c.choice as DamageType} damage`))(c),
  },
  Sanctuary: (c) => ({
    ...boon(note(`Whoever targets it makes a Wis save, DC ${c.dc}, or picks another target`))(c),
    riders: { endsOn: ['attack', 'cast', 'dealsDamage'] },
  }),
  'Shocking Grasp': (c) =>
    attack(
      c,
      'melee',
      damage(`${1 + c.steps}d8`, 'lightning'),
      tag(c, [note('No opportunity attacks')], { lasts: until('start', 'target') }),
    ),
  Sleep: {
    header: A_MINUTE_HELD,
    plan: (c) => ({
      ...withResults(
        inArea(save(c, 'wis', gives(c, 'incapacitated', { repeatSave: 'end', onDamage: 'ends' })), 'sphere', 5),
        ...onOutcome('secondFailure', [gives(c, 'unconscious', { onDamage: 'ends' })]),
      ),
      spares: ({ stats }) => stats.conditionImmunities.includes('exhaustion'),
    }),
  },
  'Spirit Guardians': {
    choices: ['radiant', 'necrotic'],
    usual: true,
    plan: (c) => ({
      ...guardians(c),
      lingers: { on: ['enter', 'turnEnd'], catches: true, radius: 15, sparesFriends: true, changes: [HALF_SPEED] },
    }),
  },
  'Spiritual Weapon': {
    header: A_MINUTE_HELD,
    plan: (c) => ({ ...attack(c, 'melee', damage(plus(`${1 + c.steps}d8`, c.modifier), 'force')), again: true }),
  },
  Stoneskin: boon(...resistWeapons()),
  Suggestion: (c) =>
    save(
      c,
      'wis',
      gives(c, 'charmed', { changes: [note('It follows the suggestion, until the caster’s side harms it')] }),
    ),
  'Vicious Mockery': (c) => ({
    ...save(
      c,
      'wis',
      damage(`${1 + c.steps}d6`, 'psychic'),
      tag(c, [disadvantage('attack')], { lasts: until('end', 'target') }),
    ),
    riders: { endsOn: ['attack'] },
  }),
}
