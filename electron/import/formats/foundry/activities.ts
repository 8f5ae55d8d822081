// What an item does. Old items hold one action in their own fields; new ones hold a list of activities.
import { ABILITY_NAMES } from '../../../../shared/basics'
import { plusMinus } from '../../../../shared/words'
import { damageText, rechargeText } from '../../build/features'
import { abilityNamed } from '../../build/values'
import { at, data, joined, list, num, own, str, type Data } from '../../data'
import { bonusOf, castingAbility, formula, modOf, spellDc, type Actor, type Item } from './actor'

export interface Activity {
  id: string
  raw: Data
  activation: string
  cost: number
  /** "Melee Weapon Attack: +4 to hit, reach 5 ft., one target" */
  attack?: { bonus: number; text: string }
  save?: { ability: string; dc: number; half: boolean }
  /** "5 (1d6 + 2) slashing", for each part. */
  damage: string[]
  mod: number
}

const hasProperty = ({ system }: Item, name: string) =>
  list(system.properties).includes(name) || at(system.properties, name) === true

/** The shape of an activity, from an old item's own fields. */
function fromOldItem({ system }: Item): Data {
  const [, range, kind] = /^([mr])([ws])ak$/.exec(str(system.actionType)) ?? []
  const { ability, dc, scaling } = data(system.save)
  return {
    type: range && 'attack',
    activation: system.activation,
    attack: {
      ability: system.ability,
      bonus: system.attackBonus ?? at(system, 'attack.bonus'),
      flat: at(system, 'attack.flat'),
      type: { value: range === 'r' ? 'ranged' : 'melee', classification: kind === 's' ? 'spell' : 'weapon' },
    },
    save: { ability, dc: { calculation: scaling === 'flat' || (dc && !scaling) ? '' : scaling, formula: dc } },
    damage: {
      parts: list(at(system, 'damage.parts')).map((part) => ({
        custom: { enabled: true, formula: list(part)[0] },
        types: list(part)[1],
      })),
    },
  }
}

function partFormula(part: Data): string {
  if (at(part, 'custom.enabled')) return str(at(part, 'custom.formula'))
  return joined([part.denomination && `${str(part.number) || 1}d${str(part.denomination)}`, part.bonus], '+')
}

function attackText(item: Item, raw: Data, bonus: number, ranged: boolean, spell: boolean, modern: boolean): string {
  const range = data(at(raw, 'range.override') ? raw.range : item.system.range)
  const far = num(range.long) || ranged
  const thrown = !ranged && far && (hasProperty(item, 'thr') || 'reach' in range)
  const reach = num(range.reach) ?? (far ? undefined : num(range.value)) ?? (hasProperty(item, 'rch') ? 10 : 5)
  const melee = thrown || !far
  const distance = joined(
    [
      melee && `reach ${reach} ft.`,
      far && num(range.value) && `range ${joined([range.value, num(range.long) || ''], '/')} ft.`,
    ],
    ' or ',
  )
  const kind = joined([melee && 'Melee', far && 'Ranged'], ' or ')
  if (modern) return joined([`${kind} Attack Roll: ${plusMinus(bonus)}`, distance])
  return joined([`${kind} ${spell ? 'Spell' : 'Weapon'} Attack: ${plusMinus(bonus)} to hit`, distance, 'one target'])
}

