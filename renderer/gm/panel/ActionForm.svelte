<script lang="ts">
  import { untrack } from 'svelte'
  import type { Action } from '../../../shared/views/panel'
  import DurationField from '../../ui/DurationField.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { selection } from '../kit'
  import CommandForm from '../kit/CommandForm.svelte'
  import CreaturePicker from '../kit/CreaturePicker.svelte'
  import { filled, firstValue, type Values } from './filled'
  import { countAsOpen } from './open-forms'

  let { action, close }: { action: Action; close: () => void } = $props()

  countAsOpen()

  const fields = untrack(() => action.fields ?? [])
  const values = $state<Values>(
    Object.fromEntries(fields.map((field) => [field.name, firstValue(field, selection.ids)])),
  )
  const command = $derived(filled({ ...action, fields }, values))
  const verb = $derived(action.label.replace(/…$/, ''))

  const numberOf = (name: string) => values[name] as number | undefined
  const listOf = (name: string) => values[name] as string[]
  const toggled = (list: string[], item: string) =>
    list.includes(item) ? list.filter((other) => other !== item) : [...list, item]
</script>

<CommandForm
  {verb}
  commands={command && [command]}
  done={close}
  forecast={action.forecast}
  warn
  width={action.forecast ? 420 : 300}
>
  {#if action.hint}<p class="muted small">{action.hint}</p>{/if}
  {#each fields as field (field.name)}
    {const { name, label } = $derived(field)}
    {#if field.input === 'number'}
      <NumberField
        {label}
        min={field.min}
        max={field.max}
        width={90}
        bind:value={() => numberOf(name), (value) => (values[name] = value)}
      />
    {:else if field.input === 'duration'}
      <DurationField {label} bind:value={() => numberOf(name), (value) => (values[name] = value)} />
    {:else if field.input === 'text'}
      <label class="field">
        {label} <input bind:value={values[name]} placeholder={field.optional ? 'optional' : ''} />
      </label>
    {:else if field.input === 'check'}
      <label class="check">
        <input type="checkbox" bind:checked={() => values[name] === true, (on) => (values[name] = on)} />
        {label}
      </label>
    {:else if field.input === 'choice'}
      <label class="field">
        {label}
        <select bind:value={values[name]}>
          {#if field.optional}<option value={undefined}>–</option>{/if}
          {#each field.options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
        </select>
      </label>
    {:else if field.input === 'creatures'}
      <CreaturePicker {label} bind:value={() => listOf(name), (ids) => (values[name] = ids)} />
    {:else}
      <fieldset>
        <legend>{label}</legend>
        {#each field.options as option (option.value)}
          {const item = $derived(String(option.value))}
          <label class="check">
            <input
              type="checkbox"
              checked={listOf(name).includes(item)}
              onchange={() => (values[name] = toggled(listOf(name), item))}
            />
            {option.label}
          </label>
        {/each}
      </fieldset>
    {/if}
  {/each}
</CommandForm>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
  }
</style>
