import type { Recap } from '../log/recap'

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [320, 130, 34, 8, 20]
const MAX_LINES = 12
const MAX_LABELS = 9
/** Each colour is legible on dark and light backgrounds. Dash patterns distinguish the lines without colour. */
const COLOURS =
  '#8464f0 #d9596b #1b9aae #c28316 #3a9d63 #c060b8 #4f83e3 #8a8f1e #d9692b #85879a #a5704f #e0559f'.split(' ')
const DASHES = ['none', '6 3', '2 3', '9 3 2 3', '1 5']

/** “Health” is an attribute in one of the games, so the chart does not use the word. */
export const CHART_TITLE = 'Health'
export const CHART_LEGEND = 'at the start of each round'

export interface HealthChart {
  viewBox: string
  left: number
  right: number
  labelY: number
  levels: { y: number; label: string }[]
  timeLabels: { x: number; label: string }[]
  lines: { name: string; path: string; colour: string; dashes: string }[]
  /** The number of lines omitted for legibility: those whose health changed least. */
  omittedCount: number
}

const getMinFraction = (fractions: (number | null)[]): number =>
  fractions.reduce((minFraction: number, fraction) => Math.min(minFraction, fraction ?? 1), 1)

/** Computes the health chart's layout, for both the screen and exports. Returns null if there is nothing to draw. */
export function buildHealthChart({ timeLabels, lines }: Recap['health'], width = WIDTH): HealthChart | null {
  if (timeLabels.length < 2 || lines.length === 0) return null
  const right = width - 14
  const computeX = (index: number): number =>
    Math.round(LEFT + ((right - LEFT) * index) / (timeLabels.length - 1))
  const computeY = (fraction: number): number => Math.round(TOP + (HEIGHT - TOP - BOTTOM) * (1 - fraction))
  const drawnLines = new Set(
    lines
      .toSorted((first, second) => getMinFraction(first.fractions) - getMinFraction(second.fractions))
      .slice(0, MAX_LINES),
  )
  const labelInterval = Math.ceil(timeLabels.length / MAX_LABELS)
  return {
    viewBox: `0 0 ${width} ${HEIGHT}`,
    left: LEFT,
    right,
    labelY: HEIGHT - 5,
    levels: [1, 0.5, 0].map((fraction) => ({ y: computeY(fraction), label: `${fraction * 100}%` })),
    timeLabels: timeLabels.flatMap((label, index) =>
      (timeLabels.length - 1 - index) % labelInterval ? [] : { x: computeX(index), label },
    ),
    lines: lines
      .filter((line) => drawnLines.has(line))
      .map(({ name, fractions }, index) => ({
        name,
        path: fractions
          .map((fraction, pointIndex) =>
            fraction === null
              ? ''
              : `${fractions[pointIndex - 1] == null ? 'M' : 'L'}${computeX(pointIndex)} ${computeY(fraction)}h0`,
          )
          .join(''),
        colour: COLOURS[index % COLOURS.length] ?? '',
        dashes: DASHES[index % DASHES.length] ?? '',
      })),
    omittedCount: lines.length - drawnLines.size,
  }
}
