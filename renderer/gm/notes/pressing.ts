// What pressing something in a note does.
import { LIMITS } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'
import { kindIn, passageOf, withoutKind } from '../../../shared/noteLinks'
import type { WrittenRoll } from '../../../shared/noteRolls'
import type { LinkTarget } from '../../../shared/views/notes'
import { startEncounter } from '../encounters/building.svelte'
import { ask, go, openReference, partyRows, run, toast, view } from '../kit'
import { showRoll } from '../side/report.svelte'
import type { Press } from './editor/host'
import { createPage, reading } from './reading.svelte'

async function show(command: Command): Promise<void> {
  if (!(await run(command))) return
  const status = await ask('display.status', {})
  const action = { label: 'Open it', run: () => ask('display.open', { open: true }) }
  if (status?.open === false) toast('The players’ window is closed.', { action })
}

async function use({ kind, id }: LinkTarget): Promise<void> {
  if (kind === 'encounter') await startEncounter(id, 'fight')
  else if (kind === 'handout') await show({ type: 'handout.show', handout: id })
  else showRoll(await run({ type: 'table.roll', table: id }))
}

/** While a creature is in the middle, Play has no place for it. */
function showOpenPage(): void {
  if (view.focus) go('notes')
}

async function follow({ name, heading, target }: Extract<Press, { on: 'link' }>, folder: string): Promise<void> {
  if (!target) {
    const kind = kindIn(name) ?? 'page'
    if (kind !== 'page') return toast(`There is no ${kind} called “${withoutKind(name)}”.`, { tone: 'warn' })
    const path = withoutKind(name).split('/')
    const title = (path.pop() ?? '').slice(0, LIMITS.name)
    await createPage({ title, folder: path.join('/') || folder })
    return showOpenPage()
  }
  const { kind, id } = target
  if (kind === 'page') {
    reading.open(`page:${id}`, heading)
    showOpenPage()
  } else if (kind === 'encounter') go('encounters', id)
  else if (kind === 'monster' || kind === 'spell') openReference(`${kind}:${id}`)
  else if (kind === 'table') await use(target)
  else await peek(id)
}

/** Only its own button shows a handout to players. */
async function peek(id: string): Promise<void> {
  const handout = (await ask('display.choices', {}))?.handouts.find((one) => one.id === id)
  if (handout) toast(`${handout.title}: ${handout.text.slice(0, LIMITS.name * 2) || 'a picture'}`)
}

async function roll(written: WrittenRoll): Promise<void> {
  if ('dice' in written) return showRoll(await run({ type: 'dice.roll', dice: written.dice }))
  const creatures = partyRows().map(({ id }) => id)
  if (creatures.length === 0) return toast('Nobody is here to roll. Add a character first.', { tone: 'warn' })
  const outcome = await run({ type: 'roll.call', creatures, ...written.call })
  if (written.call.secret) showRoll(outcome)
  else if (outcome) go('play')
}

/** A page that a link makes goes in `folder`. */
export function press(pressed: Press, folder: string): Promise<void> {
  switch (pressed.on) {
    case 'link':
      return follow(pressed, folder)
    case 'use':
      return use(pressed.target)
    case 'roll':
      return roll(pressed.roll)
    case 'quote':
      return show({ type: 'passage.show', ...passageOf(pressed.text) })
  }
}
