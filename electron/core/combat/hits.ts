// One hit, in order.
import { isPhysical, type DamageType, type Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import { isOneOf } from '../creatures/kinds'
import { inFight, standingOf } from '../creatures/roster'
import { core } from '../engine/core'
import { spendBoost } from '../rolls/boosts'
import { rollParts, applyDefenses } from './damage'
import type { Game } from '../engine/game'
import { changeHp, dropped, perish, reconcile } from './health'
import type { Hit, HpChange, Struck } from '../engine/hooks'
import type { Creature, Fight } from '../engine/state'
import { partAimedAt, vitalsOf, vitalStep, type Vitals } from './vitals'

export interface HitRecord {
  dealt: number
  terms?: number[]
  taken: number
  nonlethal?: number
  rider?: boolean
  types: DamageType[]
  steps: string[]
  critical?: boolean
  source?: string
  rule?: string
  /** The name of the part that it was aimed at. */
  part?: string
  /** The event that tells of points spent on its damage. */
  paid?: number
  /** After the hit. */
  hp: number
  maxHp: number
  /** What it really changed. */
  lost: { hp: number; tempHp: number; deathSaves: number; stable: boolean }
  /** The creature before it, for taking it back. A hit of format 1 has `memo` instead: what each part lost, by rule. */
  found?: Vitals
  memo?: Record<string, Record<Id, number>>
}

/** Lethal and nonlethal together. */
export const harmOf = ({ taken, nonlethal = 0 }: Pick<HitRecord, 'taken' | 'nonlethal'>): number => taken + nonlethal

const sumText = (terms?: number[]) => (terms ? `${terms.join(' + ').replaceAll('+ -', '− ')} = ` : '')

function takenText({ taken, nonlethal, types }: HitRecord): string {
  const lethal = [taken, types.join(' and ')].join(' ').trim()
  if (!nonlethal) return lethal
  return `${taken > 0 ? `${lethal} and ` : ''}${nonlethal} nonlethal`
}

export const amountText = (hit: HitRecord): string =>
  `${sumText(hit.terms)}${hit.steps.length > 0 ? `${hit.dealt}, ${hit.steps.join(', ')} → ` : ''}${takenText(hit)}`

export const savesText = ({ lost }: HitRecord): string =>
  lost.deathSaves > 1 ? 'two failed death saves' : 'a failed death save'

export const hitLanded = core.event<HitRecord>('hit', {
  gm: (hit, { who, by }) => {
    const target = hit.part ? `${who}’s ${hit.part}` : who
    const blow = by
      ? `${by} ${hit.critical ? 'critically ' : ''}hit ${target} for`
      : `${target} took${hit.critical ? ' a critical' : ''}`
    const saves = hit.lost.deathSaves > 0 ? `: ${savesText(hit)}` : ''
    return `${blow} ${amountText(hit)}${hit.source ? ` (${hit.source})` : ''}${saves}`
  },
})

export function tally({ tally: all }: Fight, target: Id, attacker: Id | undefined, amount: number): void {
  const count = (id: Id, side: 'dealt' | 'took') => {
    const own = (all[id] ??= { dealt: 0, took: 0 })
    own[side] = Math.max(0, own[side] + amount)
  }
  count(target, 'took')
  if (attacker) count(attacker, 'dealt')
}

export const lossBetween = (found: Vitals, left: Creature): HitRecord['lost'] => ({
  hp: found.hp - left.hp,
  tempHp: found.tempHp - left.tempHp,
  deathSaves: Math.max(0, left.deathSaves.failed - found.deathSaves.failed),
  stable: found.stable,
})

export const WOUND = 'wound'

/** What a hit does to hit points and death saves, once defenses have had their share. */
const wound = vitalStep<{ taken: number; critical?: boolean; aim?: Id; leavesOne?: boolean }>(
  WOUND,
  (game, target, blow) => {
    if (target.dead || blow.taken === 0) return
    const hpBefore = target.hp
    const absorbed = Math.min(target.tempHp, blow.taken)
    target.tempHp -= absorbed
    const most = blow.leavesOne && hpBefore > 0 ? hpBefore - 1 : Infinity
    const change: HpChange = { by: Math.max(absorbed - blow.taken, -most), reason: 'damage', aim: blow.aim }
    changeHp(game, target, change)
    if (target.hp > 0) return
    target.stable = false
    if (!game.book.edition.hasDeathSaves || target.kind === 'monster') return
    const leftOver = blow.taken - absorbed - hpBefore - (change.reserve ?? 0)
    if (leftOver >= game.sheet(target).maxHp.value) perish(game, target, 'massive damage')
    else if (hpBefore === 0) target.deathSaves.failed = Math.min(3, target.deathSaves.failed + (blow.critical ? 2 : 1))
  },
)

/**
 * Deals a hit. `then` runs once the hit has been judged and before its follow-up rolls: the place to cut the maximum.
 */
export function strike(game: Game, target: Creature, hit: Hit, then?: (struck: Struck) => void): void {
  if (target.dead) return game.notice(`${target.name} is already ${standingOf(target, game)}.`)
  const fate: { ignored: boolean; leavesOne?: boolean } = { ignored: false }
  game.fireCreature('striking', target, hit, fate)
  if (fate.ignored) return
  const maxHp = game.sheet(target).maxHp.value
  const worked = applyDefenses(hit, target, game)
  const { taken, nonlethal, types } = worked
  const { critical, source, rule, aim, paid, rider } = hit
  const part = partAimedAt(target, aim, game)?.name
  const found = vitalsOf(target, game)
  const lost = lossBetween(found, target)
  const record: HitRecord = { critical, source, rule, part, paid, rider, hp: found.hp, maxHp, lost, found, ...worked }
  game.card ??= game.newId('k')
  const event = hitLanded.emit(game, target, record, { by: hit.attacker })

  game.within({ card: game.card, cause: event }, () => {
    wound(game, target, { taken, critical, aim, leavesOne: fate.leavesOne })
    record.hp = target.hp
    record.lost = lossBetween(found, target)
    if (inFight(game)) tally(game.state.fight, target.id, hit.attacker, harmOf(worked))
    const struck: Struck = { hit, event, taken, nonlethal, types, maxHp, dropped: found.hp > 0 && target.hp <= 0 }
    if (fate.leavesOne) struck.spared = target.hp === 1 && taken >= found.hp + found.tempHp
    if (struck.dropped && !target.dead && target.kind !== 'monster') dropped.emit(game, target, null)
    game.fireCreature('wounded', target, struck)
    then?.(struck)
    reconcile(game, target)
    if (taken === 0) return
    game.fireCreature('struck', target, struck)
    game.fireCreature('reeling', target, struck)
    reconcile(game, target)
  })
}

const saveForHalf = core.roll<{ hit: Hit; negates?: boolean }>('saveForHalf', {
  run: (game, target, { passed }, { hit, negates }) => {
    if (!passed || !negates) strike(game, target, { ...hit, saved: passed })
  },
})

const saveTagsOf = ({ qualities, parts }: Hit): string[] => [
  ...(qualities?.includes('magical') ? ['magic'] : []),
  ...(parts.some(({ type }) => type === 'poison') ? ['poison'] : []),
]

function feelsCriticals(game: Game, id: Id): boolean {
  const target = game.creature(id)
  const isImmune = isOneOf(target, game.book.edition.immuneToCriticals, game)
  if (isImmune) game.notice(`${target.name} is immune to critical hits.`)
  return !isImmune
}

function boosted(parts: Hit['parts'], points?: number): Hit['parts'] {
  const [first, ...others] = parts
  if (!first || !points) return parts
  const { amount, terms = [amount] } = first
  return [{ ...first, amount: amount + points, terms: [...terms, points] }, ...others]
}

core.command('damage', (game, command) => {
  const { targets, damage, attacker, weapon, qualities, save, source, boost } = command
  if (attacker) game.creature(attacker)
  const critted = command.critical ? targets.filter(({ creature }) => feelsCriticals(game, creature)) : []
  const immune = command.critical && targets.find((target) => !critted.includes(target))
  if (immune && damage.some(({ rolled }) => rolled !== undefined))
    refuse(
      `${game.creature(immune.creature).name} is immune to critical hits. Enter its damage apart, as an ordinary hit.`,
    )
  // One roll serves all targets, but those that are immune to a critical hit share an ordinary one.
  const parts = boosted(rollParts(game, damage, critted.length > 0), boost?.points)
  const ordinary = immune && critted.length > 0 ? boosted(rollParts(game, damage), boost?.points) : parts
  const paid = boost && spendBoost(game, boost.from, boost.points, 'damage')
  const area = !!save || targets.some(({ saved }) => saved !== undefined && saved !== false)
  const byWeapon = weapon ?? (!area && parts.some(({ type }) => isPhysical(type)))
  const halvedBy = save?.negates ? undefined : save?.ability
  for (const { creature, aim, saved } of targets) {
    const target = game.creature(creature)
    const critical = command.critical && critted.some((one) => one.creature === creature)
    const dealt = critical ? parts : ordinary
    const hit: Hit = { parts: dealt, attacker, critical, weapon: byWeapon, qualities, aim, source, paid, halvedBy }
    if (saved === 'roll') {
      const {
        ability,
        dc,
        negates,
        tags = [],
      } = save ?? refuse('Give the save’s ability and DC, so that it can be rolled.')
      saveForHalf.ask(
        game,
        target,
        { kind: 'save', ability, dc, why: source || 'Save for half', tags: [...saveTagsOf(hit), ...tags, 'called'] },
        { hit, negates },
      )
    } else if (!saved || !save?.negates) strike(game, target, { saved, ...hit })
  }
})
