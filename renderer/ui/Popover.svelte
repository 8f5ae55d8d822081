<!-- A button that opens a small form. Its content exists only while it is open. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import Floating from './Floating.svelte'
  import Icon from './Icon.svelte'
  import type { AnyIcon } from './icons'

  interface Props {
    label: string
    icon?: AnyIcon
    /** The button's classes. With "icon" the label is not drawn. */
    class?: string
    title?: string
    disabled?: boolean
    open?: boolean
    role?: 'dialog' | 'menu'
    /** Drawn in the button in place of the icon and label. */
    trigger?: Snippet
    children: Snippet<[close: () => void]>
  }
  let {
    label,
    icon,
    class: look = '',
    title,
    disabled,
    open = $bindable(false),
    role = 'dialog',
    trigger,
    children,
  }: Props = $props()

  let anchor = $state<HTMLElement>()
  // A press on the button closes an open popover before the click arrives, which must not open it again.
  let wasOpen = false
  const iconOnly = $derived(look.split(' ').includes('icon'))
  const close = () => (open = false)
</script>

<button
  type="button"
  bind:this={anchor}
  class={look}
  {disabled}
  title={title ?? (iconOnly ? label : undefined)}
  aria-label={iconOnly ? label : undefined}
  aria-haspopup={role}
  aria-expanded={open}
  data-once
  onpointerdown={() => (wasOpen = open)}
  onclick={(event) => (open = !(event.detail ? wasOpen : open))}
>
  {#if trigger}
    {@render trigger()}
  {:else}
    {#if icon}<Icon name={icon} size={15} />{/if}
    {#if !iconOnly}{label}{/if}
  {/if}
</button>
{#if open && anchor}
  <Floating {anchor} {role} aria-label={label} onclose={close}>{@render children(close)}</Floating>
{/if}
