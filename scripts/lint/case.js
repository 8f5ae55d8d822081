// Windows and macOS ignore letter case in file names.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'

const NOT_SOURCE = ['.git', 'node_modules', 'out', 'dist', 'test-results']

/** An import leaves this ending off, so `order.svelte` may mean order.svelte.ts or Order.svelte. */
const MODULE_ENDING = /\.[jt]s$/

/**
 * The pairs of files or folders, at any depth, that those systems would take for each other.
 * @param {string} folder
 * @returns {string[][]}
 */
export function caseClashes(folder) {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !NOT_SOURCE.includes(name))
  const names = entries.map(({ name }) => name)
  const here = names.flatMap((name, index) =>
    names
      .slice(index + 1)
      .filter((other) => clash(name, other))
      .map((other) => [join(folder, name), join(folder, other)]),
  )
  const below = entries.filter((entry) => entry.isDirectory()).flatMap(({ name }) => caseClashes(join(folder, name)))
  return [...here, ...below]
}

/** @param {string[]} names */
function clash(...names) {
  const [one = '', other = ''] = names.map((name) => name.replace(MODULE_ENDING, ''))
  return one !== other && one.toLowerCase() === other.toLowerCase()
}
