import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { openCampaign } from '../../tests/support/open-campaign'
import { invokeMain } from '../lib/ipc-client'
import { campaignLifecycle } from './campaign-scope.svelte'
import { sendCommand } from './commands.svelte'
import { formDrafts } from './form-drafts.svelte'
import { pendingEdits } from './pending-edits.svelte'

vi.mock('../lib/ipc-client', () => ({ invokeMain: vi.fn() }))

const SUCCESS = { ok: true, value: { createdIds: [], notices: [] } }
let errorMessage
let editor

const listRequests = (name) =>
  invokeMain.mock.calls.filter((call) => call[0] === name).map(([, input]) => input)
const listSentTexts = () => listRequests('edit.commit').map(({ command }) => command.input.name)
const typeText = (text, isDeferred = false) =>
  pendingEdits.updateEdit('name', { text, label: 'Name', baseText: '' }, editor, isDeferred)

beforeEach(() => {
  vi.useFakeTimers()
  errorMessage = null
  editor = { sessionId: 'session', commit: vi.fn((name) => sendCommand('campaign.rename', { name })) }
  invokeMain.mockReset().mockImplementation(async (name) => {
    if (name !== 'edit.commit') return SUCCESS
    const result = errorMessage ? { ok: false, message: errorMessage, field: null } : SUCCESS
    return { ok: true, value: { result, isRetryable: errorMessage === 'Disk full' } }
  })
  openCampaign()
})

afterEach(() => vi.useRealTimers())

test.each([50, 300, 690, 1500])('a keystroke every %i ms is sent within 2 s', async (intervalMs) => {
  const keystrokeCount = Math.ceil(10_000 / intervalMs)
  for (let count = 1; count <= keystrokeCount; count++) {
    typeText('x'.repeat(count))
    await vi.advanceTimersByTimeAsync(intervalMs)
    const unsentCount = count - (listSentTexts().at(-1)?.length ?? 0)
    expect(unsentCount * intervalMs).toBeLessThan(2000)
  }
  expect(listSentTexts().length).toBeLessThan(10)
})

test('a deferred edit waits for a flush, and is sent before the next command', async () => {
  typeText('', true)
  await vi.advanceTimersByTimeAsync(5000)
  expect(invokeMain).not.toHaveBeenCalled()
  await sendCommand('turn.next', {})
  expect(invokeMain.mock.calls.map(([name]) => name)).toEqual(['edit.commit', 'campaign.runCommand'])
})

test('text typed while a save is in flight is saved too', async () => {
  typeText('one')
  pendingEdits.flushEdits()
  typeText('one two')
  await vi.advanceTimersByTimeAsync(0)
  expect(pendingEdits.findEdit('name').text).toBe('one two')
  await vi.advanceTimersByTimeAsync(2000)
  expect([listSentTexts(), pendingEdits.findEdit('name')]).toEqual([['one', 'one two'], undefined])
})

test('a failed write is retried by its command after the field unmounts', async () => {
  errorMessage = 'Disk full'
  typeText('kept')
  pendingEdits.detachEditor('name', editor)
  await vi.advanceTimersByTimeAsync(5000)
  expect(pendingEdits.listFailedEdits()).toMatchObject([['name', { text: 'kept', error: 'Disk full' }]])
  errorMessage = null
  await vi.advanceTimersByTimeAsync(5000)
  expect(pendingEdits.listFailedEdits()).toEqual([])
  expect(listSentTexts()).toEqual(['kept', 'kept', 'kept', 'kept'])
  expect(editor.commit).toHaveBeenCalledOnce()
})

test('retries stop when the campaign closes', async () => {
  errorMessage = 'Disk full'
  typeText('kept')
  await vi.advanceTimersByTimeAsync(1000)
  campaignLifecycle.switchCampaign(null)
  await vi.advanceTimersByTimeAsync(10_000)
  expect(listSentTexts()).toEqual(['kept'])
})

test.each([
  ['too long', 1],
  [' ', 0],
])('the rejected text %j is not retried, and leaves %i unsaved edits', async (text, expectedCount) => {
  errorMessage = 'Invalid name'
  typeText(text)
  pendingEdits.detachEditor('name', editor)
  await vi.advanceTimersByTimeAsync(10_000)
  expect(listSentTexts()).toEqual([text])
  expect(pendingEdits.listFailedEdits()).toHaveLength(expectedCount)
})

test('a command that repeats the one in flight is sent once', async () => {
  await Promise.all([sendCommand('turn.next', {}), sendCommand('turn.next', {})])
  expect(listRequests('campaign.runCommand')).toHaveLength(1)
  await sendCommand('turn.next', {})
  expect(listRequests('campaign.runCommand')).toHaveLength(2)
})

test('a form draft is written during continuous typing, and deleted immediately', async () => {
  for (const text of ['a', 'ab', 'abc']) {
    formDrafts.setDraft('line', text)
    await vi.advanceTimersByTimeAsync(400)
  }
  formDrafts.setDraft('line', null)
  expect(listRequests('localState.update').map(({ changes }) => changes.formDrafts.line)).toEqual([
    'abc',
    null,
  ])
})