function readActivity(actor: Actor, item: Item, id: string, raw: Data): Activity {
  const { system } = item
  const weapon = item.type === 'weapon'
  const isAttack = raw.type === 'attack'
  const range = str(at(raw, 'attack.type.value'))
  const ranged = range ? range === 'ranged' : str(at(system, 'type.value')).endsWith('R')
  const spell = at(raw, 'attack.type.classification') === 'spell' || item.type === 'spell'
  const chosen = str(at(raw, 'attack.ability')).replace('spellcasting', castingAbility(actor))
  const either = hasProperty(item, 'fin') || (at(system, 'type.value') === 'natural' && system.activities)
  const armed = either ? Math.max(modOf(actor, 'str'), modOf(actor, 'dex')) : modOf(actor, ranged ? 'dex' : 'str')
  const usual = spell ? modOf(actor, castingAbility(actor)) : armed
  const mod = chosen ? modOf(actor, chosen) : usual
  const magic = num(system.magicalBonus) ?? 0
  const bonuses = `bonuses.${ranged ? 'r' : 'm'}${spell ? 's' : 'w'}ak`
  const proficiency = system.proficient === false || system.proficient === 0 ? 0 : actor.proficiency
  const extra = bonusOf(actor, at(raw, 'attack.bonus'))
  const bonus = at(raw, 'attack.flat')
    ? extra
    : mod + proficiency + magic + extra + bonusOf(actor, at(actor.system, `${bonuses}.attack`))

  const base = data(at(system, 'damage.base'))
  const written = weapon && isAttack && at(raw, 'damage.includeBase') !== false ? partFormula(base) : ''
  // A weapon's own dice get the modifier without saying so; a flat 1 does not.
  const withMod = written.includes('@mod') || !/d\d/.test(written) ? written : `${written}+@mod`
  const parts = [
    ...(written ? [{ text: `${withMod}+${magic}`, types: base.types }] : []),
    ...list(at(raw, 'damage.parts') ?? raw.healing)
      .map(data)
      .map((part) => ({ text: partFormula(part), types: part.types })),
  ]
  const saveAbility = abilityNamed(str(list(at(raw, 'save.ability'))[0]))
  const calculation = str(at(raw, 'save.dc.calculation'))
  const ownDc = () =>
    calculation
      ? 8 + actor.proficiency + modOf(actor, calculation)
      : num(formula(actor, at(raw, 'save.dc.formula'), { mod }))
  const dc = calculation.startsWith('spell') ? spellDc(actor) : ownDc()
  const modern = (at(system, 'source.rules') ?? at(actor.system, 'source.rules')) === '2024'
  return {
    id,
    raw,
    mod,
    activation: str(at(raw, 'activation.type')),
    cost: num(at(raw, 'activation.value') ?? at(raw, 'activation.cost')) ?? 1,
    attack: isAttack ? { bonus, text: attackText(item, raw, bonus, ranged, spell, modern) } : undefined,
    save:
      saveAbility && dc
        ? { ability: ABILITY_NAMES[saveAbility], dc, half: at(raw, 'damage.onSave') === 'half' }
        : undefined,
    damage: parts
      .filter(({ text }) => text)
      .map(({ text, types }) => damageText(formula(actor, text, { mod }) ?? text, joined(list(types), ' or '))),
  }
}

export function activitiesOf(actor: Actor, item: Item): Activity[] {
  const stored = item.system.activities
    ? Object.entries(data(item.system.activities))
    : [['', fromOldItem(item)] as const]
  return stored.map(([id, raw]) => readActivity(actor, item, id, data(raw)))
}

export const damageSentence = (parts: string[]): string => parts.map((part) => `${part} damage`).join(' plus ')

const RESTS: Record<string, string> = { sr: 'Short or Long', lr: 'Long' }

/** "Recharge 5–6", "3/Day" or "Recharges after a Long Rest". */
export function usageOf(actor: Actor, { system }: Item, activity?: Activity): string {
  const uses = data(at(system, 'uses.max') || !activity ? system.uses : (activity.raw.uses ?? system.uses))
  const recovery = data(list(uses.recovery)[0])
  const period = str(recovery.period ?? uses.per)
  const from = num(period === 'recharge' ? recovery.formula : at(system, 'recharge.value'))
  if (from) return rechargeText(from)
  const max = bonusOf(actor, uses.max)
  const rest = own(RESTS, period)
  if (max < 1 || !(rest ?? /^(?:day|dawn|dusk)$/.test(period))) return ''
  if (rest && max === 1) return `Recharges after a ${rest} Rest`
  return period === 'sr' ? `${max}/Short Rest` : `${max}/Day`
}
