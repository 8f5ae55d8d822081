import { chapterName, type Block, type Chapter, type Summary, type SummaryLine } from '../../../../shared/views/summary'
import { listed, meterText } from '../../../../shared/words'
import { courseBlocks, courseText, meterBlocks } from './charts'
import { proseToMarkdown } from './prose'
import { GM_ONLY, NOTHING_YET, oneLine, tookText } from './words'

/** Escapes what CommonMark, GitHub or Obsidian would read as markup: tags, maths, comments, highlights, bare links. */
export const text = (words: string): string =>
  oneLine(words)
    .replace(/[\\`*_[\]<>|#~=$%&^@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/^(\d*)([-+]|(?<=\d)[.)])/, '$1\\$2')

const item = ({ when, text: words }: SummaryLine) => `- ${when ? `**${text(when)}:** ` : ''}${text(words)}`
const row = (cells: (string | number)[]) => `| ${cells.join(' | ')} |`

function block(one: Block): string {
  switch (one.type) {
    case 'lines':
      return one.lines.map(item).join('\n')
    case 'prose':
      return proseToMarkdown(one.text)
    case 'fighters':
      return [
        row(['Who', 'Through the fight', 'Hit points', 'Dealt', 'Took']),
        row([':--', ':--', '--:', '--:', '--:']),
        ...one.rows.map(({ name, course, most = 1, dealt, took }) =>
          row([
            text(name),
            course ? courseBlocks(course, most, one.rounds) : '',
            course ? courseText(course) : '',
            dealt || '–',
            tookText(took),
          ]),
        ),
      ].join('\n')
    case 'meter':
      return `The meter by game session: ${meterBlocks(one.points)} ${meterText(one.points.at(-1)?.value ?? 0)}`
    case 'carried':
      return one.rows
        .flatMap(({ name, state, items }) => [
          `- **${text(name)}:** ${text(state)}`,
          ...items.map((own) => `    - ${text(own.text)}${own.when ? ` (${text(own.when)})` : ''}`),
        ])
        .join('\n')
  }
}

function chapter(one: Chapter, depth: number, campaign?: string): string[] {
  const heading = (level: number, words: string) => `${'#'.repeat(depth + level)} ${text(words)}`
  const about = [campaign, one.dates, one.cast.length > 0 && `With ${listed(one.cast)}`].filter(Boolean).join(' · ')
  const sections = one.sections.flatMap(({ title, lead, blocks }) => [
    title && heading(1, title),
    text(lead ?? ''),
    ...blocks.map(block),
  ])
  return [heading(0, chapterName(one)), text(about), ...(sections.length > 0 ? sections : [NOTHING_YET])]
}

export function toMarkdown({ campaign, audience, chronicle, chapters }: Summary): string {
  // Obsidian's properties. They hold no names, since it reads links in them.
  const session = chronicle ? [] : [`session: ${chapters[0]?.session}`]
  const properties = [
    '---',
    ...session,
    `audience: ${audience}`,
    `tags: [${chronicle ? 'chronicle' : 'session-summary'}]`,
    '---',
  ]
  const parts = [
    properties.join('\n'),
    audience === 'gm' ? `> [!warning] ${GM_ONLY}` : '',
    chronicle ? `# The chronicle of ${text(campaign)}` : '',
    ...chapters.flatMap((one) => (chronicle ? chapter(one, 2) : chapter(one, 1, campaign))),
  ]
  return `${parts.filter(Boolean).join('\n\n')}\n`
}
