// Saves and checks that the GM calls for.
import type { Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import { tagsIn } from '../../../shared/rollTags'
import { core } from '../engine/core'
import type { Game } from '../engine/game'
import { readDraft } from '../engine/readDraft'
import { tagsThatMatter, testName } from './d20'
import { resolve, rollIfAutomatic } from './resolving'
import { resultOf } from './rolls'

/** No creature ever has this secret revealed. */
const SECRET_ROLL = 'secret-roll'

/** Its result is the line in the log. */
const called = core.roll('called', { run: () => undefined })

/** Each open roll of a group carries the count so far. */
type Tally = { group: Id; what: string; passed: number; failed: number }

const groupRolled = core.event<Tally>('groupRolled', {
  gm: ({ what, passed, failed }) =>
    `The group ${passed >= failed ? 'passed' : 'failed'} its ${what}: ${passed} of ${passed + failed} made it`,
})

function count(game: Game, tally: Tally): void {
  const waiting = Object.values(game.state.due).filter(
    ({ step, data }) => step === 'groupCalled' && (data as Tally).group === tally.group,
  )
  for (const roll of waiting) roll.data = { ...tally }
  if (waiting.length === 0 && tally.passed + tally.failed > 0) groupRolled.emit(game, null, tally)
}

const groupCalled = core.roll<Tally>('groupCalled', {
  run(game, _, { passed }, tally) {
    count(game, passed ? { ...tally, passed: tally.passed + 1 } : { ...tally, failed: tally.failed + 1 })
  },
  waived: (game, _, tally) => count(game, tally),
})

/** Nobody is offered points to spend, since the offer would tell of the roll. */
function rollSecretly(game: Game): void {
  for (const { id, secret } of Object.values(readDraft(game.state.due))) {
    const roll = secret === SECRET_ROLL && readDraft(game.state.due[id])
    if (!roll) continue
    rollIfAutomatic(game, roll)
    const open = readDraft(game.state.due[id])
    if (open?.held) resolve(game, open, resultOf(open, game.creature(open.creature), open.held, game))
  }
}

core.command('roll.call', (game, { creatures, roll, ability, dc, why = '', tags, now, group, secret, ...more }) => {
  if (group && dc === undefined) refuse('A group check needs a DC.')
  const skill = more.skill?.toLowerCase()
  const what = testName({ roll, ability, skill }, game.book.edition)
  const tally = group && { group: game.newId('g'), what, passed: 0, failed: 0 }
  for (const creature of game.creatures(creatures)) {
    const about = tags ?? tagsIn(why, roll, tagsThatMatter(creature, roll, game))
    const hidden = secret && { now: true, secret: SECRET_ROLL, why: why || 'in secret' }
    const spec = { kind: roll, ability, skill, dc, why, now, tags: [...about, 'called'], ...hidden }
    if (tally) groupCalled.ask(game, creature, { ...spec, note: 'group check: half must pass' }, { ...tally })
    else called.ask(game, creature, spec, null)
  }
  if (secret) rollSecretly(game)
})
