<!-- @component One form for a check by several characters. Enter moves to the next real dice, and then rolls. -->
<script lang="ts">
  import { sumBreakdown } from '@core/dice/breakdown'
  import { parseRoll } from '@core/dice/roll'
  import type { Id } from '@core/model/character'
  import type { NamedCheck } from '@core/model/check-rules'
  import { findSkillIndex, formatCheckName } from '@core/queries/checks'
  import { findCharacter, getDisplayName } from '@core/queries/selectors'
  import { catchUserError } from '@core/util/errors'
  import { capitalizeWord, formatPercent } from '@core/util/text'
  import { untrack } from 'svelte'
  import { showEntryToast } from '../../components/log/toast-entry'
  import { markWaitShortcutTarget } from '../../components/post/waiting'
  import Portrait from '../../components/sheet/Portrait.svelte'
  import { runAction } from '../../stores/actions'
  import { campaignState } from '../../stores/campaign.svelte'
  import { FormState } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { skillCatalog } from '../../stores/skill-catalog.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { Dices, Hourglass, X } from '../../ui/icons'
  import NumberInput from '../../ui/NumberInput.svelte'
  import Select from '../../ui/Select.svelte'

  const { characterIds, initialCheck }: { characterIds: Id[]; initialCheck?: NamedCheck } = $props()

  const rules = campaignState.game.checks
  const formula = `${rules.dice.count}d${rules.dice.sides}`
  const listId = $props.id()
  const form = new FormState()
  const check: NamedCheck = $state(
    untrack(() => ({ skillName: '', stat: rules.stats[0] ?? '', modifier: 0, ...initialCheck })),
  )
  const diceTexts: Record<Id, string | undefined> = $state({})
  const diceInputs: Record<Id, HTMLInputElement | null> = $state({})
  let rollerIds = $derived(characterIds)
  let diceError: { characterId: Id; message: string } | null = $state(null)

  const rows = $derived(
    rollerIds.flatMap((id) => {
      const { campaign } = campaignState
      const character = findCharacter(campaign, id)
      if (!character) return []
      const index = findSkillIndex(rules, character, check.skillName)
      const checkTarget = rules.computeTarget(
        campaign,
        character,
        { ...check, modifier: check.modifier || 0 },
        index,
      )
      return {
        id,
        character,
        checkTarget,
        name: getDisplayName(campaign, id),
        usesStat: index === null,
        // Asking for the die of a secret roll would tell the player of it.
        usesRealDice: character.rollMode === 'typed' && !checkTarget.isSecret,
      }
    }),
  )
  const getDiceText = (characterId: Id): string => diceTexts[characterId]?.trim() ?? ''
  const firstRealDiceId = $derived(rows.find(({ usesRealDice }) => usesRealDice)?.id)

  /** True if the form opened on a skill whose stat is unknown, so that the stat is chosen before any dice. */
  const isStatUnknown = untrack(() => !!check.skillName && !skillCatalog.findStat(check.skillName))

  function setSkillName(skillName: string): void {
    check.skillName = skillName
    check.stat = skillCatalog.findStat(skillName) ?? check.stat
  }

  const awaitableIds = $derived(
    rows.flatMap(({ id, character, checkTarget, usesRealDice }) =>
      (usesRealDice || character.role === 'pc') && !checkTarget.isSecret && !getDiceText(id) ? id : [],
    ),
  )

  /** Lets the app roll for every empty field, except those of `awaitedIds`. */
  async function submitCheck(awaitedIds: Id[] = []): Promise<void> {
    diceError = null
    const rollers = rows.map(({ id }) => ({
      characterId: id,
      dice: getDiceText(id) || null,
      isAwaited: awaitedIds.includes(id),
    }))
    if (!(await form.sendCommand('check.rollGroup', { ...check, rollers }))) return
    dialogs.close()
    if (awaitedIds.length < rollers.length) showEntryToast(campaignState.recentEvents.at(-1))
  }

  /** Never rolls for a character who uses real dice. `characterId` is the row of the focused field, if any. */
  function handleEnter(event: KeyboardEvent, characterId?: Id): void {
    if (event.key !== 'Enter' || event.isComposing) return
    event.preventDefault()
    const rowIndex = rows.findIndex(({ id }) => id === characterId)
    const row = rows[rowIndex]
    if (row && (row.usesRealDice || getDiceText(row.id))) {
      const roll = catchUserError(() => parseRoll(getDiceText(row.id), rules.dice))
      diceError = roll.ok ? null : { characterId: row.id, message: `${row.name}: ${roll.message}` }
      if (!roll.ok) return diceInputs[row.id]?.select()
    }
    const nextRow = [...rows.slice(rowIndex + 1), ...rows].find(
      ({ id, usesRealDice }) => usesRealDice && !getDiceText(id),
    )
    if (nextRow) diceInputs[nextRow.id]?.focus()
    else void submitCheck()
  }

  /** Sends a digit to the first real dice field, so that dice typed at once are not shifted by a row. */
  function handleStatKey(event: KeyboardEvent): void {
    if (/^\d$/.test(event.key)) diceInputs[firstRealDiceId ?? '']?.focus()
    else handleEnter(event)
  }
