<script lang="ts">
  import type { Command } from '../../../shared/commands'
  import Icon from '../../ui/Icon.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { go, run, toast, view, watch } from '../kit'
  import LastQuestion from './LastQuestion.svelte'
  import TitleField from './TitleField.svelte'

  const ending = watch('session.ending', () => (void view.revision, {}))
  const questions = $derived(ending.value?.questions ?? [])
  const forms: Record<string, LastQuestion> = $state({})
  let busy = false

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (busy) return
    busy = true
    const { session } = view
    const asked = questions.flatMap((question) => forms[question.title] ?? [])
    const commands: Command[] = asked.flatMap((form) => form.changes())
    const done = await run(...commands, { type: 'session.end' })
    busy = false
    if (!done) return
    for (const form of asked) form.clear()
    toast(`Session ${session} has ended. Both summaries are ready.`)
    go('summaries', String(session))
  }
</script>

<Screen title="End session {view.session}">
  {#if ending.value}
    <form class="stack pad" {onsubmit}>
      <section class="card stack" aria-labelledby="unresolved">
        <h2 id="unresolved">Unresolved</h2>
        {#if ending.value.unresolved.length}
          <p class="muted">Whatever you leave will be here next time.</p>
          <ul>
            {#each ending.value.unresolved as { text, fix }, place (place)}
              <li class="row" data-subject={text}>
                <span class="toned" data-tone="warn"><Icon name="warning" size={15} /></span>
                <span class="grow" id="unresolved-{place}">{text}</span>
                {#if fix}
                  <button
                    type="button"
                    class="small"
                    aria-describedby="unresolved-{place}"
                    onclick={() => run(...fix.commands)}
                  >
                    {fix.label}
                  </button>
                {/if}
              </li>
            {/each}
          </ul>
        {:else}
          <p class="row muted"><Icon name="check" size={15} />Nothing. No fight is running and no roll is due.</p>
        {/if}
      </section>
      <div class="stack side">
        {#each questions as question (question.title)}
          <LastQuestion {question} bind:this={forms[question.title]} />
        {/each}
        <section class="card stack" aria-labelledby="summaries">
          <h2 id="summaries">The summaries</h2>
          <p class="muted">Next you can read, edit and export the players’ summary and your own.</p>
          {#key view.session}<TitleField session={view.session} label="A title for this session, if you like" />{/key}
          <div class="row">
            <button class="primary"><Icon name="flag" size={15} />End session {view.session}</button>
            <button type="button" class="quiet" onclick={() => go('play')}>Back to play</button>
          </div>
        </section>
      </div>
    </form>
  {/if}
</Screen>

<style>
  form.stack {
    display: grid;
    grid-template-columns: minmax(0, 640px) minmax(340px, 440px);
    align-items: start;
    gap: 14px;
  }
  .side {
    position: sticky;
    top: 16px;
    gap: 14px;
  }
  ul {
    padding: 0;
  }
  li {
    min-height: 36px;
    padding: 4px 0;
    border-top: 1px solid var(--line);
  }
  .toned {
    display: flex;
  }
</style>
