// `npm test`. The window tests spend much of their time waiting, so the other checks run beside them.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants, setPriority } from 'node:os'
import { hasDisplay } from './setup/system.js'
import { inRoot, say, stop } from './setup/tools.js'

const SHARDS = 6

/**
 * @param {string[]} task With its arguments.
 * @param {boolean} aside It keeps its output until the end, and gives way to the window tests unless it is one.
 */
async function check(task, aside) {
  const began = Date.now()
  const child = spawn(process.execPath, [inRoot('scripts', 'run.js'), ...task], { stdio: aside ? 'pipe' : 'inherit' })
  if (task[0] !== 'e2e' && child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL)
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', (text) => (output += text))
  const [status] = await once(child, 'close')
  const name = task.slice(0, 2).join(' ')
  return { name, output, passed: status === 0, seconds: Math.round((Date.now() - began) / 1000) }
}

/** Takes tasks off the lists, until they are empty. @param {boolean} aside @param {string[][][]} lists */
async function work(aside, ...lists) {
  const results = []
  for (const list of lists) for (let task; (task = list.shift()); ) results.push(await check(task, aside))
  return results
}

export async function testEverything() {
  const shards = Array.from({ length: SHARDS }, (_, index) => index + 1)
  const windows = shards.map((shard) => ['e2e', `--shard=${shard}/${SHARDS}`, `--output=test-results/${shard}`])
  // Each shard gets a virtual display of its own. On a real one, two would take the keyboard from each other.
  const others = work(true, [['unit'], ['types'], ['lint']], hasDisplay() ? [] : windows)
  const results = (await Promise.all([work(false, windows), others])).flat()
  for (const { output } of results) process.stdout.write(output)
  for (const { name, passed, seconds } of results) say(`${name} ${passed ? 'passed' : 'FAILED'} in ${seconds} s.`)
  if (results.some(({ passed }) => !passed)) stop('Some checks failed.')
}
