<!-- @component The form that creates or edits a roll request, with its exact odds. -->
<script lang="ts">
  import { ATTRIBUTES } from '@core/games/psi/constants'
  import { getAttributeValue } from '@core/games/psi/rules/state'
  import { buildAction } from '@core/games/psi/turn/build-action'
  import type { RollRequest } from '@core/games/psi/turn/schema'
  import type { Psychic } from '@core/games/psi/types'
  import type { Id } from '@core/model/character'
  import { findCharacter } from '@core/queries/selectors'
  import { catchUserError } from '@core/util/errors'
  import { capitalizeWord } from '@core/util/text'
  import { untrack } from 'svelte'
  import CharacterPicker from '../../../components/CharacterPicker.svelte'
  import { markWaitShortcutTarget } from '../../../components/post/waiting'
  import { activateDefaultControl, markDefaultControl } from '../../../lib/default-control'
  import { isTextField } from '../../../lib/text-field'
  import { FormState, sendCommand } from '../../../stores/commands.svelte'
  import DiceEntry from '../../../ui/DiceEntry.svelte'
  import ErrorMessage from '../../../ui/ErrorMessage.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import { Hourglass, X } from '../../../ui/icons'
  import NumberInput from '../../../ui/NumberInput.svelte'
  import SegmentedControl from '../../../ui/SegmentedControl.svelte'
  import Select from '../../../ui/Select.svelte'
  import { getPsiRollMode, psiState } from '../state.svelte'
  import AttackTargets from './AttackTargets.svelte'
  import { recordLastTask } from './last-task'
  import OddsSummary from './OddsSummary.svelte'
  import OpponentFields from './OpponentFields.svelte'
  import { createOpponentRequest, MULTIPLE_OPTIONS } from './request-options'
  import SkillFields from './SkillFields.svelte'

  interface Props {
    psychic: Psychic
    initialRequest: RollRequest
    /** The action of the current turn that the form edits. Its dice are kept. */
    editedActionId?: Id
    onedit?: (request: RollRequest) => void
    oncancel: () => void
    ondone: () => void
  }

  const { psychic, initialRequest, editedActionId, onedit, oncancel, ondone }: Props = $props()

  const LEVEL_OPTIONS = [
    [0, 'Simple use'],
    [1, 'Level 1'],
    [2, 'Level 2'],
    [3, 'Level 3'],
  ] as const

  const form = new FormState()
  const request = $state(untrack(() => $state.snapshot(initialRequest)))
  $effect(() => onedit?.($state.snapshot(request)))
  const preview = $derived(catchUserError(() => buildAction(psiState.campaign, psychic.id, request, 'draft')))
  const opponent = $derived(
    request.kind === 'skill'
      ? findCharacter(psiState.campaign, request.attack?.targetId ?? request.opponent?.characterId ?? '')
      : undefined,
  )
  const isModifierValid = $derived(!('modifier' in request) || Number.isInteger(request.modifier))
  const title = $derived(
    request.kind === 'use'
      ? psychic.sheet.powers[request.powerIndex]?.name
      : request.kind === 'skill'
        ? request.attack
          ? psychic.sheet.weapons[request.attack.weaponIndex]?.name
          : 'Skill roll'
        : 'Attribute check',
  )

  async function submitRoll(dice: string | null, isAwaited = false): ReturnType<typeof sendCommand> {
    const {
      id: characterId,
      sheet: { skills },
    } = psychic
    const result = await (editedActionId
      ? sendCommand('psi.changeRequest', { actionId: editedActionId, request })
      : isAwaited
        ? sendCommand('psi.awaitRoll', { characterId, request })
        : sendCommand('psi.requestRoll', { characterId, request, dice }))
    if (result.ok && request.kind === 'skill' && !request.attack)
      recordLastTask(characterId, skills[request.skillIndex]?.name, request.taskId)
    if (result.ok) ondone()
    return result
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented) return
    if (event.key === 'Escape') oncancel()
    else if (event.key === 'Enter' && isTextField(event.target))
      activateDefaultControl(findDefaultControl(event.currentTarget as Element))
    else return
    event.preventDefault()
  }

  const findDefaultControl = (card: Element): HTMLElement | undefined =>
    card.querySelector<HTMLElement>('[data-roll-control], [data-default-control]') ?? undefined

  // A dialog has no default control that takes focus automatically.
  const focusDiceInput = (card: HTMLElement): void =>
    card.closest('dialog') ? findDefaultControl(card)?.focus() : undefined
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<section class="card stack" aria-label="New roll" {onkeydown} {@attach focusDiceInput}>
  <div class="row">
    <h3 class="grow truncate"><bdi>{title}</bdi></h3>
    <IconButton label="Cancel" icon={X} onclick={oncancel} />
  </div>
  {#if request.kind === 'use'}
    <div class="row wrap align-bottom">
      <SegmentedControl label="Level of effect" options={LEVEL_OPTIONS} bind:value={request.level} />
      <label class="field grow description">
        <span>Purpose</span><input dir="auto" bind:value={request.description} />
      </label>
    </div>
  {:else if request.kind === 'attribute'}
    <div class="row wrap align-bottom">
      <Select
        label="Attribute"
        options={ATTRIBUTES.map(
          (key) => [key, `${capitalizeWord(key)} ${getAttributeValue(psychic, key)}`] as const,
        )}
        bind:value={request.attribute}
      />
      <SegmentedControl label="Difficulty" options={MULTIPLE_OPTIONS} bind:value={request.multiple} />
      <NumberInput label="Modifier" bind:value={request.modifier} />
    </div>
  {:else}
    <SkillFields {psychic} {request} onchange={(fields) => Object.assign(request, fields)} />
    {#if request.attack}
      <AttackTargets
        attackerId={psychic.id}
        {request}
        onchange={(fields) => Object.assign(request, fields)}
      />
    {:else}
      <div class="row align-bottom">
        {#if psiState.tasks.length > 0}
          <Select
            class="grow"
            label="Task"
            options={[[null, 'None'], ...psiState.tasks.map(({ id, name }) => [id, name] as const)]}
            bind:value={request.taskId}
          />
        {/if}
        <CharacterPicker
          label="Opponent, for a contest"
          excludedId={psychic.id}
          characterId={request.opponent?.characterId}
          onselect={(characterId) =>
            (request.opponent = createOpponentRequest(
              characterId,
              findCharacter(psiState.campaign, characterId)?.sheet.skills.length ? 0 : 'strength',
            ))}
        />
        {#if opponent}<IconButton
            label="No contest"
            icon={X}
            onclick={() => (request.opponent = null)}
          />{/if}
      </div>
    {/if}
    {#if opponent}
      <OpponentFields
        {opponent}
        request={request.opponent}
        isDefence={request.attack !== undefined}
        onchange={(opponentRequest) => (request.opponent = opponentRequest)}
      />
    {/if}
  {/if}
  {#if editedActionId}
    <ErrorMessage message={form.error} />
    <div>
      <button
        class="primary"
        onclick={() => form.captureRequestError(submitRoll(null))}
        {@attach markDefaultControl}
      >
        Change it <kbd class="enter"></kbd>
      </button>
    </div>
  {:else if request.kind === 'skill' && request.attack && !opponent}
    <!-- It takes the focus from End turn, so that an early Enter does not end the turn. -->
    <p class="muted" style:outline="none" tabindex="-1" {@attach markDefaultControl}>Pick a target.</p>
  {:else}
    {#if !preview.ok}<ErrorMessage message={preview.message} />{:else if isModifierValid}<OddsSummary
        action={preview.value}
      />{/if}
    <DiceEntry
      label="{psiState.getName(psychic)}’s {request.kind === 'use' ? 'focus' : request.kind} die"
      formula="d20"
      rollMode={request.kind === 'use' ? getPsiRollMode(psychic) : psychic.rollMode}
      onroll={submitRoll}
    >
      <button
        type="button"
        class="ghost"
        onclick={() => form.captureRequestError(submitRoll(null, true))}
        {@attach markWaitShortcutTarget}
      >
        <Hourglass /> Wait for the die
      </button>
    </DiceEntry>
    <ErrorMessage message={form.error} />
  {/if}
</section>

<style>
  section {
    border-color: var(--accent);
  }
  .description {
    min-width: 140px;
  }
</style>
