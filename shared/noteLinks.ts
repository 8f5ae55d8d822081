// How a note writes links and pictures. It is Obsidian's way, so that a folder of notes can go back and forth.

export const LINK_KINDS = ['page', 'encounter', 'handout', 'table', 'monster', 'spell'] as const
export type LinkKind = (typeof LINK_KINDS)[number]

/** `[[Name]]`, `[[Name#Heading]]` or `[[Name|label]]`. In a Markdown table the bar has a backslash. */
const LINK = /!?\[\[([^[\]|#\n]{1,400}?)(#[^[\]|\n]{0,400}?)?(?:\\?\|([^[\]\n]{0,400}))?\]\]/g

/** A stored picture. One from anywhere else stays as its text, since the app uses no network. */
export const PICTURE = /!\[([^[\]\n]{0,400})\]\(images\/([0-9a-f]{32}\.(?:png|jpg|webp|gif))\)/g

/** The properties at the head of a file, between two rules. */
export const FRONT_MATTER = /^---\n([^]*?\n)??---[ \t]*(?:\n|$)/

export interface WrittenLink {
  from: number
  to: number
  name: string
  /** With its `#`, or empty. */
  heading: string
  label?: string
}

export const linksIn = (text: string): WrittenLink[] =>
  [...text.matchAll(LINK)].map(({ 0: whole, 1: name = '', 2: heading = '', 3: label, index }) => ({
    from: index,
    to: index + whole.length,
    name: name.trim(),
    heading,
    label,
  }))

/** A title as a link can hold it. */
export const linkName = (title: string): string => title.replace(/[[\]|#\s]+/g, ' ').trim()

/** The same for every spelling of one name. The brackets make it safe as an object's key. */
export const linkKey = (name: string): string => `[${linkName(name).normalize().toLowerCase()}]`

export const kindIn = (name: string): LinkKind | undefined => LINK_KINDS.find((kind) => name.startsWith(`${kind}:`))

/** "Goblin", from "monster:Goblin". */
export const withoutKind = (name: string): string => (kindIn(name) ? name.slice(name.indexOf(':') + 1).trim() : name)

/** What the link reads as. */
export const wordsOf = ({ name, label }: WrittenLink): string => label || withoutKind(name).replace(/^.*\/(?=\S)/, '')

export const linkText = ({ name, heading = '', label }: Pick<WrittenLink, 'name'> & Partial<WrittenLink>): string =>
  `[[${name}${heading}${label ? `|${label}` : ''}]]`

export const pictureText = (image: string, words = ''): string => `![${linkName(words)}](images/${image})`

/** A link for which `replace` gives undefined stays as it is. */
export function replaceLinks(text: string, replace: (link: WrittenLink) => string | undefined): string {
  let [done, result] = [0, '']
  for (const link of linksIn(text)) {
    result += text.slice(done, link.from) + (replace(link) ?? text.slice(link.from, link.to))
    done = link.to
  }
  return result + text.slice(done)
}

/** For a reader outside the notes: a link is only its words, and never what it leads to. */
export const withoutLinks = (text: string): string => replaceLinks(text, wordsOf).replace(PICTURE, '')

/** What players get of a quoted passage. Obsidian's `%%comments%%` and the tag of a callout stay behind. */
export function passageOf(quote: string): { text: string; image?: string } {
  const bare = quote
    .replace(/^[ \t]*(?:>[ \t]?)+/gm, '')
    .replace(/%%[^]*?(?:%%|$)|<!--[^]*?(?:-->|$)/g, '')
    .replace(/^\[![\w-]+\][+-]?.*/gm, '')
  const [picture] = bare.matchAll(PICTURE)
  return { text: withoutLinks(bare).trim(), image: picture?.[2] }
}
