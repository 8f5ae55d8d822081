// What the GM does in both worlds. A command that can hold a secret gets a move here, which uses `secret` for it.
import { DAY, HOUR, type Id } from '../../../../shared/basics'
import { blankStatBlock } from '../../../../shared/blank'
import type { Command } from '../../../../shared/commands'
import { everyone, inFight, isCharacter, party } from '../../../core/creatures/roster'
import { displayState } from '../../../features/display/display'
import { hitLanded } from '../../../core/combat/hits'
import { isKnownToPlayers } from '../../../features/display/publicNames'
import { atlas } from '../../../features/map/maps'
import { encounterOf } from '../../../features/prep/prep'
import type { Creature } from '../../../core/engine/state'
import { randomCommand } from '../../../script/random'
import { seenMap } from '../map'
import { CONFIDANT } from './viewers'
import type { SecretWorld } from './world'

export type Move = (world: SecretWorld) => unknown

const GOBLIN = 'srd:goblin'
const IMPOSTOR = 'impostor'
const picture = (letter: string) => `${letter.repeat(32)}.png`
const disguise = (w: SecretWorld) => w.pick(['Stranger', 'Old man', 'Goblin']) ?? ''
const isImpostor = ({ stats }: Creature) => stats.hp > 1000

function onOne(
  which: (creature: Creature, w: SecretWorld) => boolean,
  act: (w: SecretWorld, one: Creature) => unknown,
) {
  return (w: SecretWorld) => {
    const one = w.pick(everyone(w.common).filter((creature) => which(creature, w)))
    return one && act(w, one)
  }
}
const onMonster = (act: (w: SecretWorld, one: Creature) => unknown) => onOne((one) => !isCharacter(one), act)

/** It has so many hit points that it is never more than Hurt, whichever number is true. */
function writeImpostor(w: SecretWorld): void {
  const hidesHealth = displayState.of(w.common).health === 'none'
  w.bestiary.set(IMPOSTOR, {
    ...blankStatBlock(IMPOSTOR, w.secret('Troll', 'Vampire')),
    hp: w.secret(5000, 7000),
    ac: w.secret(12, 19),
    defenses: hidesHealth ? w.secret([], [{ kind: 'resist', type: 'fire' }]) : [],
    portrait: picture(w.pick(w.secret(['a', 'b'], ['c', 'd'])) ?? ''),
  })
}

function arrive(w: SecretWorld): void {
  const heroes = everyone(w.common).filter(isCharacter).length
  const name = heroes === 1 ? CONFIDANT : `Hero ${String.fromCharCode(65 + w.die(25))}${heroes}`
  if (party(w.common).length < 3) return void w.run({ type: 'creature.create', kind: 'pc', name, stats: { hp: 70 } })
  const arrival = { count: w.die(2), hidden: w.die(4) === 1, kind: w.die(6) === 1 ? 'ally' : 'monster' } as const
  if (w.die(2) === 1) return void w.run({ type: 'creature.add', block: GOBLIN, ...arrival })
  writeImpostor(w)
  w.run({ type: 'creature.add', block: IMPOSTOR, alias: disguise(w), ...arrival })
}

/** The public moves that would tell a secret, or cannot be made alike in both worlds. */
const UNLIKE = ['feature.use', 'display.healthOf', 'switch.set', 'alignment.reveal']
/** Their squares are drawn from the map's size, which is a secret. `mapMoves.ts` has its own. */
const ANYWHERE_ON_MAP = ['map.move', 'map.put', 'map.fog', 'map.addWalls']

/** Its token would go there, and see it. */
const entersSecretRoom = (command: Command, { common }: SecretWorld) =>
  'zone' in command && String(command.zone) in atlas.of(common).shapes

export function anyMove(w: SecretWorld): void {
  const command = randomCommand(w.common, w.die, w.table.events().filter(hitLanded.read))
  if (command.type === 'creature.create' || command.type === 'creature.add') arrive(w)
  else if (![...UNLIKE, ...ANYWHERE_ON_MAP].includes(command.type) && !entersSecretRoom(command, w)) w.run(command)
  // With few hit points, a secret resistance would decide whether it falls, which players do see.
  for (const { id, hp, stats, dead } of everyone(w.common).filter(isImpostor))
    if (!dead && hp > 0 && hp < 1000) w.run({ type: 'hp.set', creature: id, hp: stats.hp })
}

/** The second world has one more goblin, set up between two others, whom players never get to see. */
function withUnseenGoblin(w: SecretWorld): void {
  if (inFight(w.common)) return
  const add = () => w.run({ type: 'creature.add', block: GOBLIN, initiative: w.die(20) })
  add()
  const [initiative, fate] = [w.die(20), w.die(4)]
  const creatures = w.isFirst ? [] : w.run({ type: 'creature.add', block: GOBLIN, initiative })
  add()
  if (creatures.length === 0) return
  for (const id of creatures) w.extras.add(id)
  const fates: Command[] = [
    { type: 'creature.stage', creatures, on: false },
    { type: 'creature.absent', creatures, absent: true },
    { type: 'creature.remove', creatures },
  ]
  w.run(fates[fate - 1] ?? { type: 'creature.hide', creatures, hidden: true })
}

