<!-- @component The options for splitting a file into cells. Changing one resets the options that depend on it. -->
<script lang="ts">
  import type { ImportOptions, ImportPreview } from '@core/ipc/roster'
  import NumberInput from '../../ui/NumberInput.svelte'
  import Select from '../../ui/Select.svelte'

  interface Props {
    preview: ImportPreview
    guessedEncoding?: string
    onchange: (options: ImportOptions) => unknown
  }
  const { preview, guessedEncoding = '', onchange }: Props = $props()

  const ENCODINGS =
    `UTF-8 UTF-16LE UTF-16BE windows-1252 windows-1250 windows-1251 windows-1253 windows-1254 windows-1255
    windows-1256 macintosh KOI8-R Shift_JIS EUC-JP GB18030 Big5 EUC-KR`.split(/\s+/)
  const DELIMITERS = [
    [',', 'Comma'],
    [';', 'Semicolon'],
    ['\t', 'Tab'],
    ['|', 'Vertical bar'],
  ] as const

  const { encoding, delimiter, tab, headingRow = 0 } = $derived(preview.options)
  const encodings = $derived(
    [...new Set([guessedEncoding, ...ENCODINGS].map((name) => name.toUpperCase()))].map(
      (name, index) => [name, index ? name : `${name}, guessed`] as const,
    ),
  )
</script>

<div class="row wrap align-bottom">
  {#if encoding}
    <Select
      label="Encoding"
      options={encodings}
      value={encoding}
      onchange={(encoding) => onchange({ encoding })}
    />
  {/if}
  {#if delimiter}
    <Select
      label="Separator"
      options={DELIMITERS}
      value={delimiter}
      onchange={(delimiter) => onchange({ encoding, delimiter })}
    />
  {/if}
  {#if preview.tabs.length > 1}
    <Select
      label={encoding ? 'Table' : 'Sheet'}
      options={preview.tabs.map((name) => [name, name] as const)}
      value={tab}
      onchange={(tab) => onchange({ encoding, tab })}
    />
  {/if}
  <NumberInput
    label="Header row"
    min={0}
    bind:value={() => headingRow, (row) => onchange({ encoding, delimiter, tab, headingRow: row ?? 0 })}
  />
  <span class="check muted small">0 if there is none. Columns with no field go to the secret notes.</span>
</div>
