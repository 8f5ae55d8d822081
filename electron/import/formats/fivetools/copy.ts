// `_copy`: a creature written as changes to another.
import { refuse } from '../../../../shared/refusal'
import type { StatBlock } from '../../../../shared/statblock'
import { at, data, isData, list, str, type Data } from '../../data'
import type { Draft, Known } from '../../draft'
import { printed } from '../../printed'
import { referenceTo } from '../parts'
import { readFiveTools, SECTIONS } from '.'
import { applyMods } from './mods'

const LONGEST_CHAIN = 20

/** A bestiary creature, in the shape that changes are written against. */
function asMonster(block: StatBlock): Data {
  const { fields } = printed(block)
  const features = SECTIONS.map((section) => [
    section,
    block.features
      .filter((feature) => feature.section === section)
      .map(({ name, text }) => ({ name, entries: [text] })),
  ])
  return {
    ...block.abilities,
    ...(Object.fromEntries(features) as Data),
    size: block.size,
    type: { type: block.type, tags: list(block.tags) },
    alignment: block.alignment,
    ac: fields.ac,
    hp: { average: block.hp, formula: block.hitDice },
    speed: { walk: block.speed, ...block.movement },
    save: { ...block.saves },
    skill: { ...block.skills },
    vulnerable: list(fields.vulnerable),
    resist: list(fields.resist),
    immune: list(fields.immune),
    conditionImmune: block.conditionImmunities,
    senses: list(block.senses),
    languages: list(block.languages),
    cr: fields.cr,
    legendaryActions: block.legendaryActions,
  }
}

/** Gives the reader for one file's monsters, which may build on each other, and on the import's lairs and templates. */
export function fiveToolsReader(monsters: unknown[], known: Known): (monster: Data) => Draft {
  const bases = new Map(monsters.map((monster) => [referenceTo(monster), data(monster)]))

  /** A lair or a template, which can itself be a changed copy. */
  function part(kind: string, reference: unknown, depth = 0): Data | undefined {
    const found = isData(reference) ? known.shared?.(`${kind} ${referenceTo(reference)}`)?.[0] : undefined
    const base = found && depth < LONGEST_CHAIN && part(kind, found._copy, depth + 1)
    if (!base) return found
    const result = structuredClone({ ...base, ...found })
    applyMods(result, data(at(found._copy, '_mod')))
    return result
  }

  function resolve(monster: Data, skipped: string[], depth: number): Data {
    const { _copy: copy, ...own } = monster
    if (!isData(copy)) return own
    if (depth > LONGEST_CHAIN) refuse('It is a copy of a copy that leads back to itself.')
    const inFile = bases.get(referenceTo(copy))
    const outside = inFile ? undefined : known.creature(str(copy.name))
    const base = inFile ? resolve(inFile, skipped, depth + 1) : outside && asMonster(outside)
    if (!base)
      refuse(`It is a copy of “${str(copy.name)}” (${str(copy.source)}), which is not in this import or the bestiary.`)

    const wanted = list(copy._templates ?? copy._trait)
    const applied = wanted.map((name) => data(part('monsterTemplate', name)?.apply))
    skipped.push(
      ...wanted
        .filter((name) => !part('monsterTemplate', name))
        .map((name) => `the template “${str(at(name, 'name'))}”`),
    )
    const roots = applied.map((template) => data(template._root))
    const result = structuredClone(Object.assign({ ...base, _versions: undefined }, ...roots, own) as Data)
    for (const { _mod } of [...applied, copy]) skipped.push(...applyMods(result, data(_mod)))
    return result
  }

  return (monster) => {
    const skipped: string[] = []
    const whole = resolve(monster, skipped, 0)
    const draft = readFiveTools(whole, part('legendaryGroup', whole.legendaryGroup))
    for (const change of skipped) {
      draft.doubts.push({ field: 'features', message: `It is a changed copy, and ${change} could not be applied.` })
    }
    return draft
  }
}
