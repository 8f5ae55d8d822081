import type { z } from 'zod'
import type { Request } from '../../shared/requests/request'

export type Requests = Record<string, Request<z.ZodType, unknown>>

type Answer<Reply> = Reply extends null ? Reply | void : Reply

/** A handler gets checked input, and answers with a value or throws a refusal. */
export type Handlers<Known extends Requests> = {
  [Name in keyof Known]: (
    input: z.infer<Known[Name]['input']>,
  ) => Answer<Required<Known[Name]>['reply']> | Promise<Answer<Required<Known[Name]>['reply']>>
}

/** One who asks, such as the GM's window. It can reach nothing that its own requests leave out. */
export interface Caller<Known extends Requests> {
  requests: Known
  handlers: Handlers<Known>
}
