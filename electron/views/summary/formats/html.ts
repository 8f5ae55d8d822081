import {
  chapterName,
  type Block,
  type Chapter,
  type FighterRow,
  type Optional,
  type Section,
  type Summary,
  type SummaryLine,
} from '../../../../shared/views/summary'
import { listed } from '../../../../shared/words'
import { courseSvg, courseText, meterSvg, roundMarks } from './charts'
import { escapeHtml as text, proseToHtml } from './prose'
import { STYLE } from './style'
import { GM_ONLY, NOTHING_YET, titleOf, tookText } from './words'

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"

const each = <Item>(items: readonly Item[], write: (item: Item, index: number) => string) => items.map(write).join('')

/** Only a preview's lines have keys, and so a box to leave them out with. */
const keep = ({ key, leftOut }: Optional, what: string): string =>
  key
    ? `<input type="checkbox" data-key="${text(key)}" aria-label="Keep: ${text(what)}"${leftOut ? '' : ' checked'}>`
    : ''

function lines(all: SummaryLine[]): string {
  const item = (line: SummaryLine, index: number) => {
    const again = line.when === all[index - 1]?.when && !all[index - 1]?.leftOut
    const when = line.when ? `<span class="when${again ? ' again' : ''}">${text(line.when)}</span> ` : ''
    return `<li class="${line.tone ?? 'plain'}">${keep(line, line.text)}${when}<span class="what">${text(line.text)}</span></li>`
  }
  return `<ul class="lines">${each(all, item)}</ul>`
}

function fighters(rows: FighterRow[], rounds: [number, number]): string {
  const axis = each(roundMarks(rounds), ({ round, left }) => `<span style="left:${left}%">${round}</span>`)
  const row = ({ course, most = 1, ...one }: FighterRow) =>
    `<tr class="${one.foe ? 'foe' : 'friend'}"><th scope="row">${keep(one, one.name)}${text(one.name)}</th>` +
    `<td class="chart">${course ? courseSvg(course, most, rounds) : ''}</td>` +
    `<td class="number">${course ? courseText(course) : ''}</td>` +
    `<td class="number">${one.dealt || '–'}</td><td class="number">${tookText(one.took)}</td></tr>`
  return (
    `<table class="fighters"><thead><tr><th class="round">Round</th><th class="axis"><div>${axis}</div></th>` +
    `<th class="number">Hit points</th><th class="number">Dealt</th><th class="number">Took</th></tr></thead>` +
    `<tbody>${each(rows, row)}</tbody></table>`
  )
}

function block(one: Block): string {
  switch (one.type) {
    case 'lines':
      return lines(one.lines)
    case 'prose':
      return `<div class="prose">${proseToHtml(one.text)}</div>`
    case 'fighters':
      return fighters(one.rows, one.rounds)
    case 'meter':
      return `<figure>${keep(one, 'the meter’s chart')}${meterSvg(one.points)}</figure>`
    case 'carried':
      return `<div class="carried">${each(one.rows, (row) => {
        const items = each(row.items, (item) => {
          const when = item.when ? ` <span class="due">${text(item.when)}</span>` : ''
          return `<li>${keep(item, item.text)}${text(item.text)}${when}</li>`
        })
        return `<div>${keep(row, row.name)}<h3>${text(row.name)}</h3><p>${text(row.state)}</p>${items && `<ul>${items}</ul>`}</div>`
      })}</div>`
  }
}

function section(one: Section): string {
  const heading = one.title && `${keep(one, one.title)}<h2>${text(one.title)}</h2>`
  const lead = one.lead ? `<p class="lead">${text(one.lead)}</p>` : ''
  return `<section class="${one.kind}">${heading}${lead}${each(one.blocks, block)}</section>\n`
}

const masthead = (kicker: string, title: string, under: string[], secret: boolean) =>
  `<header><p class="kicker">${text(kicker)}${secret ? `<b>${GM_ONLY}</b>` : ''}</p><h1>${text(title)}</h1>` +
  `${each(under.filter(Boolean), (line) => `<p class="under">${text(line)}</p>`)}</header>\n`

function chapter(one: Chapter, { campaign, audience }: Summary): string {
  const kicker = one.title ? `${campaign} · Session ${one.session}` : campaign
  const under = [one.dates, one.cast.length ? `With ${listed(one.cast)}` : '']
  return (
    `<article id="session-${one.session}">${masthead(kicker, one.title || chapterName(one), under, audience === 'gm')}` +
    `${each(one.sections, section) || `<p class="lead">${NOTHING_YET}</p>`}</article>\n`
  )
}

function contents({ campaign, audience, chapters }: Summary): string {
  const entry = (one: Chapter) =>
    `<li><a href="#session-${one.session}">${text(chapterName(one))}</a> <span class="due">${text(one.dates)}</span></li>`
  return `<nav>${masthead('The chronicle of', campaign, [], audience === 'gm')}<ul>${each(chapters, entry)}</ul></nav>\n`
}

/** The page with its styles, for the preview to hold. */
export const toFragment = (summary: Summary): string =>
  `<style>${STYLE}</style><div class="page">${summary.chronicle ? contents(summary) : ''}` +
  `${each(summary.chapters, (one) => chapter(one, summary))}</div>`

/** One file that needs nothing else. `fonts` is CSS. */
export const toHtml = (summary: Summary, fonts = ''): string =>
  `<!doctype html>\n<html lang="en"><head><meta charset="utf-8">` +
  `<meta name="viewport" content="width=device-width, initial-scale=1">` +
  `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><title>${text(titleOf(summary))}</title></head>\n` +
  `<body><main>${toFragment(summary)}</main><style>${fonts}</style></body></html>\n`
