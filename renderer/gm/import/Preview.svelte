<!-- One creature as it was read, beside what it was read from. -->
<script lang="ts">
  import type { ImportedCreature } from '../../../shared/imports'
  import type { StatBlock as Block } from '../../../shared/statblock'
  import Icon from '../../ui/Icon.svelte'
  import BlockEditor from '../editor/BlockEditor.svelte'
  import { attempt, toast, watch } from '../kit'
  import StatBlock from '../statblock/StatBlock.svelte'
  import Choices from './Choices.svelte'
  import Doubts from './Doubts.svelte'
  import { importing } from './importing.svelte'

  let { index }: { index: number } = $props()

  const read = watch('import.creature', () => ({ index }))
  let edited = $state.raw<ImportedCreature>()
  // A doubt stays on show while the GM corrects it, so that the field does not go from under the cursor.
  let doubts = $derived(read.value?.doubts ?? [])
  const creature = $derived(edited ?? read.value)
  const shown = watch('statblock.view', () => creature && { block: creature.block })
  const duplicate = $derived(importing.rows[index]?.duplicate)

  /** Gives the error to show, or an empty string. */
  async function save(block: Block, settled: string[] = []): Promise<string> {
    const reply = await attempt('import.edit', { index, block, settled })
    if (!reply.ok) return reply.error
    edited = reply.value.creature
    if (importing.editing || settled.length > 0) doubts = edited.doubts
    importing.edit(undefined)
    importing.refresh(reply.value.rows)
    return ''
  }

  async function correct(block: Block, fields: string[]) {
    const error = await save(block, fields)
    if (error) toast(error, { tone: 'bad' })
  }

  async function edit(block: Block) {
    // As a first correction, this has the whole preview kept through a restart.
    await correct(block, [])
    importing.edit({ index, block })
  }
</script>

{#if creature && importing.editing}
  <BlockEditor
    block={importing.editing.block}
    title="Correct it"
    verb="Done"
    onsave={save}
    onedit={(block) => importing.editing && importing.edit({ index, block })}
    oncancel={() => importing.edit(undefined)}
  />
{:else if creature}
  <div class="preview">
    <header class="row">
      <span class="grow truncate">
        {#if duplicate}
          <span class="toned" data-tone="warn">
            {duplicate.same ? 'This very creature' : 'Another of this name'} is
            {duplicate.of === 'library' ? 'already in your bestiary' : 'earlier in this import'}.
          </span>
        {:else}
          <span class="muted">New to your bestiary.</span>
        {/if}
      </span>
      <Choices
        label="This creature"
        duplicate={duplicate !== undefined}
        value={importing.choices[index]}
        onchoose={(choice) => importing.choose(choice, (_, at) => at === index)}
      />
      <button class="small" onclick={() => edit(creature.block)}><Icon name="edit" />Edit</button>
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <section class="scroll pad stack read" aria-label="As it was read" tabindex="0">
      {#if doubts.length > 0}<Doubts block={creature.block} {doubts} oncorrect={correct} />{/if}
      {#if creature.kept.length > 0}
        <details class="card" open={creature.kept.length <= 4}>
          <summary>Kept as text, which no rule reads ({creature.kept.length})</summary>
          <ul class="small">
            {#each creature.kept as line, at (at)}<li class="truncate">{line}</li>{/each}
          </ul>
        </details>
      {/if}
      {#if shown.value}<StatBlock view={shown.value} />{:else if shown.error}<p class="error">{shown.error}</p>{/if}
    </section>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <section class="scroll pad source" aria-label="Source" tabindex="0">
      <h2 class="eyebrow">Source · {creature.format}</h2>
      <pre>{creature.source}</pre>
    </section>
  </div>
{/if}

<style>
  .preview {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
  }
  header {
    grid-column: 1 / -1;
    gap: 16px;
    padding: 8px 20px;
    border-bottom: 1px solid var(--line);
  }
  .read > :global(*) {
    flex: none;
  }
  .source {
    border-left: 1px solid var(--line);
    background: var(--sunken);
  }
  summary {
    cursor: pointer;
  }
  ul {
    margin: 6px 0 0;
    padding: 0;
  }
  pre {
    margin: 8px 0 0;
    font-size: 12px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    tab-size: 4;
    user-select: text;
  }
</style>
