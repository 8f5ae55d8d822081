// Files that import each other, however indirectly. Types count. `import()` does not: it is how a screen loads late.
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

const SOURCE = /\.(ts|js|svelte)$/
const RELATIVE_IMPORT = /\b(?:from |import )'(\.[^']*)'/g

/**
 * Circles of imports among the files in these folders, each ending at the file that it began with.
 * @param {string[]} folders
 */
export function importCircles(folders) {
  const files = new Set(
    folders.flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((name) => SOURCE.test(name))
        .map((name) => join(folder, name)),
    ),
  )
  /** @param {string} file */
  const importsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT)].flatMap(([, specifier = '']) => {
      const path = join(dirname(file), specifier)
      return [path, `${path}.ts`, join(path, 'index.ts')].find((candidate) => files.has(candidate)) ?? []
    })

  /** @type {string[][]} */
  const circles = []
  const visited = new Set()
  /** @param {string} file @param {string[]} trail */
  function visit(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file])
    if (visited.has(file)) return
    visited.add(file)
    for (const next of importsOf(file)) visit(next, [...trail, file])
  }
  for (const file of files) visit(file, [])
  return circles
}
