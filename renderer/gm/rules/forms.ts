// Kinds of homebrew that belong to a rule system, each with its form.
import type { Component } from 'svelte'
import type { Kind } from '../../../shared/homebrew/kinds'
import SubstanceForm from './intoxication/SubstanceForm.svelte'
import PlasmidForm from './plasmids/PlasmidForm.svelte'

type Form = Component<{ entry: never }, object, 'entry'>

export const HOMEBREW_FORMS: Partial<Record<Kind, { system: string; Form: Form }>> = {
  substances: { system: 'intoxication', Form: SubstanceForm },
  plasmids: { system: 'plasmids', Form: PlasmidForm },
}
