import page from '../../../docs/rules/intoxication.md?raw'
import { listed } from '../../../shared/words'
import type { World } from '../../core/engine/game'
import { pageEntry } from '../page'
import { boardOf } from './board'
import { effectsOf } from './effects'
import { badgesOf, deedsOf, panelOf } from './panel'
import { phoneGauges, phoneOptions } from './phone'
import { drinker, intoxication, REF, thresholdOf } from './rule'
import { substancesOf, TABLES } from './tables'
import { sleepOffFeat } from './feat'
import { followHangover, soberByRest } from './sobering'
import { followThreshold } from './drinking'

export { intoxication }

intoxication.contribute({
  effects: effectsOf,
  badges: badgesOf,
  actions: deedsOf,
  panel: panelOf,
  board: boardOf,
  phoneGauges,
  phoneOptions,
  facts: (creature, world) => {
    if (!creature || !world.book.isOn(intoxication.id)) return {}
    const { stage, points, feat, hangover } = drinker.of(creature)
    const threshold = thresholdOf(creature, world)
    return { intoxication: { stage, points, threshold, feat: feat?.name, hangover: hangover !== undefined } }
  },
  hazards: [intoxication.id],
  tables: TABLES,
  reference: [pageEntry(REF, page)],
})

const namesIn = (world: World) => substancesOf(world).map(({ name }) => name.toLowerCase())

intoxication.verb({
  words: ['drink'],
  usage: 'drink strong @jim',
  help: 'One unit, of a strength or of your own substance. “drink 3 diluted strong” is three; “drink again” repeats the round.',
  suggest: (world) => [...namesIn(world), 'diluted', 'again'],
  parse: (line) => {
    if (line.flag('again')) return { type: 'drink.again' }
    const names = namesIn(line.world)
    const name = line.choice(names)
    const [diluted, units] = [line.flag('diluted'), line.number()]
    const substance = substancesOf(line.world)[names.lastIndexOf(name ?? '')] ?? line.lacks(listed(names, 'or'))
    return { type: 'drink', creatures: line.ids(), substance: substance.id, diluted, units }
  },
})

const ROLLS = {
  stumble: 'balance',
  stagger: 'direction',
  carouse: 'carouse',
  clarity: 'clarity',
  boon: 'boon',
} as const
const ROLL_WORDS = Object.keys(ROLLS) as (keyof typeof ROLLS)[]

intoxication.verb({
  words: ['drunk'],
  usage: 'drunk carouse @jim',
  help: 'Calls for a roll: stumble, stagger, carouse, clarity or boon. “drunk stage 2 points 3 wild 10” sets those numbers.',
  suggest: () => [...ROLL_WORDS, 'stage', 'points', 'wild'],
  parse: (line) => {
    const word = line.choice(ROLL_WORDS)
    if (word) return line.ids().map((creature) => ({ type: 'drink.roll', creature, roll: ROLLS[word] }))
    const [stage, wildMagic, typed] = [line.numberField('stage'), line.numberField('wild'), line.field('points')]
    if ((stage ?? wildMagic ?? typed) === undefined)
      line.lacks(listed([...ROLL_WORDS, 'stage', 'points', 'wild'], 'or'))
    const points = typed === undefined ? undefined : Number(typed)
    return line.ids().map((creature) => ({ type: 'drink.set', creature, stage, points, wildMagic }))
  },
})

intoxication.verb({
  words: ['sober'],
  usage: 'sober @jim',
  help: 'Clears points and stages at once. “sober feat” and “sober hangover” end only those.',
  suggest: () => ['feat', 'hangover'],
  parse: (line) => ({ type: 'drink.end', creatures: line.ids(), what: line.choice(['feat', 'hangover']) ?? 'all' }),
})

intoxication.onCreature('rested', sleepOffFeat, soberByRest)
intoxication.onCreature('sheetChanged', followHangover, followThreshold)
