// A creature as players know it.
import { isOut } from '../../../shared/views/gm'
import type { Badge } from '../../../shared/views/panel'
import type { Health, HealthMode, HealthWord, PlayerBadge, PlayerCreature } from '../../../shared/views/player'
import { badgesOf, segmentsOf } from '../../core/creatures/badges'
import { nonlethalOf, blockOf, isCharacter, standingOf } from '../../core/creatures/roster'
import { creatureDisplay, displayState } from '../../features/display/display'
import type { World } from '../../core/engine/game'
import { perCreature, sheetOf } from '../../core/creatures/sheet'
import type { Creature } from '../../core/engine/state'

const SIDES = { pc: 'character', ally: 'ally', monster: 'foe' } as const
/** A bar moves in twentieths, so that its width gives no exact number away. */
const BAR_STEPS = 20
const SAID_BY_STANDING = ['unconscious', 'dying', 'stable']

function healthWord(hp: number, maxHp: number): HealthWord {
  if (hp >= maxHp) return 'Unhurt'
  if (hp > maxHp / 2) return 'Hurt'
  return hp > maxHp / 4 ? 'Bloodied' : 'Near death'
}

function healthOf(creature: Creature, mode: HealthMode, world: World): Health {
  const { hp, tempHp } = creature
  const maxHp = sheetOf(creature, world).maxHp.value
  if (isCharacter(creature)) return { as: 'numbers', hp, maxHp, tempHp }
  if (standingOf(creature, world) !== 'up' || mode === 'none') return { as: 'none' }
  // Blows show whether they are lethal or not: a troll that looked unhurt would give its regeneration away.
  const left = hp - nonlethalOf(creature, world)
  if (mode === 'words') return { as: mode, word: healthWord(left, maxHp) }
  if (mode === 'damage') return { as: mode, damage: maxHp - left }
  if (mode === 'bar')
    return { as: mode, share: Math.ceil((Math.max(0, left) / Math.max(1, maxHp)) * BAR_STEPS) / BAR_STEPS }
  return { as: mode, hp, maxHp, tempHp }
}

/** Sorted, since the order in which they came could hint at their causes. */
export function toldBadges(creature: Creature, world: World): (Badge & { players: string })[] {
  const standing = standingOf(creature, world)
  const isDown = standing === 'dying' || standing === 'stable'
  const told = badgesOf(creature, world).flatMap((badge) => {
    const { players, secret, condition = '' } = badge
    if (!players || (secret && !creature.revealed[secret])) return []
    return isDown && SAID_BY_STANDING.includes(condition) ? [] : { ...badge, players }
  })
  return told.sort((a, b) => Number(a.players > b.players) - Number(a.players < b.players))
}

function marksOf(creature: Creature, world: World): PlayerBadge[] {
  const broken = (segmentsOf(creature, world) ?? [])
    .filter(({ broken }) => broken)
    .map(({ name }): PlayerBadge => ({ label: `${name} broken`, icon: 'beast', tone: 'warn' }))
  const told = toldBadges(creature, world).map(({ players, icon, playersTone: tone }): PlayerBadge => ({
    label: players,
    ...(icon && { icon }),
    ...(tone && { tone }),
  }))
  return [...broken, ...new Map(told.map((mark) => [mark.label, mark])).values()]
}

/** Its stat block's picture would give away what goes under another name. */
const portraitOf = (creature: Creature, world: World): string | undefined =>
  creature.alias !== null && creature.portrait === blockOf(creature, world)?.portrait ? undefined : creature.portrait

function describe(creature: Creature, mode: HealthMode, world: World): PlayerCreature {
  const standing = standingOf(creature, world)
  const out = isOut({ standing })
  const portrait = portraitOf(creature, world)
  const [boost] = isCharacter(creature) ? world.book.contributionsFor('boost', creature) : []
  const savesShown = isCharacter(creature) && standing === 'dying' && world.book.edition.hasDeathSaves
  return {
    id: creature.publicName,
    name: creature.publicName,
    side: SIDES[creature.kind],
    standing,
    health: healthOf(creature, mode, world),
    marks: out ? [] : marksOf(creature, world),
    ...(boost && { boost: { name: boost.name, points: boost.has(creature) } }),
    ...(savesShown && { deathSaves: creature.deathSaves }),
    ...(portrait && { portrait }),
  }
}

const byMode = perCreature((): Partial<Record<HealthMode, PlayerCreature>> => ({}))

/** The same object for as long as the creature is unchanged. */
export function playerCreature(creature: Creature, world: World): PlayerCreature {
  const mode = creatureDisplay.of(creature).health ?? displayState.of(world).health
  return (byMode(creature, world)[mode] ??= describe(creature, mode, world))
}
