import { DAMAGE_TYPES } from '../../../shared/basics'
import type { SetupView, SwitchView } from '../../../shared/views/gm'
import { conditionRef } from '../../core/creatures/effects'
import type { RuleDefinition, World } from '../../core/engine/game'

function switchesOf(rule: RuleDefinition, world: World): SwitchView[] {
  return rule.switches
    .filter(({ edition }) => !edition || edition === world.book.edition.id)
    .map(({ id, label, isOn }) => ({ id, label, on: isOn(world) }))
}

export function setupOf(world: World): SetupView {
  const {
    book,
    state: { name },
  } = world
  const hints: Record<string, string> = Object.assign(
    {},
    ...book.contributions('damageHints').map(([, given]) => given),
  )
  /** The edition’s own conditions come before those of house rules and packs. */
  const rankOf = (condition: string) => Number(!book.edition.conditions.has(condition))
  const aliases = Object.entries(book.edition.damageAliases)
  return {
    name,
    edition: book.edition.id,
    rolls: book.setup.rolls,
    systems: book.rules
      .filter(({ info }) => !info.always)
      .map((rule) => ({
        id: rule.id,
        name: rule.info.name,
        about: rule.info.about,
        on: book.isOn(rule.id),
        ref: rule.contributions.flatMap(({ reference = [] }) => reference)[0]?.id,
        switches: switchesOf(rule, world),
      })),
    switches: book.rules.filter(({ info }) => info.always).flatMap((rule) => switchesOf(rule, world)),
    presets: book.presets.map(({ id, name, about }) => ({ id, name, about })),
    conditions: [...book.conditions]
      .filter(([, { borrowed }]) => !borrowed)
      .map(([name]) => ({ name, ref: conditionRef(name) }))
      .sort((a, b) => rankOf(a.name) - rankOf(b.name) || a.name.localeCompare(b.name)),
    skills: book.skills,
    boost: book.contributionsFor('boost', null)[0]?.name,
    damageTypes: DAMAGE_TYPES.map((type) => ({
      type,
      label: aliases.find(([, same]) => same === type)?.[0] ?? type,
      hint: hints[type],
    })),
    immunities: [...new Set(book.contributions('hazards').flatMap(([{ id }, names]) => (book.isOn(id) ? names : [])))],
    hazards: book
      .contributions('zoneLevels')
      .filter(([{ id }]) => book.isOn(id))
      .map(([{ id, info }, levels]) => ({ system: id, name: info.name, levels })),
  }
}
