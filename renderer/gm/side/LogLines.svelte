<!-- Newest first. -->
<script lang="ts">
  import { dateText } from '../../../shared/calendar'
  import type { LogLine } from '../../../shared/views/gm'
  import { openReference, selection, view } from '../kit'
  import TakeBack from './TakeBack.svelte'

  let { lines }: { lines: LogLine[] } = $props()

  /** Only the line under the pointer or the keyboard has its buttons drawn. */
  let pointed = $state<number>()
  let focused = $state<number>()
</script>

<ol class="small" onpointerleave={() => (pointed = undefined)}>
  {#each lines.toReversed() as line (line.id)}
    {const { who, ref, takeBack, heading } = $derived(line)}
    {const hasTools = $derived(!heading && !!(who || ref || takeBack))}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it leads to its buttons) -->
    <li
      class={{ heading, newest: line === lines.at(-1) }}
      data-tone={line.tone === 'plain' ? undefined : line.tone}
      title={dateText(line.at, view.schedule.calendar)}
      tabindex={hasTools && (ref || takeBack) ? 0 : undefined}
      onpointermove={() => (pointed = line.id)}
      onfocusin={() => (focused = line.id)}
      onfocusout={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget as Node) || (focused = undefined)}
    >
      {line.text}
      {#if line.actor && !heading}<i class="muted actor">· {line.actor}’s phone</i>{/if}
      {#if hasTools && (line.id === pointed || line.id === focused)}
        <span class="tools">
          {#if who && view.rows.has(who)}<button class="small quiet" tabindex="-1" onclick={() => selection.set([who])}>
              Show
            </button>{/if}
          {#if ref}<button class="small quiet" onclick={() => openReference(ref)}>Rule</button>{/if}
          {#if takeBack}<TakeBack command={takeBack} />{/if}
        </span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    padding: 0 0 8px;
    font-variant-numeric: normal;
    list-style: none;
  }
  li {
    padding: 3px 4px 3px 12px;
    color: var(--tone, var(--muted));
  }
  .actor {
    display: inline-block;
  }
  .newest {
    color: var(--tone, var(--text));
  }
  li:not(.heading):is(:hover, :focus-within) {
    position: relative;
    background: var(--raised);
    outline-offset: -2px;
  }
  li.heading {
    display: flex;
    align-items: center;
    gap: 8px;
    color: var(--text);
    font: 600 13px/1.3 var(--font-display);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .heading::after {
    content: '';
    flex: 1;
    border-top: 1px solid var(--line);
  }
  .tools {
    position: absolute;
    top: -1px;
    right: 0;
    z-index: 1;
    display: flex;
    border-radius: var(--radius);
    background: var(--hover);
    color: var(--text);
  }
</style>
