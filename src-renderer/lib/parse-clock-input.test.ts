import { expect, test } from 'vitest'
import { parseClockQuery } from './parse-clock-input'

const clocks = [{ name: 'Alarm' }, { name: 'The harbour police' }]

test.each([
  ['clock Night shift 2 8', { type: 'create', name: 'Night shift 2', goal: 8 }],
  ['remind 3 the guards come', { type: 'remind', round: 3, text: 'the guards come' }],
  ['Reminder round 12 2 guards', { type: 'remind', round: 12, text: '2 guards' }],
  ['alarm +2', { type: 'tick', clocks: [clocks[0]], delta: 2 }],
  ['police-', { type: 'tick', clocks: [clocks[1]], delta: -1 }],
  ['clock alarm +1', { type: 'tick', clocks: [clocks[0]], delta: 1 }],
])('%s is parsed', (query, expected) => expect(parseClockQuery(query, clocks)).toMatchObject(expected))

test.each(['goro -7', '-7', 'alarm', 'alarm 2', 'clock 6', 'remind 3'])('%s is no clock query', (query) =>
  expect(parseClockQuery(query, clocks)).toBeNull(),
)
