// Loading a file adds its commands to the map.
import './fog'
import './mapCommands'
import './tokens'

export { mapRule } from './maps'
