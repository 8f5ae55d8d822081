<script lang="ts">
  import { CHECK_TAGS, SAVE_TAGS } from '../../../shared/rollTags'
  import { KINDS, SINGULAR, type Kind } from '../../../shared/homebrew/kinds'
  import { capital } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import Screen from '../../ui/Screen.svelte'
  import Tabs from '../../ui/Tabs.svelte'
  import { drafts, view, watch } from '../kit'
  import { HOMEBREW_FORMS } from '../rules/forms'
  import { desk, NEW } from './desk.svelte'
  import { openPack } from './packs'
  import Packs from './Packs.svelte'
  import Shelf from './Shelf.svelte'

  const TAGS = [
    'concentration',
    'death',
    'melee',
    'ranged',
    ...[...SAVE_TAGS, ...CHECK_TAGS].map(({ tag }) => tag),
  ].sort()
  const listing = watch('homebrew.list', () => (void view.revision, {}))
  const shelves = $derived(listing.value)
  const hazards = $derived(
    new Set([...view.setup.immunities, ...(shelves?.tracks.map(({ name }) => name.toLowerCase()) ?? [])]),
  )

  /** A house rule's kind is out of sight while the rule is off, unless something of it is written or open. */
  function isInUse(kind: Kind) {
    const system = HOMEBREW_FORMS[kind]?.system
    if (!system || kind === desk.tab || shelves?.[kind].length) return true
    return view.setup.systems.some(({ id, on }) => id === system && on)
  }
  const tabs = $derived([...KINDS.filter(isInUse), 'packs' as const].map((id) => ({ id, label: capital(id) })))

  $effect.pre(() => desk.openFor(drafts.campaign, view.setup.name))
  $effect(() => desk.keep())

  function ondrop(event: DragEvent) {
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    void openPack(file)
  }
</script>

<svelte:document {ondrop} />

<Screen title="Homebrew">
  {#snippet tools()}
    {const tab = $derived(desk.tab)}
    <Tabs label="Kind" {tabs} bind:value={desk.tab} />
    <span class="grow"></span>
    {#if tab === 'packs'}
      <button onclick={() => openPack()}><Icon name="folder" size={15} />Open a pack file</button>
      <button onclick={() => (desk.chosen.packs = NEW)}><Icon name="add" size={15} />New pack</button>
    {:else}
      <button onclick={() => desk.write(tab)}><Icon name="add" size={15} />New {SINGULAR[tab]}</button>
    {/if}
  {/snippet}
  {#if shelves}
    {#if desk.tab === 'packs'}
      <Packs {shelves} />
    {:else}
      {#key desk.tab}<Shelf kind={desk.tab} {shelves} />{/key}
    {/if}
  {/if}
</Screen>

<datalist id="condition-names">
  {#each view.setup.conditions as { name } (name)}<option value={name}></option>{/each}
</datalist>
<datalist id="roll-tags">
  {#each [...TAGS, ...hazards] as tag, index (index)}<option value={tag}></option>{/each}
</datalist>
<datalist id="hazards">
  {#each hazards as hazard (hazard)}<option value={hazard}></option>{/each}
</datalist>
