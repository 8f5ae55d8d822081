import type { draftsRequests } from '../../../shared/requests/drafts'
import type { Handlers } from '../caller'
import type { Service } from '../service'

/** Each key is kept at once, even during a skip. Only the step that saves the typing waits in the queue. */
export function draftsHandlers(service: Service): Handlers<typeof draftsRequests> {
  const { drafts, campaigns } = service.data
  const isOpen = (owner: string) => owner === campaigns.current?.id
  drafts.written.listen(() => service.send('drafts', null))

  return {
    'drafts.open'({ of }) {
      const owner = of === 'campaign' ? service.campaignId : of
      return { owner, forms: drafts.of(owner).all }
    },
    'drafts.keep': ({ owner, subject, value }) =>
      value === null ? drafts.of(owner).drop(subject) : drafts.of(owner).keep(subject, value),
    'drafts.edit': ({ owner, subject, commands }) =>
      service.editsOf(owner).keep(subject, commands, isOpen(owner) ? service.table.world : undefined),
    'drafts.finish': ({ owner, subject }) => (isOpen(owner) ? service.saveEdits(subject) : undefined),
  }
}
