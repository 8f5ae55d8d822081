<script lang="ts">
  import { HOUR, MINUTE } from '../../../shared/basics'
  import { dayIn, yearText } from '../../../shared/calendar'
  import { timeOfDay } from '../../../shared/words'
  import { run, useActions, view } from '../kit'
  import ActionButton from '../kit/ActionButton.svelte'
  import FormButton from '../kit/FormButton.svelte'
  import { opens } from '../kit/forms.svelte'
  import RestForm from './RestForm.svelte'
  import SkipForm from './SkipForm.svelte'
  import TravelForm from './TravelForm.svelte'
  import YearForm from './YearForm.svelte'

  const { calendar } = $derived(view.schedule)
  const wait = (seconds: number) => () => run({ type: 'skip.start', seconds })
  const TIME = { group: 'Time', play: true } as const
  useActions(() => [
    { ...TIME, id: 'tenMinutes', label: 'Ten minutes pass', keys: ['W'], run: wait(10 * MINUTE) },
    { ...TIME, id: 'hour', label: 'An hour passes', keys: ['Shift+W'], run: wait(HOUR) },
    { ...TIME, ...opens('rest'), label: 'Rest…', keys: ['Shift+S'] },
    { ...TIME, ...opens('skip'), label: 'Skip time…', keys: ['S'] },
    { ...TIME, ...opens('travel'), label: 'Travel…', keys: [] },
    { ...TIME, ...opens('year'), label: 'Set the year…', keys: [] },
  ])
</script>

<div class="row" role="group" aria-label="Clock">
  <FormButton id="year" label="Set the year" class="quiet date">
    {#snippet trigger()}
      {#if calendar}<span class="muted small year truncate">{yearText(view.clock, calendar)}</span>{/if}
      <time><span class="muted">Day {dayIn(view.clock, calendar)},</span> {timeOfDay(view.clock)}</time>
    {/snippet}
    {#snippet children(close)}<YearForm {close} />{/snippet}
  </FormButton>
  <ActionButton id="tenMinutes" text="+10m" class="small" />
  <ActionButton id="hour" text="+1h" class="small" />
  <FormButton id="rest" label="Rest" class="small">{#snippet children(close)}<RestForm {close} />{/snippet}</FormButton>
  <FormButton id="skip" label="Skip…" class="small">
    {#snippet children(close)}<SkipForm {close} />{/snippet}
  </FormButton>
  <FormButton id="travel" label="Travel…" class="small">
    {#snippet children(close)}<TravelForm {close} />{/snippet}
  </FormButton>
</div>

<style>
  .row {
    flex: none;
    gap: 3px;
  }
  .row > :global(.date) {
    flex-direction: column;
    align-items: flex-start;
    justify-content: center;
    gap: 0;
    height: 38px;
    margin-left: -6px;
    padding: 0 6px;
  }
  .year {
    max-width: 100px;
    line-height: 1.1;
  }
  time {
    font: 600 20px/1 var(--font-display);
    letter-spacing: 0.02em;
    white-space: nowrap;
  }
  @media (width < 1120px) {
    div.row > :global(button.small:not(.icon, .link)) {
      padding: 0 4px;
    }
  }
</style>
