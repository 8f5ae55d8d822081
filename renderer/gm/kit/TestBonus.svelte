<!-- The bonus of a save or check, with its advantage and the reasons for both. -->
<script lang="ts">
  import type { TestView } from '../../../shared/views/gm'
  import { capital, signed, signedDice } from '../../../shared/words'
  import Explain from '../../ui/Explain.svelte'

  let { test, text, onclick }: { test: TestView; text?: string; onclick?: () => void } = $props()
  const edge = $derived(test.autoFail ? 'fails' : test.edge)
  const notes = $derived([
    ...(edge ? [`${capital(edge)}: ${test.reasons.join(', ')}`] : test.reasons),
    ...(test.dice ?? []).map(({ source, dice }) => `${signedDice(dice)}: ${source}`),
    ...(onclick ? ['Click to roll it.'] : []),
  ])
</script>

<Explain label={test.label} number={test} bonus {notes} {onclick}>
  <span class="test">
    <span class="sr-only">{test.label}</span>
    {#if text}<span class="muted" aria-hidden="true">{text}</span>{/if}
    {signed(test.value)}{test.dice?.map(({ dice }) => signedDice(dice)).join('')}
    {#if edge}<span class="toned edge" data-tone={edge === 'advantage' ? 'good' : 'bad'}>
        {edge === 'fails' ? edge : edge.slice(0, 3)}
      </span>{/if}
  </span>
</Explain>

<style>
  .test {
    display: block;
    min-width: 24px;
    font-size: 12px;
    line-height: 24px;
    text-align: center;
    white-space: nowrap;
  }
  .test:hover {
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  .edge {
    font: 600 11px var(--font-display);
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
</style>
