// The one contract between the GM window and the main process.
import type { z } from 'zod'
import { appRequests, desktopRequests, type AppNews } from './app'
import { booksRequests, type BooksNews } from './books'
import { campaignsRequests, type CampaignsNews } from './campaigns'
import { devicesRequests, type DevicesNews } from './devices'
import { displayRequests, playerWindowRequests, type DisplayNews } from './display'
import { draftsRequests, type DraftsNews } from './drafts'
import { summariesRequests, type SummariesNews } from './summaries'
import { notesRequests } from './notes'
import { prepRequests, type PrepNews } from './prep'
import { importRequests, type ImportNews } from './import'
import { homebrewRequests, type HomebrewNews } from './homebrew'
import { forecastRequests, type ForecastNews } from './forecast'
import { mapRequests } from './map'
import { playRequests, type PlayNews } from './play'

export const requests = {
  ...playRequests,
  ...appRequests,
  ...desktopRequests,
  ...playerWindowRequests,
  ...campaignsRequests,
  ...devicesRequests,
  ...displayRequests,
  ...draftsRequests,
  ...summariesRequests,
  ...prepRequests,
  ...notesRequests,
  ...importRequests,
  ...booksRequests,
  ...homebrewRequests,
  ...forecastRequests,
  ...mapRequests,
}

/** `view` is a GmUpdate as JSON, since one string crosses into the page far sooner than its objects would. */
export type News = { view: string } & PlayNews &
  AppNews &
  CampaignsNews &
  DevicesNews &
  DisplayNews &
  DraftsNews &
  SummariesNews &
  PrepNews &
  ImportNews &
  BooksNews &
  HomebrewNews &
  ForecastNews

export type RequestName = keyof typeof requests
export type InputOf<Name extends RequestName> = z.infer<(typeof requests)[Name]['input']>
export type ReplyOf<Name extends RequestName> = Required<(typeof requests)[Name]>['reply']

/** An error is a sentence for the GM. */
export type Result<Value> = { ok: true; value: Value } | { ok: false; error: string }

/** What the GM window's preload exposes as `window.leadscreen`. */
export interface GmBridge {
  ask<Name extends RequestName>(name: Name, input: InputOf<Name>): Promise<Result<ReplyOf<Name>>>
  /** Returns the function that stops listening. */
  listen<Name extends keyof News>(name: Name, listener: (news: News[Name]) => void): () => void
}