function withLurker(w: SecretWorld): void {
  const initiative = w.die(20)
  if (w.isFirst || !inFight(w.common)) return
  for (const id of w.run({ type: 'creature.add', block: GOBLIN, hidden: true, initiative })) w.extras.add(id)
}

/** They leave with their fight, since one that stayed would draw an initiative die from the others. */
export function clearExtras(w: SecretWorld): void {
  const { order, initiative } = w.table.world.state.fight
  const creatures = everyone(w.table.world)
    .filter(({ id, waiting }) => w.extras.has(id) && (waiting || (order.includes(id) && !(id in initiative))))
    .map(({ id }) => id)
  if (creatures.length > 0) w.run({ type: 'creature.remove', creatures })
}

/** In the first world the builder is done before the monsters are put at the table; in the second, after. */
function startEncounter(w: SecretWorld): void {
  if (inFight(w.common)) return
  const encounter = `e${w.die(1_000_000)}`
  writeImpostor(w)
  w.run(
    { type: 'encounter.create', encounter, name: w.secret('Troll bridge', 'The crypt') },
    { type: 'encounter.add', encounter, block: IMPOSTOR },
    { type: 'encounter.add', encounter, block: GOBLIN, count: 2 },
  )
  const [impostor = '', goblins = ''] = encounterOf(w.common, encounter).rows.map(({ id }) => id)
  const place: Command = { type: 'encounter.start', encounter, fight: false }
  const build: Command[] = [
    { type: 'encounter.row', encounter, row: impostor, alias: disguise(w) },
    { type: 'encounter.row', encounter, row: goblins, name: w.secret('Spy', 'Snik'), hidden: w.die(3) === 1 },
  ]
  for (const command of w.secret([...build, place], [place, ...build])) w.run(command)
  w.run({ type: 'encounter.start', encounter, fight: true })
}

const isAway = (one: Creature, { common }: SecretWorld) =>
  !isCharacter(one) &&
  !seenMap(common)?.spaces.has(one.id) &&
  (one.hidden || !common.state.fight.order.includes(one.id) || (one.kind === 'monster' && !inFight(common)))

const edit = (w: SecretWorld, creature: Id, changes: { name?: string; alias?: string | null; notes?: string }) =>
  w.run({ type: 'creature.edit', creature, ...changes })

/** Its name, its bonus and its DC differ. They are so high that it comes out alike. */
function useSecretFeature(w: SecretWorld, victim: Creature): void {
  const name = w.secret('Troll’s Grasp', 'Vampire’s Kiss')
  const text =
    `Melee Weapon Attack: +${w.secret(31, 32)} to hit, reach 5 ft., one target. Hit: 1 piercing damage, and the target is ` +
    `grappled (escape DC ${w.secret(41, 42)}), and it must succeed on a DC ${w.secret(61, 62)} Wisdom saving throw or ` +
    `have its speed halved for 1 minute. It dreams of ${w.secret('bridges', 'bats')}.`
  const block = { ...blankStatBlock('lurker', w.secret('Troll', 'Vampire')), hp: 5000 }
  const features = [{ section: 'action' as const, name, text }]
  const [creature = ''] = w.run({
    type: 'creature.add',
    block: { ...block, features },
    alias: 'Stranger',
    initiative: 1,
  })
  const targets = [{ creature: victim.id }]
  w.run({ type: 'feature.use', creature, feature: name, targets })
}

