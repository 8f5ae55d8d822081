import type { Id } from '../../shared/basics'
import type { ToDevice } from '../../shared/phone/wire'
import type { PhoneFeed } from '../service/phones/feed'
import type { Link } from './link'
import { newSecret } from './secrets'
import type { Sitting } from './sitting'
import type { TileSender } from './tiles'

interface Place {
  sitting: Sitting
  pass: string
  tiles: TileSender
  /** The TV has none. */
  feed?: PhoneFeed
}

/** A connection that has shown the join code or a token. */
export class Guest {
  /** Once the GM has accepted it. */
  device: string | undefined
  /** Until it has been sent. */
  token: string | undefined
  /** With no character, it asks to be the TV. */
  claim: { id: string; word: string; character?: Id } | undefined
  declined = false
  place: Place | undefined
  /** A character's own id would tell how much was made before it. */
  private readonly choiceIds = new Map<Id, string>()
  private told = ''

  constructor(readonly link: Link) {}

  choiceId(character: Id): string {
    if (!this.choiceIds.has(character)) this.choiceIds.set(character, newSecret())
    return this.choiceIds.get(character)!
  }

  /** Where it stands, if that is news. */
  tell(standing: ToDevice): void {
    const json = JSON.stringify(standing)
    if (json !== this.told) this.link.sendJson(json)
    this.told = json
  }

  /** What it chose or claimed meant something only in the campaign that was open. */
  forgetChoices(): void {
    this.choiceIds.clear()
    if (this.claim?.character) this.claim = undefined
  }

  rise(): void {
    this.place?.tiles.stop()
    this.place = undefined
  }
}
