<script lang="ts" generics="Value extends string">
  import { stepOf } from './menu'

  interface Props {
    label: string
    tabs: readonly { id: Value; label: string }[]
    value: Value
  }
  let { label, tabs, value = $bindable() }: Props = $props()

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }, at: number) {
    const to = stepOf(event, at, tabs.length, 'row')
    if (to === undefined) return
    const tab = event.currentTarget.parentElement?.querySelectorAll('button')[to]
    tab?.focus()
    tab?.click()
  }
</script>

<!-- A click on the open tab leaves the keyboard in its field, where letters are not shortcuts. -->
<div role="tablist" aria-label={label}>
  {#each tabs as tab, index (tab.id)}
    <button
      type="button"
      role="tab"
      class="eyebrow"
      aria-selected={tab.id === value}
      tabindex={tab.id === value ? 0 : -1}
      onmousedown={(event) => tab.id === value && event.preventDefault()}
      onclick={() => (value = tab.id)}
      onkeydown={(event) => onkeydown(event, index)}
    >
      {tab.label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    gap: clamp(10px, 1.2vw, 16px);
  }
  button {
    min-height: 30px;
    padding: 2px 0 0;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    background: none;
  }
  button:hover,
  button[aria-selected='true'] {
    color: var(--text);
  }
  button[aria-selected='true'] {
    border-color: currentColor;
  }
</style>
