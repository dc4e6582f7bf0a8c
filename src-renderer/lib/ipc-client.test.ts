import { expect, test, vi } from 'vitest'

const bridge = { invoke: vi.fn(async () => '{"ok":true,"value":null}'), subscribe: vi.fn() }
vi.stubGlobal('backlash', bridge)
const { invokeMain } = await import('./ipc-client')
const { parseNumberInput } = await import('../stores/text-input')

test.each([
  [' 12 ', 12],
  ['−3', -3],
  ['１２', 12],
  [' ', null],
  ['abc', 'NaN'],
  ['Infinity', 'NaN'],
])('the number input %j is sent as %j', async (text, expectedValue) => {
  await invokeMain('campaign.runCommand', { input: { maxHp: parseNumberInput(text) } })
  expect(JSON.parse(bridge.invoke.mock.lastCall[1]).input.maxHp).toBe(expectedValue)
})
