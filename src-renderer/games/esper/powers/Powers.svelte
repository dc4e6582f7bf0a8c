<script lang="ts">
  import SegmentedControl from '../../../ui/SegmentedControl.svelte'
  import Builder from './Builder.svelte'
  import { powersNavigation } from './navigation.svelte'
  import PowerTables from './PowerTables.svelte'
  import PriceBook from './PriceBook.svelte'

  const TABS = [
    ['builder', 'Builder'],
    ['book', 'Price book'],
    ['tables', 'Power tables'],
  ] as const
  const Tab = $derived({ builder: Builder, book: PriceBook, tables: PowerTables }[powersNavigation.tab])
</script>

<Tab>
  {#snippet tabs()}<SegmentedControl
      label="Part"
      isLabelHidden
      options={TABS}
      bind:value={powersNavigation.tab}
    />{/snippet}
</Tab>
