// The way back from a stat block to its printed lines: for exports, and for files that build on a known creature.
import { ABILITIES, byAbility, MOVEMENTS } from '../../shared/basics'
import type { Defense, StatBlock } from '../../shared/statblock'
import { capital, challengeText, listed, plusMinus, reductionText } from '../../shared/words'
import { bracketed, joined } from './data'
import { newDraft, type Draft } from './draft'

function defensesText({ defenses }: StatBlock, kind: Defense['kind']): string {
  const groups = new Map<string, string[]>([['', []]])
  for (const { type, amount, unless = [] } of defenses.filter((defense) => defense.kind === kind)) {
    const materials = unless.filter((quality) => quality !== 'magical')
    const from = `from ${unless.includes('magical') ? 'nonmagical ' : ''}attacks`
    const proviso = unless.length > 0 ? joined([from, materials.join(' or ')], " that aren't ") : ''
    groups.set(proviso, [...(groups.get(proviso) ?? []), joined([type, amount], ' ')])
  }
  return joined(
    [...groups].map(([proviso, types]) => (proviso ? `${listed(types)} ${proviso}` : types.join(', '))),
    '; ',
  )
}

const bonusesText = (bonuses: [string, number | undefined][]) =>
  joined(bonuses.map(([name, bonus]) => bonus !== undefined && `${capital(name)} ${plusMinus(bonus)}`))

export function printed(block: StatBlock): Draft {
  const speeds = MOVEMENTS.map((way) => block.movement[way] !== undefined && `${way} ${block.movement[way]} ft.`)
  const draft = newDraft(block.name, {
    kind: joined([joined([capital(block.size), block.type, block.tags && `(${block.tags})`], ' '), block.alignment]),
    ac: joined([
      joined([block.ac, block.acNote && `(${block.acNote})`], ' '),
      block.touchAc !== undefined && `touch ${block.touchAc}`,
      block.flatFootedAc !== undefined && `flat-footed ${block.flatFootedAc}`,
    ]),
    hp: joined([block.hp, bracketed(block.hitDice.replace(/[+-]/g, ' $& '))], ' '),
    speed: joined([joined([`${block.speed} ft.`, ...speeds]), bracketed(block.speedNote)], ' '),
    initiative: block.initiative === undefined ? '' : plusMinus(block.initiative),
    ...byAbility((ability) => String(block.abilities[ability] ?? '—')),
    saves: bonusesText(ABILITIES.map((ability) => [ability, block.saves[ability]])),
    skills: bonusesText(Object.entries(block.skills)),
    vulnerable: defensesText(block, 'vulnerable'),
    resist: defensesText(block, 'resist'),
    immune: defensesText(block, 'immune'),
    conditionImmune: block.conditionImmunities.join(', '),
    reduction: block.reduction ? reductionText(block.reduction) : '',
    senses: block.senses,
    languages: block.languages,
    cr: block.cr === null ? '—' : challengeText(block.cr),
    legendaryActions: String(block.legendaryActions ?? ''),
  })
  return { ...draft, edition: block.edition, details: [...block.details], features: [...block.features] }
}
