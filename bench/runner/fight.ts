import { setTimeout as sleep } from 'node:timers/promises'
import type { Leadscreen } from '../../e2e/launch'
import { srd } from '../../electron/store/bestiary'
import type { Bench } from './bench'

export const PARTY = ['Mara', 'Joe', 'Ines', 'Tuck']

export const AFFLICTIONS = [
  'expose heavy @party',
  'expose heavy @party',
  // A rolled injury could knock someone out.
  'injure limp @mara',
  'injure limp @joe',
  'injure broken arm right @ines',
  'injure broken arm left @tuck',
  'cond poisoned @party',
]

/** A party that is irradiated, injured and poisoned. */
export const AFFLICTED = [
  'rolls auto',
  ...PARTY.map((name) => `pc ${name} level 5 hp 400 ac 15 con 12`),
  ...AFFLICTIONS,
]

/** An Element 133 campaign with that party, after these lines. */
export async function openAfflicted(bench: Bench, ...lines: string[]): Promise<Leadscreen> {
  const app = await bench.launch()
  await app.ask('campaigns.create', { name: 'Benchmark', preset: 'element-133' })
  await app.run(...AFFLICTED, ...lines)
  return app
}

/** A running fight of that party and SRD monsters, each of another kind so that no rows fold together. */
export async function openFight(bench: Bench, combatants: number): Promise<Leadscreen> {
  const app = await openAfflicted(bench)
  await startFight(app, combatants)
  return app
}

export async function startFight(app: Leadscreen, combatants: number): Promise<void> {
  const kinds = srd.monsters().filter(({ hp }) => hp >= 10)
  const count = combatants - PARTY.length
  const blocks = Array.from({ length: count }, (_, index) => kinds[Math.floor((index * kinds.length) / count)]!.id)
  await app.ask('play.run', { commands: blocks.map((block) => ({ type: 'creature.add', block })) })
  await app.run('start')
  await app.gm.locator('li[aria-current]').waitFor()
}

export async function openPlayers(app: Leadscreen) {
  await app.ask('display.open', { open: true })
  const player = await app.player()
  await player.getByText(/round/i).first().waitFor()
  return player
}

/** The snapshot is written after a lull of three seconds. */
export const turnAndSnapshot = (app: Leadscreen): Promise<void> => app.run('next').then(() => sleep(3100))
