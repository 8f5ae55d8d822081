<!-- Big Beasties: the parts that the monster's hit points are split into. -->
<script lang="ts">
  import { LIMITS, MOVEMENTS } from '../../../../shared/basics'
  import { sumBy } from '../../../../shared/collections'
  import type { PoolShape } from '../../../../shared/commands/rules/big-beasties'
  import { linkTo } from '../../../../shared/links'
  import type { StatBlock } from '../../../../shared/statblock'
  import { capital } from '../../../../shared/words'
  import Icon from '../../../ui/Icon.svelte'
  import Menu from '../../../ui/Menu.svelte'
  import Chip from '../../editor/Chip.svelte'
  import Needed from '../../editor/Needed.svelte'
  import Part from '../../editor/Part.svelte'

  let { saved: pools = $bindable(), block }: { saved: PoolShape[] | undefined; block: StatBlock } = $props()

  const MOST = 20
  const links = $derived([
    ...new Set([
      'speed:walk',
      ...MOVEMENTS.filter((way) => block.movement[way]).map((way) => `speed:${way}`),
      ...block.features.filter(({ name }) => name).map((feature) => `feature:${linkTo(feature)}`),
    ]),
  ])
  const textOf = (link: string) =>
    block.features.find((feature) => link === `feature:${linkTo(feature)}`)?.name ??
    capital(link.replace(/^speed:(.*)/, '$1 speed').replace(/^feature:/, ''))
  const total = $derived(sumBy(pools ?? [], ({ size }) => size))

  /** Evenly, with the remainder in the first. */
  function share(parts: Omit<PoolShape, 'size'>[]) {
    const size = Math.max(1, Math.floor(block.hp / parts.length))
    pools = parts.map((part, index) => ({
      ...part,
      size: index ? size : Math.max(1, block.hp - size * (parts.length - 1)),
    }))
  }

  function add() {
    const parts = pools?.length ? pools : [{ name: 'Body', links: [] }]
    share([...parts, { name: `Part ${parts.length + 1}`, links: [] }])
  }

  const hint = $derived.by(() => {
    if (!pools) return 'By default a Large or bigger monster is split by its CR.'
    if (pools.length < 2) return 'It is never split.'
    return total === block.hp ? '' : `These add up to ${total}, and are scaled to its ${block.hp} hit points.`
  })
</script>

<Part title="Parts" {hint}>
  {#if pools && pools.length > 1}
    {#each pools as pool, index (index)}
      <div class="row wrap">
        <input
          aria-label="Name of part {index + 1}"
          required
          pattern=".*\S.*"
          maxlength={LIMITS.name}
          bind:value={pool.name}
        />
        <Needed label="Hit points of part {index + 1}" hideLabel min={1} bind:value={pool.size} />
        <Menu
          label="If it breaks, it loses…"
          icon="add"
          class="small quiet"
          items={links
            .filter((link) => !pool.links.includes(link))
            .map((link) => ({ label: textOf(link), run: () => pool.links.push(link) }))}
        />
        {#each pool.links as link, at (at)}<Chip text={textOf(link)} onremove={() => pool.links.splice(at, 1)} />{/each}
        <span class="grow"></span>
        <button
          type="button"
          class="icon"
          aria-label="Remove part {index + 1}"
          onclick={() => share(pools?.toSpliced(index, 1) ?? [])}
        >
          <Icon name="close" size={14} />
        </button>
      </div>
    {/each}
  {/if}
  <div class="row">
    <button type="button" class="small" disabled={(pools?.length ?? 0) >= MOST} onclick={add}>
      <Icon name="add" size={14} />Part
    </button>
    {#if pools}
      <button type="button" class="small quiet" onclick={() => (pools = undefined)}>Use the default</button>
    {:else}
      <button type="button" class="small quiet" onclick={() => (pools = [])}>Never split it</button>
    {/if}
  </div>
</Part>

<style>
  input {
    width: 160px;
  }
</style>
