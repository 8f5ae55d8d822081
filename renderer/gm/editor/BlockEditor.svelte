<!-- A stat block's fields, beside the block as it will look. It fills the height that it is given. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { LIMITS } from '../../../shared/basics'
  import { jsonCopy } from '../../../shared/collections'
  import { editionOf } from '../../../shared/editions'
  import type { StatBlock as Block } from '../../../shared/statblock'
  import type { StatBlockView } from '../../../shared/views/statblock'
  import { watch } from '../kit'
  import StatBlock from '../statblock/StatBlock.svelte'
  import Basics from './Basics.svelte'
  import Defenses from './Defenses.svelte'
  import Details from './Details.svelte'
  import Features from './Features.svelte'
  import Kept from './Kept.svelte'
  import Part from './Part.svelte'
  import Scores from './Scores.svelte'
  import SheetForm from './SheetForm.svelte'
  import Skills from './Skills.svelte'
  import { passivePerception, withPassive } from './stats'

  interface Props {
    /** Where the editing starts. It is never changed. */
    block: Block
    title: string
    verb?: string
    /** Gives the error to show, or an empty string. */
    onsave: (block: Block) => Promise<string>
    oncancel: () => void
    onedit?: (block: Block) => void
  }
  let { block: given, title, verb = 'Save', onsave, oncancel, onedit }: Props = $props()

  let block = $state(untrack(() => jsonCopy(given)))
  const present = $derived($state.snapshot(block as unknown) as Block)
  const edition = $derived(editionOf(block.edition))

  /** Without the lines that were added and left blank. */
  const tidied = (): Block => ({
    ...present,
    details: present.details.filter(({ label, text }) => (label + text).trim()),
    features: present.features.filter(({ name, text }) => (name + text).trim()),
  })

  const asked = watch('statblock.view', () => ({ block: { ...tidied(), name: present.name.trim() || 'Unnamed' } }))
  // While a field is wrong, the last good preview stays.
  let preview = $state.raw<StatBlockView>()
  $effect.pre(() => {
    if (asked.value) preview = asked.value
  })

  // Play works the passive score out from Wisdom and the skill, so the printed one follows them.
  let passive = untrack(() => passivePerception(block))
  $effect.pre(() => {
    const now = passivePerception(block)
    if (now !== passive) block.senses = withPassive(block.senses, now)
    passive = now
  })

  $effect(() => {
    const edited = present
    untrack(() => onedit?.(edited))
  })
</script>

<div class="editor">
  <SheetForm {title} {verb} bind:stats={block} {edition} onsave={() => onsave(tidied())} {oncancel}>
    <Basics bind:block {edition} />
    <Scores bind:stats={block} {edition} />
    <Skills bind:stats={block} {edition} />
    <Defenses bind:stats={block} {edition} />
    <Details bind:block {edition} />
    <Features bind:block {edition} />
    <Kept bind:block />
    <Part title="Notes" hint="In Markdown. Players never see them.">
      <textarea aria-label="Notes" rows="3" maxlength={LIMITS.text} bind:value={block.notes}></textarea>
    </Part>
  </SheetForm>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <section class="scroll pad" aria-label="Preview" tabindex="0">
    {#if asked.error}<p class="notice" data-tone="bad" role="alert">{asked.error}</p>{/if}
    {#if preview}<StatBlock view={preview} />{/if}
  </section>
</div>

<style>
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 6fr) minmax(0, 5fr);
    height: 100%;
  }
  section {
    border-left: 1px solid var(--line);
  }
  .notice {
    margin-bottom: 10px;
  }
</style>
