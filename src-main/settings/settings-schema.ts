import { preferencesSchema } from '@core/ipc/settings'
import { upgradeKeyBindings } from '@core/migrations'
import * as z from 'zod'

const boundsSchema = z.object({
  x: z.number(),
  y: z.number(),
  width: z.number().positive(),
  height: z.number().positive(),
  maximized: z.boolean(),
})

const { theme, keys, screen, recent } = preferencesSchema.shape

const isValid = (schema: z.ZodType, value: unknown): boolean =>
  schema.safeParse(value, { jitless: true }).success

/** An invalid field takes its default, and an invalid entry of `keys` or `recent` is dropped. The rest is kept. */
const settingsSchema = z.object({
  theme: theme.catch('system'),
  keys: z
    .record(z.string(), z.unknown())
    .transform((bindings) =>
      Object.fromEntries(Object.entries(bindings).filter(([id, key]) => isValid(keys, { [id]: key }))),
    )
    .pipe(keys)
    .transform(upgradeKeyBindings)
    .catch({}),
  screen: screen.catch('board'),
  recent: z
    .array(z.unknown())
    .transform((entries) => entries.filter((entry) => isValid(recent.element, entry)))
    .pipe(recent)
    .catch([]),
  /** The campaign that was open when the app last ran. */
  reopen: z.string().nullable().catch(null),
  window: boundsSchema.nullable().catch(null),
  /** The id of the display for the player window. */
  playersDisplay: z.number().nullable().catch(null),
  /** Where the native dialogs for a file, and for a campaign's directory, were last confirmed. */
  lastFileDirectory: z.string().nullable().catch(null),
  lastCampaignsDirectory: z.string().nullable().catch(null),
})
export type StoredSettings = z.infer<typeof settingsSchema>

/** Throws only if `value` is not an object. */
export const parseSettings = (value: unknown): StoredSettings =>
  settingsSchema.parse(value, { jitless: true })

/** Applies `convertPath` to every campaign path in `settings`. */
export const mapCampaignPaths = (
  settings: StoredSettings,
  convertPath: (path: string) => string,
): StoredSettings => ({
  ...settings,
  reopen: settings.reopen && convertPath(settings.reopen),
  recent: settings.recent.map((entry) => ({ ...entry, folder: convertPath(entry.folder) })),
})
