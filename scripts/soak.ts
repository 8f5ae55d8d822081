// npm run soak -- [--quick] [--store KILLS] [--app KILLS]
import { parseArgs } from 'node:util'
import { stop } from './setup/tools.js'
import { soakApp } from './soak/app'
import { soakStore } from './soak/store'
import { Tally } from './soak/tally'

const { values } = parseArgs({
  options: { quick: { type: 'boolean' }, store: { type: 'string' }, app: { type: 'string' } },
})
const full = values.store || values.app ? { store: 0, app: 0 } : { store: 1000, app: 100 }
const usual = values.quick ? { store: 0, app: 25 } : full

const tallies: Tally[] = []
for (const [name, soak] of [
  ['store', soakStore],
  ['app', soakApp],
] as const) {
  const wanted = Number(values[name] ?? usual[name])
  if (!Number.isInteger(wanted) || wanted < 0) stop(`--${name} takes a number of kills.`)
  if (wanted === 0) continue
  const tally = new Tally(name, wanted)
  tallies.push(tally)
  await soak(tally)
  console.log(tally.summary)
}

const total = (count: 'kills' | 'losses') => tallies.reduce((sum, tally) => sum + tally[count], 0)
console.log(`${total('kills')} kills, ${total('losses')} losses`)
process.exitCode = total('losses') > 0 ? 1 : 0
