// What the GM prepares: encounters, character sheets and notes.
import './building'
import './notes'
import './running'
import './sheets'

export { prep } from './prep'
