const RENAMED_ACTION_IDS = new Map([
  ['combatant.place', 'combatant.setSideAndInitiative'],
  ['encounter.order', 'encounter.stopTurnOrder'],
  ['esper.keep', 'esper.keepEffect'],
  ['files.backups', 'backup.list'],
  ['files.move', 'storage.saveCopy'],
  ['files.show', 'storage.showDirectory'],
  ['files.unzip', 'storage.openZip'],
  ['files.zip', 'storage.exportZip'],
  ['roster.pc', 'roster.newPlayerCharacter'],
  ['turn.aside', 'turn.offTurnAction'],
])

/** Rekeys stored key bindings by current action id. A binding under a current id takes precedence. */
export function upgradeKeyBindings(bindings: Record<string, string>): Record<string, string> {
  const upgraded = { ...bindings }
  for (const [legacyId, currentId] of RENAMED_ACTION_IDS) {
    const binding = upgraded[legacyId]
    if (binding !== undefined) upgraded[currentId] ??= binding
    delete upgraded[legacyId]
  }
  return upgraded
}
