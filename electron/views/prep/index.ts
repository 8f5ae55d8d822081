// All that the prep screens ask for, loaded on first use.
export { facetsOf, findMonsters, searchBestiary } from '../reference/bestiary'
export { referenceEntry } from '../reference/entries'
export { screenOf } from '../reference/screen'
export { searchReference } from '../reference/search'
export { encounterList, encounterView } from './encounters'
export { partyView } from './party'
