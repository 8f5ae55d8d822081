<!-- A character's whole sheet. Only the name, level, hit points and AC matter; the rest is there when it is wanted. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { LIMITS } from '../../../shared/basics'
  import type { Command } from '../../../shared/commands'
  import { editionOf } from '../../../shared/editions'
  import type { Stats } from '../../../shared/statblock'
  import type { CharacterView, PartyView } from '../../../shared/views/prep'
  import Armor from '../editor/Armor.svelte'
  import Defenses from '../editor/Defenses.svelte'
  import Movement from '../editor/Movement.svelte'
  import Needed from '../editor/Needed.svelte'
  import Part from '../editor/Part.svelte'
  import PortraitField from '../editor/PortraitField.svelte'
  import Scores from '../editor/Scores.svelte'
  import SheetForm from '../editor/SheetForm.svelte'
  import SizeSelect from '../editor/SizeSelect.svelte'
  import Skills from '../editor/Skills.svelte'
  import Text from '../editor/Text.svelte'
  import { submit, useEdit, view } from '../kit'
  import NoteField from '../notes/NoteField.svelte'
  import ClassPart from './ClassPart.svelte'
  import TraitsPart from './TraitsPart.svelte'

  let { character, traits, close }: { character: CharacterView; traits: PartyView['traits']; close: () => void } =
    $props()

  const { id: creature, stats: before } = untrack(() => character)
  let stats = $state<Stats>(structuredClone(before))
  let name = $state(view.rows.get(creature)?.name ?? '')
  let portrait = $state(view.rows.get(creature)?.portrait)
  const edition = $derived(editionOf(view.setup.edition))

  const edit = useEdit(`sheet ${creature}`)
  const present = $derived(view.rows.get(creature))
  const typed = $derived(JSON.stringify({ name, stats, portrait }))
  const untouched = untrack(() => typed)

  /** The name goes apart, so that one which is blank or taken does not cost the rest. */
  const commands = (): Command[] => [
    { type: 'sheet.save', creature, name: present?.name ?? name, stats },
    { type: 'creature.edit', creature, portrait: portrait ?? null },
    ...(name.trim() && name !== present?.name ? [{ type: 'creature.edit' as const, creature, name }] : []),
  ]

  // Going to another screen is not Cancel, and nor is quitting.
  let touched = false
  $effect(() => {
    if (typed !== untouched) touched = true
    if (touched) untrack(() => edit.set(...commands()))
  })

  function cancel() {
    edit.set()
    close()
  }

  async function onsave(): Promise<string> {
    edit.set()
    const error = await submit(...commands())
    if (error) edit.set(...commands())
    else close()
    return error
  }
</script>

<div class="sheet">
  <SheetForm title="Character sheet" verb="Save" bind:stats {edition} {onsave} oncancel={cancel}>
    <div class="row fields">
      <Text label="Name" required maxlength={LIMITS.name} bind:value={name} {@attach (input) => input.focus()} />
      <Text label="Class" bind:value={() => stats.className ?? '', (text) => (stats.className = text || undefined)} />
      <Needed label="Level" min={0} max={1000} bind:value={stats.level} />
      <SizeSelect bind:value={stats.size} {edition} />
      <PortraitField bind:value={portrait} {name} />
    </div>
    <Part title="Combat" hint="Base numbers. Conditions and house rules change them in play.">
      <div class="row fields">
        <Needed label="Max HP" min={1} bind:value={stats.hp} />
        <Armor bind:stats {edition} />
      </div>
      <div class="row fields"><Movement bind:stats /></div>
    </Part>
    <Scores bind:stats {edition} />
    <Skills bind:stats {edition} />
    <Defenses bind:stats {edition} />
    <ClassPart bind:stats {edition} />
    <TraitsPart bind:stats offered={traits} />
    <Part title="Senses and languages">
      <div class="row fields">
        <Text
          label="Senses"
          placeholder="darkvision 60 ft."
          bind:value={() => stats.senses ?? '', (text) => (stats.senses = text || undefined)}
        />
        <Text
          label="Languages"
          bind:value={() => stats.languages ?? '', (text) => (stats.languages = text || undefined)}
        />
      </div>
    </Part>
  </SheetForm>
  <div class="stack pad scroll">
    <h2 class="eyebrow">Notes</h2>
    <NoteField
      subject={{ on: 'creature', creature }}
      label="Notes"
      placeholder="In Markdown: the player’s name, bonds, magic items. They show on the character’s turn."
    />
  </div>
</div>

<style>
  .sheet {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 6fr) minmax(0, 5fr);
    height: 100%;
  }
  .pad {
    border-left: 1px solid var(--line);
  }
</style>
