<script lang="ts">
  import Empty from '../../ui/Empty.svelte'
  import Floating from '../../ui/Floating.svelte'
  import MenuItems from '../../ui/MenuItems.svelte'
  import AddForm from '../add/AddForm.svelte'
  import { creatureMenu } from '../focus/actions'
  import { go, nameOf, navigation, selection, view } from '../kit'
  import FormButton from '../kit/FormButton.svelte'
  import NumberEditor from '../kit/NumberEditor.svelte'
  import { forms } from '../kit/forms.svelte'
  import MapsButton from '../map/MapsButton.svelte'
  import Zones from '../zones/Zones.svelte'
  import Folded from './Folded.svelte'
  import Lines from './Lines.svelte'
  import { order } from './picking.svelte'
  import OrderHead from './OrderHead.svelte'

  let list = $state<HTMLElement>()
  let menuAt = $state<HTMLElement>()

  /** The turn pages down the list before it reaches the edge, so that those who come next are in sight. */
  function show(line: Element, box: HTMLElement) {
    const { top, bottom, height } = box.getBoundingClientRect()
    const own = line.getBoundingClientRect()
    if (selection.ids.length) line.scrollIntoView({ block: 'nearest' })
    else if (own.top < top || own.bottom > bottom - height / 5) box.scrollTop += own.top - top - height / 10
  }

  $effect.pre(() => {
    for (const id of [order.shown, view.turn.active]) order.draw(id)
  })

  // In the frame's own layout pass, so that showing the line costs no second one.
  $effect(() => {
    const { shown } = order
    const frame = requestAnimationFrame(() => {
      const line = shown && list?.querySelector(`[data-creature="${CSS.escape(shown)}"]`)
      if (list && line) show(line, list)
    })
    return () => cancelAnimationFrame(frame)
  })

  $effect(() => (void [order.shown, order.layout, navigation.screen], order.visibleRows.lookSoon()))

  // On the button's release, which would otherwise close the menu that its press had opened.
  function onauxclick(event: MouseEvent) {
    const line = (event.target as Element).closest<HTMLElement>('[data-creature], [data-line]')
    const ids = (line?.dataset.creature ?? line?.dataset.line)?.split(' ').filter((id) => view.rows.has(id))
    if (event.button !== 2 || !line || !ids?.length) return
    if (!ids.every((id) => selection.has(id))) selection.set(ids)
    menuAt = line
  }

  // A table that has no map is not offered one in the middle of a fight. Its key still opens the list.
  const offersMaps = $derived(!view.turn.round || view.maps.length > 0 || forms.open === 'maps')
</script>

<section aria-label="Turn order" class={{ picking: selection.ids.length > 1 }}>
  <OrderHead />
  {#if view.rows.size}
    <p class="columns">
      {#if view.turn.round && view.turn.next}
        <span class="muted small truncate">Then {nameOf(view.turn.next)}</span>
      {:else}
        <span class="eyebrow" aria-hidden="true">Init</span>
      {/if}
      <span class="eyebrow" aria-hidden="true">HP</span>
      <span class="eyebrow" aria-hidden="true">AC</span>
    </p>
  {/if}
  <div class="scroll grow" role="presentation" bind:this={list} {onauxclick}>
    {#if view.rows.size}
      <Lines />
      <Folded title="Defeated" ids={order.layout.defeated} />
      <Folded title="Off the table" ids={view.offstage} />
    {:else}
      <Empty
        icon="party"
        title="Nobody here yet"
        text="Add the characters and some monsters below. Then start the fight."
      />
    {/if}
  </div>
  <footer class="row">
    <FormButton id="add" label="Add" icon="add" class="small">
      {#snippet children(close)}<AddForm {close} />{/snippet}
    </FormButton>
    <button class="small quiet muted encounters" onclick={() => go('encounters')}>Encounters</button>
    {#if view.setup.hazards.length}<FormButton
        id="zones"
        label={view.zones.length ? `Zones · ${view.zones.length}` : 'Zones'}
        class="small quiet muted"
      >
        {#snippet children(close)}<Zones {close} />{/snippet}
      </FormButton>{/if}
    {#if !view.map}<span hidden={!offersMaps}><MapsButton class="small quiet muted" /></span>{/if}
    <span class="grow"></span>
    {#if selection.ids.length}
      <button class="small quiet muted" title="Follow initiative again" onclick={() => selection.clear()}>
        {selection.ids.length} picked <kbd aria-hidden="true">Esc</kbd>
      </button>
    {/if}
  </footer>
</section>

{#if order.editing}
  {const { anchor, ids, value } = $derived(order.editing)}
  {#key anchor}
    <NumberEditor
      {anchor}
      label="Initiative"
      value={value ?? undefined}
      command={(value) => ({ type: 'initiative.set', creatures: ids, value })}
      close={() => (order.editing = undefined)}
    />
  {/key}
{/if}
{#if menuAt}
  {#key menuAt}
    <Floating anchor={menuAt} role="menu" aria-label="Creature" onclose={() => (menuAt = undefined)}>
      <MenuItems items={creatureMenu()} close={() => (menuAt = undefined)} />
    </Floating>
  {/key}
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    contain: strict;
    border-right: 1px solid var(--line);
    background: var(--surface);
  }
  .scroll {
    contain: strict;

    overflow: hidden scroll;
  }
  .columns {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) 20px 30px;
    align-items: baseline;
    height: 21px;
    padding: 0 38px 0 14px;
    border-bottom: 1px solid var(--line);
    line-height: 18px;
  }
  .columns .eyebrow {
    font-size: 11px;
  }
  .columns span:not(:first-child) {
    text-align: right;
  }
  footer {
    flex: none;
    gap: 2px;
    height: 34px;
    padding: 0 8px;
    border-top: 1px solid var(--line);
  }
  footer > :global(button.small.quiet),
  footer > span > :global(button.small.quiet) {
    padding: 0 4px;
  }
  /* The rail has it too. */
  @media (width < 1340px) {
    .encounters {
      display: none;
    }
  }
</style>
