<!-- The notice that a book's licence asks for, under a stat block from it. -->
<script lang="ts">
  import { CREDITS, creditText } from '../../../shared/books'

  let { source }: { source: string } = $props()

  const credit = $derived(CREDITS.find((one) => one.source === source))
</script>

{#if credit}<p class="muted">{creditText(credit)}</p>{/if}

<style>
  p {
    margin-top: 8px;
    font-size: 11px;
    overflow-wrap: anywhere;
  }
</style>
