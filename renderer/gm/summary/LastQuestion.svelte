<script lang="ts">
  import { untrack } from 'svelte'
  import { LIMITS } from '../../../shared/basics'
  import type { Command } from '../../../shared/commands'
  import type { LastQuestion } from '../../../shared/requests/summaries'
  import { useDraft, view } from '../kit'

  let { question }: { question: LastQuestion } = $props()

  const id = $props.id()
  const subject = untrack(() => `session ${view.session} ${question.answers[0]?.command.type}`)
  const draft = useDraft<{ picked?: number; note?: string }>(subject, {})
  export const { clear } = draft
  const chosen = $derived(draft.value.picked ?? question.given)
  const answer = $derived(question.answers[chosen])
  const note = $derived(draft.value.note ?? question.note)

  /** Nothing, if the answer stands as it was. */
  export function changes(): Command[] {
    if (!answer || (chosen === question.given && !(answer.takesNote && note !== question.note))) return []
    const command = { ...answer.command, note }
    return [command]
  }
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{question.title}</h2>
  {#if question.lines.length}
    <ul>
      {#each question.lines as { key, text, tone } (key)}<li class="toned" data-tone={tone}>{text}</li>{/each}
    </ul>
  {/if}
  <div class="answers" role="radiogroup" aria-labelledby={id}>
    {#each question.answers as { label, about }, place (label)}
      <label class="check">
        <input type="radio" name={id} checked={chosen === place} onchange={() => (draft.value.picked = place)} />
        <span><b>{label}</b> <span class="muted small">{about}</span></span>
      </label>
    {/each}
  </div>
  <label class="field">
    Why, for you alone
    <input
      maxlength={LIMITS.line}
      disabled={!answer?.takesNote}
      bind:value={() => note, (value) => (draft.value.note = value)}
    />
  </label>
</section>

<style>
  ul {
    margin: 0;
    padding-left: 18px;
  }
  .answers {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .check {
    gap: 10px;
    padding: 6px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .check:has(:checked) {
    border-color: var(--focus);
    background: var(--picked);
  }
  .check b {
    display: block;
  }
</style>
