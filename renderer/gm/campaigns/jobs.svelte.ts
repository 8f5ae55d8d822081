// What the welcome screen, the campaigns screen and the banner ask of the store.
import type { InputOf, ReplyOf, RequestName } from '../../../shared/requests'
import { plural } from '../../../shared/words'
import { undoInLibrary } from '../bestiary/library.svelte'
import { ask, go, listen, toast, watch } from '../kit'

class Work {
  /** What is under way, such as "Exporting…". */
  doing = $state('')
}
export const work = new Work()

/** One at a time, so that a double click makes one campaign. */
export async function job<Name extends RequestName>(
  doing: string,
  name: Name,
  input: InputOf<Name>,
): Promise<ReplyOf<Name> | undefined> {
  if (work.doing) return undefined
  work.doing = doing
  try {
    return await ask(name, input)
  } finally {
    work.doing = ''
  }
}

/** As `watch`, and asks again whenever the campaigns change. */
export function watchStore<Name extends 'campaigns.list' | 'backups.list'>(name: Name, input: () => InputOf<Name>) {
  let revision = $state(0)
  $effect(() => listen('campaigns', () => revision++))
  return watch(name, () => (void revision, input()))
}

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
export const dateText = (at: number): string => DATES.format(at)

export async function openCampaign(campaign: string): Promise<void> {
  if ((await job('Opening…', 'campaigns.open', { campaign })) === null) go('play')
}

export async function openSample(): Promise<void> {
  if (await job('Opening…', 'campaigns.sample', {})) go('play')
}

export async function importCampaign(): Promise<void> {
  const imported = await job('Importing…', 'campaigns.import', {})
  if (!imported) return
  toast(`Imported ${imported.name}.`)
  go('play')
}

export async function exportCampaign(campaign?: string): Promise<void> {
  const path = await job('Exporting…', 'campaigns.export', { campaign })
  if (path) toast(`Saved ${path}`)
}

export async function backUp(campaign?: string): Promise<void> {
  if ((await job('Backing up…', 'backups.make', { campaign })) === null) toast('Backed up.')
}

export async function exportLibrary(): Promise<void> {
  const path = await job('Exporting…', 'library.export', {})
  if (path) toast(`Saved ${path}`)
}

export async function importLibrary(): Promise<void> {
  const imported = await job('Importing…', 'library.import', {})
  if (!imported) return
  const { monsters, packs, replaced, ticket } = imported
  const note = replaced > 0 ? `, replacing ${replaced} of yours` : ''
  toast(`Imported ${plural(monsters, 'monster')} and ${plural(packs, 'pack')}${note}.`, {
    action: { label: 'Undo', run: () => undoInLibrary(ticket) },
  })
}
