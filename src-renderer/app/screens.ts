import type { Screen } from '@core/engine/command-context'
import type { Component } from 'svelte'
import { SvelteMap } from 'svelte/reactivity'
import Board from '../screens/board/Board.svelte'
import { getGameView } from '../stores/game-view'
import { BookOpen, Library, NotebookPen, ScrollText, Swords, Users, Zap } from '../ui/icons'

export interface ScreenSpec {
  id: Screen
  name: string
  icon: Component
  load(): Promise<{ default: Component }>
}

/** Lists the screens of the open campaign's game. Only the board is in the code that a launch loads. */
export function listScreens(): ScreenSpec[] {
  const { loadPowersScreen } = getGameView()
  return [
    { id: 'board', name: 'Board', icon: Swords, load: async () => ({ default: Board }) },
    { id: 'roster', name: 'Roster', icon: Users, load: () => import('../screens/roster/Roster.svelte') },
    ...(loadPowersScreen
      ? [{ id: 'powers', name: 'Powers', icon: Zap, load: loadPowersScreen } as const]
      : []),
    { id: 'prep', name: 'Prep', icon: NotebookPen, load: () => import('../screens/prep/Prep.svelte') },
    { id: 'log', name: 'Log', icon: ScrollText, load: () => import('../screens/log/LogScreen.svelte') },
    { id: 'rules', name: 'Rules', icon: BookOpen, load: () => import('../screens/rules/Rules.svelte') },
    { id: 'notes', name: 'Notes', icon: Library, load: () => import('../screens/notes/NotesScreen.svelte') },
  ]
}

/** The component of each screen that has been loaded. */
export const screenComponents = new SvelteMap<Screen, Component>([['board', Board]])

export async function loadScreen({ id, load }: ScreenSpec): Promise<void> {
  screenComponents.set(id, (await load()).default)
}
