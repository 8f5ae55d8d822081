<script lang="ts">
  import type { Focus, Row } from '../../../shared/views/gm'
  import { capital } from '../../../shared/words'
  import MenuItems from '../../ui/MenuItems.svelte'
  import Popover from '../../ui/Popover.svelte'
  import Portrait from '../../ui/Portrait.svelte'
  import { numberText } from '../../ui/working'
  import { selection, view } from '../kit'
  import FormAt from '../kit/FormAt.svelte'
  import FormButton from '../kit/FormButton.svelte'
  import HealthBar from '../order/HealthBar.svelte'
  import { creatureMenu } from './actions'
  import EditForm from './EditForm.svelte'
  import HitPointsForm from './HitPointsForm.svelte'

  let { focus, row }: { focus: Focus; row: Row } = $props()
  let anchor = $state<HTMLElement>()
  const facts = $derived(
    [focus.subtitle, row.hidden ? 'hidden from players' : focus.alias && `players see “${row.publicName}”`]
      .filter(Boolean)
      .join(' · '),
  )
</script>

{#if row.portrait}<Portrait image={row.portrait} size={view.map ? 36 : 42} />{/if}
<div class="grow" bind:this={anchor}>
  <div class="row">
    <h1 class="truncate" aria-live="polite">{row.name}</h1>
    {#if view.turn.active === row.id}<span class="chip" data-tone="warn">Acts now</span>{/if}
    {#if selection.ids.length > 1}<span class="chip" data-tone="good">and {selection.ids.length - 1} more</span>{/if}
    {#if row.standing !== 'up'}<span class="chip" data-tone="bad">{capital(row.standing)}</span>{/if}
  </div>
  <p class="muted small truncate" title={facts}>{facts}</p>
</div>
<Popover label="Hit points" class="bare" title="Correct the hit points">
  {#snippet trigger()}
    <span class="points">
      <span class="sr-only">Hit points</span>
      <span>
        {#if row.tempHp}<small class="temporary">+{row.tempHp}</small>{/if}
        {numberText(row.hp)}<small>/{row.maxHp}</small>
      </span>
      <HealthBar hp={row.hp} maxHp={row.maxHp} cut={row.cut} tempHp={row.tempHp} />
    </span>
  {/snippet}
  {#snippet children(close)}<HitPointsForm {row} {close} />{/snippet}
</Popover>
<FormButton id="creatureMenu" label="More for this creature" icon="more" class="icon" role="menu">
  {#snippet children(close)}<MenuItems items={creatureMenu()} {close} />{/snippet}
</FormButton>
<FormAt id="edit" {anchor}>
  {#snippet children(close)}{#key focus.id}<EditForm {focus} {row} {close} />{/key}{/snippet}
</FormAt>

<style>
  h1 {
    font-size: var(--head, 28px);
    line-height: 1.1;
  }
  .points {
    --bar: 6px;
    position: relative;
    display: grid;
    gap: 2px;
    min-width: clamp(60px, 30vw - 260px, 150px);
    font: 600 var(--head, 28px) / 1 var(--font-display);
    text-align: right;
  }
  small {
    color: var(--muted);
    font-size: 0.64em;
  }
  .temporary {
    margin-right: 4px;
    color: var(--good);
  }
  @media (width < 1120px) {
    .chip[data-tone='warn'] {
      display: none;
    }
  }
</style>
