// For the GM: what the players are being shown, and what they have yet to be told.
import { groupBy } from '../../../shared/collections'
import type { Choices, Secret } from '../../../shared/requests/display'
import { capital } from '../../../shared/words'
import { atTable } from '../../core/creatures/roster'
import { displayState } from '../../features/display/display'
import { openPage } from '../../features/display/pages'
import { scenesOf } from '../../features/display/scenes'
import { statusesOf } from '../../core/creatures/effects'
import type { World } from '../../core/engine/game'
import { publicFamily } from '../../core/creatures/naming'
import type { Creature } from '../../core/engine/state'

/** The causes, mutations, injuries and tags that players have not been told of. */
export function unrevealedOf(creature: Creature, world: World): { secret: string; label: string }[] {
  const secrets = [
    ...world.book.contributionsFor('secrets', creature).flatMap((given) => given(creature, world)),
    ...statusesOf(creature, world).flatMap(({ secret, name }) => (secret ? { secret, label: capital(name) } : [])),
  ]
  return [...groupBy(secrets, ({ secret }) => secret).values()]
    .map(([first]) => first)
    .filter(({ secret }) => !creature.revealed[secret])
}

export function secretsOf(creature: Creature, world: World): Secret[] {
  const { id, name: who } = creature
  if (creature.fogged) return []
  if (creature.hidden)
    return [{ who, label: 'Hidden', reveal: { type: 'creature.hide', creatures: [id], hidden: false } }]
  const secrets = unrevealedOf(creature, world).map(({ secret, label }): Secret => ({
    who,
    label,
    reveal: { type: 'secret.reveal', creatures: [id], secret },
  }))
  if (creature.alias === null && creature.knownAs === undefined) return secrets
  const label = `True name, known as ${publicFamily(creature)}`
  return [{ who, label, reveal: { type: 'creature.edit', creature: id, alias: null } }, ...secrets]
}

export function choicesOf(world: World): Choices {
  const { scene, health, timer, handout, handouts } = displayState.of(world)
  const open = openPage(world)
  return {
    scene,
    paging: open && open.pages > 1 ? { page: open.page, pages: open.pages } : null,
    scenes: scenesOf(world),
    health,
    timer,
    handouts: Object.entries(handouts).map(([id, one]) => ({
      ...one,
      id,
      showing: scene === 'handout' && id === handout,
    })),
    secrets: [
      ...atTable(world).flatMap((creature) => secretsOf(creature, world)),
      ...world.book.contributions('campaignSecrets').flatMap(([, secrets]) => secrets(world)),
    ],
  }
}
