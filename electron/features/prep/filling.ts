// Choosing monsters that bring an encounter to a difficulty.
import { groupBy, oncePer } from '../../../shared/collections'
import { refuse } from '../../../shared/refusal'
import type { StatBlock } from '../../../shared/statblock'
import { monstersToChoose } from '../../core/creatures/namesakes'
import type { Game } from '../../core/engine/game'
import { difficultyOf } from './difficulty'

const MOST_ALIKE = 8
/** How far from its mark a difficulty may lie. The hardest has no upper end, and the easiest of 2024 no lower one. */
const LEEWAY = 0.3

/** Its type and its tags: "humanoid", "goblinoid". */
const kindsOf = ({ type, tags }: StatBlock): string[] =>
  [type.startsWith('swarm') ? 'swarm' : type, ...tags.toLowerCase().split(/, */)].filter(
    (kind) => kind && !kind.startsWith('any '),
  )

const isFoe = ({ cr, character }: StatBlock) => !!cr && !character

export const monsterKinds = oncePer((monsters: readonly StatBlock[]) =>
  [...new Set(monsters.filter(isFoe).flatMap(kindsOf))].sort(),
)

interface Wanted {
  /** One of the edition's marks. */
  difficulty: string
  kind?: string
  /** The CR of each foe that is there already. */
  present: number[]
  levels: number[]
}

/** Several alike, or a leader with weaker followers. */
export function monstersToFill(game: Game, { difficulty, kind, present, levels }: Wanted) {
  const rate = (added: number[]) => difficultyOf(game.book.edition.id, [...present, ...added], levels)
  const marks = rate([1])?.marks ?? refuse('There is no party to rate it for.')
  const mark = marks.find(({ label }) => label === difficulty) ?? refuse(`“${difficulty}” is not a difficulty here.`)
  const fits = (added: number[]) => {
    const rated = rate(added)
    return rated?.label === difficulty && Math.abs(rated.value - mark.at) <= LEEWAY * mark.at
  }
  if (fits([]) || (rate([])?.value ?? 0) >= mark.at) refuse(`It is already ${rate([])?.label.toLowerCase()}.`)

  const pick = <Item>(items: Item[]) => items[game.roll(`1d${Math.min(items.length, 1000)}`) - 1] as Item
  const foes = monstersToChoose(game, game.deps.library).filter(
    (block) => isFoe(block) && (!kind || kindsOf(block).includes(kind)),
  )
  const byRating = groupBy(foes, ({ cr }) => cr ?? 0)
  const counts = Array.from({ length: MOST_ALIKE }, (_, index) => index + 1)
  let leaders = [...byRating.keys()].filter((cr) => (rate([cr])?.value ?? 0) <= (1 + LEEWAY) * mark.at)
  while (leaders.length > 0) {
    const leader = pick(leaders)
    const followers = [...byRating.keys()].filter((cr) => cr < leader)
    const bands = [
      ...counts.map((count) => [{ cr: leader, count }]),
      ...followers.flatMap((cr) =>
        counts.map((count) => [
          { cr: leader, count: 1 },
          { cr, count },
        ]),
      ),
    ].filter((band) => fits(band.flatMap(({ cr, count }) => Array<number>(count).fill(cr))))
    if (bands.length > 0) return pick(bands).map(({ cr, count }) => ({ block: pick(byRating.get(cr) ?? []).id, count }))
    leaders = leaders.filter((cr) => cr !== leader)
  }
  return refuse(
    `The bestiary has no ${kind ? `${kind} ` : ''}monsters that make it ${difficulty.toLowerCase()} for this party.`,
  )
}