export const SECRET_MOVES: Record<string, Move> = {
  arrive,
  withUnseenGoblin,
  withLurker,
  startEncounter,
  useFeature: onOne(isCharacter, useSecretFeature),
  rename: onMonster((w, { id }) => edit(w, id, { name: w.secret('Doppelganger spy', 'Grik 2') })),
  disguise: onMonster((w, { id }) => edit(w, id, { alias: disguise(w) })),
  tellTrueName: onOne(
    (one) => !isCharacter(one) && !isImpostor(one),
    (w, { id }) => edit(w, id, { name: 'Redcap', alias: null }),
  ),
  disguiseWhileAway: onOne(
    (one, w) => isAway(one, w) && isKnownToPlayers(w.common, one),
    (w, { id }) => [w.secret('Beggar', 'Queen'), 'Stranger'].map((alias) => edit(w, id, { alias })),
  ),
  harmWhileAway: onOne(
    (one, w) => isAway(one, w) && isImpostor(one) && !one.dead,
    (w, { id }) => w.run({ type: 'damage', targets: [{ creature: id }], damage: [{ dice: w.secret('1', '2') }] }),
  ),
  hide: onMonster((w, { id, hidden }) => w.run({ type: 'creature.hide', creatures: [id], hidden: !hidden })),
  flee: onMonster((w, { id }) => w.run({ type: 'creature.stage', creatures: [id], on: w.die(3) === 1 })),
  kill: onMonster((w, { id }) => w.run({ type: 'life.set', creatures: [id], to: 'dead' })),
  changeSide: onMonster((w, { id, kind }) =>
    w.run({ type: 'creature.edit', creature: id, kind: kind === 'ally' ? 'monster' : 'ally' }),
  ),
  updateFromBestiary: onOne(
    isImpostor,
    (w, { id }) => (writeImpostor(w), w.run({ type: 'creature.refresh', creature: id })),
  ),
  tag: onOne(
    () => true,
    (w, { id }) => w.run({ type: 'status.add', creatures: [id], name: w.secret('cursed', 'marked'), rounds: 1 }),
  ),
  // The two last equally long in every edition, since players do see concentration end.
  cast: onMonster((w, { id }) =>
    w.run({ type: 'spell.cast', creature: id, spell: w.secret('Fly', 'Shield of Faith'), targets: [] }),
  ),
  summon: onMonster((w, { id }) => w.run({ type: 'creature.summon', owner: id, block: GOBLIN, seconds: 12 })),
  aura: onMonster((w, { id }) =>
    w.run({ type: 'aura.save', bearer: id, name: w.secret('Glow', 'Stench'), radius: w.secret(5, 30) }),
  ),
  callForSave: onOne(isCharacter, (w, { id }) =>
    w.run({
      type: 'roll.call',
      creatures: [id],
      roll: 'save',
      ability: 'wis',
      dc: w.secret(60, 70),
      why: w.secret('Charm', 'Fear'),
    }),
  ),
  notes: onMonster((w, { id }) => {
    const text = w.secret('The mayor did it', 'The butler did it')
    edit(w, id, { notes: text })
    w.run({ type: 'note.write', subject: { on: 'session', session: w.common.state.session }, text })
  }),
  page(w) {
    const [page, title] = [`page ${w.die(1000)}`, w.secret('Strahd', 'Azalin')]
    w.run({ type: 'page.create', page, title, text: w.secret('He lies', 'He waits') })
    w.run({ type: 'page.open', page })
    const text = `You met [[${title}|a stranger]].`
    w.run({ type: 'note.write', subject: { on: 'recap', session: w.common.state.session }, text })
  },
  secretCheck: onOne(isCharacter, (w, { id }) => {
    const [skill, dc] = [w.secret('insight', 'perception'), w.secret(0, 70)]
    w.run({ type: 'roll.call', creatures: [id], roll: 'check', ability: 'wis', skill, dc, secret: true })
  }),
  confide: onOne(
    ({ name }) => name === CONFIDANT,
    (w, { id }) => w.run({ type: 'phone.note', creatures: [id], text: w.secret('Trust him', 'Run') }),
  ),
  secretlyLonger: onOne(isCharacter, (w, { id }) => {
    const deafen = { type: 'status.add' as const, creatures: [id], name: 'deafened' }
    w.run({ ...deafen, seconds: 4000 * 6 }, { ...deafen, seconds: w.secret(3000, 3500) * DAY, secret: true })
  }),
  askFromPhone: onOne(isCharacter, (w, { id }) => {
    const targets = [w.pick(everyone(w.common))?.id ?? id]
    w.run({ type: 'phone.ask', creature: id, wish: { kind: 'heal', targets, amount: 1 }, text: 'Healing' })
  }),
  zone: (w) => w.run({ type: 'zone.save', name: `${w.secret('Vault', 'Pit')} ${w.die(1000)}`, levels: {} }),
  // Players see the clock stop, so an event's time is a secret only while it is far off.
  schedule(w) {
    const near = { seconds: 6 * w.die(100), every: w.die(3) === 1 ? 4 * HOUR : undefined }
    const when = w.die(2) === 1 ? near : { seconds: w.secret(3000, 3500) * DAY }
    w.run({ type: 'event.save', name: w.secret('The ritual ends', 'The dam bursts'), ...when })
  },
  showCountdown: (w) => w.run({ type: 'event.save', name: 'Dawn', seconds: HOUR * w.die(30), shown: true }),
  verdict: (w) =>
    w.run({ type: 'alignment.verdict', verdict: w.secret('good', 'evil'), note: w.secret('Mercy', 'Arson') }),
  startOrEndFight: (w) =>
    w.run(inFight(w.common) ? { type: 'fight.end' } : { type: 'fight.start', name: w.secret('Ambush', 'Trap') }),
  stepBack(w) {
    w.run({ type: 'turn.next' })
    for (let steps = w.die(3); steps > 0; steps--) w.run({ type: 'turn.previous' })
  },
  endSession: (w) => w.die(3) === 1 && w.run({ type: 'session.end' }),
}
