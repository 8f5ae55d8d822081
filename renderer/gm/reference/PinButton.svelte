<script lang="ts">
  import { pins } from './pins.svelte'

  let { ref, title }: { ref: string; title: string } = $props()

  const label = $derived(pins.has(ref) ? 'Unpin' : 'Pin to Play')
</script>

<button class="small quiet" aria-label="{label}: {title}" data-once onclick={() => pins.toggle(ref, title)}>
  {label}
</button>
