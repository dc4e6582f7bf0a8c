<script lang="ts">
  import { createEmptyBuild } from '@core/games/esper/price-book/builds'
  import type { AttackBuild, SavedAttack } from '@core/games/esper/sheet'
  import type { Esper } from '@core/games/esper/types'
  import type { CommandInput } from '@core/runtime/engine-registry'
  import { untrack } from 'svelte'
  import { FormState, sendCommand, sendCommandOrToast } from '../../../stores/commands.svelte'
  import { persistFormText } from '../../../stores/form-drafts.svelte'
  import { type FieldEditor, pendingEdits } from '../../../stores/pending-edits.svelte'
  import ErrorMessage from '../../../ui/ErrorMessage.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import { Trash } from '../../../ui/icons'
  import BuildEditor from '../builder/BuildEditor.svelte'
  import NewEffectForm from '../builder/NewEffectForm.svelte'
  import { esperState } from '../state.svelte'
  import AttackOdds from './AttackOdds.svelte'
  import { powersNavigation } from './navigation.svelte'
  import SuggestedEffects from './SuggestedEffects.svelte'

  const { esper, attack }: { esper: Esper; attack: SavedAttack | undefined } = $props()

  const form = new FormState()
  const characterId = untrack(() => esper.id)
  const id = untrack(() => attack?.id)
  const serializeBuild = ({ name, range, area, effectIds, isMental, mode, damage }: AttackBuild): string =>
    JSON.stringify({
      name: name.trim(),
      range,
      area,
      effectIds,
      isMental,
      mode,
      damage,
    } satisfies AttackBuild)

  const savedBuildJson = $derived(serializeBuild(attack ?? createEmptyBuild()))
  const editKey = `${characterId}/attack/${id ?? 'new'}`
  const edit = $derived(pendingEdits.findEdit(editKey))
  /** The last JSON sent to `pendingEdits`. With no edit pending, a different `savedBuildJson` came from an undo. */
  let sentBuildJson = untrack(() => edit?.text ?? savedBuildJson)
  let build: AttackBuild = $state(
    untrack(() =>
      id
        ? JSON.parse(sentBuildJson)
        : ((powersNavigation.drafts[characterId] ??= createEmptyBuild()),
          powersNavigation.drafts[characterId]),
    ),
  )
  const editor: FieldEditor = {
    sessionId: crypto.randomUUID(),
    commit: (text) => sendCommand('esper.saveAttack', { characterId, attack: { ...JSON.parse(text), id } }),
  }
  const clearDraft = id
    ? undefined
    : persistFormText(
        editKey,
        () => build.name,
        (name) => (build.name = name),
      )

  const effectForm = new FormState()
  let formElement: HTMLElement | undefined = $state()
  let isEffectFormOpen = $state(false)
  let idea = $state('')
  persistFormText(
    `${editKey}/idea`,
    () => idea,
    (text) => (idea = text),
  )

  async function submitAttack(): Promise<void> {
    if (id) return pendingEdits.flushEdits()
    const [createdId] =
      (await form.sendCommand('esper.saveAttack', { characterId, attack: JSON.parse(serializeBuild(build)) }))
        ?.createdIds ?? []
    if (!createdId) return
    clearDraft?.()
    delete powersNavigation.drafts[characterId]
    powersNavigation.attackId = createdId
  }

  function openEffectForm(name: string): void {
    idea = name || idea
    isEffectFormOpen = true
  }

  function closeEffectForm(): void {
    isEffectFormOpen = false
    formElement?.querySelector<HTMLElement>('[role=combobox]')?.focus()
  }

  function addEffect(effectId: string): void {
    if (!build.effectIds.includes(effectId)) build.effectIds.push(effectId)
    idea = ''
    closeEffectForm()
  }

  async function priceEffect(fields: Omit<CommandInput<'esper.priceEffect'>, 'characterId'>): Promise<void> {
    const [effectId] =
      (await effectForm.sendCommand('esper.priceEffect', { ...fields, characterId }))?.createdIds ?? []
    if (effectId) addEffect(effectId)
  }

  $effect(() => {
    if (!edit && savedBuildJson !== sentBuildJson) build = JSON.parse((sentBuildJson = savedBuildJson))
  })

  // Changes to a saved attack are saved automatically. A new attack is saved on submit.
  $effect(() => {
    const text = serializeBuild(build)
    form.clearError()
    if (!id || text === sentBuildJson) return
    untrack(() => {
      // Only edits of the name are merged into the previous undo step.
      if (JSON.parse(sentBuildJson).name === build.name.trim()) editor.sessionId = crypto.randomUUID()
      sentBuildJson = text
      const label = `${esper.name} › ${attack?.name}`
      pendingEdits.updateEdit(editKey, { text, label, baseText: savedBuildJson }, editor)
    })
  })

  $effect(() => () => pendingEdits.detachEditor(editKey, editor))
</script>

<header>
  <h2 class="grow truncate"><bdi>{attack?.name ?? 'New attack'}</bdi></h2>
  {#if id}<IconButton
      label="Delete this attack"
      icon={Trash}
      onclick={() => sendCommandOrToast('esper.deleteAttack', { characterId, attackId: id })}
    />{/if}
</header>
<div class="scroll stack loose padded form">
  <form
    class="card stack"
    bind:this={formElement}
    onsubmit={(event) => (event.preventDefault(), submitAttack())}
  >
    <div class="row align-bottom">
      <label class="field grow"><span>Name</span><input dir="auto" bind:value={build.name} /></label>
      {#if !id}<button class="primary">
          Add to {esper.name.length > 20 ? 'the sheet' : esper.name}
        </button>{/if}
    </div>
    <BuildEditor
      bind:build
      sheet={esper.sheet}
      ideaOption={{ verb: 'Put a price on', onselect: openEffectForm }}
      prices={esperState.prices}
    >
      <button type="button" onclick={() => openEffectForm('')}>New effect</button>
    </BuildEditor>
    {#if isEffectFormOpen}
      <NewEffectForm
        label="New effect"
        bind:idea
        sheet={esper.sheet}
        prices={esperState.prices}
        conditionKinds={esperState.campaign.conditionKinds}
        error={effectForm.error}
        onpriceeffect={priceEffect}
        onuseeffect={addEffect}
        oncancel={closeEffectForm}
      />
    {/if}
    <ErrorMessage message={edit?.error ?? form.error} />
  </form>
  <AttackOdds {esper} bind:build />
  <SuggestedEffects sheet={esper.sheet} bind:selectedEffectIds={build.effectIds} />
</div>
