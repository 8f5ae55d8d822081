<script lang="ts">
  import { numberText } from '../ui/working'
  import { phone } from './phone.svelte'
</script>

<div role="status" aria-label="News">
  {#if phone.news}
    {const { text, figure, tone = 'plain' } = $derived(phone.news)}
    {#key phone.news}
      <p class="row" data-tone={tone}>
        <span class="grow">{text}</span>
        {#if figure !== undefined}<span class="figure">{numberText(figure)}</span>{/if}
      </p>
    {/key}
  {/if}
</div>

<style>
  div {
    position: absolute;
    z-index: 5;
    inset: 8px 12px auto;
    pointer-events: none;
  }
  p {
    padding: 10px 14px;
    border: 1px solid var(--tone);
    border-radius: 12px;
    background: var(--tone-soft);
    box-shadow: var(--shadow);
    font-weight: 520;
    animation: arrive 160ms ease-out;
  }
  .figure {
    font-size: 44px;
  }
  @keyframes arrive {
    from {
      translate: 0 -16px;
    }
  }
</style>
