import type { ToDevice } from '../../shared/phone/wire'
import type { PhoneFeed } from '../service/phones/feed'
import { keyOf, type Seat } from '../service/phones/seats'
import type { Link } from './link'
import { newSecret } from './secrets'
import type { Sitting } from './sitting'
import type { TileSender } from './tiles'

interface Place {
  sitting: Sitting
  tiles: TileSender
  /** The TV has none. */
  feed?: PhoneFeed
}

/** A connection that has shown the join code or a token. */
export class Guest {
  /** Once the GM has accepted it. */
  device: string | undefined
  /** The join code that let it in, if no token did. */
  code: string | undefined
  /** Until it has been sent. */
  token: string | undefined
  /** With no seat, it asks to be the TV. */
  claim: { id: string; word: string; seat?: Seat } | undefined
  declined = false
  place: Place | undefined
  /** A character's own id would tell how much was made before it. */
  private readonly choiceIds = new Map<string, string>()
  private told = ''

  /** `origin` is the address and port that it came to. */
  constructor(
    readonly link: Link,
    readonly origin: string,
  ) {}

  choiceId(seat: Seat): string {
    const key = keyOf(seat)
    if (!this.choiceIds.has(key)) this.choiceIds.set(key, newSecret())
    return this.choiceIds.get(key)!
  }

  /** Where it stands, if that is news. */
  tell(standing: ToDevice): void {
    const json = JSON.stringify(standing)
    if (json !== this.told) this.link.sendJson(json)
    this.told = json
  }

  rise(): void {
    this.place?.tiles.stop()
    this.place = undefined
  }
}
