/** Returns null for blank `text`, and NaN if it is not a finite number. The main process rejects NaN by field name. */
export function parseNumberInput(text: string): number | null {
  if (text.trim() === '') return null
  const number = Number(text.normalize('NFKC').replace('−', '-'))
  return Number.isFinite(number) ? number : NaN
}
