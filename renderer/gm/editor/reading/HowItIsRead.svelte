<!-- What the app makes of a feature's text, and the way to correct that. -->
<script lang="ts">
  import { tick, untrack } from 'svelte'
  import type { Choice, Reading } from '../../../../shared/activity'
  import { readingLines } from '../../../../shared/activityWords'
  import { isSameJson } from '../../../../shared/collections'
  import type { Edition } from '../../../../shared/editions'
  import type { Feature } from '../../../../shared/statblock'
  import Icon from '../../../ui/Icon.svelte'
  import { toast } from '../../kit'
  import CorrectionForm from './CorrectionForm.svelte'
  import { copyOf, forNewText, isSameChoice, usablesIn, type Usable } from './corrections'

  interface Props {
    feature: Feature
    /** What its text says. Undefined while that is being asked. */
    answer: Reading | undefined
    /** What the block's other features can do. */
    others: Usable[]
    edition: Edition
  }
  let { feature = $bindable(), answer, others, edition }: Props = $props()

  // The last answer stays up meanwhile, so that typing does not make the lines blink.
  let read = $state.raw<Reading>()
  $effect.pre(() => {
    if (answer) read = answer
  })

  const title = $derived(feature.name || 'this feature')
  const isCorrected = $derived(feature.correction?.text === feature.text)
  const reading = $derived(isCorrected ? feature.correction?.reading : read)
  const isAllText = $derived(
    !reading || reading.activities.length + reading.routines.length + reading.traits.length === 0,
  )

  function nameOf(choice: Choice): string {
    const usable = [...usablesIn(feature, reading), ...others].find((one) => isSameChoice(one.choice, choice))
    return usable?.name ?? 'a feature that is gone'
  }

  let form = $state<{ text: string; reading: Reading }>()
  let box = $state<HTMLElement>()

  // A form that says what the text says is no correction. One that was made for an older text stays until it differs.
  $effect(() => {
    if (!form) return
    if (form.text !== feature.text) return void (form = undefined)
    const correction = copyOf(form)
    untrack(() => {
      if (!isSameJson(correction.reading, read)) feature.correction = correction
      else if (isCorrected) delete feature.correction
    })
  })

  async function show(next: typeof form) {
    form = next
    await tick()
    box?.querySelector<HTMLElement>(next ? 'select, input, button' : '.correct')?.focus()
  }

  function close() {
    const wrong = box?.querySelector<HTMLInputElement>(':is(input, select):invalid')
    if (wrong) wrong.reportValidity()
    else void show(undefined)
  }

  function discard() {
    const correction = feature.correction
    delete feature.correction
    void show(undefined)
    toast(`The correction of ${title} is removed.`, {
      action: { label: 'Put back', run: () => (feature.correction = correction) },
    })
  }

  function keep(old: Reading) {
    feature.correction = { text: feature.text, reading: forNewText(old) }
    void show(undefined)
  }
</script>

<div class="stack tight" role="group" aria-label="How {title} is read" bind:this={box}>
  {#if form}
    <div class="card stack">
      <CorrectionForm bind:reading={form.reading} {feature} {others} />
      <div class="row">
        <button type="button" class="small" onclick={close}>Done</button>
        {#if isCorrected}<button type="button" class="quiet small" onclick={discard}>Go back to the text</button>{/if}
      </div>
    </div>
  {:else if reading && (feature.text.trim() || isCorrected)}
    <div class="row summary small">
      {#if isAllText}
        <p class="muted grow">Shown as text: yours to apply.</p>
      {:else}
        <dl class="grow">
          {#each readingLines(reading, { edition, nameOf }) as { label, text, manual }, place (place)}
            <dt class="muted">{label}</dt>
            <dd class={{ muted: manual }}>
              {#if manual}<span class="yours">Yours to apply:</span>{/if}
              {text}
            </dd>
          {/each}
        </dl>
      {/if}
      {#if isCorrected}<span class="chip">Corrected</span>{/if}
      <button
        type="button"
        class="quiet small correct"
        aria-label="Correct {title}"
        onclick={() => show({ text: feature.text, reading: copyOf(reading) })}
      >
        <Icon name="edit" size={13} />Correct
      </button>
    </div>
  {/if}
  {#if feature.correction && !isCorrected && !form}
    {const old = $derived(feature.correction.reading)}
    <div class="notice row wrap small">
      <span class="grow">The text has changed since you corrected this, so it is read afresh.</span>
      <button type="button" class="small" onclick={() => keep(old)}>Keep my correction</button>
      <button type="button" class="quiet small" onclick={discard}>Remove it</button>
    </div>
  {/if}
</div>

<style>
  .summary {
    align-items: flex-start;
    padding: 0 0 6px 9px;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(110px) minmax(0, 1fr);
    gap: 1px 10px;
    margin: 3px 0 0;
  }
  p,
  .chip {
    margin-top: 3px;
  }
  dd {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .yours {
    color: var(--amber);
    font-weight: 600;
  }
  .chip,
  .correct {
    flex: none;
  }
</style>
