// Counting what happened to each character over many trials.
import type { Forecast, Odds, Question } from '../../shared/requests/forecast'
import { everyone, isPresent } from '../core/creatures/roster'
import type { World } from '../core/engine/game'
import { died, healed, hpSet } from '../core/combat/health'
import { hitLanded } from '../core/combat/hits'
import { rolled, type Rolled } from '../core/rolls/rolls'
import { sheetOf } from '../core/creatures/sheet'
import type { Campaign, Creature, GameEvent } from '../core/engine/state'
import { worldOf } from '../table/table'
import { kindOf } from '../views/story'
import { trialDice } from './dice'
import { isSkip, trialsOf } from './trial'

const CHART_STEPS = 24
const MOST_CREATURES = 12

interface Fate {
  involved: boolean
  firstRoll?: string
  fails: boolean
  harm: boolean
  dies: boolean
  hp: number[]
}

const hpAfter = (event: GameEvent): number | undefined =>
  died.read(event) ? 0 : (hitLanded.read(event) ?? healed.read(event) ?? hpSet.read(event))?.hp

const rollText = ({ dc, what, why }: Rolled): string => `DC ${dc} ${what}${why && ` (${why})`}`

/** Each step has the least that it held, or a night's sleep would hide the day's harm. */
function courseOf(start: number, events: GameEvent[], from: number, seconds: number): number[] {
  const course = [start]
  let hp = start
  let next = 0
  for (let step = 1; step <= CHART_STEPS; step++) {
    let least = hp
    for (let event = events[next]; event && event.at <= from + (seconds * step) / CHART_STEPS; event = events[++next]) {
      hp = hpAfter(event) ?? hp
      least = Math.min(least, hp)
    }
    course.push(Math.max(0, least))
  }
  return course
}

function oddsOf(creature: Creature, fates: Fate[], world: World): Odds {
  const share = (key: 'fails' | 'harm' | 'dies') => fates.filter((fate) => fate[key]).length / fates.length
  const hp = Array.from({ length: CHART_STEPS + 1 }, (_, step) => {
    const sorted = fates.map((fate) => fate.hp[step] ?? 0).sort((a, b) => a - b)
    const at = (part: number) => sorted[Math.floor(part * sorted.length)] ?? 0
    return { low: at(0.1), middle: at(0.5), high: at(0.9) }
  })
  const maxHp = Math.max(sheetOf(creature, world).maxHp.value, ...hp.map(({ high }) => high))
  return {
    id: creature.id,
    name: creature.name,
    fails: share('fails'),
    firstRoll: fates.find((fate) => fate.firstRoll)?.firstRoll,
    harm: share('harm'),
    dies: share('dies'),
    maxHp,
    hp,
  }
}

/** The same campaign and question give the same forecast. */
export class Forecaster {
  trials = 0
  private seconds = 0
  private readonly world: World
  private readonly dice = trialDice(133)
  private readonly play: ReturnType<typeof trialsOf>
  private readonly fates: Map<Creature, Fate[]>

  constructor(
    campaign: Campaign,
    private readonly question: Question,
  ) {
    this.play = trialsOf(campaign, question)
    this.world = worldOf(campaign)
    const named = JSON.stringify(question.commands)
    const followed = everyone(this.world).filter(
      (one) => isPresent(one) && (one.kind !== 'monster' || named.includes(`"${one.id}"`)),
    )
    this.fates = new Map(followed.slice(0, MOST_CREATURES).map((creature) => [creature, []]))
  }

  tryOnce(): void {
    const { staying, state, events } = this.play(this.dice.next().value)
    const from = this.world.state.clock
    this.seconds = state.clock - from
    this.trials++
    for (const [creature, fates] of this.fates) {
      const own = events.filter(({ who }) => who === creature.id)
      const tests = own.flatMap((event) => rolled.read(event) ?? []).filter(({ dc }) => dc !== undefined)
      // Several units of drink bring the same save several times.
      const atOnce = own
        .flatMap((event) => (event.at === from && rolled.read(event)) || [])
        .filter(({ why }) => why === tests[0]?.why)
      fates.push({
        involved: isSkip(this.question) || staying.includes(creature.id) || own.some(({ at }) => at === from),
        firstRoll: isSkip(this.question) ? undefined : tests[0] && rollText(tests[0]),
        fails: (isSkip(this.question) ? tests : [...tests.slice(0, 1), ...atOnce]).some(({ passed }) => !passed),
        harm: own.some((event) => kindOf(event, this.world)?.lasting?.(event.data)),
        dies: !!state.creatures[creature.id]?.dead,
        hp: courseOf(creature.hp, own, from, this.seconds),
      })
    }
  }

  forecast(done: boolean): Forecast {
    const involved = [...this.fates].filter(([, fates]) => fates.some((fate) => fate.involved))
    const creatures = involved.map(([creature, fates]) => oddsOf(creature, fates, this.world))
    return { seconds: this.seconds, trials: this.trials, done, creatures }
  }
}
