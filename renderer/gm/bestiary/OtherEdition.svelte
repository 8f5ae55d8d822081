<!-- Marks a monster that was not written for the campaign's edition. -->
<script lang="ts">
  import { EDITION_NAMES, type EditionId } from '../../../shared/basics'
  import { view } from '../kit'

  let { edition }: { edition: EditionId } = $props()
</script>

{#if edition !== view.setup.edition}
  <span class="chip" data-tone="warn" title="This campaign plays {EDITION_NAMES[view.setup.edition]}">
    {EDITION_NAMES[edition]}
  </span>
{/if}
