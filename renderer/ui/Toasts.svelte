<script lang="ts">
  import Icon from './Icon.svelte'
  import { dismiss, toasts } from './toasting.svelte'
</script>

<div class="toasts" role="status">
  {#each toasts.shown as toast (toast)}
    <div class="toast row" data-tone={toast.tone ?? 'plain'}>
      {#if toast.tone === 'bad' || toast.tone === 'warn'}<span class="toned row"><Icon name="warning" /></span>{/if}
      <span class="grow">{toast.text}</span>
      {#if toast.action}
        {const { label, run } = $derived(toast.action)}
        <button
          class="small"
          onclick={() => {
            run()
            dismiss(toast)
          }}
        >
          {label}
        </button>
      {/if}
      <button class="icon small" aria-label="Dismiss" onclick={() => dismiss(toast)}>
        <Icon name="close" size={14} />
      </button>
    </div>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    inset: auto 10px 44px auto;
    z-index: 30;
    display: grid;
    justify-items: end;
    gap: 6px;
    pointer-events: none;
  }
  .toast {
    max-width: calc(var(--side-width) - 20px);
    overflow-wrap: anywhere;
    white-space: pre-line;
    padding: 6px 6px 6px 12px;
    border: 1px solid color-mix(in srgb, var(--tone) 45%, transparent);
    border-radius: 8px;
    background: var(--raised);
    box-shadow: var(--shadow);
  }
  button {
    pointer-events: auto;
  }
</style>
