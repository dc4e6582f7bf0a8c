import { type KeyboardLayout, Keymap } from '@core/ipc/keymap'
import { formatRecentLabel } from '@core/ipc/recent-label'
import { keyboardApi } from '@core/ipc/window'
import { gameDefinitions } from '@core/runtime/game-registry'
import { type BaseWindow, BrowserWindow, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { MainServices } from './services'

const SEPARATOR: Item = { type: 'separator' }

const isMac = process.platform === 'darwin'

/** macOS ignores `registerAccelerator`, so its menu receives keys from the players' window and from native dialogs. */
function isForeignShortcut(
  { gmWindow }: MainServices,
  focusedWindow: BaseWindow | undefined,
  event?: Electron.KeyboardEvent,
): boolean {
  return (
    Boolean(event?.triggeredByAccelerator) && (focusedWindow ? focusedWindow !== gmWindow.current : isMac)
  )
}

function buildMenuTemplate(services: MainServices, keyboardLayout: KeyboardLayout): Item[] {
  const { settings, session, router } = services
  const keymap = new Keymap(settings.current.keys, keyboardLayout, isMac)
  // The renderer handles shortcuts, so that they can be rebound. The menu only displays them.
  const createMenuItem = (label: string, actionId: string): Item => ({
    id: actionId,
    label,
    accelerator: keymap.formatAccelerator(actionId),
    registerAccelerator: false,
    click: (_item, window, event) =>
      isForeignShortcut(services, window, event) || router.sendToRenderer('menuItemSelected', actionId),
  })
  const recentItems = settings.current.recent.map((entry, index, entries) =>
    createMenuItem(formatRecentLabel(entry, entries).replaceAll('&', '&&'), `recent.${index}`),
  )
  const fileItems: Item[] = [
    createMenuItem('New Campaign…', 'campaign.new'),
    createMenuItem('Open Campaign…', 'campaign.open'),
    { label: 'Open Recent', enabled: recentItems.length > 0, submenu: recentItems },
    createMenuItem('Close Campaign', 'campaign.close'),
    SEPARATOR,
    createMenuItem('Import Characters…', 'roster.import'),
    createMenuItem('Import from a Campaign or Pack…', 'reuse.import'),
    createMenuItem('Save a Pack…', 'reuse.savePack'),
    createMenuItem('Export Log…', 'log.export'),
    SEPARATOR,
    createMenuItem('Backups…', 'backup.list'),
    createMenuItem('Save Campaign as Zip…', 'storage.exportZip'),
    createMenuItem('Open a Zip…', 'storage.openZip'),
    createMenuItem('Show Campaign Folder', 'storage.showDirectory'),
    SEPARATOR,
    { role: isMac ? 'close' : 'quit' },
  ]
  const editItems: Item[] = [
    createMenuItem('Undo', 'undo'),
    createMenuItem('Redo', 'redo'),
    SEPARATOR,
    ...(['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role })),
  ]
  const playItems: Item[] = [
    createMenuItem('Begin Night…', 'night.begin'),
    createMenuItem('End Night…', 'night.end'),
    SEPARATOR,
    createMenuItem('Start a Scene', 'encounter.startScene'),
    createMenuItem('Start a Fight', 'encounter.start'),
    createMenuItem('Add Combatants…', 'combatant.add'),
    createMenuItem('Next Turn', 'turn.next'),
    createMenuItem('Delay Turn', 'turn.delay'),
    SEPARATOR,
    createMenuItem('Pause Scene or Fight', 'encounter.pause'),
    createMenuItem('End Scene or Fight', 'encounter.end'),
  ]
  const hasPowersScreen = gameDefinitions[session.currentStore?.campaign.game ?? 'esper'].listEffects
  const viewItems: Item[] = [
    ...['Board', 'Roster', ...(hasPowersScreen ? ['Powers'] : []), 'Prep', 'Log', 'Rules', 'Notes'].map(
      (name) => createMenuItem(name, `screen.${name.toLowerCase()}`),
    ),
    SEPARATOR,
    createMenuItem('Player Screen', 'players.toggle'),
    createMenuItem('Blank Player Screen', 'players.blank'),
    {
      label: 'Theme',
      submenu: ['System', 'Dark', 'Light'].map((name) => createMenuItem(name, `theme.${name.toLowerCase()}`)),
    },
    SEPARATOR,
    ...(['resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen'] as const).map((role) => ({ role })),
  ]
  const helpItems: Item[] = [
    createMenuItem('Manual', 'help.manual'),
    createMenuItem('Search or Command…', 'palette'),
    createMenuItem('Keyboard Shortcuts', 'keys'),
    SEPARATOR,
    createMenuItem('About Backlash', 'help.about'),
  ]
  return [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    { label: '&File', submenu: fileItems },
    { label: '&Edit', submenu: editItems },
    { label: '&Play', submenu: playItems },
    { label: '&View', submenu: viewItems },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    { role: 'help', submenu: helpItems },
  ]
}

/** Builds the application menu, and rebuilds it when its shortcuts or recent campaigns change. */
export function registerMenuHandlers(services: MainServices): void {
  const { settings, gmWindow, router } = services
  let keyboardLayout: KeyboardLayout = {}

  function buildMenu(): void {
    Menu.setApplicationMenu(Menu.buildFromTemplate(buildMenuTemplate(services, keyboardLayout)))
    // `setApplicationMenu` adds the menu to every window, including the players'.
    for (const window of BrowserWindow.getAllWindows()) if (window !== gmWindow.current) window.removeMenu()
  }

  buildMenu()
  settings.on('change', ({ recent, keys }) => (recent || keys) && buildMenu())
  router.registerHandlers(keyboardApi, {
    'window.setKeyboardLayout'({ layout }) {
      keyboardLayout = layout
      // Only custom bindings can be by key position, so only their labels depend on the layout.
      if (Object.keys(settings.current.keys).length > 0) buildMenu()
    },
  })
}
