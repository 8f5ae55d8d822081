// What a fight leaves: its XP and its encounters' treasure. They wait until the GM hands them out, or leaves them.
import type { Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import type { ListItem } from '../../../shared/views/panel'
import { figure } from '../../../shared/words'
import { fightEnded } from '../../core/combat/fights'
import { stillHere } from '../../core/creatures/roster'
import { carryOut } from '../../core/engine/engine'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { CampaignHook } from '../../core/engine/rule'
import { encounterOf, prepared } from '../prep/prep'
import { giveXp } from './experience'
import { hoard, MILESTONES, rewards, usesMilestones, type Spoils } from './rule'
import { gainTreasure } from './treasure'

const spoilsOf = (world: World): Spoils[] => readDraft(hoard.of(world).spoils)

export const offerSpoils: CampaignHook<'fightEnded'> = (game) => {
  const { fight = '', name = '', xp = 0, heroes = [] } = game.events.map(fightEnded.read).findLast(Boolean) ?? {}
  const { staged, encounters } = readDraft(prepared.of(game))
  if (xp > 0 && heroes.length > 0 && !usesMilestones(game)) addXp(game, name, xp, heroes)
  for (const id of Object.keys(staged[fight] ?? {})) {
    const { name: from = '', treasure, treasureGiven } = encounters[id] ?? {}
    if (!treasure || treasureGiven) continue
    withdrawTreasure(game, id)
    hoard.edit(game).spoils.push({ id: game.newId('x'), from, treasure, encounter: id })
  }
}

function withdrawTreasure(game: Game, encounter: Id): void {
  hoard.edit(game).spoils = spoilsOf(game).filter((one) => !('encounter' in one && one.encounter === encounter))
}

function giveTreasure(game: Game, treasure: string, from: Id = ''): void {
  gainTreasure(game, treasure)
  withdrawTreasure(game, from)
  const encounter = prepared.edit(game).encounters[from]
  if (encounter) encounter.treasureGiven = true
}

rewards.command('spoils.giveNow', (game, { encounter: id }) => {
  const { name, treasure } = encounterOf(game, id)
  giveTreasure(game, treasure || refuse(`${name} has no treasure.`), id)
})

/** Fights of the same characters add up, so a GM who gives XP at the evening's end has one line and not a pile. */
function addXp(game: Game, from: string, xp: number, heroes: Id[]): void {
  const { spoils } = hoard.edit(game)
  const roster = (ids: Id[]) => ids.toSorted().join()
  const earlier = spoils.find((one) => 'xp' in one && roster(one.heroes) === roster(heroes))
  if (earlier && 'xp' in earlier) Object.assign(earlier, { from: 'several fights', xp: earlier.xp + xp })
  else spoils.push({ id: game.newId('x'), from, xp, heroes })
}

function claim(game: Game, id: Id): Spoils {
  const spoils = spoilsOf(game).find((one) => one.id === id) ?? refuse('That reward has already been settled.')
  hoard.edit(game).spoils = spoilsOf(game).filter((one) => one.id !== id)
  return spoils
}

rewards.command('spoils.take', (game, { spoils: id, creatures, xp, treasure }) => {
  const spoils = claim(game, id)
  if ('treasure' in spoils) return giveTreasure(game, treasure ?? spoils.treasure, spoils.encounter)
  const heroes = creatures ?? stillHere(game, spoils.heroes)
  if (heroes.length === 0) refuse('None of those who fought is left. Pick who shares it.')
  giveXp(game, heroes, Math.floor((xp ?? spoils.xp) / heroes.length))
})

rewards.command('spoils.leave', (game, { spoils, milestones }) => {
  claim(game, spoils)
  if (!milestones) return
  carryOut(game, { type: 'switch.set', switch: MILESTONES, on: true })
  game.notice('Fights no longer offer XP. Milestones are on the Party screen, and the switch is in Settings.')
})

function itemOf(spoils: Spoils, world: World): ListItem {
  const take = { type: 'spoils.take' as const, spoils: spoils.id }
  const leave = { type: 'spoils.leave' as const, spoils: spoils.id }
  if ('treasure' in spoils)
    return {
      title: `Treasure of ${spoils.from}`,
      text: spoils.treasure,
      actions: [
        { label: 'Take it', command: take, primary: true },
        {
          label: 'Take some…',
          command: take,
          fields: [{ name: 'treasure', label: 'What they take', input: 'text', value: spoils.treasure }],
        },
        { label: 'Leave it', command: leave },
      ],
    }
  const heroes = stillHere(world, spoils.heroes)
  return {
    title: `${figure(spoils.xp)} XP${spoils.from ? ` for ${spoils.from}` : ''}`,
    actions: [
      {
        label: `Give ${figure(Math.floor(spoils.xp / Math.max(1, heroes.length)))} each`,
        command: take,
        primary: true,
      },
      {
        label: 'Share…',
        command: take,
        fields: [
          { name: 'xp', label: 'XP in all', input: 'number', value: spoils.xp, min: 0 },
          { name: 'creatures', label: 'Among', input: 'creatures', value: heroes },
        ],
      },
      { label: 'Give none', command: leave, rare: true },
      { label: 'We use milestones', command: { ...leave, milestones: true }, rare: true },
    ],
  }
}

export const spoilsItems = (world: World): ListItem[] =>
  spoilsOf(world)
    .filter((one) => 'treasure' in one || !usesMilestones(world))
    .map((one) => itemOf(one, world))
