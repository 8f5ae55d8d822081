<script lang="ts">
  import type { Id } from '../../../shared/basics'
  import type { Panel } from '../../../shared/views/panel'
  import Explain from '../../ui/Explain.svelte'
  import Icon from '../../ui/Icon.svelte'
  import { openReference } from '../kit'
  import LiveNote from '../notes/LiveNote.svelte'
  import Actions from './Actions.svelte'
  import Gauge from './Gauge.svelte'
  import Item from './Item.svelte'

  /** A `wide` panel has room for its buttons beside its title. */
  let { panel, creature, wide = false }: { panel: Panel; creature?: Id; wide?: boolean } = $props()

  const buttons = $derived(panel.parts.filter((part) => part.part === 'actions'))
  const raised = $derived(wide && buttons.length === 1 ? buttons[0] : undefined)
</script>

<div class="panel" role="group" aria-label={panel.title}>
  <div class="row head" data-tone={panel.tone ?? 'plain'}>
    {#if panel.icon}<span class={['row', { toned: panel.tone, muted: !panel.tone }]}>
        <Icon name={panel.icon} size={14} />
      </span>{/if}
    <h2 class="eyebrow">{panel.title}</h2>
    <b class="toned truncate">{panel.status}</b>
    {#if raised}<Actions actions={raised.actions} about={panel.title} />{/if}
    {#if panel.ref}
      <button
        class="icon small"
        title="Read the rule"
        aria-label="Rule for {panel.title}"
        onclick={() => openReference(panel.ref)}
      >
        <Icon name="book" size={13} />
      </button>
    {/if}
  </div>
  <!-- Buttons keep their open form when a part comes or goes above them. -->
  {#each panel.parts as part, index (part.part === 'actions' ? `actions ${buttons.indexOf(part)}` : index)}
    {#if part.part === 'text'}
      <p class={['small', { toned: part.tone, muted: !part.tone }]} data-tone={part.tone}>{part.text}</p>
    {:else if part.part === 'notes'}
      <details class="small" open>
        <summary class="muted">{part.title}</summary><LiveNote
          subject={part.subject}
          text={part.text}
          about={part.title}
        />
      </details>
    {:else if part.part === 'gauge'}
      <div class="row small" data-tone={part.tone}>
        <span class="muted">{part.label}</span>
        <Gauge label={part.label} value={part.value} min={part.min} max={part.max} />
        <b>{part.text ?? `${part.value}/${part.max}`}</b>
      </div>
    {:else if part.part === 'numbers'}
      <div class="row wrap small numbers">
        {#each part.numbers as number, at (at)}
          <Explain label={number.label} {number}>
            <span class="muted">{number.label}</span> <b>{number.value}</b>
          </Explain>
        {/each}
      </div>
    {:else if part.part === 'list'}
      {#if part.items.length}<ul>
          {#each part.items as item, at (at)}<Item {item} {creature} />{/each}
        </ul>{/if}
    {:else if part.actions.length && part !== raised}
      <div class="row wrap buttons"><Actions actions={part.actions} about={panel.title} /></div>
    {/if}
  {/each}
</div>

<style>
  .panel {
    display: flex;
    flex-direction: column;
    gap: 5px;
    min-width: 0;
  }
  .head {
    flex-wrap: wrap;
    gap: 3px 4px;
    min-height: 24px;
    margin: 0 -6px 0 0;
  }
  .head b {
    flex: 1 1 50px;
    margin-left: 3px;
  }
  h2 {
    max-width: 75%;
    margin-left: 2px;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  .row.numbers {
    gap: 2px 14px;
  }
  .row.buttons {
    gap: 4px;
  }
</style>
