// A summary as the bytes of a file.
import display from '@fontsource/barlow-condensed/files/barlow-condensed-latin-600-normal.woff2?inline'
import serif from '@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2?inline'
import type { FileFormat, Summary } from '../../shared/views/summary'
import { toHtml } from '../views/summary/formats/html'
import { toMarkdown } from '../views/summary/formats/markdown'
import { escapeHtml } from '../views/summary/formats/prose'
import { titleOf } from '../views/summary/formats/words'
import type { Desktop } from './desktop'

const FONTS =
  `@font-face { font-family: 'Barlow Condensed'; font-weight: 600; src: url(${display}) }` +
  `@font-face { font-family: 'Source Serif'; font-weight: 200 900; src: url(${serif}) }`

const footer = (summary: Summary) =>
  '<div style="display:flex;justify-content:space-between;width:100%;margin:0 0.8in 0.15in;font:9px Georgia,serif;color:#5b5e63">' +
  `<span>${escapeHtml(titleOf(summary))}</span><span><span class="pageNumber"></span> of <span class="totalPages"></span></span></div>`

export async function contentsOf(desktop: Desktop, summary: Summary, format: FileFormat): Promise<string | Uint8Array> {
  if (format === 'markdown') return toMarkdown(summary)
  const html = toHtml(summary, FONTS)
  return format === 'html' ? html : desktop.printToPdf(html, footer(summary))
}
