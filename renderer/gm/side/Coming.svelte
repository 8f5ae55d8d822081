<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity'
  import { countdown } from '../../../shared/countdown'
  import { dateText } from '../../../shared/calendar'
  import Icon from '../../ui/Icon.svelte'
  import Popover from '../../ui/Popover.svelte'
  import { nameOf, run, useActions, view } from '../kit'
  import FormButton from '../kit/FormButton.svelte'
  import { forms, opens } from '../kit/forms.svelte'
  import EventForm from '../time/EventForm.svelte'
  import TableList from '../time/TableList.svelte'
  import { merged } from './merged'

  const low = new MediaQuery('(height < 620px)')
  /** What is due now needs the room more than what is due later. */
  const few = $derived(view.cards.length > (low.current ? 0 : 2) ? 1 : 3)
  let all = $state(false)
  const coming = $derived(
    [
      ...view.schedule.events.map((event) => ({ at: event.at, inRounds: false, names: [], text: event.name, event })),
      ...merged(view.coming, nameOf).map((line) => ({ ...line, event: undefined })),
    ].sort((a, b) => a.at - b.at),
  )

  const isUnused = $derived(
    !!view.turn.round && coming.length === 0 && forms.open !== 'event' && forms.open !== 'tables',
  )

  const TIME = { group: 'Time', play: true } as const
  useActions(() => [
    { ...TIME, ...opens('event'), label: 'Schedule an event…', keys: [] },
    { ...TIME, ...opens('tables'), label: 'Roll on a table…', keys: [] },
  ])
</script>

<section aria-label="Coming" hidden={isUnused}>
  <div class="row head">
    <h2 class="eyebrow grow">Coming</h2>
    {#if coming.length > few}
      <button class="small quiet muted" aria-expanded={all} onclick={() => (all = !all)}>
        {all ? 'Fewer' : `All ${coming.length}`}
      </button>
    {/if}
    <FormButton id="event" label="Schedule…" class="small quiet muted">
      {#snippet children(close)}<EventForm {close} />{/snippet}
    </FormButton>
    <FormButton id="tables" label="Tables…" class="small quiet muted">
      {#snippet children(close)}<TableList {close} />{/snippet}
    </FormButton>
  </div>
  {#if coming.length}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <ul class="scroll small" tabindex={all ? 0 : undefined}>
      {#each all ? coming : coming.slice(0, few) as { at, inRounds, names, text, event }, index (event?.id ?? index)}
        <li title="{dateText(at, view.schedule.calendar)}: {names.join(', ')} {text}" data-subject={event?.id}>
          <span class="muted left">{countdown({ at, inRounds }, view.clock)}</span>
          {#if event}
            <span class="row event">
              <Popover label="Change {text}" class="small quiet name">
                {#snippet trigger()}<span class="truncate">{text}</span>{/snippet}
                {#snippet children(close)}<EventForm {event} {close} />{/snippet}
              </Popover>
              <button
                class="icon small"
                aria-label="Show players the countdown to {text}"
                aria-pressed={!!event.shown}
                title={event.shown ? 'Players see its countdown' : 'Secret. Show players its countdown'}
                onclick={() => run({ type: 'event.show', event: event.id, shown: !event.shown })}
              >
                <Icon name={event.shown ? 'shown' : 'hidden'} size={13} />
              </button>
            </span>
          {:else}
            <span class={{ row: !all }}>
              {#if names.length}<b class={{ truncate: !all }}>
                  {all || names.length < 3 ? names.join(', ') : `${names[0]} and ${names.length - 1} more`}
                </b>{/if}
              <span class={{ truncate: !all }}>{text}</span>
            </span>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    flex: none;
    padding: 3px 4px 3px 12px;
    border-top: 1px solid var(--line);
  }
  .head {
    gap: 0;
    height: 26px;
  }
  span.row {
    gap: 4px;
  }
  b {
    flex: none;
    max-width: 40%;
  }
  ul {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px 10px;
    max-height: 180px;
    padding: 0 2px 5px 0;
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: baseline;
  }
  .left {
    text-align: right;
    white-space: nowrap;
  }
  .event > button.icon[aria-pressed='true'] {
    border-color: transparent;
    background: none;
  }
  .event > :global(.name) {
    flex: 1;
    justify-content: flex-start;
    min-width: 0;
    margin-left: -5px;
    padding: 0 4px;
  }
</style>
