// One hit, in order; and taking one back.
import { isPhysical, type DamageType, type Id, type Json } from '../../shared/basics'
import { refuse } from '../../shared/refusal'
import { inFight, standingOf } from './cast'
import { core } from './core'
import { rollParts, workOut } from './damage'
import type { Game } from './game'
import { changeHp, die, dropped, reconcile, revive } from './health'
import type { Hit, Struck } from './hooks'
import { plain } from './plain'
import type { Creature } from './state'

export interface HitRecord {
  dealt: number
  terms?: number[]
  taken: number
  types: DamageType[]
  steps: string[]
  critical?: boolean
  source?: string
  rule?: string
  /** The name of the part that it was aimed at. */
  part?: string
  /** After the hit. */
  hp: number
  maxHp: number
  /** What it really changed, for taking it back. */
  lost: { hp: number; tempHp: number; deathSaves: number; stable: boolean }
  memo: Record<string, Json>
}

const sumText = (terms?: number[]) => (terms ? `${terms.join(' + ').replaceAll('+ -', '− ')} = ` : '')

export const amountText = ({ dealt, terms, taken, steps, types }: HitRecord): string =>
  `${sumText(terms)}${steps.length > 0 ? `${dealt}, ${steps.join(', ')} → ` : ''}${[taken, types.join(' and ')].join(' ').trim()}`

export const hitLanded = core.event<HitRecord>('hit', {
  gm: (hit, { who, by }) => {
    const target = hit.part ? `${who}’s ${hit.part}` : who
    const blow = by
      ? `${by} ${hit.critical ? 'critically ' : ''}hit ${target} for`
      : `${target} took${hit.critical ? ' a critical' : ''}`
    return `${blow} ${amountText(hit)}${hit.source ? ` (${hit.source})` : ''}`
  },
})

export const takenBack = core.event<{ event: number; taken: number }>('takenBack', {
  gm: ({ taken }, { who }) => `The hit on ${who} for ${taken} was taken back`,
})

function tally(game: Game, target: Id, attacker: Id | undefined, amount: number): void {
  if (!inFight(game)) return
  const count = (id: Id, side: 'dealt' | 'took') => {
    const { tally: all } = game.state.fight
    const own = (all[id] ??= { dealt: 0, took: 0 })
    own[side] = Math.max(0, own[side] + amount)
  }
  count(target, 'took')
  if (attacker) count(attacker, 'dealt')
}

/**
 * Deals a hit. `then` runs once the hit has been judged and before its follow-up rolls: the place to cut the maximum.
 */
export function strike(game: Game, target: Creature, hit: Hit, then?: (struck: Struck) => void): void {
  if (target.dead) return game.notice(`${target.name} is already ${standingOf(target, game)}.`)
  const maxHp = game.sheet(target).maxHp.value
  const worked = workOut(hit, target, game)
  const { taken, types } = worked
  const hpBefore = target.hp
  const absorbed = Math.min(target.tempHp, taken)
  const part =
    hit.aim &&
    game.book
      .givenTo('segments', target)
      .flatMap((of) => of(target, game) ?? [])
      .find(({ id }) => id === hit.aim)?.name
  const { critical, source, rule } = hit
  const lost = { hp: 0, tempHp: absorbed, deathSaves: 0, stable: target.stable }
  const record: HitRecord = { critical, source, rule, part, hp: hpBefore, maxHp, lost, memo: {}, ...worked }
  game.card ??= game.newId('k')
  const event = hitLanded.emit(game, target, record, { by: hit.attacker })

  game.within({ card: game.card, cause: event }, () => {
    target.tempHp -= absorbed
    const change = { by: absorbed - taken, reason: 'damage' as const, aim: hit.aim, memo: record.memo }
    lost.hp = -changeHp(game, target, change) || 0
    record.hp = target.hp
    tally(game, target.id, hit.attacker, taken)
    const struck: Struck = { hit, event, taken, types, maxHp, dropped: hpBefore > 0 && target.hp <= 0 }
    if (taken > 0 && target.hp <= 0) {
      target.stable = false
      if (game.book.edition !== '3.5' && target.kind !== 'monster') {
        if (taken - absorbed - hpBefore >= maxHp) die(game, target, 'massive damage')
        else if (hpBefore === 0) {
          lost.deathSaves = Math.min(3 - target.deathSaves.failed, critical ? 2 : 1)
          target.deathSaves.failed += lost.deathSaves
        }
      }
      if (struck.dropped && !target.dead && target.kind !== 'monster') dropped.emit(game, target, null)
    }
    then?.(struck)
    reconcile(game, target)
    if (taken === 0) return
    game.fire('struck', target, struck)
    game.fire('reeling', target, struck)
  })
}

const saveForHalf = core.roll<{ hit: Hit; negates?: boolean }>('saveForHalf', {
  run: (game, target, { passed }, { hit, negates }) => {
    if (!passed || !negates) strike(game, target, { ...hit, saved: passed })
  },
})

core.command('damage', (game, { targets, damage, attacker, critical, weapon, qualities, save, source }) => {
  if (attacker) game.creature(attacker)
  const parts = rollParts(game, damage, critical)
  const area = !!save || targets.some(({ saved }) => saved !== undefined && saved !== false)
  const byWeapon = weapon ?? (!area && parts.some(({ type }) => isPhysical(type)))
  for (const { creature, aim, saved } of targets) {
    const target = game.creature(creature)
    const hit: Hit = { parts, attacker, critical, weapon: byWeapon, qualities, aim, source }
    if (saved === 'roll') {
      const { ability, dc, negates } = save ?? refuse('Give the save’s ability and DC, so that it can be rolled.')
      saveForHalf.ask(
        game,
        target,
        { kind: 'save', ability, dc, why: source || 'Save for half', tags: ['called'] },
        { hit, negates },
      )
    } else if (!saved || !save?.negates) strike(game, target, { saved, ...hit })
  }
})

core.command('hit.takeBack', (game, { event }) => {
  const events = game.around.events()
  const landed = events.find(({ id }) => id === event)
  const hit = landed && hitLanded.read(landed)
  if (!hit || !landed.who) return refuse('That hit is not in this game session’s log.')
  if (events.some((one) => takenBack.read(one)?.event === event)) refuse('That hit has already been taken back.')
  const target = game.creature(landed.who)
  const caused = events.filter(({ cause }) => cause === event)
  takenBack.emit(game, target, { event, taken: hit.taken })

  game.within({ cause: event }, () => {
    for (const questions of [game.state.due, game.state.offers]) {
      for (const { id, cause } of Object.values(plain(questions))) if (cause === event) delete questions[id]
    }
    // Rules go first, so that a maximum that the hit cut has room for the hit points again.
    game.fire('takenBack', target, { event, taken: hit.taken, rule: hit.rule, caused })
    reconcile(game, target)
    target.tempHp += hit.lost.tempHp
    target.deathSaves.failed = Math.max(0, target.deathSaves.failed - hit.lost.deathSaves)
    const killed = caused.some(({ type, who }) => type === 'died' && who === target.id)
    const restored = killed ? hit.hp + hit.lost.hp - target.hp : hit.lost.hp
    changeHp(game, target, { by: Math.max(restored, hit.lost.hp), reason: 'takeBack', memo: hit.memo })
    if (target.hp <= 0 && hit.lost.stable) target.stable = true
    if (target.dead && (killed || target.hp > 0)) revive(game, target)
    tally(game, target.id, landed.by, -hit.taken)
  })
})
