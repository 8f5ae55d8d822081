<!-- The fields that are seldom needed, folded away. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  let { label, used, children }: { label: string; used: boolean; children: Snippet } = $props()
  // It opens for what is set, and does not shut under the GM's hands when that is cleared.
  let open = $state(false)
  $effect.pre(() => {
    if (used) open = true
  })
</script>

<details bind:open oninvalidcapture={() => (open = true)}>
  <summary class="muted small">{label}</summary>
  <div class="row fields">{@render children()}</div>
</details>

<style>
  details {
    flex: 1 1 100%;
    min-width: 0;
  }
  summary {
    width: fit-content;
    padding: 3px 0;
    cursor: pointer;
  }
  .fields {
    gap: 4px 6px;
  }
</style>
