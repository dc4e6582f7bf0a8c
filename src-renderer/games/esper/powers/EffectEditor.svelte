<script lang="ts">
  import { EFFECT_KINDS, EFFECT_SIZES, POWER_CATEGORIES } from '@core/games/esper/constants'
  import { createPriceListFilter } from '@core/games/esper/price-book/effect-visibility'
  import { formatSavedAttackRef, listSavedAttacks } from '@core/games/esper/price-book/repricing'
  import type { Effect } from '@core/games/esper/price-book/schema'
  import type { CommandInput } from '@core/runtime/engine-registry'
  import { capitalizeWord, formatCount } from '@core/util/text'
  import DurationInput from '../../../components/conditions/DurationInput.svelte'
  import { selectFirstField } from '../../../lib/default-control'
  import ConditionKindDialog from '../../../screens/rules/ConditionKindDialog.svelte'
  import { campaignState } from '../../../stores/campaign.svelte'
  import { sendCommand, sendCommandOrToast, unwrapOrToast } from '../../../stores/commands.svelte'
  import { dialogs } from '../../../stores/dialogs.svelte'
  import { parseNumberInput } from '../../../stores/text-input'
  import Field from '../../../ui/Field.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import { Trash } from '../../../ui/icons'
  import { setPendingEditScope } from '../../../ui/pending-edit-scope'
  import SegmentedControl from '../../../ui/SegmentedControl.svelte'
  import Select from '../../../ui/Select.svelte'
  import { KIND_DESCRIPTIONS, listConditionOptions, STATUS_LABELS } from '../builder/effect-labels'
  import { esperState } from '../state.svelte'
  import { openBuilder } from './navigation.svelte'

  const { effect, isNew }: { effect: Effect; isNew: boolean } = $props()

  setPendingEditScope(() => effect)

  const MAX_LISTED_ATTACKS = 12
  const STATUS_OPTIONS = [
    ['approved', 'Approve'],
    ['rejected', 'Reject'],
    ['proposed', 'Decide later'],
  ] as const
  const VISIBILITY_OPTIONS = [
    ['auto', 'Automatic'],
    ['public', 'Listed'],
    ['gm', 'GM only'],
  ] as const
  const listId = $props.id()
  type EffectFields = CommandInput<'esper.saveEffect'>
  const editEffect = (fields: EffectFields): ReturnType<typeof sendCommand> =>
    sendCommand('esper.saveEffect', { ...fields, id: effect.id })
  const setFields = (fields: EffectFields): unknown => unwrapOrToast(editEffect(fields))

  const attackRefs = $derived(listSavedAttacks(esperState.campaign, effect.id))
  const { conditionKinds } = $derived(campaignState.campaign)
  /** The option for a condition that is only a label. No id is empty, so it cannot collide with a kind. */
  const LABEL_OPTION_ID = ''
  const selectedKindId = $derived(
    effect.condition && ('kindId' in effect.condition ? effect.condition.kindId : LABEL_OPTION_ID),
  )
  const visibilityHint = $derived.by(() => {
    if (effect.visibility === 'gm') return 'Players read its name in no handout and no log entry.'
    if (createPriceListFilter(esperState.campaign)(effect))
      return `On the price list${effect.status === 'approved' ? '' : ' once it is approved'}.`
    return `Not on the price list: ${effect.power ? 'no player character has its power' : 'only NPCs use it'}.`
  })
  const conditionOptions = $derived([
    ...listConditionOptions(conditionKinds),
    ...(effect.condition && 'name' in effect.condition
      ? [[LABEL_OPTION_ID, effect.condition.name] as const]
      : []),
  ])
  const [statusLabel, tone] = $derived(STATUS_LABELS[effect.status])
  const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' })

  function setCondition(kindId: string | null): void {
    const kind = conditionKinds[kindId ?? '']
    if (kindId === null) setFields({ condition: null })
    else if (kind) setFields({ condition: { kindId, duration: kind.duration } })
  }
</script>

