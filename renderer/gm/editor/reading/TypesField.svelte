<script lang="ts">
  import { DAMAGE_TYPES, type DamageType } from '../../../../shared/basics'
  import WordsField from './WordsField.svelte'

  let { label, value = $bindable() }: { label: string; value: DamageType[] | undefined } = $props()
  const isType = (word: string): word is DamageType => DAMAGE_TYPES.some((type) => type === word)
</script>

<WordsField
  {label}
  placeholder="acid, fire"
  check={(word) => (isType(word) ? undefined : `“${word}” is no damage type`)}
  bind:value={() => value, (words) => (value = words?.filter(isType))}
/>
