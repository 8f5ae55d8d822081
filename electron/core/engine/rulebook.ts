import type { Ability } from '../../../shared/basics'
import type { Condition, RollTable } from '../../../shared/commands/campaign'
import { rulesOf } from '../editions'
import type { EditionCondition } from '../editions/conditions'
import type { EditionRules } from '../editions/editionRules'
import type { Contributions, Preset, Rulebook, RuleDefinition } from './game'
import type { Creature, Setup } from './state'

export class CampaignRulebook implements Rulebook {
  readonly edition: EditionRules
  readonly running: RuleDefinition[]
  readonly conditions: Map<string, EditionCondition>
  readonly tables = new Map<string, RollTable>()
  readonly skills: Record<string, Ability> = {}
  private readonly byId: Map<string, RuleDefinition>
  private readonly on: Set<string>
  private readonly contributed = new Map<string, unknown[]>()
  private readonly hooked = new Map<string, unknown[]>()

  constructor(
    readonly setup: Setup,
    readonly rules: RuleDefinition[],
    readonly presets: Preset[],
  ) {
    this.edition = rulesOf(setup.edition)
    this.byId = new Map(rules.map((rule) => [rule.id, rule]))
    this.on = new Set(rules.filter((rule) => rule.info.always || setup.systems.includes(rule.id)).map(({ id }) => id))
    this.running = rules.filter(({ id, info }) => this.on.has(id) || (info.lentTo && this.on.has(info.lentTo.system)))

    this.conditions = new Map(this.edition.conditions)
    const added: Condition[] = [
      ...this.contributions('conditions').flatMap(([, list]) => list),
      ...Object.values(setup.conditions),
    ]
    for (const condition of added) this.conditions.set(condition.name.toLowerCase(), condition)
    for (const table of [...this.contributions('tables').flatMap(([, list]) => list), ...Object.values(setup.tables)]) {
      this.tables.set(table.id, table)
    }
    const skills: Record<string, Ability | null> = { ...this.edition.skills }
    for (const [, changed] of this.contributions('skills')) Object.assign(skills, changed)
    for (const [skill, ability] of Object.entries(skills).sort()) if (ability) this.skills[skill] = ability
  }

  rule(id: string): RuleDefinition | undefined {
    return this.byId.get(id)
  }

  isOn(id: string): boolean {
    return this.on.has(id)
  }

  applies(id: string, creature: Creature | null): boolean {
    if (this.on.has(id)) return true
    const lent = this.byId.get(id)?.info.lentTo
    return !!lent && !!creature && this.on.has(lent.system) && lent.when(creature)
  }

  contributions<Name extends keyof Contributions>(name: Name): [RuleDefinition, Contributions[Name]][] {
    return this.gather(this.contributed, name, (rule) =>
      rule.contributions.flatMap((gives) => (gives[name] ? [gives[name] as Contributions[Name]] : [])),
    )
  }

  contributionsFor<Name extends keyof Contributions>(name: Name, creature: Creature | null): Contributions[Name][] {
    const contributions: Contributions[Name][] = []
    for (const [rule, contribution] of this.contributions(name))
      if (this.applies(rule.id, creature)) contributions.push(contribution)
    return contributions
  }

  hooks<Hook>(name: string): [RuleDefinition, Hook][] {
    return this.gather(this.hooked, name, (rule) => (rule.hooks.get(name) ?? []) as Hook[])
  }

  private gather<Item>(
    known: Map<string, unknown[]>,
    name: string,
    from: (rule: RuleDefinition) => Item[],
  ): [RuleDefinition, Item][] {
    let found = known.get(name) as [RuleDefinition, Item][] | undefined
    if (!found) {
      found = this.running.flatMap((rule) => from(rule).map((item): [RuleDefinition, Item] => [rule, item]))
      known.set(name, found)
    }
    return found
  }
}
