// A fight, told by its turning points.
import { dateText } from '../../../shared/calendar'
import type { Id } from '../../../shared/basics'
import { groupBy } from '../../../shared/collections'
import type { Section, SummaryLine } from '../../../shared/views/summary'
import { listed, plural, unnumbered } from '../../../shared/words'
import { hiddenSet, staged } from '../../core/creatures/creatureCommands'
import { arrived } from '../../core/creatures/creatures'
import { fightEnded, fightPaused, fightStarted } from '../../core/combat/fights'
import { died, dropped, healed } from '../../core/combat/health'
import { hitLanded } from '../../core/combat/hits'
import type { GameEvent } from '../../core/engine/state'
import { roundBegan } from '../../core/combat/turns'
import { calendarOf } from '../../features/schedule/calendar'
import type { Story } from '../player/eventsForAudience'
import { kindOf } from '../story'
import { amountOf, fightersOf, type Round } from './fighters'
import { countOf, mergeLines, namesText, eventLines, type EventLine } from './lines'

function roundsIn(events: GameEvent[]): Round[] {
  // A fight that was taken up again begins in a round that began earlier.
  const next = events.map(roundBegan.read).find(Boolean)?.round
  const known = events.map((event) => fightStarted.read(event)?.round ?? fightEnded.read(event)?.rounds).find(Boolean)
  const first = next === undefined ? (known ?? 1) : Math.max(1, next - 1)
  const rounds: Round[] = [{ number: first, events: [] }]
  for (const event of events) {
    const number = roundBegan.read(event)?.round ?? 0
    if (number > first) rounds.push({ number, events: [] })
    rounds.at(-1)?.events.push(event)
  }
  return rounds
}

/** Those whom the event brings before the reader. */
function entering(event: GameEvent, { gm, knows }: Story): Id[] {
  const fighters = fightStarted.read(event)?.fighters.filter(({ hidden }) => gm || !hidden)
  const appears = hiddenSet.read(event)?.hidden === false || staged.read(event)?.on
  const ids = fighters?.map(({ id }) => id) ?? arrived.read(event)?.ids ?? (appears && event.who ? [event.who] : [])
  return ids.filter((id) => knows(id))
}

function hardestBlow(events: GameEvent[], story: Story): GameEvent | undefined {
  const force = (event: GameEvent) => {
    const hit = hitLanded.read(event)
    return hit && event.who ? amountOf(hit, event.who, story) : 0
  }
  const blows = events.filter(force)
  return blows.length > 2 ? blows.reduce((best, event) => (force(event) > force(best) ? event : best)) : undefined
}

function blowText(event: GameEvent, hardest: boolean, story: Story): string | undefined {
  const hit = hitLanded.read(event)
  if (!hit || !event.who || !(hardest || hit.critical)) return undefined
  const [who, amount] = [story.name(event.who), amountOf(hit, event.who, story)]
  const blow = hit.critical ? 'a critical hit' : 'the hardest blow of the fight'
  const rest = `${amount} damage${hardest && hit.critical ? ', the hardest blow of the fight' : ''}`
  return event.by ? `${story.name(event.by)} dealt ${who} ${blow}: ${rest}` : `${who} took ${blow}: ${rest}`
}

function turningPoints(rounds: Round[], story: Story): SummaryLine[] {
  const events = rounds.flatMap((round) => round.events)
  const hardest = hardestBlow(events, story)
  const attackers = new Map(events.map(({ id, by }) => [id, by]))
  const isFoe = ({ who }: GameEvent) => story.cast(who ?? '')?.kind === 'monster'
  const killerOf = (event: GameEvent) => attackers.get(event.cause ?? 0)
  const down = new Set<Id | undefined>()

  return rounds.flatMap(({ number, events: inRound }) => {
    const when = `Round ${number}`
    const felled = groupBy(
      inRound.filter((event) => died.read(event) && isFoe(event)),
      killerOf,
    )
    const lines = inRound.flatMap((event): EventLine[] => {
      const who = story.name(event.who ?? '')
      const say = (text: string | undefined, tone?: SummaryLine['tone']) =>
        text ? eventLines(event, when, story, text).map((line) => ({ ...line, tone })) : []
      if (hitLanded.read(event)) return say(blowText(event, event === hardest, story))
      if (died.read(event) && isFoe(event)) {
        const killer = killerOf(event)
        const together = felled.get(killer) ?? []
        if (together[0] !== event) return []
        const names = namesText([...new Set(together.map((one) => story.name(one.who ?? '')))])
        return say(killer ? `${story.name(killer)} felled ${names}` : `${names} fell`, 'good')
      }
      if (dropped.read(event) !== undefined) return (down.add(event.who), say(`${who} went down`, 'bad'))
      if (healed.read(event)?.amount && down.delete(event.who)) return say(`${who} got back up`, 'good')
      if (staged.read(event)?.on === false) return say(`${who} left the fight`)
      const come = event.who ? entering(event, story).map(story.name) : []
      if (come.length > 0)
        return say(`${namesText(come)} ${hiddenSet.read(event) ? 'appeared' : 'joined the fight'}`, 'warn')
      const kind = kindOf(event, story.world)
      return kind?.moment || died.read(event) || (kind?.topic && isFoe(event)) ? eventLines(event, when, story) : []
    })
    return mergeLines(lines)
  })
}

