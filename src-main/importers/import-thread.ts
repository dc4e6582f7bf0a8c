// The entry point of the worker thread. It serves the methods of one `RosterImport` to an `ImportWorker`.
import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads'
import type { Id } from '@core/model/character'
import type { LogEvent } from '@core/model/event'
import { UserError } from '@core/util/errors'
import { generateId, rollDie } from '../platform/random'
import { RosterImport } from './roster-import'

export type ThreadMessage<Value = unknown> =
  | { type: 'progress'; fraction: number }
  | { type: 'readLog'; encounterId: Id | null }
  | { type: 'result'; value: Value }
  | { type: 'userError'; message: string; field: string | null }

const port = parentPort as MessagePort
/** Main sets element 0 once it has posted the events that `readLog` asked for. */
const logSignal: Int32Array = workerData
const sendMessage = (message: ThreadMessage): void => port.postMessage(message)

/** Commands are synchronous, so the thread blocks until main has read the section. */
function readLog(encounterId: Id | null): LogEvent[] {
  Atomics.store(logSignal, 0, 0)
  sendMessage({ type: 'readLog', encounterId })
  Atomics.wait(logSignal, 0, 0)
  return receiveMessageOnPort(port)?.message
}

const rosterImport = new RosterImport(() => {
  const eventsBySection = new Map<Id | null, LogEvent[]>()
  const listEvents = (encounterId: Id | null): LogEvent[] => {
    if (!eventsBySection.has(encounterId)) eventsBySection.set(encounterId, readLog(encounterId))
    return [...(eventsBySection.get(encounterId) ?? [])]
  }
  let reportedFraction = 0
  return {
    rollDie,
    generateId,
    timestamp: new Date().toISOString(),
    listEvents,
    findEvent: (encounterId, eventId) => listEvents(encounterId).find(({ id }) => id === eventId),
    reportProgress(fraction) {
      if (fraction < reportedFraction + 0.05) return
      reportedFraction = fraction
      sendMessage({ type: 'progress', fraction })
    },
  }
})

port.on('message', async ([method, args]: [keyof RosterImport, unknown[]]) => {
  try {
    sendMessage({ type: 'result', value: await Reflect.apply(rosterImport[method], rosterImport, args) })
  } catch (error) {
    // Any other error ends the thread, and reaches main as its `error` event.
    if (!(error instanceof UserError)) throw error
    sendMessage({ type: 'userError', message: error.message, field: error.field })
  }
})
