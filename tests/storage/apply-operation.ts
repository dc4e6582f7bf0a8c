/** Applies one operation of a `StorageScenario`: `'undo'`, `'redo'` or a command result. */
export function applyOperation(store, operation) {
  if (typeof operation === 'string') store[operation]()
  else store.commit(operation)
}
