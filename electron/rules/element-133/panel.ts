import type { Action, Field, ListItem, Option, Panel } from '../../../shared/views/panel'
import { listed, signed } from '../../../shared/words'
import { testOf } from '../../core/rolls/d20'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { coverHint, COVERS } from './cover'
import { drugsOf, kitLabel, kitsOf } from './kits'
import { element133, gear, REF, type Cover } from './rule'
import { checkFor, CLASSES, REPAIRS } from './vehicles'

const optionsOf = (names: string[]): Option[] => names.map((name) => ({ value: name, label: name }))

function coverItem(creature: Creature): ListItem {
  const { cover } = gear.of(creature)
  const set = (to: Cover | 'none') => ({ type: 'cover.set' as const, creatures: [creature.id], cover: to })
  const grades = (Object.keys(COVERS) as Cover[]).map((grade) => ({
    label: COVERS[grade].short,
    hint: coverHint(grade),
    command: set(grade),
    primary: grade === cover,
  }))
  return {
    title: cover ? COVERS[cover].name : 'No cover',
    actions: [...grades, { label: 'None', command: set('none'), primary: !cover }],
  }
}

function kitItem({ id }: Creature, world: World): ListItem {
  const options = kitsOf(world).map((kit) => ({ value: kit.id, label: kitLabel(kit, world) }))
  const gives = [
    { value: 'healing', label: 'Hit points' },
    { value: 'tempHp', label: 'Temporary hit points' },
  ]
  const drugs = drugsOf(world).map(({ id: value, name }) => ({ value, label: name }))
  const forget: Action = {
    label: 'Remove a drug…',
    command: { type: 'drug.remove' },
    fields: [{ name: 'drug', label: 'Drug', input: 'choice', options: drugs }],
    rare: true,
  }
  return {
    title: 'Med kits and drugs',
    actions: [
      {
        label: 'Use…',
        hint: 'It takes an action. With no total, the roll is asked for.',
        command: { type: 'medkit.use', creatures: [id] },
        fields: [
          { name: 'kit', label: 'Kit or drug', input: 'choice', options },
          { name: 'total', label: 'Total rolled', input: 'number', min: 0, optional: true },
        ],
      },
      {
        label: 'Write a drug…',
        command: { type: 'drug.save' },
        fields: [
          { name: 'name', label: 'Name', input: 'text' },
          { name: 'dice', label: 'Number or dice', input: 'text' },
          { name: 'gives', label: 'Gives', input: 'choice', options: gives },
        ],
        rare: true,
      },
      ...(drugs.length > 0 ? [forget] : []),
    ],
  }
}

function vehicleItem(creature: Creature, world: World): ListItem {
  const { vehicles } = gear.of(creature)
  const bonusIn = (vehicle: string) => `${vehicle} ${signed(testOf(creature, checkFor(vehicle), world).value)}`
  const classes = vehicles.filter((one) => CLASSES.includes(one))
  const repairs = vehicles.filter((one) => REPAIRS.includes(one))
  const options = CLASSES.map((value) => ({ value, label: bonusIn(value) }))
  const trained = [
    ...optionsOf(CLASSES),
    ...REPAIRS.map((value) => ({ value, label: `Mechanics: ${value.toLowerCase()}` })),
  ]
  return {
    title: 'Vehicles',
    text: [classes.map(bonusIn).join(', '), repairs.length > 0 && `Repairs ${listed(repairs.map(bonusIn))}`]
      .filter(Boolean)
      .join('. '),
    actions: [
      {
        label: 'Navigation check…',
        command: { type: 'vehicles.check', creatures: [creature.id] },
        fields: [
          { name: 'vehicle', label: 'Vehicle', input: 'choice', options, value: classes[0] ?? 'Medium Land' },
          { name: 'dc', label: 'DC', input: 'number', min: 0, optional: true },
        ],
      },
      {
        label: 'Mechanics check…',
        command: { type: 'vehicles.check', creatures: [creature.id] },
        fields: [
          {
            name: 'vehicle',
            label: 'On',
            input: 'choice',
            options: REPAIRS.map((value) => ({ value, label: bonusIn(value) })),
            value: repairs[0],
          },
          { name: 'dc', label: 'DC', input: 'number', min: 0, optional: true },
        ],
      },
      {
        label: 'Proficiencies…',
        command: { type: 'vehicles.set', creature: creature.id },
        fields: [
          { name: 'vehicles', label: 'Proficient with', input: 'choices', options: trained, value: [...vehicles] },
        ],
      },
    ],
  }
}

function criticalItem(creature: Creature): ListItem {
  const from = gear.of(creature).criticalFrom
  const field: Field = { name: 'from', label: 'Critical from', input: 'number', value: from, min: 2, max: 20 }
  return {
    title: `Critical hit on ${from < 20 ? `${from}–` : ''}20`,
    text: 'The dice’s maximum, plus a roll of them, plus modifiers.',
    actions: [{ label: 'Change…', command: { type: 'critical.set', creature: creature.id }, fields: [field] }],
  }
}

export function panelOf(creature: Creature, world: World): Panel {
  const skill = world.book.edition.skillFor.hiding
  const check = {
    type: 'roll.call' as const,
    creatures: [creature.id],
    roll: 'check',
    ability: 'dex',
    skill,
    why: 'Hide',
  }
  const hide: ListItem = { title: 'Hide is a bonus action', actions: [{ label: 'Stealth check', command: check }] }
  const items = [
    coverItem(creature),
    hide,
    kitItem(creature, world),
    vehicleItem(creature, world),
    criticalItem(creature),
  ]
  return {
    id: element133.id,
    title: 'Cover and gear',
    icon: 'shield',
    ref: REF,
    quiet: true,
    parts: [{ part: 'list', items }],
  }
}
