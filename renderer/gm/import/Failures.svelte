<script lang="ts">
  import type { ImportFailure } from '../../../shared/imports'
  import { importing } from './importing.svelte'

  let { open = false }: { open?: boolean } = $props()

  /** A vault can hold thousands of notes with no creature in them. */
  const SHOWN = 200
  const unread = $derived(importing.failures.filter(({ empty }) => !empty))
  const empty = $derived(importing.failures.filter(({ empty }) => empty))
</script>

{#snippet group(failures: ImportFailure[], summary: string, label: string, tone?: 'bad')}
  {#if failures.length > 0}
    <details class="notice" data-tone={tone} {open}>
      <summary>{summary}</summary>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <ul class="stack tight scroll" tabindex="0" aria-label={label}>
        {#each failures.slice(0, SHOWN) as { name, reason }, index (index)}
          <li><strong>{name}:</strong> {reason}</li>
        {/each}
        {#if failures.length > SHOWN}<li>And {failures.length - SHOWN} more.</li>{/if}
      </ul>
    </details>
  {/if}
{/snippet}

{@render group(unread, `${unread.length} could not be read`, 'What could not be read', 'bad')}
{@render group(empty, `${empty.length} had no creature`, 'What had no creature')}

<style>
  summary {
    font-weight: 600;
    cursor: pointer;
  }
  ul {
    max-height: 200px;
    margin: 6px 0 2px;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
