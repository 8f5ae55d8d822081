import { isPhysical, LAIR, type Ability, type DamageType, type Id } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'
import { readDamage, writeDamage } from '../../../shared/damage'
import { selection, targets, view, type HitPrefill } from '../kit'
import { isLikelyAttacker } from './attacker'

export type Mode = 'damage' | 'heal' | 'temp'

/** The hit, or the healing, that the GM is putting together. */
export class Draft {
  mode = $state<Mode>('damage')
  text = $state('')
  damageType = $state<DamageType>()
  critical = $state(false)
  qualities = $state<string[]>([])
  /** Undefined until the GM chooses; empty for nobody. */
  chosenAttacker = $state<Id>()
  chosenWeapon = $state<boolean>()
  saveAbility = $state<Ability>()
  dc = $state<number>()
  negates = $state(false)
  saveTags = $state<string[]>([])
  boost = $state<number>()
  /** Undefined while the points are the attacker's. */
  chosenPayer = $state<Id>()
  saved = $state<Record<Id, boolean | undefined>>({})
  rollSaves = $state(false)
  /** What real dice showed, for each part. */
  rolled = $state<(number | undefined)[]>([])
  source: string | undefined
  also: Command[] = []
  /** It came from a stat block, whose owner is in the middle and is not the target. */
  prefilled = false
  /** The turn passed while it was typed. */
  late = false

  readonly amount = $derived(readDamage(this.text))
  readonly targets = $derived(this.prefilled ? selection.ids : targets())
  readonly save = $derived(
    this.saveAbility && this.dc !== undefined
      ? { ability: this.saveAbility, dc: this.dc, negates: this.negates || undefined, tags: this.saveTags }
      : undefined,
  )

  readonly attacker = $derived.by(() => {
    const { active } = view.turn
    const acts = active && active !== LAIR && isLikelyAttacker(active, this.targets, (id) => view.rows.get(id)?.kind)
    return this.chosenAttacker ?? (acts ? active : '')
  })

  readonly weapon = $derived.by(() => {
    // What can be saved against is no weapon's blow, whether or not its DC was given.
    const allowsSave = !!this.saveAbility || this.targets.some((id) => this.saved[id])
    const physical = this.amount.parts.some(({ damageType }) => isPhysical(damageType ?? this.damageType))
    return this.amount.weapon ?? this.chosenWeapon ?? (physical && !allowsSave)
  })

  readonly payer = $derived(this.chosenPayer ?? this.attacker)

  readonly error = $derived.by(() => {
    const { error, parts } = this.amount
    if (this.mode !== 'damage' && (error || parts.length > 1 || parts[0]?.damageType)) return 'Type a number or dice'
    if (this.mode === 'damage' && this.saveAbility && !this.save && (this.rollSaves || this.negates))
      return 'Give the save’s DC'
    if (this.mode === 'damage' && this.boost && !this.payer) return `Say whose ${view.setup.boost} they are`
    return error
  })

  readonly commands = $derived.by((): Command[] | undefined => {
    const { parts, critical, qualities } = this.amount
    const creatures = this.targets
    const dice = parts[0]?.dice
    if (!dice || !creatures.length || this.error) return undefined
    if (this.mode === 'temp') return [{ type: 'tempHp', creatures, dice }]
    if (this.mode === 'heal') {
      const aim = creatures.length === 1 ? selection.aims[creatures[0] ?? ''] : undefined
      return [{ type: 'heal', creatures, dice, aim }]
    }
    const all = [...this.qualities, ...qualities.filter((quality) => !this.qualities.includes(quality))]
    return [
      ...this.also,
      {
        type: 'damage',
        targets: creatures.map((creature) => ({
          creature,
          aim: selection.aims[creature],
          saved: this.saved[creature] || (this.rollSaves && this.save ? 'roll' : undefined),
        })),
        damage: parts.map((part, index) => ({
          dice: part.dice,
          damageType: part.damageType ?? this.damageType,
          rolled: part.dice.includes('d') ? this.rolled[index] : undefined,
        })),
        attacker: this.attacker || undefined,
        critical: this.critical || critical || undefined,
        weapon: this.weapon,
        qualities: all.length ? all : undefined,
        save: this.save,
        boost: this.boost ? { points: this.boost, from: this.payer } : undefined,
        source: this.source,
      },
    ]
  })

  static from({ damage = [], attacker, critical, weapon, qualities, save, source, also = [] }: HitPrefill): Draft {
    return Object.assign(new Draft(), {
      text: writeDamage(damage),
      rolled: damage.map(({ rolled }) => rolled),
      chosenAttacker: attacker,
      critical: critical ?? false,
      chosenWeapon: weapon,
      qualities: qualities ?? [],
      saveAbility: save?.ability,
      dc: save?.dc,
      negates: save?.negates ?? false,
      saveTags: save?.tags ?? [],
      rollSaves: !!save,
      source,
      also,
      prefilled: true,
    })
  }
}
