import { listEventsFrom } from '@core/engine/recompute-totals'
import { buildNextPost, type PostContext } from '@core/export/post/build-post'
import type { PostFormat } from '@core/export/post/formats'
import { appendPost, removeLastPost } from '@core/export/post/history'
import {
  buildPrivateMessage,
  buildRollRequestMessage,
  buildStatBlockMessage,
  type Message,
} from '@core/export/post/messages'
import { getDiffStartSequence } from '@core/export/post/posted-log'
import { renderPostMessages } from '@core/export/post/render-post'
import type { CopiedText, CopySubject } from '@core/ipc/post'
import { gameEngines } from '@core/runtime/engine-registry'
import { throwUserError } from '@core/util/errors'
import { wrapFsError } from '../platform/fs-errors'
import { type PostsFile, readPostsFile, writePostsFile } from '../storage/files/posts-file'
import type { CampaignStore } from '../storage/store/campaign-store'

function createPostContext({ campaign }: CampaignStore): PostContext {
  const { game, listPendingDecisions } = gameEngines[campaign.game]
  return { game, campaign, listPendingDecisions }
}

const savePostsFile = (store: CampaignStore, postsFile: PostsFile): Promise<void> =>
  wrapFsError('The record of posts could not be saved.', writePostsFile(store.directory, postsFile))

function describeLastPost(postsFile: PostsFile, notice: string | null): CopiedText {
  const { format, lastPost } = postsFile
  const { postedLog, messages } =
    lastPost ?? throwUserError('There is nothing to post yet, and no earlier post.')
  return {
    title: `Post ${postedLog.postCount}`,
    format,
    messages: messages[format],
    notice,
    revocablePostNumber: removeLastPost(postsFile) && postedLog.postCount,
  }
}

/** Records the next post and returns it. If it would say nothing new, returns the last one. */
export async function recordNextPost(store: CampaignStore): Promise<CopiedText> {
  const { campaign, log } = store
  const postsFile = readPostsFile(store.directory)
  const { format, lastPost } = postsFile
  const events = listEventsFrom(
    { previousState: campaign, listEvents: (encounterId) => log.listEvents(encounterId) },
    getDiffStartSequence(campaign, lastPost?.postedLog ?? null),
  )
  if (log.isIncomplete)
    throwUserError(
      'Part of the log is missing, so a post would withdraw its entries. Let the sync finish first.',
    )
  const nextPost = buildNextPost(createPostContext(store), events, lastPost, new Date().toISOString())
  if (!nextPost)
    return describeLastPost(postsFile, 'Nothing has changed since this post, so it was copied again.')
  const updatedFile = { format, ...appendPost(postsFile, nextPost.post) }
  await savePostsFile(store, updatedFile)
  const { skippedCount } = nextPost.difference
  return describeLastPost(
    updatedFile,
    skippedCount ? 'The log is long, so this first post leaves out its older entries.' : null,
  )
}

export async function revokePost(store: CampaignStore, postNumber: number): Promise<void> {
  const postsFile = readPostsFile(store.directory)
  const history = removeLastPost(postsFile)
  if (!history || postsFile.lastPost?.postedLog.postCount !== postNumber)
    throwUserError(`Post ${postNumber} can no longer be taken back.`)
  await savePostsFile(store, { format: postsFile.format, ...history })
}

function buildMessage(store: CampaignStore, source: Exclude<CopySubject, { kind: 'post' }>): Message {
  const postContext = createPostContext(store)
  if (source.kind === 'awaitedRoll')
    return buildRollRequestMessage(postContext, source.awaitedRollId, source.characterId)
  if (source.kind === 'statBlock') {
    const { handoutAdapter } = gameEngines[store.campaign.game]
    return buildStatBlockMessage(postContext, handoutAdapter, source.characterId, source.audience)
  }
  const event = store.log.findEvent(source.encounterId, source.eventId)
  return buildPrivateMessage(postContext, event ?? throwUserError('That entry is no longer in the log.'))
}

/** Renders `source` in `newFormat`, which is remembered, or else in the remembered format. */
export async function renderCopySubject(
  store: CampaignStore,
  source: CopySubject,
  newFormat?: PostFormat,
): Promise<CopiedText> {
  const postsFile = readPostsFile(store.directory)
  const format = newFormat ?? postsFile.format
  if (format !== postsFile.format) await savePostsFile(store, { ...postsFile, format })
  if (source.kind === 'post') return describeLastPost({ ...postsFile, format }, null)
  const { title, sections } = buildMessage(store, source)
  return {
    title,
    format,
    messages: renderPostMessages(format, sections, title),
    notice: null,
    revocablePostNumber: null,
  }
}
