<script lang="ts">
  import Markdown from '../../ui/Markdown.svelte'
  import { addToTable } from '../bestiary/adding'
  import Credit from '../bestiary/Credit.svelte'
  import { library } from '../bestiary/library.svelte'
  import OtherEdition from '../bestiary/OtherEdition.svelte'
  import { closeReference, go, view, watch } from '../kit'
  import StatBlock from '../statblock/StatBlock.svelte'
  import PinButton from './PinButton.svelte'
  import { pins } from './pins.svelte'

  /** In Play, its title is on the button above it. */
  let { ref, inPlay = false }: { ref: string; inPlay?: boolean } = $props()

  const monster = $derived(/^monster:(.+)/.exec(ref)?.[1])
  const block = watch('statblock.view', () => (void library.revision, monster ? { block: monster } : undefined))
  const page = watch('reference.entry', () => (void library.revision, void view.setup, monster ? undefined : { ref }))

  function showInBestiary() {
    go('bestiary', monster)
    closeReference()
  }
</script>

{#if monster && block.value}
  <div class="stack">
    <div class="row wrap">
      <button class="small" onclick={() => addToTable({ id: monster })}>
        Add to the {view.turn.round ? 'fight' : 'table'}
      </button>
      <button class="small" onclick={showInBestiary}>Show in the bestiary</button>
      <PinButton {ref} title={block.value.name} />
      <OtherEdition edition={block.value.edition} />
    </div>
    <StatBlock view={block.value} />
    <Credit source={block.value.source} />
  </div>
{:else if page.value}
  {const { id, title, group, text, rulings, credit } = $derived(page.value)}
  <article class={['stack', { tight: inPlay }]}>
    <div class="row">
      <div class="grow">
        {#if !inPlay}<h2>{title}</h2>{/if}
        <p class="muted small">{group}</p>
      </div>
      <PinButton ref={inPlay ? ref : id} {title} />
    </div>
    <Markdown {text} />
    {#if rulings?.length}
      <section class="notice stack tight" data-tone="good" aria-label="Our rulings">
        <h3>Our rulings</h3>
        <p class="muted small">
          These are Leadscreen’s, where the rule as written is silent. They are not its author’s.
        </p>
        <Markdown text={rulings.map((ruling, index) => `${index + 1}. ${ruling}`).join('\n')} />
      </section>
    {/if}
    {#if credit}<div class="muted small"><Markdown text={credit} /></div>{/if}
  </article>
{:else if block.error ?? page.error}
  <p class="muted">{block.error ?? page.error}</p>
  {#if pins.has(ref)}<PinButton {ref} title="this entry" />{/if}
{/if}
