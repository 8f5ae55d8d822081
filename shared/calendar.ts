// Dates and journeys, worked out alike in the main process and the windows.
import { DAY, HOUR } from './basics'
import type { Command } from './commands'
import { USUAL_TRAVEL_HOURS, type Journey } from './commands/schedule'
import { clockText, dayOf, timeOfDay } from './words'

export const passesTime = ({ type }: Command): boolean => type === 'skip.start' || type === 'rest' || type === 'travel'

export const YEAR = 365 * DAY
export const REST_LENGTH = { short: HOUR, long: 8 * HOUR }
export const WAKING_HOUR = 6 * HOUR

export interface Calendar {
  /** The year in which the campaign's clock began. */
  firstYear: number
  era: string
}

export const yearOf = (clock: number, { firstYear }: Calendar): number => firstYear + Math.floor(clock / YEAR)

/** "2 A.T.E." */
export const yearText = (clock: number, calendar: Calendar): string =>
  calendar.era ? `${yearOf(clock, calendar)} ${calendar.era}` : `Year ${yearOf(clock, calendar)}`

/** With a calendar, the days count from 1 again each year. */
export const dayIn = (clock: number, calendar: Calendar | null): number => dayOf(calendar ? clock % YEAR : clock)

/** "Day 3", and after the first year "Day 3 of 30 A.T.E." */
export const dayText = (clock: number, calendar: Calendar | null): string =>
  calendar && clock >= YEAR ? `Day ${dayIn(clock, calendar)} of ${yearText(clock, calendar)}` : `Day ${dayOf(clock)}`

export const dateText = (clock: number, calendar: Calendar | null): string =>
  calendar ? `${dayText(clock, calendar)}, ${timeOfDay(clock)}` : clockText(clock)

/** Seconds into the day for "18:30"; undefined for anything else. */
function readTimeOfDay(text: string): number | undefined {
  const [, hours, minutes] = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(text.trim()) ?? []
  return hours === undefined ? undefined : Number(hours) * HOUR + Number(minutes) * 60
}

/**
 * The moment that "day 3", "day 3 18:00" or "18:00" names, which may be past; undefined for anything else.
 * A day alone is the present time of that day, and a time alone is its next coming.
 */
export function readMoment(text: string, clock: number, calendar: Calendar | null): number | undefined {
  const [whole, day, time] = /^(?:day *([1-9]\d{0,5})\b)?,? *(?:at +)?(\d\d?:\d\d)?$/i.exec(text.trim()) ?? []
  const intoDay = time === undefined ? clock % DAY : readTimeOfDay(time)
  if (!whole || intoDay === undefined || (day ?? time) === undefined) return undefined
  if (day !== undefined) return (calendar ? clock - (clock % YEAR) : 0) + (Number(day) - 1) * DAY + intoDay
  const today = clock - (clock % DAY) + intoDay
  return today > clock ? today : today + DAY
}

const MAKES_CAMP = 22 * HOUR

/** Less than a day's distance goes by the hourly pace, and takes no longer than the whole day's would. */
export function hoursOnTheRoad({ miles, milesAnHour, milesADay }: Journey): number {
  if (milesADay === undefined) return miles / milesAnHour
  if (miles < milesADay) return Math.min(USUAL_TRAVEL_HOURS, miles / milesAnHour)
  return (miles / milesADay) * USUAL_TRAVEL_HOURS
}

/** When a journey that begins now arrives, and whether it camps on the way. Each later day's travel begins at 06:00. */
export function arrivalOf(journey: Journey, clock: number): { at: number; nights: number } {
  const onTheRoad = Math.max(1, Math.round(hoursOnTheRoad(journey) * HOUR))
  const daily = Math.round(journey.hoursADay * HOUR)
  const today = Math.max(0, Math.min(daily, MAKES_CAMP - (clock % DAY)))
  // One day's travel is done in one go, however late it begins.
  if (onTheRoad <= daily) return { at: clock + onTheRoad, nights: 0 }
  const nights = Math.ceil((onTheRoad - today) / daily)
  const lastDay = onTheRoad - today - (nights - 1) * daily
  return { at: clock - (clock % DAY) + nights * DAY + WAKING_HOUR + lastDay, nights }
}
