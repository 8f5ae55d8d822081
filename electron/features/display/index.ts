// Loading a file adds its commands to the display.
import './carryOver'
import './handouts'
import './seenMonsters'
import './scenes'
import './summaries'

export { display } from './display'
