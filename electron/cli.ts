// The same rules without a window. Standard output holds JSON alone.
import { parseArgs } from 'node:util'
import { Refusal, refuse } from '../shared/refusal'
import { srd } from './store/bestiary'

const USAGE =
  'Write “play FILE” to run a script, with “--with PATH” for your own monsters; or “import FILE” to read its creatures.'

async function playFile(path: string, extras: string[]): Promise<void> {
  const { printPlay } = await import('./service/play-file')
  if (extras.length === 0) return printPlay(path, srd)
  const { libraryWith } = await import('./import/library')
  await printPlay(path, await libraryWith(extras, srd, console.error))
}

async function importFile(path: string): Promise<void> {
  const { printImport } = await import('./import/cli')
  console.log(await printImport(path, srd))
}

function readArguments() {
  try {
    return parseArgs({ options: { with: { type: 'string', multiple: true, default: [] } }, allowPositionals: true })
  } catch {
    return refuse(USAGE)
  }
}

// A reader such as `head` may stop listening.
process.stdout.on('error', () => process.exit())

try {
  const { positionals, values } = readArguments()
  const [verb = '', path, ...extra] = positionals
  if (!path || extra.length > 0) refuse(USAGE)
  if (verb.toLowerCase() === 'play') await playFile(path, values.with)
  else if (verb.toLowerCase() === 'import' && values.with.length === 0) await importFile(path)
  else refuse(USAGE)
} catch (error) {
  console.error(error instanceof Refusal ? error.message : error)
  process.exitCode = 1
}
