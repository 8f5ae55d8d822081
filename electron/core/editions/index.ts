import type { EditionId } from '../../../shared/basics'
import type { EditionRules } from './editionRules'
import { RULES_2014, RULES_2024 } from './fifth'
import { RULES_35 } from './third'

const BY_ID: Record<EditionId, EditionRules> = { '2014': RULES_2014, '2024': RULES_2024, '3.5': RULES_35 }

export const rulesOf = (edition: EditionId): EditionRules => BY_ID[edition]
