import type { Patch } from 'immer'
import * as z from 'zod'
import type { Roll } from '../dice/roll'
import type { AffectedScreen, Notice } from '../engine/command-context'
import type { Campaign } from '../model/campaign'
import { gameIdSchema } from '../model/campaign-header'
import type { Id } from '../model/character'
import type { LogEvent } from '../model/event'
import { idSchema } from '../util/field-schemas'
import type { LocalState } from './local-state'
import { defineRequest } from './request'
import type { Preferences } from './settings'

/** The labels of the next undo step and the next redo step. */
export interface UndoRedoLabels {
  undo: string | null
  redo: string | null
}

export interface OpenCampaignState {
  campaign: Campaign
  directory: string
  history: UndoRedoLabels
  localState: LocalState
  /** The latest events of the active encounter. */
  recentEvents: LogEvent[]
}

export interface CampaignUpdate {
  patches: Patch[]
  /** True if the step's patches were sent ahead, in `patchesStaged` events. The window then gets an empty `patches`. */
  isStaged?: boolean
  history: UndoRedoLabels
  addedEvents: LogEvent[]
  removedEventIds: Id[]
  /** Present only if the active encounter changed. */
  recentEvents?: LogEvent[]
}

export interface CommandResponse {
  createdIds: Id[]
  notices: Notice[]
}

export interface UndoRedoResponse {
  label: string
  screen: AffectedScreen
}

export interface CampaignEvents {
  /** A campaign was opened, or the open one was closed. */
  campaignSwitched: OpenCampaignState | null
  campaignUpdated: CampaignUpdate
  /** Part of a large step that is being written. It takes effect only with a `campaignUpdated` that `isStaged`. */
  patchesStaged: { chunkIndex: number; patches: Patch[] }
  /** The snapshot of the campaign that is opening at launch, not validated yet. See `app.getLaunchState`. */
  snapshotRead: { state: Campaign }
  /** The message of an error in main that no request caused. */
  errorOccurred: string
}

const emptySchema = z.object({})

export const launchApi = {
  /** `openError` is set if the campaign that was to open at launch failed to. */
  'app.getLaunchState': defineRequest<{
    preferences: Preferences
    /** `campaign` is null if it equals the state in `snapshotRead`. */
    opened: (Omit<OpenCampaignState, 'campaign'> & { campaign: Campaign | null }) | null
    openError: string | null
  }>()(emptySchema),
}

export const campaignApi = {
  'campaign.create': defineRequest()(
    z.object({ name: z.string(), game: gameIdSchema, shouldChooseDirectory: z.boolean() }),
  ),
  'campaign.createSample': defineRequest()(z.object({ game: gameIdSchema })),
  /** `directory` is that of a recent campaign, or null to show a dialog. */
  'campaign.open': defineRequest()(z.object({ directory: z.string().nullable() })),
  'campaign.close': defineRequest()(emptySchema),
  'campaign.runCommand': defineRequest<CommandResponse>()(
    z.object({ name: z.string(), input: z.unknown(), secret: z.boolean().optional() }),
  ),
  /** Null if the GM cancels, which is possible for a large step. */
  undo: defineRequest<UndoRedoResponse | null>()(emptySchema),
  redo: defineRequest<UndoRedoResponse | null>()(emptySchema),
  'log.listRecent': defineRequest<LogEvent[]>()(
    z.object({ encounterId: idSchema.nullable(), count: z.number().int().min(1) }),
  ),
  /** Rolls for a form that is not submitted yet. Nothing is logged. */
  'dice.roll': defineRequest<Roll>()(
    z.object({ count: z.number().int().min(1).max(100), sides: z.number().int().min(1).max(1000) }),
  ),
  /** Copies an image that the GM chooses into the campaign. Returns its asset name, or null if cancelled. */
  'image.choose': defineRequest<string | null>()(emptySchema),
}
