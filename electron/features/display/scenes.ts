// Scenes, health modes and the turn timer.
import { refuse } from '../../../shared/refusal'
import { HEALTH_MODE_NAMES, HEALTH_MODES, SCENES, type SceneChoice } from '../../../shared/views/player'
import { isCharacter } from '../../core/creatures/roster'
import type { Game, World } from '../../core/engine/game'
import { display, creatureDisplay, displayState } from './display'
import type { CampaignHook, CreatureHook } from '../../core/engine/rule'

export function setScene(game: Game, scene: SceneChoice): void {
  const now = displayState.of(game)
  if (now.scene !== scene || now.between) Object.assign(displayState.edit(game), { scene, between: false })
}

export const ruleScenes = (world: World) => world.book.contributions('scenes').flatMap(([, scenes]) => scenes(world))

/** Those that have something to show. */
export const scenesOf = (world: World): SceneChoice[] => [
  'follow',
  'card',
  ...(world.state.session > 1 ? (['recap'] as const) : []),
  'party',
  ...ruleScenes(world).map(({ name }) => name),
]

function playGoesOn(game: Game): void {
  if (displayState.of(game).between) displayState.edit(game).between = false
}

display.command('display.scene', (game, { scene }) => {
  if (scene === 'recap' && game.state.session === 1) refuse('There is no earlier game session to recap.')
  if (!scenesOf(game).includes(scene))
    refuse(`Players may not see the ${scene} yet. Reveal it under Players ▸ Secrets.`)
  if (scene === 'recap' && displayState.of(game).scene !== scene)
    displayState.edit(game).recapShown = { session: game.state.session }
  setScene(game, scene)
})

display.onCampaign('fightStarted', (game) => setScene(game, 'follow'))
export const showNeutralCard: CampaignHook<'sessionEnding'> = (game) =>
  void Object.assign(displayState.edit(game), { scene: 'follow', between: true })
display.onCampaign('elapsed', playGoesOn)
export const resumeOnHit: CreatureHook<'struck'> = (game, creature) =>
  isCharacter(creature) && !creature.hidden ? playGoesOn(game) : undefined

display.command('display.health', (game, { mode }) => void (displayState.edit(game).health = mode))

display.command('display.healthOf', (game, { creatures, mode }) => {
  for (const creature of game.creatures(creatures)) {
    if (isCharacter(creature)) game.notice(`Players always see ${creature.name}’s hit points.`)
    else if (mode === 'campaign') creatureDisplay.clear(creature)
    else creatureDisplay.edit(creature).health = mode
  }
})

display.command('display.timer', (game, { seconds }) => void (displayState.edit(game).timer = seconds))

const HEALTH_OPTIONS = [
  { value: 'campaign', label: 'As for the campaign' },
  ...HEALTH_MODES.map((value) => ({ value, label: HEALTH_MODE_NAMES[value] })),
]

display.contribute({
  actions(creature) {
    if (isCharacter(creature)) return []
    const value = creatureDisplay.of(creature).health ?? 'campaign'
    return [
      {
        label: 'Health that players see',
        rare: true,
        command: { type: 'display.healthOf', creatures: [creature.id] },
        fields: [{ name: 'mode', label: 'Show', input: 'choice', options: HEALTH_OPTIONS, value }],
      },
    ]
  },
})

display.verb({
  words: ['scene'],
  usage: 'scene recap',
  help: 'What the players’ window shows: follow, card, recap, party or meter',
  suggest: () => SCENES,
  parse: (line) => ({ type: 'display.scene', scene: line.oneOf(SCENES) }),
})

display.verb({
  words: ['health'],
  usage: 'health bar @hulk',
  help: 'How players see a monster’s health; with “all”, every monster’s',
  suggest: () => [...HEALTH_MODES, 'campaign', 'all'],
  parse(line) {
    if (line.flag('all') || line.someTargets().length === 0)
      return { type: 'display.health', mode: line.oneOf(HEALTH_MODES) }
    return { type: 'display.healthOf', creatures: line.ids(), mode: line.oneOf([...HEALTH_MODES, 'campaign']) }
  },
})

display.verb({
  words: ['timer'],
  usage: 'timer 90s',
  help: 'Counts down each character’s turn in the players’ window, or “timer off”',
  suggest: () => ['30s', '1m', '2m', 'off'],
  parse: (line) => ({
    type: 'display.timer',
    seconds: line.flag('off') ? null : (line.duration() ?? line.number() ?? line.lacks('a time such as 90s, or off')),
  }),
})
