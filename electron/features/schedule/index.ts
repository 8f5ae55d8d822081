// The world on the clock: scheduled events, journeys, the results of tables, and the year.
import './calendar'
import './events'
import './happenings'
import './travel'
import './verbs'

export { schedule } from './schedule'