const isPaused = (events: GameEvent[]): boolean => events.slice(-1).some(fightPaused.read)

function leadOf(events: GameEvent[], rounds: Round[], foes: Id[], story: Story): string {
  const ended = events.map(fightEnded.read).find(Boolean)
  const last = rounds.at(-1)?.number ?? 1
  const fallen = new Set(events.filter(died.read).map(({ who }) => who))
  const beaten = foes.filter((id) => fallen.has(id)).length
  const paused = isPaused(events)
  const all = ['The foe fell', 'Both foes fell'][foes.length - 1] ?? `All ${foes.length} foes fell`
  return [
    dateText(events[0]?.at ?? 0, calendarOf(story.world)),
    ended ? `It took ${plural(last, 'round')}` : `It ${paused ? 'broke off' : 'stands'} in round ${last}`,
    beaten > 0 && (beaten === foes.length ? all : `${beaten} of ${foes.length} foes fell`),
    // Experience comes from challenge ratings, which players are not shown.
    story.gm && ended?.xp && `${ended.xp.toLocaleString('en')} XP, ${ended.each.toLocaleString('en')} each`,
  ]
    .filter(Boolean)
    .map((sentence) => `${sentence}.`)
    .join(' ')
}

function foesText(foes: Id[], story: Story): string {
  const kinds = [...groupBy(foes.map(story.name), unnumbered)].map(([kind, names]) =>
    names.length > 1 ? countOf(names.length, kind) : names[0],
  )
  return listed(kinds.length > 3 ? [...kinds.slice(0, 2), 'others'] : kinds)
}

function titleOf(events: GameEvent[], foes: Id[], story: Story): string {
  // The GM's name for a fight can say what is really in it.
  const named =
    story.gm && events.map((event) => fightStarted.read(event) ?? fightEnded.read(event)).find(Boolean)?.name
  if (named || foes.length === 0) return named || 'A fight'
  return `The fight with ${foesText(foes, story)}`
}

/** "The party fought Pump Hulk and 6 Ghouls, and won" */
function outlineOf(events: GameEvent[], foes: Id[], story: Story): string {
  const fallen = new Set(events.filter(died.read).map(({ who }) => who))
  const fled = new Set(events.filter((event) => staged.read(event)?.on === false).map(({ who }) => who))
  const standing = foes.filter((id) => !fallen.has(id))
  const fought = foes.length > 0 ? `The party fought ${foesText(foes, story)}` : 'The party came to blows'
  if (isPaused(events)) return `${fought}, until the fight broke off`
  if (!events.some(fightEnded.read)) return `${fought}, and the fight is not over`
  if (foes.length === 0 || standing.some((id) => !fled.has(id))) return fought
  return standing.length === 0 ? `${fought}, and won` : `${fought}, and held the field`
}

function fightSection(events: GameEvent[], place: number, story: Story): Section {
  const key = `fight${place}`
  const rounds = roundsIn(events)
  const struck = (event: GameEvent) => (hitLanded.read(event) ? [event.who ?? [], event.by ?? []].flat() : [])
  const here = [...new Set(events.flatMap((event) => [...entering(event, story), ...struck(event)]))]
  const foes = here.filter((id) => story.cast(id)?.kind === 'monster')
  return {
    key,
    kind: 'fight',
    title: titleOf(events, foes, story),
    lead: leadOf(events, rounds, foes, story),
    outline: outlineOf(events, foes, story),
    beat: events[0] && { order: events[0].id, at: events[0].at, major: true },
    blocks: [
      {
        type: 'fighters',
        rounds: [rounds[0]?.number ?? 1, rounds.at(-1)?.number ?? 1],
        rows: fightersOf(rounds, here, key, story),
      },
      { type: 'lines', lines: turningPoints(rounds, story) },
    ],
  }
}

export function fightSections(story: Story): Section[] {
  const fights = groupBy(story.events, (event) => story.fightOf.get(event))
  return [...fights].flatMap(([place, events]) =>
    place === undefined ? [] : fightSection(events, place, story.asOf(events.at(-1) ?? events[0])),
  )
}
