<script lang="ts">
  import { countdown } from '../../../shared/countdown'
  import type { Badge } from '../../../shared/views/panel'
  import { capital } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import RuleLink from '../../ui/RuleLink.svelte'
  import Tip from '../../ui/Tip.svelte'
  import { run, view } from '../kit'

  /** A `full` chip takes the keyboard, and has its own button to end it. */
  let { badge, suffix, full = false }: { badge: Badge; suffix?: string; full?: boolean } = $props()
  const label = $derived(capital(badge.label))
  const time = $derived(badge.until && countdown(badge.until, view.clock))
  const end = () => badge.end && run(badge.end)
</script>

<Tip>
  <span class={['chip', { full }]} data-tone={badge.tone ?? 'plain'}>
    {#if badge.icon}<Icon name={badge.icon} size={12} />{/if}
    {#if badge.gauge}
      <span
        class="gauge"
        style:--filled="{(100 * badge.gauge.value) / badge.gauge.max}%"
        style:--steps={badge.gauge.max > 8 ? 1 : badge.gauge.max}
      ></span>
    {/if}
    <span class="truncate">
      {#if full}<RuleLink ref={badge.ref} text={label} />{:else}{label}{/if}
    </span>
    {#if suffix ?? time}<span class="time">{suffix ?? time}</span>{/if}
    {#if full && badge.end}
      <button class="bare end" aria-label="End {badge.label}" onclick={end}><Icon name="close" size={12} /></button>
    {/if}
  </span>
  {#snippet tip()}
    <div class="row">
      <b class="grow"><RuleLink ref={badge.ref} text={label} /></b>
      {#if time}<span class="muted">{time}</span>{/if}
      {#if badge.end && !full && !suffix}<button class="small" onclick={end}>End</button>{/if}
    </div>
    {#if badge.hint}<p class="muted small">{badge.hint}</p>{/if}
  {/snippet}
</Tip>

<style>
  .chip {
    min-height: 16px;
    padding: 0 4px;
    font-size: 11px;
    line-height: 16px;
  }
  .full {
    padding: 0 7px;
    font-size: 12px;
    line-height: 24px;
  }
  .full :global(.link:not(:hover)) {
    text-decoration: none;
  }
  .time {
    font-weight: 400;
  }
  .time::before {
    content: '· ';
  }
  .end {
    display: grid;
    place-items: center;
    width: 20px;
    height: 24px;
    margin: 0 -7px 0 -2px;
  }
  .end:hover {
    background: var(--line);
  }
  .gauge {
    flex: none;
    width: 24px;
    height: 7px;
    background: linear-gradient(90deg, currentColor var(--filled), color-mix(in srgb, currentColor 25%, transparent) 0);
    mask: linear-gradient(90deg, black calc(100% - 1px), transparent 0) 0 / calc(100% / var(--steps));
  }
</style>
