// A page's title, aliases and kind travel in its file's front matter. All other properties stay in its text.
import { isMap, parseDocument, stringify } from 'yaml'
import { LIMITS } from '../../../shared/basics'
import { NOTE_LIMITS, type Page } from '../../../shared/commands/pages'
import { FRONT_MATTER } from '../../../shared/noteLinks'

const LONGEST_NAME_BYTES = 200

/** A name that Windows, macOS and Linux all take, and that Obsidian can link to. */
export function fileName(title: string): string {
  const letters = [...title.replace(/[\p{Cc}<>:"/\\|?*#^[\]]/gu, '-')]
  while (Buffer.byteLength(letters.join('')) > LONGEST_NAME_BYTES) letters.pop()
  return letters
    .join('')
    .replace(/^\.|[. ]$/g, '_')
    .replace(/^(?:con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$&_')
}

/** Undefined where the text has none, or has something between rules that is not properties. */
function propertiesOf(text: string) {
  const [whole, yaml = ''] = FRONT_MATTER.exec(text) ?? []
  const properties = parseDocument(yaml, { schema: 'failsafe' })
  const isSound = whole !== undefined && properties.errors.length === 0 && isMap(properties.contents)
  return isSound ? { properties, body: text.slice(whole.length) } : undefined
}

function namesIn(value: unknown): string[] {
  const listed = typeof value === 'string' ? value.split(',') : [value].flat()
  return listed.flatMap((one) => (typeof one === 'string' && one.trim().slice(0, LIMITS.name)) || [])
}

/** `stem` is the file's name without its ending. */
export function pageFromFile(stem: string, folder: string, text: string): Page {
  const page: Page = {
    title: stem.trim().slice(0, LIMITS.name) || 'Untitled',
    folder,
    aliases: [],
    person: false,
    text,
  }
  const found = propertiesOf(text)
  if (!found) return page
  const { properties, body } = found
  const take = (key: string): unknown => {
    const value: unknown = JSON.parse(JSON.stringify(properties.get(key) ?? null))
    properties.delete(key)
    return value
  }
  const before = String(properties)
  page.aliases = [...new Set([...namesIn(take('aliases')), ...namesIn(take('alias'))])].slice(0, NOTE_LIMITS.aliases)
  if (properties.get('type') === 'person') page.person = !!take('type')
  const title = properties.get('title')
  if (typeof title === 'string' && title !== stem && title.length <= LIMITS.name && fileName(title) === stem) {
    page.title = String(take('title'))
    page.aliases.unshift(stem)
  }
  if (String(properties) === before) return page
  const isEmpty = isMap(properties.contents) && properties.contents.items.length === 0
  return { ...page, text: isEmpty ? body : `---\n${properties.toString({ lineWidth: 0 })}---\n${body}` }
}

export function fileFromPage({ title, aliases, person, text }: Page): string {
  const own = {
    ...(fileName(title) !== title && { title }),
    ...(aliases.length > 0 && { aliases }),
    ...(person && { type: 'person' }),
  }
  if (Object.keys(own).length === 0) return text
  const found = propertiesOf(text)
  if (!found) return `---\n${stringify(own)}---\n${text}`
  for (const [key, value] of Object.entries(own)) found.properties.set(key, value)
  return `---\n${found.properties.toString({ lineWidth: 0 })}---\n${found.body}`
}
