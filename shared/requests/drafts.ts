import { z } from 'zod'
import { commandSchema } from '../commands'
import { key } from '../fields'
import { request } from './request'

/** A campaign's id, or a word for what all campaigns share. It names a folder. */
const owner = key.regex(/^[^./\\:][^/\\:]*$/)
/** What is being typed in, such as "sheet c12". */
const subject = key

export interface OwnedDrafts {
  owner: string
  /** By subject. */
  forms: Record<string, unknown>
}

export const draftsRequests = {
  /** The unsaved forms of the open campaign, or of what all campaigns share. */
  'drafts.open': request(z.object({ of: z.enum(['campaign', 'library', 'import']) })).gives<OwnedDrafts>(),
  /** Keeps a form’s values. Null drops them. */
  'drafts.keep': request(z.object({ owner, subject, value: z.unknown() })).gives(),
  /** Keeps the commands that would save what has been typed, in place of the subject's earlier ones. */
  'drafts.edit': request(z.object({ owner, subject, commands: z.array(commandSchema).max(20) })).gives(),
  /** Runs them, as one step. */
  'drafts.finish': request(z.object({ owner, subject })).gives(),
}

/** What the main process sends unasked, by name. */
export type DraftsNews = {
  /** Something has been typed. It comes a few times a second at most. */
  drafts: null
}
