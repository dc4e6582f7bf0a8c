<!-- @component Creates a player character by the game's rules, with real dice or the app's. -->
<script lang="ts">
  import { type DiceSpec, parseRoll, type Roll } from '@core/dice/roll'
  import { POWER_CATEGORIES, STATS } from '@core/games/esper/constants'
  import { selectStatValues, STAT_DICE } from '@core/games/esper/rules/creation'
  import { getMaxHp } from '@core/games/esper/rules/health'
  import { catchUserError, type Result, throwUserError } from '@core/util/errors'
  import { capitalizeWord } from '@core/util/text'
  import { tick } from 'svelte'
  import { invokeMain } from '../../../lib/ipc-client'
  import { FormState } from '../../../stores/commands.svelte'
  import { dialogs } from '../../../stores/dialogs.svelte'
  import { persistFormText } from '../../../stores/form-drafts.svelte'
  import { showCharacter } from '../../../stores/roster-selection.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Dice from '../../../ui/Dice.svelte'
  import DiceEntry from '../../../ui/DiceEntry.svelte'
  import ErrorMessage from '../../../ui/ErrorMessage.svelte'
  import Select from '../../../ui/Select.svelte'
  import { esperState } from '../state.svelte'
  import { assignStatValue, createCreationDraft } from './creation-draft'
  import PointSpending from './PointSpending.svelte'

  const form = new FormState()
  let draft = $state(createCreationDraft())
  let nameInput: HTMLInputElement | undefined = $state()
  const deleteDraft = persistFormText(
    'Guided creation',
    () => JSON.stringify(draft),
    (json) => (draft = JSON.parse(json)),
  )
  const powerTable = $derived(draft.category ? esperState.campaign.gameData.powers[draft.category] : [])

  /** Parses `text`, or asks main to roll if it is null, and passes the faces to `applyFaces`. */
  async function submitDice(
    text: string | null,
    dice: DiceSpec,
    applyFaces: (faces: number[]) => void,
  ): Promise<Result<unknown>> {
    const result: Result<Roll> =
      text === null ? await invokeMain('dice.roll', dice) : catchUserError(() => parseRoll(text, dice))
    if (!result.ok) return result
    const { faces } = result.value
    const outcome = catchUserError(() =>
      applyFaces(faces.length > 0 ? faces : throwUserError('Type each of the five dice.')),
    )
    if (outcome.ok && text !== null) void tick().then(focusNextDiceInput)
    return outcome
  }

  /** Focuses the first dice input after the focused control, if there is one. */
  function focusNextDiceInput(): void {
    const inputs = [...(nameInput?.closest('dialog')?.querySelectorAll('input') ?? [])]
    inputs
      .slice(inputs.findIndex((input) => input === document.activeElement) + 1)
      .find((input) => input.closest('[data-dice]'))
      ?.focus()
  }

  function handleNameKey({ key, isComposing }: KeyboardEvent): void {
    if (key === 'Enter' && !isComposing) focusNextDiceInput()
  }

  const setStatFaces = (statFaces: number[]): unknown =>
    Object.assign(draft, { statFaces, statValues: selectStatValues(statFaces) })

  async function createCharacter(): Promise<void> {
    const { name, playerName, statValues, category, power, level, skills } = $state.snapshot(draft)
    const stats = Object.fromEntries(STATS.map((stat, index) => [stat, statValues[index]]))
    if (!name.trim()) nameInput?.focus()
    const response = await form.sendCommand('character.create', {
      profile: { name, playerName, role: 'pc' },
      sheet: { ...stats, category, power, level, skills: skills.filter((skill) => skill.name.trim()) },
    })
    if (!response?.createdIds[0]) return
    deleteDraft()
    dialogs.close()
    showCharacter(response.createdIds[0])
  }
</script>

<Dialog title="Roll a player character" width={780}>
  <div class="row">
    <label class="field grow">
      <span>Character’s name</span><input
        dir="auto"
        data-initial-focus
        bind:this={nameInput}
        bind:value={draft.name}
        oninput={() => form.clearError()}
        onkeydown={handleNameKey}
      />
    </label>
    <label class="field grow">
      <span>Player’s name</span><input dir="auto" bind:value={draft.playerName} onkeydown={handleNameKey} />
    </label>
  </div>
  {#if !draft.name.trim()}<ErrorMessage message={form.error} />{/if}

  <section class="card stack" aria-label="Stats">
    <h3>1. Roll five dice, and assign the best four</h3>
    <div class="row wrap">
      <DiceEntry
        label="the stat dice"
        formula="5d10"
        rollMode="typed"
        isDefaultControl={false}
        onroll={(text) => submitDice(text, STAT_DICE, setStatFaces)}
      />
      {#if draft.statFaces.length > 0}<Dice roll={{ faces: draft.statFaces, sides: 10, total: 0 }} />{/if}
      <span class="muted small">Each die + 5</span>
    </div>
    {#if draft.statValues.length > 0}
      <div class="row align-bottom">
        {#each STATS as stat, index (stat)}
          <Select
            class="grow"
            label={capitalizeWord(stat)}
            options={[...new Set(draft.statValues)]
              .sort((first, second) => second - first)
              .map((value) => [value, `${value}`] as const)}
            value={draft.statValues[index] ?? 0}
            onchange={(value) => (draft.statValues = assignStatValue(draft.statValues, stat, value))}
          />
        {/each}
        <span class="check numeric">{getMaxHp({ physical: draft.statValues[0] ?? 0, maxHp: null })} HP</span>
      </div>
    {/if}
  </section>

  <section class="card stack" aria-label="Power">
    <h3>2. Roll the power</h3>
    <div class="row wrap align-bottom">
      <DiceEntry
        label="the category die"
        formula="d{POWER_CATEGORIES.length}"
        rollMode="typed"
        isDefaultControl={false}
        onroll={(text) =>
          submitDice(text, { count: 1, sides: POWER_CATEGORIES.length }, ([face = 1]) =>
            Object.assign(draft, { category: POWER_CATEGORIES[face - 1], power: '' }),
          )}
      />
      <Select
        class="grow"
        label="Category"
        options={[[null, 'None'], ...POWER_CATEGORIES]}
        bind:value={draft.category}
      />
      {#if draft.category}
        {#if powerTable.length > 0}
          <DiceEntry
            label="the power die"
            formula="d{powerTable.length}"
            rollMode="typed"
            isDefaultControl={false}
            onroll={(text) =>
              submitDice(
                text,
                { count: 1, sides: powerTable.length },
                ([face = 1]) => (draft.power = powerTable[face - 1] ?? ''),
              )}
          />
        {/if}
        <label class="field grow"><span>Power</span><input dir="auto" bind:value={draft.power} /></label>
      {/if}
    </div>
  </section>

  <PointSpending bind:draft />

  {#if draft.name.trim()}<ErrorMessage message={form.error} />{/if}
  <div class="row">
    <button class="ghost" onclick={() => (draft = createCreationDraft())}>Start over</button>
    <span class="grow"></span>
    {#if draft.statValues.length === 0}<span class="muted small">Roll the stats first.</span>{/if}
    <button class="primary" disabled={draft.statValues.length === 0} onclick={createCharacter}>Create</button>
  </div>
</Dialog>
