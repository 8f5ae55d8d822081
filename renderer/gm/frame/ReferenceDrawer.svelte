<script lang="ts">
  import Icon from '../../ui/Icon.svelte'
  import { closeReference, navigation, view } from '../kit'

  let { ref }: { ref: string } = $props()

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || event.defaultPrevented || document.querySelector('[popover=auto]:popover-open'))
      return
    event.preventDefault()
    closeReference()
  }
</script>

<svelte:document {onkeydown} />

<aside aria-label="Reference" class={{ 'beside-due': navigation.screen === 'play' && view.cards.length > 0 }}>
  <header class="row">
    <h2 class="grow">Reference</h2>
    <button class="icon" aria-label="Close the reference" onclick={closeReference}><Icon name="close" /></button>
  </header>
  <div class="scroll">
    {#await import('../reference/Reference.svelte') then loaded}<loaded.default {ref} />{/await}
  </div>
</aside>

<style>
  aside {
    position: absolute;
    inset: 0 0 0 auto;
    z-index: 20;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    width: min(460px, 90%);
    border-left: 1px solid var(--line-strong);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .beside-due {
    right: var(--side-width);
    border-right: 1px solid var(--line-strong);
  }
  header {
    height: 44px;
    padding: 0 8px 0 16px;
    border-bottom: 1px solid var(--line);
  }
</style>
