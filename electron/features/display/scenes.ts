// Scenes, health modes and the turn timer.
import { refuse } from '../../../shared/refusal'
import { HEALTH_MODE_NAMES, HEALTH_MODES, SCENES, type SceneChoice } from '../../../shared/views/player'
import { isCharacter } from '../../core/creatures/roster'
import type { Game, World } from '../../core/engine/game'
import { display, ownShowing, showing } from './display'

export function setScene(game: Game, scene: SceneChoice): void {
  const now = showing.of(game)
  if (now.scene !== scene || now.between) Object.assign(showing.edit(game), { scene, between: false })
}

export const givenScenes = (world: World) => world.book.given('scenes').flatMap(([, scenes]) => scenes(world))

/** Those that have something to show. */
export const scenesOf = (world: World): SceneChoice[] => [
  'follow',
  'card',
  ...(world.state.session > 1 ? (['recap'] as const) : []),
  'party',
  ...givenScenes(world).map(({ name }) => name),
]

function playGoesOn(game: Game): void {
  if (showing.of(game).between) showing.edit(game).between = false
}

display.command('display.scene', (game, { scene }) => {
  if (scene === 'recap' && game.state.session === 1) refuse('There is no earlier game session to recap.')
  if (!scenesOf(game).includes(scene))
    refuse(`Players may not see the ${scene} yet. Reveal it under Players ▸ Secrets.`)
  setScene(game, scene)
})

display.when('fightStarted', (game) => setScene(game, 'follow'))
display.when('sessionEnding', (game) => void Object.assign(showing.edit(game), { scene: 'follow', between: true }))
display.when('elapsed', playGoesOn)
display.on('struck', (game, creature) => (isCharacter(creature) && !creature.hidden ? playGoesOn(game) : undefined))

display.command('display.health', (game, { mode }) => void (showing.edit(game).health = mode))

display.command('display.healthOf', (game, { creatures, mode }) => {
  for (const creature of game.creatures(creatures)) {
    if (isCharacter(creature)) game.notice(`Players always see ${creature.name}’s hit points.`)
    else if (mode === 'campaign') ownShowing.clear(creature)
    else ownShowing.edit(creature).health = mode
  }
})

display.command('display.timer', (game, { seconds }) => void (showing.edit(game).timer = seconds))

const HEALTH_OPTIONS = [
  { value: 'campaign', label: 'As for the campaign' },
  ...HEALTH_MODES.map((value) => ({ value, label: HEALTH_MODE_NAMES[value] })),
]

display.give({
  actions(creature) {
    if (isCharacter(creature)) return []
    const value = ownShowing.of(creature).health ?? 'campaign'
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
