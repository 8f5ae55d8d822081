import picture from '../../resources/sample/waterworks.webp?inline'
import type { Campaign } from '../core/engine/state'
import { sampleCampaign } from '../rules/sample'
import type { Service } from './service'

/** The sample campaign, with its map's picture stored as a GM's own would be. */
export async function newSample({ data }: Service): Promise<Campaign> {
  const image = await data.images.add(Buffer.from(picture.slice(picture.indexOf(',') + 1), 'base64'))
  return sampleCampaign(data.bestiary, image)
}
