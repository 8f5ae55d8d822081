// A folder of Markdown, such as an Obsidian vault, as pages.
import { readdir, readFile, stat } from 'node:fs/promises'
import { basename, join, posix } from 'node:path'
import { unescape } from 'node:querystring'
import { LIMITS } from '../../../shared/basics'
import { NOTE_LIMITS, type Page } from '../../../shared/commands/pages'
import { linkName, linkText, pictureText, replaceLinks } from '../../../shared/noteLinks'
import { Refusal, refuse } from '../../../shared/refusal'
import { textOf } from '../../import/encoding'
import { orRefuse } from '../../store/files'
import { IMAGE_BYTES, type Images } from '../../store/images'
import { pageFromFile } from './frontMatter'

const MARKDOWN = /\.(?:md|markdown)$/i
const IMAGE = /\.(?:png|jpe?g|webp|gif)$/i
/** `[words](path)` or `![words](<a path> "title")`, but not an address on the web. */
const MARKDOWN_LINK =
  /(!?)\[([^[\]\n]{0,400})\]\((?![a-z][a-z\d+.-]*:)(?:<([^<>\n]{1,1000})>|([^\s()]{1,1000}))(?: "[^"\n]{0,400}")?\)/gi
/** UTF-8 takes no more for a character. */
const BYTES_PER_CHARACTER = 4

const figure = (count: number) => count.toLocaleString('en')
const fold = (path: string) => path.normalize().toLowerCase()

/** With "/" between folders, nearest first. Hidden files and symbolic links are passed over, so nothing outside is read. */
async function filesUnder(root: string): Promise<string[]> {
  const files: string[] = []
  const folders = ['']
  for (const folder of folders) {
    const entries = await readdir(join(root, folder), { withFileTypes: true })
    for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
      if (entry.isDirectory()) folders.push(posix.join(folder, entry.name))
      else if (entry.isFile()) files.push(posix.join(folder, entry.name))
    }
    if (files.length + folders.length > NOTE_LIMITS.importedFiles)
      refuse(`That folder holds over ${figure(NOTE_LIMITS.importedFiles)} files. Choose one inside it.`)
  }
  return files
}

/** Finds a file as Obsidian does: beside the note, from the top, or by its name alone. */
function fileFinder(files: string[]) {
  const byPath = new Map(files.map((file) => [fold(file), file]))
  const byName = new Map(files.toReversed().map((file) => [fold(posix.basename(file)), file]))
  return (path: string, from: string): string | undefined =>
    byPath.get(fold(posix.join(posix.dirname(from), path))) ??
    byPath.get(fold(path)) ??
    byName.get(fold(posix.basename(path)))
}

/** Turns pictures and links to files into our own. `picture` gives the stored name of an image file. */
function relinked(
  text: string,
  find: (path: string) => string | undefined,
  picture: (path: string) => string | undefined,
): string {
  const pageAt = (path: string) => find(MARKDOWN.test(path) ? path : `${path}.md`)?.replace(MARKDOWN, '')
  const fromMarkdown = text.replace(MARKDOWN_LINK, (whole, bang: string, words: string, spaced?: string, bare = '') => {
    const [path = '', heading] = unescape(spaced ?? bare).split('#')
    const image = bang && IMAGE.test(path) && picture(path)
    if (image) return pictureText(image, words)
    const name = MARKDOWN.test(path) && pageAt(path)
    return name ? linkText({ name, heading: heading && `#${linkName(heading)}`, label: words }) : whole
  })
  return replaceLinks(fromMarkdown, (link) => {
    if (IMAGE.test(link.name)) {
      const image = picture(link.name)
      return image && pictureText(image, posix.parse(link.name).name)
    }
    const name = (link.name.includes('/') || MARKDOWN.test(link.name)) && pageAt(link.name)
    return name && name !== link.name ? linkText({ ...link, name }) : undefined
  })
}

export async function readVault(root: string, images: Images) {
  const files = await orRefuse(`${basename(root)} was not read`, () => filesUnder(root))
  const notes = files.filter((file) => MARKDOWN.test(file))
  if (notes.length === 0) refuse(`${basename(root)} has no Markdown files.`)
  if (notes.length > NOTE_LIMITS.pages)
    refuse(`That folder has ${figure(notes.length)} notes, and a campaign holds ${figure(NOTE_LIMITS.pages)} pages.`)

  const problems: string[] = []
  /** One bad file does not hold up the rest. */
  async function tryFile<Value>(file: string, most: number, tooLarge: string, use: (bytes: Buffer) => Value) {
    try {
      const path = join(root, file)
      return await orRefuse('It could not be read', async () =>
        (await stat(path)).size > most ? refuse(tooLarge) : use(await readFile(path)),
      )
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      problems.push(`${file} was left out. ${error.message}`)
      return undefined
    }
  }

  const tooLong = `A page holds ${figure(LIMITS.text)} characters.`
  const texts = new Map<string, string>()
  let total = 0
  for (const file of notes) {
    const text = await tryFile(file, LIMITS.text * BYTES_PER_CHARACTER, tooLong, textOf)
    if (text !== undefined) texts.set(file, text.replace(/\r\n?/g, '\n'))
    total += text?.length ?? 0
    if (total > NOTE_LIMITS.importedText)
      refuse(`Those notes come to over ${figure(NOTE_LIMITS.importedText)} characters. Import a folder at a time.`)
  }

  const find = fileFinder(files)
  const stored = new Map<string, string | undefined>()
  const pages: Page[] = []
  for (const [file, written] of texts) {
    const near = (path: string) => find(path, file)
    const wanted = new Set<string>()
    relinked(written, near, (path) => void wanted.add(path))
    for (const path of wanted) {
      const image = near(path)
      if (!image) problems.push(`${file} shows ${path}, which is not in the folder.`)
      else if (!stored.has(image)) {
        const tooLarge = `A picture can be at most ${IMAGE_BYTES / 2 ** 20} MB.`
        stored.set(image, await tryFile(image, IMAGE_BYTES, tooLarge, (bytes) => images.add(bytes)))
      }
    }
    const { dir, name } = posix.parse(file.normalize())
    const page = pageFromFile(
      name,
      dir,
      relinked(written, near, (path) => stored.get(near(path) ?? '')),
    )
    if (page.text.length > LIMITS.text) problems.push(`${file} was left out. ${tooLong}`)
    else pages.push(page)
  }
  if (pages.length === 0) refuse(problems[0] ?? 'None of the notes could be read.')
  return { pages, problems, pictures: [...stored.values()].filter(Boolean).length }
}
