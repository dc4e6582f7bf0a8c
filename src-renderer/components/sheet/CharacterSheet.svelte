<!-- @component A character's editable sheet, saved while typing. The parent must key it by `character.id`. -->
<script lang="ts">
  import type { Character, Profile } from '@core/model/character'
  import { parseTags } from '@core/queries/characters'
  import { getPublicName } from '@core/queries/selectors'
  import { selectFirstField } from '../../lib/default-control'
  import { invokeMain } from '../../lib/ipc-client'
  import { sendCommand, unwrapOrToast } from '../../stores/commands.svelte'
  import { getGameView } from '../../stores/game-view'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Field from '../../ui/Field.svelte'
  import { setPendingEditScope } from '../../ui/pending-edit-scope'
  import SegmentedControl from '../../ui/SegmentedControl.svelte'
  import ConditionList from '../conditions/ConditionList.svelte'
  import Backlinks from '../notebook/Backlinks.svelte'
  import RecordNotes from '../notebook/RecordNotes.svelte'
  import ShowButton from '../show/ShowButton.svelte'
  import Portrait from './Portrait.svelte'

  const { character, isNew = false }: { character: Character; isNew?: boolean } = $props()

  setPendingEditScope(() => character)

  const { SheetFields } = getGameView()
  const editProfile = (profile: Partial<Profile>): ReturnType<typeof sendCommand> =>
    sendCommand('character.edit', { characterId: character.id, profile })

  async function choosePortrait(): Promise<void> {
    const portrait = await unwrapOrToast(invokeMain('image.choose', {}))
    if (portrait) await unwrapOrToast(editProfile({ portrait }))
  }
</script>

<div class="stack loose" {@attach isNew && selectFirstField}>
  <div class="row align-top">
    <div class="stack tight portrait-picker">
      <button class="ghost" title="Choose a portrait" onclick={choosePortrait}>
        <Portrait {character} /><span class="visually-hidden">Choose a portrait</span>
      </button>
      {#if character.portrait}<ShowButton subject={{ kind: 'portrait', characterId: character.id }} /><button
          class="ghost small"
          onclick={() => unwrapOrToast(editProfile({ portrait: null }))}
        >
          Remove
        </button>{/if}
    </div>
    <div class="stack grow">
      <div class="row align-top">
        <Field class="grow" label="Name" value={character.name} commit={(name) => editProfile({ name })} />
        <SegmentedControl
          label="Role"
          value={character.role}
          options={[
            ['pc', 'Player'],
            ['npc', 'NPC'],
          ]}
          onchange={(role) => unwrapOrToast(editProfile({ role }))}
        />
        <SegmentedControl
          label="Dice"
          value={character.rollMode}
          options={[
            ['typed', 'Real dice'],
            ['app', 'Auto-roll'],
          ]}
          onchange={(rollMode) => unwrapOrToast(editProfile({ rollMode }))}
        />
      </div>
      <div class="row align-bottom">
        {#if character.role === 'pc'}<Field
            class="grow"
            label="Player’s name"
            value={character.playerName ?? ''}
            commit={(playerName) => editProfile({ playerName })}
          />{:else}<Field
            class="grow"
            label="Public name"
            placeholder="the stranger"
            value={character.publicName ?? ''}
            commit={(publicName) => editProfile({ publicName })}
          />{/if}
        <Field
          class="grow"
          label="Faction"
          value={character.faction}
          commit={(faction) => editProfile({ faction })}
        />
        <Field
          class="grow"
          label="Tags"
          placeholder="boss, guard"
          value={character.tags.join(', ')}
          commit={(text) => editProfile({ tags: parseTags(text) })}
        />
        <Checkbox
          label="Template"
          hint="Joins a fight as copies, and is never wounded itself"
          checked={character.template}
          onchange={(template) => unwrapOrToast(editProfile({ template }))}
        />
      </div>
      {#if getPublicName(character)}
        <div class="row wrap">
          <Checkbox
            label="Players already know the real name"
            checked={character.isRealNameKnown ?? false}
            onchange={(isRealNameKnown) => unwrapOrToast(editProfile({ isRealNameKnown }))}
          />
          <span class="muted small">
            {character.isRealNameKnown
              ? 'A disguise: earlier encounters and text that you type keep the real name.'
              : 'Players read the public name everywhere, also in earlier encounters and in text that you type.'}
          </span>
        </div>
      {/if}
    </div>
  </div>
  {#if Object.keys(character.conditions).length > 0}
    <div class="card stack tight" role="group" aria-label="Conditions"><ConditionList {character} /></div>
  {/if}
  <SheetFields {character} />
  <RecordNotes label="Notes" value={character.notes} commit={(notes) => editProfile({ notes })} />
  <div data-secret-notes>
    <RecordNotes
      label="Secret notes"
      value={character.secretNotes}
      commit={(secretNotes) => editProfile({ secretNotes })}
    />
  </div>
  <Backlinks target={{ kind: 'character', id: character.id }} />
</div>

<style>
  .portrait-picker {
    --portrait-size: 84px;
    flex: none;
    margin: 10px 6px 0 0;
    button:first-child {
      position: relative;
      padding: 0;
    }
  }
</style>
