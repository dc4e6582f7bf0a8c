import * as z from 'zod'
import { SCREENS } from '../engine/command-context'
import { gameIdSchema } from '../model/campaign-header'
import { defineRequest } from './request'

export const preferencesSchema = z.object({
  theme: z.enum(['system', 'dark', 'light']),
  /** Custom bindings by action id. An empty string unbinds the action. */
  keys: z.record(z.string().max(60), z.string().max(60)),
  screen: z.enum(SCREENS),
  /** Recently opened campaigns. `folder` is the campaign's directory. */
  recent: z.array(z.object({ folder: z.string(), name: z.string(), game: gameIdSchema })),
})
export type Preferences = z.infer<typeof preferencesSchema>

export interface SettingsEvents {
  preferencesChanged: Preferences
  /** The action id of the selected menu item. */
  menuItemSelected: string
}

export const settingsApi = {
  'settings.update': defineRequest()(preferencesSchema.omit({ recent: true }).partial()),
}
