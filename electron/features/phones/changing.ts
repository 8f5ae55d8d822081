// The form in which the GM changes a request.
import { DAMAGE_TYPES } from '../../../shared/basics'
import type { CommandOf } from '../../../shared/commands'
import type { Wish } from '../../../shared/commands/phones'
import type { Field } from '../../../shared/views/panel'
import { capital } from '../../../shared/words'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { optionOf, optionsOf } from './wishes'

const numberField = (name: string, label: string, value: number | undefined, min = 1): Field => ({
  name,
  label,
  input: 'number',
  value,
  min,
})

const optionsFrom = (values: readonly string[]) => values.map((value) => ({ value, label: capital(value) }))
const TYPES = optionsFrom(DAMAGE_TYPES)

export function fieldsFor(wish: Wish, creature: Creature, world: World): Field[] {
  const present = 'targets' in wish ? wish.targets.filter((id) => id in world.state.creatures) : []
  const targets: Field = { name: 'targets', label: 'Targets', input: 'creatures', value: present }
  const anyTargets = { ...targets, optional: true }
  switch (wish.kind) {
    case 'damage':
      return [
        numberField('amount', 'Damage', wish.amount),
        { name: 'damageType', label: 'Type', input: 'choice', options: TYPES, value: wish.damageType, optional: true },
        ...(wish.points ? [numberField('points', 'Points on top', wish.points, 0)] : []),
        { name: 'critical', label: 'Critical hit', input: 'check', value: wish.critical },
        { name: 'qualities', label: 'Counts as', input: 'choices', options: optionsFrom(world.book.edition.qualities) },
        targets,
      ]
    case 'heal':
      return [numberField('amount', 'Healing', wish.amount), targets]
    case 'spell':
      return [
        { name: 'spell', label: 'Spell', input: 'text', value: wish.spell },
        { ...numberField('slot', 'Cast at level', wish.slot), optional: true },
        {
          name: 'choice',
          label: 'Its choice, such as a damage type or a monster',
          input: 'text',
          value: wish.choice,
          optional: true,
        },
        anyTargets,
      ]
    case 'option': {
      const group = optionOf(creature, wish.option, world)?.group
      const others = optionsOf(creature, world).filter((one) => !group || one.group === group)
      const options = others.map(({ id, name }) => ({ value: id, label: name }))
      const which: Field = { name: 'option', label: group ?? 'Instead', input: 'choice', options, value: wish.option }
      return others.some(({ takesTargets }) => takesTargets) ? [which, anyTargets] : [which]
    }
    case 'counter':
      return [numberField('amount', 'How many', wish.amount)]
    case 'move':
      return [numberField('column', 'Column', wish.to[0], 0), numberField('row', 'Row', wish.to[1], 0)]
  }
}

/** An optional value that the form leaves out has been cleared. */
export function changed(wish: Wish, form: CommandOf<'phone.change'>): Wish {
  const { damageType, slot, choice } = form
  switch (wish.kind) {
    case 'damage':
      return {
        ...wish,
        amount: form.amount ?? wish.amount,
        targets: form.targets ?? wish.targets,
        damageType,
        critical: form.critical || undefined,
        qualities: form.qualities?.length ? form.qualities : undefined,
        points: form.points || undefined,
      }
    case 'heal':
      return { ...wish, amount: form.amount ?? wish.amount, targets: form.targets ?? wish.targets }
    case 'spell':
      return { ...wish, spell: form.spell ?? wish.spell, targets: form.targets ?? [], slot, choice }
    case 'option':
      return { ...wish, option: form.option ?? wish.option, targets: form.targets ?? [] }
    case 'counter':
      return { ...wish, amount: form.amount ?? wish.amount }
    case 'move':
      return { ...wish, to: [form.column ?? wish.to[0], form.row ?? wish.to[1]] }
  }
}
