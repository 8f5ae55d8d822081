<!-- Whom a save or a result is limited to. -->
<script lang="ts">
  import type { Requirement } from '../../../../shared/activity'
  import { SIZES } from '../../../../shared/basics'
  import Choice from '../../homebrew/Choice.svelte'
  import { wordOptions } from '../../homebrew/options'
  import TextField from '../../homebrew/TextField.svelte'
  import Tick from './Tick.svelte'
  import WordsField from './WordsField.svelte'

  let { value = $bindable() }: { value: Requirement | undefined } = $props()

  function set(change: Requirement) {
    const next = { ...value, ...change }
    value = Object.values(next).some(Boolean) ? next : undefined
  }
</script>

<Choice
  label="Largest size"
  none="Any"
  options={wordOptions(SIZES)}
  bind:value={() => value?.maxSize, (maxSize) => set({ maxSize })}
/>
<WordsField label="Only these types" placeholder="any" bind:value={() => value?.types, (types) => set({ types })} />
<WordsField
  label="Not these types"
  placeholder="none"
  bind:value={() => value?.notTypes, (notTypes) => set({ notTypes })}
/>
<TextField
  label="Only if you say that…"
  optional
  bind:value={() => value?.ask, (ask) => set({ ask: ask?.toString() })}
/>
<Tick label="Only with advantage" bind:value={() => value?.advantage, (advantage) => set({ advantage })} />
<Tick label="Only on its second hit" bind:value={() => value?.secondHit, (secondHit) => set({ secondHit })} />
