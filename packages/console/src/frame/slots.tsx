import { defaultCatalog, Refusal } from '@oda/error-catalog'
import { Component, type ComponentType, createElement, type ReactNode } from 'react'
import type { Root } from 'react-dom/client'
import type { Host } from './host.js'
import { TOOL_VIEW, type UseSlotProps } from './slot-props.js'
import { type Disposer, guarded } from './store.js'

interface Slot {
  readonly name?: string
  readonly id?: string
  readonly key?: string
  readonly order?: number
  readonly label?: string | (() => unknown)
}

interface Mount {
  readonly id: number
  readonly name: string
  readonly slot: Slot
  readonly View: ComponentType
  readonly close: () => void
  closed: boolean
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

function Mounted({ mount, useProps }: { mount: Mount; useProps: UseSlotProps }): ReactNode {
  return <mount.View {...useProps(mount.name, mount.close)} />
}

function labelOf({ label }: Slot): string {
  const text = typeof label === 'function' ? guarded(label) : label
  return typeof text === 'string' ? text : ''
}

/** What `room.ts` and the styles need to know of a slot. */
function roomOf(name: string): string | undefined {
  if (name === 'shell.overlay') return 'overlay'
  return name.startsWith('sidebar.') ? 'button' : undefined
}

/** A half's mounts. A panel shows all but the tool views; the frame of a call shows only the view of `tool`. */
export class Slots {
  readonly #mounts = new Map<number, Mount>()
  #root: Root | undefined
  #count = 0
  #isDue = false

  constructor(
    root: Root,
    private readonly host: Host,
    private readonly useProps: UseSlotProps,
    private readonly tool: string | undefined,
  ) {
    this.#root = root
  }

  readonly register = (given: Slot | string, View: ComponentType): Disposer => {
    const slot = typeof given === 'string' ? { name: given } : { ...given }
    const name = slot.name ?? 'panel'
    if (name === TOOL_VIEW && typeof slot.key !== 'string')
      this.host.report(new Refusal(defaultCatalog, 'BROWSER_HALF_VIEW_NEEDS_KEY', {}))
    const id = ++this.#count
    this.#mounts.set(id, { id, name, slot, View, closed: false, close: () => this.show(id, false) })
    this.refresh()
    return () => {
      if (this.#mounts.delete(id)) this.refresh()
    }
  }

  show(id: number, shown: boolean): void {
    const mount = this.#mounts.get(id)
    if (mount) mount.closed = !shown
    this.refresh()
  }

  readonly refresh = (): void => {
    if (!this.#isDue) queueMicrotask(() => this.#render())
    this.#isDue = true
  }

  /** Runs the cleanups of the views' own effects. */
  unmount(): void {
    this.#root?.unmount()
    this.#root = undefined
  }

  #render(): void {
    this.#isDue = false
    const all = [...this.#mounts.values()]
    const views = all.filter(mount => mount.name === TOOL_VIEW)
    const parts = all
      .filter(mount => mount.name !== TOOL_VIEW)
      .sort((a, b) => (a.slot.order ?? 0) - (b.slot.order ?? 0))
      .map(mount => ({ mount, label: labelOf(mount.slot) }))
    const view = views.findLast(({ slot }) => slot.key === this.tool)
    const shown = this.tool === undefined ? parts : view ? [{ mount: view, label: '' }] : []
    this.#root?.render(shown.map(({ mount, label }) => this.#element(mount, label)))
    this.host.send({
      type: 'mounts',
      parts: parts.map(({ mount: { id, name, closed }, label }) => ({ id, label: label || name, closed })),
      tools: views.flatMap(({ slot }) => (typeof slot.key === 'string' ? slot.key : [])),
    })
  }

  /** The tags are ones that no style of a half's selects by accident. */
  #element(mount: Mount, label: string): ReactNode {
    const room = roomOf(mount.name)
    const view = (
      <Boundary>
        <Mounted mount={mount} useProps={this.useProps} />
      </Boundary>
    )
    return createElement(
      'oda-slot',
      { key: mount.id, 'data-room': room },
      label && !room && createElement('oda-label', null, label),
      createElement('oda-view', null, mount.closed ? null : view),
    )
  }
}
