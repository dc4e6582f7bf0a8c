import { formatNumber } from '../util/text'

/** The labelled terms of a sum, kept so that the calculation can be displayed. */
export type Breakdown = { label: string; value: number; secret?: boolean }[]

export const sumBreakdown = (breakdown: Breakdown): number =>
  breakdown.reduce((total, part) => total + part.value, 0)

/** Omits terms of 0, except the first. */
export const createBreakdown = (...parts: [label: string, value: number][]): Breakdown =>
  parts.filter(([, value], index) => index === 0 || value !== 0).map(([label, value]) => ({ label, value }))

/** Formats the terms, such as `12 Coordination + 3 level − 1 range`. */
export const formatBreakdown = (breakdown: Breakdown): string =>
  breakdown
    .map(({ label, value }, index) =>
      index === 0
        ? `${formatNumber(value)} ${label}`
        : `${value < 0 ? '−' : '+'} ${Math.abs(value)} ${label}`,
    )
    .join(' ')
