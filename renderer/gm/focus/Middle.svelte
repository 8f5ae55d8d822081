<!-- Whoever acts, unless the GM has picked someone else. -->
<script lang="ts">
  import { LAIR } from '../../../shared/basics'
  import HitForm from '../hit/HitForm.svelte'
  import { view } from '../kit'
  import FormButton from '../kit/FormButton.svelte'
  import NewPerson from '../notes/NewPerson.svelte'
  import CallForm from './CallForm.svelte'
  import ConditionForm from './ConditionForm.svelte'
  import FeatureBar from './FeatureBar.svelte'
  import FocusHead from './FocusHead.svelte'
  import Overview from './Overview.svelte'
  import Sheets from './Sheets.svelte'

  const focused = $derived(view.focus?.id ?? '')
  const row = $derived(view.rows.get(focused))
  const sheet = $derived(view.focus && row && { focus: view.focus, row, block: view.block })
  /** A creature that changes shape has another sheet, and what was open on the old one must go. */
  const shape = $derived(view.block?.name)
  let body = $state<HTMLElement>()
  let scrolled = false

  $effect(() => {
    void [focused, shape]
    if (!body) return
    // Setting it forces a layout, so only when there is a need.
    if (scrolled) body.scrollTop = 0
    for (const open of body.querySelectorAll<HTMLElement>(':popover-open')) open.hidePopover()
  })

  /** With a remedy beside Heal, the row has room for words alone. */
  const crowded = $derived(view.remedies.length > 0)
</script>

<section aria-label="In focus" class={{ underMap: view.map }}>
  <header class={['row', { foe: row?.kind === 'monster' }]}>
    {#if view.focus && row}
      <FocusHead focus={view.focus} {row} />
    {:else}
      <div class="grow">
        <h1>{view.turn.active === LAIR ? 'The lair acts' : 'The party'}</h1>
        <p class="muted small truncate">
          {view.turn.active === LAIR ? 'Pick the lair’s owner to see its lair actions.' : 'Pick anyone to see more.'}
        </p>
      </div>
      <NewPerson />
    {/if}
  </header>
  <div class="row tools">
    <HitForm />
    <div class="row asks">
      <FormButton id="condition" label="Condition or spell" class="small" icon={crowded ? undefined : 'tag'}>
        {#snippet children(close)}<ConditionForm {close} />{/snippet}
      </FormButton>
      <FormButton id="call" label="Call for a roll" class="small" icon={crowded ? undefined : 'dice'}>
        {#snippet children(close)}<CallForm {close} />{/snippet}
      </FormButton>
    </div>
  </div>
  <div>
    {#if view.map && view.block && row?.kind !== 'pc' && body}<FeatureBar block={view.block} {body} />{/if}
  </div>
  <div
    class={['scroll body', { foe: row?.kind === 'monster' }]}
    bind:this={body}
    onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop > 0)}
  >
    {#if sheet}<Sheets {sheet} />{:else}<Overview />{/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto auto auto minmax(0, 1fr) / minmax(0, 1fr);
    contain: strict;
  }
  .underMap {
    --head: 20px;
  }
  .underMap header {
    height: 44px;
  }
  .underMap .tools {
    padding-bottom: 4px;
  }
  .underMap .body {
    padding-top: 6px;
  }
  .foe {
    --health: var(--foe);
  }
  header {
    gap: 10px;
    height: 60px;
    padding: 2px 10px 0 16px;
  }
  h1 {
    font-size: var(--head, 28px);
    line-height: 1.1;
  }
  .tools {
    position: relative;
    flex-wrap: wrap;
    gap: 4px;
    padding: 0 10px 8px 16px;
    border-bottom: 1px solid var(--line);
  }
  .asks {
    align-items: stretch;
    gap: 4px;
    height: var(--control);
  }
  /* To the left, so that these forms do not cover the due rolls. */
  :is(header, .tools) :global(.floating:is([role='dialog'], [role='menu']):not(.floating *)),
  .body :global(.floating.action-form) {
    position-area: block-end span-inline-start;
    position-try-fallbacks: flip-block, --beside-due;
  }
  .body {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 10px 6px 16px 16px;
    overflow: hidden scroll;
    contain: strict;
  }
  .body > :global(*) {
    flex: none;
  }
  @media (height < 620px) {
    section {
      --head: 22px;
    }
    header {
      height: 48px;
    }
    .underMap header {
      height: 36px;
    }
    .underMap header :global(.grow > p) {
      display: none;
    }
    .tools {
      --control: 24px;
      padding-bottom: 4px;
    }
  }
</style>
