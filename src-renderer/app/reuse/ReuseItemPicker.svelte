<!-- @component Checkboxes for the items of the source campaign or pack, by group and by item. -->
<script lang="ts">
  import { normalizeForSearch } from '@core/util/text'
  import { VList } from 'virtua/svelte'
  import { type CampaignReuseForm, setMembership } from './reuse-form.svelte'

  const { form }: { form: CampaignReuseForm } = $props()

  const groups = $derived(Map.groupBy(form.items, ({ group }) => group))
  let chosenGroup: string | undefined = $state()
  let query = $state('')
  const openGroup = $derived(chosenGroup && groups.has(chosenGroup) ? chosenGroup : [...groups.keys()].at(-1))
  const visibleItems = $derived(
    (groups.get(openGroup ?? '') ?? []).filter(({ name }) =>
      normalizeForSearch(name).includes(normalizeForSearch(query)),
    ),
  )
</script>

{#each form.preview?.warnings ?? [] as warning, index (index)}<p class="callout warning">{warning}</p>{/each}
<div class="columns">
  <ul aria-label="Groups">
    {#each groups as [group, items] (group)}
      {const includedCount = $derived(items.filter(({ key }) => form.includedKeys.has(key)).length)}
      {const checkedCount = $derived(items.filter(({ key }) => form.checkedKeys.has(key)).length)}
      <li class="row tight">
        <input
          type="checkbox"
          aria-label={group}
          checked={checkedCount === items.length}
          indeterminate={checkedCount > 0 && checkedCount < items.length}
          onchange={({ currentTarget }) => setMembership(form.checkedKeys, items, currentTarget.checked)}
        />
        <button
          type="button"
          class="item"
          aria-current={group === openGroup}
          onclick={() => (chosenGroup = group)}
        >
          <span class="grow truncate">{group}</span>
          <span class="muted small numeric">{includedCount} of {items.length}</span>
        </button>
      </li>
    {/each}
  </ul>
  <div class="stack tight" role="group" aria-label="Items">
    <input type="search" aria-label="Filter {openGroup}" placeholder="Filter" bind:value={query} />
    <VList data={visibleItems} itemSize={30} getKey={({ key }) => key} style="height: 200px">
      {#snippet children(item)}
        {const isNeeded = $derived(form.includedKeys.has(item.key) && !form.checkedKeys.has(item.key))}
        <label class="check">
          <input
            type="checkbox"
            checked={form.includedKeys.has(item.key)}
            disabled={isNeeded}
            onchange={({ currentTarget }) => setMembership(form.checkedKeys, [item], currentTarget.checked)}
          />
          <bdi class="truncate">{item.name}</bdi>
          {#if isNeeded}<span class="chip">needed</span>{/if}
          {#if item.status === 'clash'}<span class="chip warning">clash</span>{/if}
        </label>
      {/snippet}
    </VList>
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: 240px minmax(0, 1fr);
    gap: 16px;
  }

  .check {
    display: flex;
    padding-left: 4px;
  }
</style>
