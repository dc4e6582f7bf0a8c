import { preferencesSchema, settingsApi } from '@core/ipc/settings'
import { nativeTheme } from 'electron'
import type { MainServices } from './services'

export function registerPreferenceHandlers({ settings, router }: MainServices): void {
  nativeTheme.themeSource = settings.current.theme
  settings.on('change', ({ theme, recent }) => {
    if (theme) nativeTheme.themeSource = theme
    if (recent) router.sendToRenderer('preferencesChanged', preferencesSchema.parse(settings.current))
  })
  router.registerHandlers(settingsApi, { 'settings.update': (changes) => settings.update(changes) })
}
