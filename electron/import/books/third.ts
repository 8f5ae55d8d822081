// The 3.5e SRD's spells, which are HTML pages.
import type { Spell } from '../../core/engine/game'
import { nameKey } from '../../core/engine/line'
import { headerOf, linesOfHtml, sectionsOf } from './markdown'

const AIM = /^(?:Target|Area|Effect)/
const LABELS =
  /^(?:Level|Components?|Casting Time|Range|Duration|Saving Throw|Spell Resistance)$|^(?:Target|Area|Effect)/
/** "This spell functions like hold person, except…" gives only the header lines that differ. */
const LIKE =
  /\b(?:(?:functions|works)(?: \w+)? (?:like|as|similarly to)|(?:similar|identical) to|^As)(?: an?| the)? ([^,.;(]+)/

/** The book files "Greater Dispel Magic" under D. Stat blocks say it as people do. */
const spoken = (name: string) => name.replace(/^(.+), (Greater|Lesser|Mass)$/, '$2 $1')

function printedIn(page: string) {
  return sectionsOf(page, /<h2[^>]*>(.*?)<\/h2>/gs).flatMap(({ name, body }) => {
    const [school = '', ...lines] = linesOfHtml(body)
    const { facts, rest } = headerOf(lines, LABELS)
    return facts.Level ? { name: spoken(name), school, facts, text: rest.join('\n') } : []
  })
}
type Printed = ReturnType<typeof printedIn>[number]

/** A wizard's level for it, or else a cleric's, a druid's, or the first that is printed. */
function levelOf(classes: string[]): number {
  const usual = [/Wiz/, /^Clr/, /^Drd/, /./].flatMap((caster) => classes.filter((one) => caster.test(one)))
  return Number(/\d/.exec(usual[0] ?? '')?.[0] ?? 0)
}

export function readSpells35(pages: string[]): Spell[] {
  const all = pages.flatMap(printedIn)
  const longestFirst = all
    .map((spell) => ({ spell, key: nameKey(spell.name) }))
    .sort((a, b) => b.key.length - a.key.length)

  function modelOf(spell: Printed): Printed | undefined {
    const isComplete = spell.facts['Casting Time'] && spell.facts.Range && spell.facts.Duration
    const named = isComplete ? '' : nameKey(LIKE.exec(spell.text)?.[1] ?? '')
    return longestFirst.find(({ key, spell: other }) => other !== spell && named.startsWith(key))?.spell
  }

  function factsOf(spell: Printed, seen: Printed[] = []): Record<string, string> {
    const model = modelOf(spell)
    if (!model || seen.includes(model)) return spell.facts
    const hasAim = Object.keys(spell.facts).some((label) => AIM.test(label))
    const lent = Object.entries(factsOf(model, [...seen, spell])).filter(([label]) => !hasAim || !AIM.test(label))
    return { ...Object.fromEntries(lent), ...spell.facts }
  }

  return all.map((spell) => {
    const facts = factsOf(spell)
    const { Level: levels = '', Range: range = '', Components: components = '', Duration: duration = '' } = facts
    const classes = levels.split(/, */)
    return {
      name: spell.name,
      edition: '3.5',
      level: levelOf(classes),
      school: spell.school,
      castingTime: facts['Casting Time'] ?? '',
      range,
      components,
      duration,
      concentration: duration.startsWith('Concentration'),
      ritual: false,
      classes,
      text: spell.text,
      save: facts['Saving Throw'],
      resistance: facts['Spell Resistance'],
      aim: Object.fromEntries(Object.entries(facts).filter(([label]) => AIM.test(label))),
      like: modelOf(spell)?.name,
    }
  })
}
