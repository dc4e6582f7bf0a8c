import type { LegacyJson } from './types'

interface TaskRecord {
  /** The task as its last event recorded it. */
  snapshot: LegacyJson
  history: LegacyJson
  total?: number
}

const upgradeVisibility = ({ isOpen, ...fields }: LegacyJson): LegacyJson => ({
  ...fields,
  isPublic: isOpen ?? false,
})

/**
 * Replaces each task's stored total with a history built from `events`, the whole log in order, and restores deleted
 * tasks as archived ones, in `state.clocks`. Marks the task events that left the progress unchanged with `keepsProgress`.
 */
export function migrateTasks(state: LegacyJson, events: readonly LegacyJson[]): void {
  const tasks = new Map<string, TaskRecord>()
  for (const { id, kind, order, data } of events) {
    const snapshot = kind === 'task' ? data : kind === 'effect' && data.task
    if (!snapshot?.id) continue
    const task: TaskRecord = tasks.get(snapshot.id) ?? { snapshot, history: {} }
    tasks.set(snapshot.id, task)
    if (kind === 'task') {
      data.keepsProgress = data.done === task.total
      task.history[id] = {
        sequence: order,
        goal: data.goal,
        ...(!data.keepsProgress && { progress: data.done }),
      }
      Object.assign(task, { snapshot, total: data.done })
    } else if (!data.isVoid) {
      task.history[data.deed ?? id] = { sequence: order, gain: data.gain }
      task.total = (task.total ?? 0) + data.gain
    }
  }

  const storedTasks: LegacyJson = state.book.tasks
  delete state.book.tasks
  state.clocks = {}
  for (const taskId of new Set([...Object.keys(storedTasks), ...tasks.keys()])) {
    const { snapshot, history = {}, total = 0 } = tasks.get(taskId) ?? {}
    const storedTask = storedTasks[taskId]
    const { name, goal, done, isPublic } = upgradeVisibility(storedTask ?? snapshot)
    // If the stored total differs from the log's, an extra history entry preserves the stored one.
    if (storedTask && done !== total)
      history.migration = { sequence: state.eventCount + 0.99, gain: done - total }
    state.clocks[taskId] = {
      id: taskId,
      kind: 'task',
      sortIndex: Object.keys(state.clocks).length + 1,
      encounterId: null,
      name,
      goal,
      isPublic,
      history,
      ...(!storedTask && { isArchived: true }),
    }
  }

  for (const plan of Object.values<LegacyJson>(state.plans)) {
    plan.clocks = (plan.prepared?.tasks ?? []).map((task: LegacyJson, index: number) => ({
      ...upgradeVisibility(task),
      id: `${plan.id}-${index}`,
      kind: 'task',
      scope: 'campaign',
    }))
    delete plan.prepared
  }
}
