import { Component, type ComponentType, type ReactNode } from 'react'
import { createRoot } from 'react-dom/client'

export interface Slots {
  inject(name: string, callback: () => unknown): () => void
  register(slot: { name: string }, View: ComponentType): () => void
}

/** A view that throws disappears, and leaves the package's other views alone. */
class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children
  }
}

/** Every slot name leads to the package's own panel, so every slot exists from the start. */
export function createSlots(
  container: Element,
  effect: (work: () => unknown) => () => void,
  report: (error: unknown) => void,
): Slots {
  const root = createRoot(container, { onCaughtError: report })
  const views = new Map<number, ComponentType>()
  let count = 0
  const render = (): void =>
    root.render(
      [...views].map(([key, View]) => (
        <Boundary key={key}>
          <View />
        </Boundary>
      )),
    )
  return {
    inject: (_name, callback) => effect(callback),
    register(_slot, View) {
      const key = ++count
      views.set(key, View)
      render()
      return () => {
        if (views.delete(key)) render()
      }
    },
  }
}
