// The spells of SRD 5.1 that last, or whose text alone does not say enough. A note is what stays the GM's.
import { ABILITIES, DAY, HOUR, MINUTE, type Ability, type DamageType } from '../../../../shared/basics'
import { advantage, bonus, condition, disadvantage, note } from '../../../core/creatures/changes'
import { blockOf } from '../../../core/creatures/roster'
import { wearsArmor } from '../../../core/creatures/worn'
import type { Casting, Plan } from '../plan'
import {
  ac,
  attack,
  bonusDice,
  boon,
  damage,
  does,
  ENERGIES,
  flies,
  gives,
  HALF_SPEED,
  healing,
  ignore,
  inArea,
  manual,
  NO_REACTIONS,
  plus,
  prone,
  resist,
  resistWeapons,
  save,
  saveForHalf,
  speed,
  STILL,
  STOPS_MISSILES,
  tag,
  tempHp,
  until,
  withResults,
  type Catalog,
} from './parts'

const UNLIVING = ['undead', 'construct']
const PHYSICAL = ['str', 'dex', 'con'] as const
export const MISTY = [flies(10), ...PHYSICAL.map((ability) => advantage('save', { ability }))]
const FIGHTING = note('It had advantage on the save if the caster’s side was fighting it')

/** From each slot level on, it lasts that long. */
const lastsBySlot = ({ slot, seconds }: Casting, times: Record<number, number>): Casting['seconds'] =>
  Object.entries(times).findLast(([from]) => slot >= Number(from))?.[1] ?? seconds

export function lengthened(times: Record<number, number>, plan: (casting: Casting) => Plan) {
  return (casting: Casting): Plan => {
    const seconds = lastsBySlot(casting, times)
    return { ...plan({ ...casting, seconds }), seconds }
  }
}

const dominate = (only: string[] | undefined, times: Record<number, number>) =>
  lengthened(times, (c) => ({
    ...save(c, 'wis', gives(c, 'charmed', { onDamage: 'save', changes: [note('It obeys the caster'), FIGHTING] })),
    only,
  }))

export const held = (c: Casting): Plan => save(c, 'wis', gives(c, 'paralyzed', { repeatSave: 'end' }))
export const charmed = (c: Casting): Plan =>
  save(c, 'wis', gives(c, 'charmed', { changes: [note('Harm from the caster’s side ends the charm')] }))
export const restrained = (c: Casting) => gives(c, 'restrained', { escapeDc: c.dc })
export const heals = (dice: (c: Casting) => string) => (c: Casting) => ({
  ...does(healing(plus(dice(c), c.modifier))),
  self: true,
})
const healsLiving = (dice: (c: Casting) => string) => (c: Casting) => ({ ...heals(dice)(c), except: UNLIVING })

/** One of CR 2, two of CR 1, four of CR 1/2 or eight lesser ones; and that many again at each of these slot levels. */
const conjures = (moreAt: number[]) => (c: Casting) => ({
  ...does(),
  summons: (cr: number) =>
    Math.min(8, Math.max(1, Math.floor(2 / cr))) * (1 + moreAt.filter((at) => c.slot >= at).length),
})
const conjuresOne = (): Plan => ({ ...does(), summons: () => 1 })

const isShapechanger: Plan['spares'] = (target, world) =>
  !!blockOf(target, world)?.features.some(({ name }) => /^shapechanger/i.test(name))

export const guardians = (c: Casting) => saveForHalf(c, 'wis', damage(`${3 + c.steps}d8`, c.choice as DamageType))

export const hasted = (c: Casting) =>
  boon(
    { kind: 'speedMultiplied', times: 2 },
    ac(2),
    advantage('save', { ability: 'dex' }),
    note('One more action: a single attack, Dash, Disengage, Hide or using an object'),
  )(c)

