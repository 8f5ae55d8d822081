// All of a campaign's notes, as a new folder of Markdown that Obsidian opens.
import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { copyFile, mkdir, writeFile } from 'node:fs/promises'
import { dirname, join, posix } from 'node:path'
import type { Page } from '../../../shared/commands/pages'
import type { NoteSubject } from '../../../shared/commands/prep'
import { linkText, PICTURE, replaceLinks, wordsOf } from '../../../shared/noteLinks'
import { refuse } from '../../../shared/refusal'
import type { Library, World } from '../../core/engine/game'
import { NoteLinks } from '../../features/prep/notebook/links'
import { noteKey, pageOf, pathOf } from '../../features/prep/notebook/notebook'
import { refOf, Targets } from '../../features/prep/notebook/targets'
import { noteOn } from '../../features/prep/notes'
import { discard, move, orRefuse } from '../../store/files'
import type { Images } from '../../store/images'
import { allNotes, withRecap } from '../../views/prep/notes'
import { fileFromPage, fileName } from './frontMatter'

function asPage(world: World, subject: NoteSubject, group: string, title: string): Page {
  if (subject.on === 'page') return pageOf(world, subject.page)
  const rest = { aliases: [], person: false, text: noteOn(world, subject) }
  if (!('session' in subject)) return { ...rest, folder: group, title }
  return { ...rest, folder: 'Sessions', title: `Session ${subject.session}${subject.on === 'recap' ? ' recap' : ''}` }
}

function numbered(name: string, isTaken: (name: string) => boolean): string {
  let free = name
  for (let number = 2; isTaken(free); number++) free = `${name} ${number}`
  return free
}

/** Each file's text, by its path. Some disks do not tell capitals apart, so no two paths differ by those alone. */
function filesOf(world: World, library: Library): Map<string, string> {
  const taken = new Set<string>()
  const notes = allNotes(world)
    .flatMap(({ subject, group, title }) =>
      withRecap(subject).map((part) => ({ subject: part, page: asPage(world, part, group, title) })),
    )
    .filter(({ subject, page }) => subject.on === 'page' || page.text.trim())
    .sort((a, b) => Number(b.subject.on === 'page') - Number(a.subject.on === 'page'))
    .map(({ subject, page }) => {
      const wanted = posix.join(...page.folder.split('/').map(fileName), fileName(page.title))
      const path = numbered(wanted, (name) => taken.has(name.toLowerCase()))
      taken.add(path.toLowerCase())
      return { subject, page, path }
    })
  const moved = new Map(
    notes.flatMap(({ subject, page, path }) => (path === pathOf(page) ? [] : [[noteKey(subject), path]])),
  )
  const targets = new Targets(world, library)
  return new Map(
    notes.map(({ subject, page, path }) => {
      const links = new NoteLinks(targets, subject, page.text)
      const text = replaceLinks(links.text, (link) => {
        const target = links.target(link.name)
        const name = target && moved.get(refOf(target))
        return name && linkText({ ...link, name, label: wordsOf(link) })
      })
      const top = '../'.repeat(path.split('/').length - 1)
      const pictured = text.replace(PICTURE, (_, words, image) => `![${words}](${top}images/${image})`)
      return [`${path}.md`, fileFromPage({ ...page, text: pictured })]
    }),
  )
}

/** The folder is whole or is not there, and never replaces another. */
export async function writeVault(parent: string, world: World, library: Library, images: Images) {
  const files = filesOf(world, library)
  if (files.size === 0) refuse('There are no notes to export yet.')
  const folder = numbered(join(parent, fileName(`${world.state.name} notes`)), existsSync)
  const unfinished = join(parent, `.${randomUUID()}.tmp`)
  const place = async (path: string) => {
    await mkdir(dirname(join(unfinished, path)), { recursive: true })
    return join(unfinished, path)
  }
  await orRefuse('The notes were not exported', async () => {
    try {
      for (const [path, text] of files) await writeFile(await place(path), text)
      for (const image of images.namedIn([...files.values()].join('\n')))
        await copyFile(images.path(image), await place(`images/${image}`))
      await move(unfinished, folder)
    } finally {
      await discard(unfinished)
    }
  })
  return { folder, notes: files.size }
}
