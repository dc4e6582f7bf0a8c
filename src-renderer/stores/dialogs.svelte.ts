import type { Component } from 'svelte'
import { flushPendingInput } from './text-input'

type Props = Record<string, unknown>

/** Holds the single open dialog: a component whose root is `Dialog`. */
class DialogManager {
  current: { component: Component<Props>; props: Props } | null = $state.raw(null)

  open<ComponentProps extends object>(
    component: Component<ComponentProps & Props>,
    props: NoInfer<ComponentProps>,
  ): void {
    flushPendingInput()
    this.current = { component: component as Component<Props>, props: props as Props }
  }

  close = (): void => {
    flushPendingInput()
    this.current = null
  }
}

export const dialogs = new DialogManager()
