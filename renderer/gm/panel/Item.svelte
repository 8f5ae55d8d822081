<script lang="ts">
  import { countdown } from '../../../shared/countdown'
  import type { Id } from '../../../shared/basics'
  import type { ListItem } from '../../../shared/views/panel'
  import Icon from '../../ui/Icon.svelte'
  import RuleLink from '../../ui/RuleLink.svelte'
  import { run, view } from '../kit'
  import Actions from './Actions.svelte'

  let { item, creature }: { item: ListItem; creature?: Id } = $props()
  const secret = $derived(
    creature && view.focus?.secrets.some(({ secret }) => secret === item.secret) ? item.secret : undefined,
  )
</script>

<li class="row" data-subject={item.secret} data-tone={item.tone ?? 'plain'}>
  <div class="words">
    <b class={['toned', { struck: item.struck }]}><RuleLink ref={item.ref} text={item.title} /></b>
    {#if item.until}<span class="small">{countdown(item.until, view.clock)}</span>{/if}
    {#if item.text}<p class="muted small">{item.text}</p>{/if}
  </div>
  <div class="row buttons">
    {#if secret && creature}
      <button
        class="small quiet"
        title="Players have not been told of {item.title}"
        onclick={() => run({ type: 'secret.reveal', creatures: [creature], secret })}
      >
        <Icon name="hidden" size={13} /> Reveal
      </button>
    {/if}
    {#if item.actions?.length}<Actions actions={item.actions} about={item.title} />{/if}
  </div>
</li>

<style>
  li {
    flex-wrap: wrap;
    gap: 2px 8px;
    padding: 3px 0;
  }
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  .words {
    flex: 1 1 auto;
    min-width: 0;
  }
  .words:has(p) {
    flex-basis: 220px;
  }
  .words span {
    margin-left: 4px;
  }
  .buttons {
    flex-wrap: wrap;
    gap: 3px 4px;
  }
  b {
    font-weight: 560;
  }
  .struck,
  .struck :global(.link) {
    text-decoration: line-through;
  }
</style>
