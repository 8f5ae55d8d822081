import type { ScreenCard } from '../../../shared/views/panel'

export const card = (id: string, title: string, text: string): ScreenCard => ({
  id: `screen:${id}`,
  title,
  text: text.trim(),
})