export const FIFTH: Catalog = {
  'Acid Arrow': (c) =>
    withResults(
      attack(
        c,
        'ranged',
        damage(`${4 + c.steps}d4`, 'acid'),
        tag(c, [], {
          lasts: until('end', 'target'),
          ongoing: { dice: `${2 + c.steps}d4`, damageType: 'acid', edge: 'end', whose: 'target' },
        }),
      ),
      manual(`A miss deals half of ${4 + c.steps}d4 acid damage.`),
    ),
  Aid: (c) => does(tag(c, [{ kind: 'maxHp', by: 5 + 5 * c.steps }]), healing(`${5 + 5 * c.steps}`)),
  'Animal Friendship': (c) => ({ ...charmed(c), only: ['beast'] }),
  Bane: (c) => save(c, 'cha', tag(c, [bonusDice('-1d4', 'attack'), bonusDice('-1d4', 'save')])),
  Banishment: (c) =>
    save(
      c,
      'cha',
      tag(c, [condition('incapacitated'), note('On another plane. An outsider stays gone after a minute')]),
    ),
  Barkskin: boon({ kind: 'acAtLeast', at: 16 }),
  'Beacon of Hope': boon(
    advantage('save', { ability: 'wis' }),
    advantage('save', { tag: 'death' }),
    note('Healing gives it the most that the dice could'),
  ),
  'Bestow Curse': (c) => {
    const seconds = c.slot < 9 ? lastsBySlot(c, { 4: 10 * MINUTE, 5: 8 * HOUR, 7: DAY }) : undefined
    const cursed = tag({ ...c, seconds }, [note('Cursed, in the way that the caster chose')])
    return { ...save(c, 'wis', cursed), seconds: seconds ?? null, concentration: c.slot < 5 }
  },
  'Black Tentacles': (c) => ({
    ...save(c, 'dex', damage('3d6', 'bludgeoning'), {
      ...restrained(c),
      ongoing: { dice: '3d6', damageType: 'bludgeoning', edge: 'start', whose: 'target' },
    }),
    lingers: { on: ['enter', 'turnStart'] },
  }),
  Bless: boon(bonusDice('1d4', 'attack'), bonusDice('1d4', 'save')),
  'Blindness/Deafness': {
    choices: ['blinded', 'deafened'],
    usual: true,
    plan: (c) => save(c, 'con', gives(c, c.choice, { repeatSave: 'end' })),
  },
  Blur: boon(disadvantage('attacked'), note('Blindsight and truesight see through the blur')),
  'Call Lightning': (c) => ({ ...saveForHalf(c, 'dex', damage(`${3 + c.steps}d10`, 'lightning')), again: true }),
  'Charm Person': (c) => ({ ...charmed(c), only: ['humanoid'] }),
  'Chill Touch': (c) =>
    attack(
      c,
      'ranged',
      damage(`${1 + c.steps}d8`, 'necrotic'),
      tag(c, [note('It cannot regain hit points. If undead, it attacks the caster with disadvantage')], {
        lasts: until('start', 'user'),
      }),
    ),
  Cloudkill: (c) => ({
    ...inArea(saveForHalf(c, 'con', damage(`${5 + c.steps}d8`, 'poison')), 'sphere', 20),
    lingers: { on: ['enter', 'turnStart'] },
  }),
  Command: (c) => ({
    ...save(c, 'wis', tag(c, [note('It follows the command on this turn')], { lasts: until('end', 'target') })),
    except: ['undead'],
  }),
  Confusion: (c) =>
    save(c, 'wis', tag(c, [NO_REACTIONS, note('Roll a d10 for what it does this turn')], { repeatSave: 'end' })),
  'Conjure Animals': conjures([5, 7, 9]),
  'Conjure Celestial': conjuresOne,
  'Conjure Elemental': () => ({ ...conjuresOne(), breaksLoose: true }),
  'Conjure Fey': () => ({ ...conjuresOne(), breaksLoose: true }),
  'Conjure Minor Elementals': conjures([6, 8]),
  'Conjure Woodland Beings': conjures([6, 8]),
  'Cure Wounds': healsLiving((c) => `${1 + c.steps}d8`),
  'Death Ward': (c) => ({
    ...boon(note('The ward also stops one effect that kills without damage, and then ends'))(c),
    riders: { wards: true },
  }),
  'Divine Favor': boon({ kind: 'extraDamage', dice: '1d4', type: 'radiant', weapon: true }),
  'Dominate Beast': dominate(['beast'], { 5: 10 * MINUTE, 6: HOUR, 7: 8 * HOUR }),
  'Dominate Monster': dominate(undefined, { 9: 8 * HOUR }),
  'Dominate Person': dominate(['humanoid'], { 6: 10 * MINUTE, 7: HOUR, 8: 8 * HOUR }),
  'Eldritch Blast': (c) => ({ ...attack(c, 'ranged', damage('1d10', 'force')), rays: 1 + c.steps }),
  'Enhance Ability': {
    choices: ABILITIES,
    plan: (c) =>
      withResults(
        boon(advantage('check', { ability: c.choice as Ability }))(c),
        ...(c.choice === 'con' ? [tempHp('2d6')] : []),
      ),
  },
  'Enlarge/Reduce': {
    choices: ['enlarge', 'reduce'],
    usual: true,
    plan: (c) => {
      const [edge, dice, size] =
        c.choice === 'enlarge' ? [advantage, '1d4', 'larger'] : [disadvantage, '-1d4', 'smaller']
      const strength = [edge('check', { ability: 'str' }), edge('save', { ability: 'str' })]
      const resized = tag(c, [...strength, { kind: 'extraDamage', dice, weapon: true }, note(`One size ${size}`)])
      return { ...save(c, 'con', resized), willing: true, self: true }
    },
  },
  Entangle: (c) => inArea(save(c, 'str', restrained(c)), 'cube', 20),
  'Faerie Fire': (c) => inArea(save(c, 'dex', tag(c, [advantage('attacked'), ignore('invisible')])), 'cube', 20),
  'False Life': (c) => ({ ...does(tempHp(`1d4+${4 + 5 * c.steps}`)), self: true }),
  Fear: (c) =>
    inArea(
      save(
        c,
        'wis',
        gives(c, 'frightened', {
          changes: [note(`It drops what it holds and dashes away. Out of the caster’s sight, Wis DC ${c.dc} ends it`)],
        }),
      ),
      'cone',
      30,
    ),
  'Fire Shield': {
    choices: ['warm', 'chill'],
    plan: (c) => {
      const [resisted, dealt] = c.choice === 'warm' ? (['cold', 'fire'] as const) : (['fire', 'cold'] as const)
      return boon(resist(resisted), note(`Whoever hits it in melee from within 5 feet takes 2d8 ${dealt}`))(c)
    },
  },
  'Flaming Sphere': (c) => ({
    ...saveForHalf(c, 'dex', damage(`${2 + c.steps}d6`, 'fire')),
    again: true,
    lingers: { on: ['turnEnd'], catches: true },
  }),
  Fly: boon(flies(60)),
  Foresight: boon(advantage('any'), disadvantage('attacked'), ignore('surprised')),
  'Freedom of Movement': boon(note('No difficult terrain. Magic cannot slow, paralyze or restrain it')),
  'Gaseous Form': boon(...MISTY, resist('all', ['magical']), note('It only flies, and cannot attack or cast')),
  Geas: (c) => {
    const seconds = c.slot < 9 ? lastsBySlot(c, { 7: 365 * DAY }) : undefined
    const changes = [note('Acting against the geas deals it 5d10 psychic damage, once a day at most')]
    return { ...save(c, 'wis', gives({ ...c, seconds }, 'charmed', { changes })), seconds: seconds ?? null }
  },
  Grease: (c) => ({ ...save(c, 'dex', prone), lingers: { on: ['enter', 'turnEnd'], catches: true } }),
  'Greater Invisibility': (c) => ({ ...does(gives(c, 'invisible')), self: true }),
  'Greater Restoration': () => ({ ...does(), cure: 'greater', self: true }),
  Guidance: (c) => ({ ...boon(bonusDice('1d4', 'check'))(c), riders: { endsOn: ['check'] } }),
  'Guiding Bolt': (c) => ({
    ...attack(
      c,
      'ranged',
      damage(`${4 + c.steps}d6`, 'radiant'),
      tag(c, [advantage('attacked')], { lasts: until('end', 'user') }),
    ),
    riders: { endsOn: ['targeted'] },
  }),
  Haste: (c) => ({
    ...hasted(c),
    riders: { leaves: { name: 'Lethargy', changes: [STILL, note('It cannot move or take actions')], forTurn: true } },
  }),
  Heal: (c) => ({
    ...does(healing(`${70 + 10 * c.steps}`)),
    ends: ['blinded', 'deafened'],
    except: UNLIVING,
    self: true,
  }),
  'Healing Word': healsLiving((c) => `${1 + c.steps}d4`),
  'Heat Metal': (c) => ({
    ...withResults(
      save(
        c,
        'con',
        manual(
          'It drops the object if it can. If not: disadvantage on attacks and checks until the caster’s next turn.',
        ),
      ),
      damage(`${2 + c.steps}d8`, 'fire'),
    ),
    again: true,
  }),
  Heroism: (c) => ({ ...boon(ignore('frightened'))(c), riders: { tempHp: c.modifier, takesTempHp: c.modifier } }),
  'Hideous Laughter': (c) =>
    save(
      c,
      'wis',
      prone,
      gives(c, 'incapacitated', {
        repeatSave: 'end',
        onDamage: 'save',
        changes: [note('It cannot stand up. A save that damage brings has advantage')],
      }),
    ),
  'Hold Monster': (c) => ({ ...held(c), except: ['undead'] }),
  'Hold Person': (c) => ({ ...held(c), only: ['humanoid'] }),
  'Holy Aura': boon(
    advantage('save'),
    disadvantage('attacked'),
    note('A fiend or undead that hits it in melee makes a Con save, or is blinded'),
  ),
  "Hunter's Mark": lengthened({ 3: 8 * HOUR, 5: DAY }, (c) => ({
    ...does(tag(c, [{ kind: 'marked', dice: '1d6', weapon: true }])),
    again: true,
  })),
  'Hypnotic Pattern': (c) =>
    inArea(
      save(c, 'wis', gives(c, 'charmed', { brings: ['incapacitated'], changes: [STILL], onDamage: 'ends' })),
      'cube',
      30,
    ),
  'Insect Plague': (c) => ({
    ...inArea(saveForHalf(c, 'con', damage(`${4 + c.steps}d10`, 'piercing')), 'sphere', 20),
    lingers: { on: ['enter', 'turnEnd'], catches: true },
  }),
  Invisibility: (c) => ({ ...does(gives(c, 'invisible')), self: true, riders: { endsOn: ['attack', 'cast'] } }),
  'Irresistible Dance': (c) =>
    does(
      tag(c, [
        disadvantage('save', { ability: 'dex' }),
        disadvantage('attack'),
        advantage('attacked'),
        note(`It dances on the spot, unless it cannot be charmed. As an action, Wis DC ${c.dc} ends it`),
      ]),
    ),
  'Lesser Restoration': () => ({ ...does(), cure: 'lesser', self: true }),
  Longstrider: boon(speed(10)),
  'Mage Armor': (c) => ({ ...boon({ kind: 'naturalArmor', base: 13 })(c), spares: wearsArmor }),
  'Magic Missile': (c) => ({ ...does(damage('1d4+1', 'force')), darts: 3 + c.steps }),
  'Mass Cure Wounds': healsLiving((c) => `${3 + c.steps}d8`),
  'Mass Heal': () => ({
    ...does(manual('Share out up to 700 hit points of healing among them.')),
    ends: ['blinded', 'deafened'],
    except: UNLIVING,
  }),
  'Mass Healing Word': healsLiving((c) => `${1 + c.steps}d4`),
  'Mind Blank': boon({ kind: 'immune', type: 'psychic' }, ignore('charmed')),
  Moonbeam: (c) => ({
    ...saveForHalf(c, 'con', damage(`${2 + c.steps}d10`, 'radiant')),
    lingers: { on: ['enter', 'turnStart'] },
  }),
  'Pass without Trace': boon(bonus(10, 'check', { skill: 'stealth' })),
  'Phantasmal Killer': (c) =>
    save(
      c,
      'wis',
      gives(c, 'frightened', {
        repeatSave: 'start',
        changes: [note(`Each failed repeat of the save deals it ${4 + c.steps}d10 psychic damage`)],
      }),
    ),
  Polymorph: (c) => ({
    ...save(c, 'wis', tag(c, [])),
    willing: true,
    self: true,
    shape: 'newHitPoints',
    spares: isShapechanger,
  }),
  'Protection from Energy': { choices: ENERGIES, plan: (c) => boon(resist(c.choice as DamageType))(c) },
  'Protection from Poison': (c) => ({
    ...boon(advantage('save', { tag: 'poison' }), advantage('save', { tag: 'poisoned' }), resist('poison'))(c),
    ends: ['poisoned'],
  }),
  'Ray of Enfeeblement': (c) =>
    attack(c, 'ranged', tag(c, [note(`Half damage with Strength weapons. As its turn ends, Con DC ${c.dc} ends it`)])),
  'Ray of Frost': (c) =>
    attack(c, 'ranged', damage(`${1 + c.steps}d8`, 'cold'), tag(c, [speed(-10)], { lasts: until('start', 'user') })),
  Regenerate: (c) => withResults(boon({ kind: 'regenerate', dice: '1' })(c), healing('4d8+15')),
  Resistance: (c) => ({ ...boon(bonusDice('1d4', 'save'))(c), riders: { endsOn: ['save'] } }),
  Sanctuary: (c) => ({
    ...boon(note(`Whoever targets it makes a Wis save, DC ${c.dc}, or picks another target`))(c),
    riders: { endsOn: ['attack'] },
  }),
  'Scorching Ray': (c) => ({ ...attack(c, 'ranged', damage('2d6', 'fire')), rays: 3 + c.steps }),
  Shatter: (c) => inArea(saveForHalf(c, 'con', damage(`${3 + c.steps}d8`, 'thunder')), 'sphere', 10),
  Shield: (c) => ({ ...does(tag(c, [ac(5), STOPS_MISSILES], { lasts: until('start', 'user') })), self: true }),
  'Shield of Faith': boon(ac(2)),
  'Shocking Grasp': (c) =>
    attack(
      c,
      'melee',
      damage(`${1 + c.steps}d8`, 'lightning'),
      tag(c, [NO_REACTIONS], { lasts: until('start', 'target') }),
    ),
  Sleep: (c) => ({
    ...inArea(does(gives(c, 'unconscious', { onDamage: 'ends' })), 'sphere', 20),
    except: ['undead'],
    pool: { dice: `${5 + 2 * c.steps}d8`, of: 'hp' },
  }),
  Slow: (c) =>
    save(
      c,
      'wis',
      tag(
        c,
        [
          HALF_SPEED,
          ac(-2),
          bonus(-2, 'save', { ability: 'dex' }),
          NO_REACTIONS,
          note('An action or a bonus action, and one attack at most. Its spells may be held up'),
        ],
        { repeatSave: 'end' },
      ),
    ),
  'Spider Climb': boon({ kind: 'movement', mode: 'climb', at: 'walk' }),
  'Spirit Guardians': {
    choices: ['radiant', 'necrotic'],
    usual: true,
    plan: (c) => ({
      ...guardians(c),
      lingers: { on: ['enter', 'turnStart'], radius: 15, sparesFriends: true, changes: [HALF_SPEED] },
    }),
  },
  'Spiritual Weapon': (c) => ({
    ...attack(c, 'melee', damage(plus(`${1 + Math.floor(c.steps / 2)}d8`, c.modifier), 'force')),
    again: true,
  }),
  Stoneskin: boon(...resistWeapons(['magical'])),
  Suggestion: (c) => save(c, 'wis', tag(c, [note('It follows the suggestion, unless it cannot be charmed')])),
  Sunbeam: (c) => ({
    ...saveForHalf(c, 'con', damage('6d8', 'radiant'), gives(c, 'blinded', { lasts: until('start', 'user') })),
    again: true,
  }),
  Sunburst: (c) =>
    saveForHalf(
      c,
      'con',
      damage('12d6', 'radiant'),
      gives({ ...c, seconds: MINUTE }, 'blinded', { repeatSave: 'end' }),
    ),
  'Vampiric Touch': (c) => ({
    ...attack(c, 'melee', damage(`${3 + c.steps}d6`, 'necrotic'), manual('The caster heals half of the damage dealt.')),
    again: true,
  }),
  'Vicious Mockery': (c) => ({
    ...save(
      c,
      'wis',
      damage(`${1 + c.steps}d4`, 'psychic'),
      tag(c, [disadvantage('attack')], { lasts: until('end', 'target') }),
    ),
    riders: { endsOn: ['attack'] },
  }),
  'Warding Bond': (c) =>
    does(tag(c, [ac(1), bonus(1, 'save'), resist('all'), note('The caster takes the same damage as it does')])),
  Web: (c) => ({
    ...inArea(save(c, 'dex', restrained(c)), 'cube', 20),
    lingers: { on: ['enter', 'turnStart'], holdsWithin: true },
  }),
}
