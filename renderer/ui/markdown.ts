import markdownIt from 'markdown-it'
import { withoutLinks } from '../../shared/noteLinks'

// The app never uses the network, so an image stays as its text and a link keeps only its address, as a title.
const markdown = markdownIt({ html: false }).disable('image')
markdown.renderer.rules.link_open = (tokens, index) =>
  `<span class="address" title="${markdown.utils.escapeHtml(String(tokens[index]?.attrGet('href') ?? ''))}">`
markdown.renderer.rules.link_close = () => '</span>'

export const toHtml = (text: string, breaks: boolean): string => markdown.set({ breaks }).render(withoutLinks(text))
