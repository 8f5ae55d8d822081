// A summary as the bytes of a file.
import display from '@fontsource/barlow-condensed/files/barlow-condensed-latin-600-normal.woff2?inline'
import serif from '@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2?inline'
import { app as electron } from 'electron'
import type { FileFormat, Summary } from '../../shared/views/summary'
import { toHtml } from '../views/summary/formats/html'
import { toMarkdown } from '../views/summary/formats/markdown'
import { escapeHtml } from '../views/summary/formats/prose'
import { titleOf } from '../views/summary/formats/words'
import type { App } from '../shell/app'

const FONTS =
  `@font-face { font-family: 'Barlow Condensed'; font-weight: 600; src: url(${display}) }` +
  `@font-face { font-family: 'Source Serif'; font-weight: 200 900; src: url(${serif}) }`

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH']

const footer = (summary: Summary) =>
  '<div style="display:flex;justify-content:space-between;width:100%;margin:0 0.8in 0.15in;font:9px Georgia,serif;color:#5b5e63">' +
  `<span>${escapeHtml(titleOf(summary))}</span><span><span class="pageNumber"></span> of <span class="totalPages"></span></span></div>`

export async function contentsOf(app: App, summary: Summary, format: FileFormat): Promise<string | Uint8Array> {
  if (format === 'markdown') return toMarkdown(summary)
  const html = toHtml(summary, FONTS)
  if (format === 'html') return html
  return app.withDocument(html, ({ webContents }) =>
    webContents.printToPDF({
      pageSize: LETTER_COUNTRIES.includes(electron.getLocaleCountryCode()) ? 'Letter' : 'A4',
      margins: { top: 0.7, bottom: 0.8, left: 0.8, right: 0.8 },
      printBackground: true,
      displayHeaderFooter: true,
      headerTemplate: '<span></span>',
      footerTemplate: footer(summary),
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    }),
  )
}