<header>
  <h2 class="truncate"><bdi>{effect.name}</bdi></h2>
  <span class={['chip', tone]}>{statusLabel}</span>
  <span class="grow muted small numeric">
    {effect.ruledAt ? dateFormat.format(Date.parse(effect.ruledAt) || 0) : ''}
  </span>
  <IconButton
    label="Delete this effect"
    icon={Trash}
    onclick={() => sendCommandOrToast('esper.deleteEffect', { id: effect.id })}
  />
</header>
<div class="scroll stack padded" {@attach isNew && selectFirstField}>
  <div class="row wrap align-top">
    <Field class="grow" label="Name" value={effect.name} commit={(name) => editEffect({ name })} />
    <SegmentedControl
      label="Kind"
      value={effect.kind}
      options={EFFECT_KINDS}
      onchange={(kind) => setFields({ kind })}
    />
  </div>
  <p class="muted small">{KIND_DESCRIPTIONS[effect.kind]}</p>
  <Field
    label="Description"
    kind="lines"
    value={effect.description}
    commit={(description) => editEffect({ description })}
  />

  <section class="card stack" aria-label="Ruling">
    <h3>Your ruling</h3>
    <div class="row wrap align-top">
      <SegmentedControl
        label="Size"
        value={effect.size}
        options={EFFECT_SIZES.map(
          (size) => [size, `${capitalizeWord(size)} · ${esperState.rulings[size]} pt`] as const,
        )}
        onchange={(size) => setFields({ size })}
      />
      <Field
        label="Custom cost"
        kind="number"
        placeholder="–"
        value={effect.price}
        commit={(text) => editEffect({ price: parseNumberInput(text) })}
      />
    </div>
    <Field label="Reason" value={effect.reason} commit={(reason) => editEffect({ reason })} />
    <div class="row wrap">
      {#each STATUS_OPTIONS as [status, verb] (status)}
        <button
          class={{ primary: status === 'approved' && effect.status === 'proposed' }}
          aria-pressed={effect.status === status}
          onclick={() => setFields({ status })}
        >
          {verb}
        </button>
      {/each}
    </div>
  </section>

  <div class="row wrap align-top">
    <Field
      class="grow"
      label="For one power only"
      placeholder="Any power"
      list={listId}
      value={effect.power}
      commit={(power) => editEffect({ power: power.trim() || null })}
    />
    <datalist id={listId}>
      {#each Object.values(esperState.campaign.gameData.powers).flat() as power, index (index)}<option
          value={power}
        ></option>{/each}
    </datalist>
    <Select
      label="Category"
      value={effect.category}
      options={[[null, 'None'], ...POWER_CATEGORIES]}
      onchange={(category) => setFields({ category })}
    />
  </div>
  <div class="row wrap align-bottom">
    <Select label="Inflicts" value={selectedKindId} options={conditionOptions} onchange={setCondition} />
    <button class="ghost" onclick={() => dialogs.open(ConditionKindDialog, { onsaved: setCondition })}>
      New condition
    </button>
    {#if effect.condition}
      {const condition = $derived(effect.condition)}
      <DurationInput
        duration={condition.duration}
        onchange={(duration) => setFields({ condition: { ...condition, duration } })}
      />
    {/if}
  </div>
  <div class="row wrap align-bottom">
    <SegmentedControl
      label="For players"
      value={effect.visibility}
      options={VISIBILITY_OPTIONS}
      onchange={(visibility) => setFields({ visibility })}
    />
    <p class="check muted small">{visibilityHint}</p>
  </div>

  <section class="stack tight" aria-label="In use">
    <h3 class="section-label">
      {attackRefs.length > 0 ? `In ${formatCount(attackRefs.length, 'saved attack')}` : 'Not used yet'}
    </h3>
    {#each attackRefs.slice(0, MAX_LISTED_ATTACKS) as attackRef, index (index)}
      <button class="item" onclick={() => openBuilder(attackRef.owner.id, attackRef.attack.id)}>
        <span class="truncate">{formatSavedAttackRef(attackRef)}</span>
      </button>
    {/each}
    {#if attackRefs.length > MAX_LISTED_ATTACKS}<p class="muted small">
        and {attackRefs.length - MAX_LISTED_ATTACKS} more
      </p>{/if}
  </section>
</div>
