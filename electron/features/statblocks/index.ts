import './attacks'
import './counters'
import './legendary'
import './regeneration'
import './resilience'

export { statBlocks } from './rule'
