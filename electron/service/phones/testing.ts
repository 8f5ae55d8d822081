// Phones on a real service, with no network between.
import type { PhoneRequestName } from '../../../shared/requests/phone'
import type { PhoneView } from '../../../shared/views/phone'
import { cardsOf } from '../../views/gm/cards'
import { openCampaign, type openService } from '../testing'
import { Phones } from '.'

export function withPhones(t: Awaited<ReturnType<typeof openService>>) {
  const phones = new Phones(t.service)

  function phoneOf(name: string) {
    const seat = {
      campaign: t.service.campaignId,
      character: t.creature(name)?.id ?? '',
      stamp: t.creature(name)?.stamp,
    }
    return {
      feed: phones.feedFor(seat),
      /** As a phone that joins now is sent it. */
      get view(): Omit<PhoneView, 'table'> & { table: Partial<PhoneView['table']> } {
        return JSON.parse(JSON.stringify(phones.feedFor(seat).whole()))
      },
      async ask(request: PhoneRequestName, input: object): Promise<unknown> {
        const result = await t.service.dispatch(phones.callerFor(seat), request, input)
        if (!result.ok) throw new Error(result.error)
        return result.value
      },
    }
  }

  return Object.assign(t, {
    phones,
    phoneOf,
    cards: () => cardsOf(t.service.table.world, t.service.table.events()),
    play: (...commands: object[]) => t.ask('play.run', { commands }),
  })
}

export const openWithPhones = async (...lines: string[]) => withPhones(await openCampaign(...lines))
