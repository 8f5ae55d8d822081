// A saved encounter at the table: its start, and the waves that are still to come.
import { refuse } from '../../../shared/refusal'
import type { Action, Panel, PanelPart } from '../../../shared/views/panel'
import type { Encounter, EncounterRow, Wave } from '../../../shared/views/prep'
import { listed } from '../../../shared/words'
import { atTable, inFight, takesTurns } from '../../core/creatures/roster'
import { carryOut } from '../../core/engine/engine'
import { pauseFight } from '../../core/combat/fights'
import type { World } from '../../core/engine/game'
import { named } from '../../core/engine/line'
import { readDraft } from '../../core/engine/readDraft'
import { encounterOf, prep, prepared } from './prep'
import { bringIn, isAtTable, putAtTable, stagedNow } from './staging'

/** "4 × Goblin, Bugbear" */
export const rosterOf = (world: World, rows: readonly EncounterRow[]): string =>
  rows
    .map(
      ({ name, block, hp }) =>
        `${hp.length > 1 ? `${hp.length} × ` : ''}${name ?? prepared.of(world).blocks[block]?.name}`,
    )
    .join(', ')

const rowsIn = ({ rows }: Encounter, wave: Wave) => rows.filter((row) => row.wave === wave.id)

prep.command('encounter.start', (game, { encounter: id, fight, ask }) => {
  const encounter = encounterOf(game, id)
  if (encounter.rows.length === 0) refuse(`${encounter.name} has no monsters yet.`)
  if (!isAtTable(game, id)) {
    if (fight && inFight(game)) {
      game.notice(
        `${game.state.fight.name || 'The fight that was running'} is paused. Resume it when this one is over.`,
      )
      pauseFight(game)
    }
    const others = atTable(game).filter((one) => one.kind === 'monster' && takesTurns(one.id, game))
    if (others.length > 0 && !inFight(game))
      game.notice(
        `Already at the table, and so in this fight too: ${listed([...new Set(others.map(({ family }) => family))])}.`,
      )
    putAtTable(game, encounter)
  } else if (!fight || inFight(game)) refuse(`${encounter.name} is already at the table.`)
  if (fight) carryOut(game, { type: 'fight.start', name: encounter.name, ask })
})

/** In a fight an encounter outlasts its first monsters: the next wave may come when they are all down. */
const inPlay = (world: World): Encounter[] =>
  Object.keys(stagedNow(world))
    .filter((id) => inFight(world) || isAtTable(world, id))
    .flatMap((id) => readDraft(prepared.of(world).encounters[id]) ?? [])

const wavesToCome = (world: World): { encounter: Encounter; wave: Wave }[] =>
  inPlay(world).flatMap((encounter) =>
    encounter.waves
      .filter((wave) => !stagedNow(world)[encounter.id]?.waves.includes(wave.id) && rowsIn(encounter, wave).length > 0)
      .map((wave) => ({ encounter, wave })),
  )

const waveCame = prep.event<string>('wave', { gm: (name) => `Wave: ${name}` })

prep.command('encounter.bringIn', (game, command) => {
  const { encounter, wave } =
    wavesToCome(game).find(({ encounter, wave }) => encounter.id === command.encounter && wave.id === command.wave) ??
    refuse('That wave is not waiting to come in.')
  waveCame.emit(game, null, wave.name)
  bringIn(game, encounter, wave.id)
})

prep.onCampaign('fightEnded', (game) => {
  for (const id of Object.keys(readDraft(prepared.of(game).staged)))
    if (!(id in game.state.paused)) delete prepared.edit(game).staged[id]
})

function board(world: World): Panel | undefined {
  const coming = wavesToCome(world)
  const notes = inPlay(world).flatMap(({ id, name, notes: text }): PanelPart[] =>
    text.trim() ? [{ part: 'notes', title: name, subject: { on: 'encounter', encounter: id }, text }] : [],
  )
  if (coming.length + notes.length === 0) return undefined
  const isDue = ({ round }: Wave) => round !== null && round <= world.state.fight.round
  const items = coming.map(({ encounter, wave }) => {
    const command = { type: 'encounter.bringIn', encounter: encounter.id, wave: wave.id } as const
    const action: Action = { label: 'Bring in', command, primary: isDue(wave) }
    return {
      title: wave.round === null ? wave.name : `${wave.name}, round ${wave.round}`,
      text: rosterOf(world, rowsIn(encounter, wave)),
      tone: isDue(wave) ? ('warn' as const) : undefined,
      actions: [action],
    }
  })
  return {
    id: 'encounter',
    title: 'Encounter',
    icon: 'beast',
    pinned: true,
    parts: [{ part: 'list', items }, ...notes],
  }
}

prep.contribute({ board })

const encountersOf = (world: World) => Object.values(prepared.of(world).encounters)

prep.verb({
  words: ['encounter', 'enc'],
  usage: 'encounter goblin ambush',
  help: 'Starts a saved encounter.',
  suggest: (world) => encountersOf(world).map(({ name }) => name),
  parse(line) {
    const { id } = named(line, encountersOf(line.world), ({ name }) => name, 'saved encounter')
    return { type: 'encounter.start', encounter: id, fight: true }
  },
})

prep.verb({
  words: ['wave'],
  usage: 'wave',
  help: 'Brings in the encounter’s next wave, or the one that you name.',
  suggest: (world) => wavesToCome(world).map(({ wave }) => wave.name),
  parse(line) {
    const coming = wavesToCome(line.world).slice(0, line.words.length > 0 ? undefined : 1)
    const { encounter, wave } = named(line, coming, ({ wave }) => wave.name, 'waiting wave')
    return { type: 'encounter.bringIn', encounter: encounter.id, wave: wave.id }
  },
})
