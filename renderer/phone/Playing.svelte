<script lang="ts">
  import type { PhoneCharacter } from '../../shared/views/phone'
  import Icon from '../ui/Icon.svelte'
  import type { AnyIcon } from '../ui/icons'
  import Act from './act/Act.svelte'
  import type { Intent } from './act/intent'
  import Character from './character/Character.svelte'
  import Header from './Header.svelte'
  import Journal from './journal/Journal.svelte'
  import { hasUnread } from './journal/unread.svelte'
  import MapTab from './map/MapTab.svelte'
  import NewsLine from './NewsLine.svelte'
  import Order from './order/Order.svelte'
  import { phone } from './phone.svelte'
  import Rolls from './rolls/Rolls.svelte'
  import { holdTaps } from './taps.svelte'

  let { character }: { character: PhoneCharacter } = $props()

  const TABS = {
    Character: 'shield',
    Act: 'swords',
    Order: 'order',
    Map: 'map',
    Journal: 'scroll',
  } satisfies Record<string, AnyIcon>
  type Tab = keyof typeof TABS

  let open = $state<Tab>('Character')
  let intent = $state.raw<Intent>()
  // Once there, the map's tab stays: a handout on the TV must not move the others.
  let hasHadMap = $state(false)
  $effect(() => {
    if (phone.table.map) hasHadMap = true
  })
  const tabs = $derived((Object.keys(TABS) as Tab[]).filter((tab) => tab !== 'Map' || hasHadMap))

  function show(tab: Tab) {
    open = tab
    phone.news = undefined
  }

  function begin(wanted: Intent | undefined) {
    holdTaps()
    intent = wanted
    if (wanted) show('Act')
  }
</script>

<Header {character} />
<main>
  {#if open === 'Character'}<Character {character} {begin} />{/if}
  {#if open === 'Order'}<Order {begin} />{/if}
  {#if open === 'Journal'}<Journal />{/if}
  <!-- These two are only hidden, and so keep what is half typed, and where the map is. -->
  <Act hidden={open !== 'Act'} {intent} {begin} />
  <MapTab hidden={open !== 'Map'} />
  <NewsLine />
</main>
<Rolls {character} />
<nav aria-label="Tabs">
  {#each tabs as tab (tab)}
    <button aria-current={open === tab ? 'page' : undefined} onclick={() => show(tab)}>
      <Icon name={TABS[tab]} size={22} />{tab}
      {#if tab === 'Journal' && hasUnread()}<span class="dot"><span class="sr-only">has news</span></span>{/if}
    </button>
  {/each}
</nav>

<style>
  main {
    position: relative;
    flex: 1;
    min-height: 0;
    contain: strict;
  }
  nav {
    z-index: 9;
    display: flex;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  nav button {
    position: relative;
    flex: 1;
    flex-direction: column;
    gap: 2px;
    height: 56px;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--muted);
    font-size: 12px;
    outline-offset: -3px;
  }
  nav [aria-current] {
    box-shadow: inset 0 2px var(--amber-fill);
    color: var(--text);
  }
  .dot {
    position: absolute;
    top: 6px;
    left: calc(50% + 10px);
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: var(--amber-fill);
  }
</style>