</script>

<Dialog title="{characterIds.length > 1 ? 'Group check' : 'Check'}: {formatCheckName(check)}" width={560}>
  <div class="row wrap align-bottom">
    <label class="field grow">
      <span>Skill</span>
      <input
        dir="auto"
        list={listId}
        placeholder="None"
        data-initial-focus={!initialCheck || undefined}
        bind:value={() => check.skillName, setSkillName}
        onkeydown={handleEnter}
      />
      <datalist id={listId}>
        {#each skillCatalog.listSkills() as { name } (name)}<option value={name}></option>{/each}
      </datalist>
    </label>
    {#if rows.some(({ usesStat }) => usesStat)}
      <Select
        label={check.skillName ? 'Without the skill' : 'Stat'}
        options={rules.stats}
        bind:value={check.stat}
        isInitiallyFocused={isStatUnknown}
        onkeydown={handleStatKey}
      />
      {#if rules.getDefaultMultiple}
        <Select
          label="Multiple"
          options={[5, 4, 3, 2, 1].map((multiple) => [multiple, `×${multiple}`] as const)}
          value={check.multiple ?? rules.getDefaultMultiple(check)}
          onchange={(multiple) => (check.multiple = multiple)}
        />
      {/if}
    {/if}
    <NumberInput
      label="Modifier"
      bind:value={() => check.modifier, (modifier) => (check.modifier = modifier ?? 0)}
    />
  </div>
  <ul class="stack tight">
    {#each rows as { id, character, name, checkTarget, usesStat, usesRealDice } (id)}
      <li class="row">
        <Portrait {character} />
        <strong class="grow truncate"><bdi>{name}</bdi></strong>
        {#if usesStat && check.skillName}<span class="chip">{capitalizeWord(check.stat)} only</span>{/if}
        {#if checkTarget.isSecret}<span class="chip warning">secret</span>{/if}
        <span class="muted numeric">
          Target {sumBreakdown(checkTarget.targetNumber)} · {formatPercent(
            rules.computeProbability(checkTarget),
          )}
        </span>
        <input
          class="numeric dice"
          aria-label="{name}’s dice"
          aria-invalid={diceError?.characterId === id}
          placeholder={usesRealDice ? `Type ${formula}` : 'Auto-roll'}
          data-initial-focus={id === firstRealDiceId || undefined}
          bind:this={diceInputs[id]}
          bind:value={diceTexts[id]}
          onkeydown={(event) => handleEnter(event, id)}
        />
        <IconButton
          label="Leave out {name}"
          icon={X}
          small
          disabled={rows.length === 1}
          onclick={() => (rollerIds = rollerIds.filter((rollerId) => rollerId !== id))}
        />
      </li>
    {/each}
  </ul>
  <ErrorMessage message={diceError?.message ?? form.error} />
  <div class="row">
    <Checkbox label="Roll in secret" checked={campaignState.isSecret} onchange={() => runAction('secret')} />
    <span class="grow"></span>
    {#if awaitableIds.length > 0}
      <button class="ghost" onclick={() => submitCheck(awaitableIds)} {@attach markWaitShortcutTarget}>
        <Hourglass /> Wait for the dice
      </button>
    {/if}
    <button class="primary" data-initial-focus={!firstRealDiceId || undefined} onclick={() => submitCheck()}>
      <Dices />
      {rows.every(({ id }) => getDiceText(id))
        ? 'Log the check'
        : rows.some(({ id }) => getDiceText(id))
          ? 'Roll the rest'
          : rows.length > 1
            ? 'Roll for all'
            : 'Roll'}
    </button>
  </div>
</Dialog>

<style>
  .dice {
    width: 104px;
  }
</style>
