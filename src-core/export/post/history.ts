import type { Id } from '../../model/character'
import type { Post } from './build-post'
import type { PostedEntry, PostedLog } from './posted-log'

/** How many posts can be taken back in a row. */
export const MAX_REVOCABLE_POST_COUNT = 20

/** A post before the last one. Its posted log's entries are stored as their difference from the next post's. */
export interface EarlierPost extends Omit<Post, 'postedLog'> {
  postedLog: Omit<PostedLog, 'entries'>
  /** Null for an entry that only the next post's posted log has. */
  entryDifferences: Record<Id, PostedEntry | null>
}

export interface PostHistory {
  lastPost: Post | null
  /** Oldest first. */
  earlierPosts: EarlierPost[]
}

export function appendPost({ lastPost, earlierPosts }: PostHistory, post: Post): PostHistory {
  if (!lastPost) return { lastPost: post, earlierPosts: [] }
  const { entries, ...postedLog } = lastPost.postedLog
  const entryDifferences = Object.fromEntries(
    Object.keys({ ...entries, ...post.postedLog.entries })
      .filter(
        (eventId) => JSON.stringify(entries[eventId]) !== JSON.stringify(post.postedLog.entries[eventId]),
      )
      .map((eventId) => [eventId, entries[eventId] ?? null]),
  )
  return {
    lastPost: post,
    earlierPosts: [...earlierPosts, { ...lastPost, postedLog, entryDifferences }].slice(
      -MAX_REVOCABLE_POST_COUNT,
    ),
  }
}

/** Returns the history as it was before its last post, or null if that is no longer stored. */
export function removeLastPost({ lastPost, earlierPosts }: PostHistory): PostHistory | null {
  const earlierPost = earlierPosts.at(-1)
  if (!lastPost || !earlierPost)
    return lastPost?.postedLog.postCount === 1 ? { lastPost: null, earlierPosts } : null
  const { entryDifferences, postedLog, ...texts } = earlierPost
  const entries = Object.fromEntries(
    Object.entries({ ...lastPost.postedLog.entries, ...entryDifferences }).flatMap(([eventId, entry]) =>
      entry ? [[eventId, entry] as const] : [],
    ),
  )
  return {
    lastPost: { ...texts, postedLog: { ...postedLog, entries } },
    earlierPosts: earlierPosts.slice(0, -1),
  }
}
