// npm run bench -- [--quick] [--json] [area…]
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { stop } from '../scripts/setup/tools.js'
import { Bench } from './runner/bench'
import { HEADING, median, printed, rounded, type Figure } from './runner/figures'

/** The areas that have the headline figures. */
const HEADLINES = ['play', 'tv', 'phones']

const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean', default: false }, quick: { type: 'boolean', default: false } },
  allowPositionals: true,
})

const others = readdirSync(new URL('.', import.meta.url))
  .flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? [])
  .filter((area) => area !== 'run' && !HEADLINES.includes(area))
const areas = [...HEADLINES, ...others]
const unknown = positionals.find((area) => !areas.includes(area))
if (unknown) stop(`There is no area "${unknown}". The areas are ${areas.join(', ')}.`)

const print = (line: string) => values.json || console.log(line)
const headlines: Record<string, { dom: number; frame: number }> = {}

function report(figure: Figure) {
  const { key, dom, samples } = figure
  if (key && dom) headlines[key] = { dom: rounded(median(dom)), frame: rounded(median(samples)) }
  print(printed(figure))
}

print(`${cpus().length} × ${cpus()[0]?.model}, ${process.platform}, Node ${process.versions.node}\n${HEADING}`)
const asked = positionals.length ? positionals : areas
for (const area of values.json ? HEADLINES : asked) {
  print(`\n${area}`)
  const bench = new Bench({ quick: values.quick, headlinesOnly: values.json }, report)
  try {
    const { default: measure } = await import(`./${area}.ts`)
    await measure(bench)
  } catch (error) {
    console.error(`${area} failed:`, error)
    process.exitCode = 1
  } finally {
    await bench.finish()
  }
}
if (values.json && !process.exitCode) console.log(JSON.stringify(headlines))
