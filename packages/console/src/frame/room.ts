import { WINDOW_PIXELS } from '../frame-limits.js'

const PAUSE_MS = 50
const MARGIN_PIXELS = 16
/** What can move or reveal an element without a change to the document. */
const STIRRING_EVENTS = ['pointerover', 'focusin', 'input', 'toggle', 'load', 'transitionend', 'animationend']

/** The visible elements that are placed outside the flow, and that no ancestor cuts off. */
function* floating(parent: Element, isClipped = false): Generator<{ element: Element; isFixed: boolean }> {
  for (const element of Array.from(parent.shadowRoot?.children ?? parent.children)) {
    const { display, position, visibility, overflowY, opacity } = getComputedStyle(element)
    if (display === 'none' || (opacity === '0' && element.getAnimations().length === 0)) continue
    const isFixed = position === 'fixed'
    if (visibility === 'visible' && (isFixed || (position === 'absolute' && !isClipped)))
      yield { element, isFixed }
    if (!(element instanceof SVGElement))
      yield* floating(element, overflowY !== 'visible' || (isClipped && !isFixed))
  }
}

/** A view whose height is a percentage expects to fill a page, so its slot is given the height of one. */
function fillPages(): void {
  for (const view of Array.from(
    document.querySelectorAll<HTMLElement>('oda-slot:not([data-room=button]) > oda-view'),
  )) {
    const fills = Array.from(view.children).some(
      child =>
        String(child.computedStyleMap?.().get('height')).includes('%') &&
        /^(?!inline-).* (?:static|relative)$/.test(
          `${getComputedStyle(child).display} ${getComputedStyle(child).position}`,
        ),
    )
    const height = fills ? `${WINDOW_PIXELS - 4 * MARGIN_PIXELS}px` : ''
    if (view.style.height !== height) view.style.height = height
  }
}

/** Says how much of the frame's window the page should show, whenever that changes. */
export function watchRoom(onHeight: (pixels: number) => void): void {
  const { body } = document
  let reported: number | undefined
  let isDue = false
  let lowered: { element: Element; pixels: number } | undefined

  /** A menu that opens upwards from the top of the panel would be out of reach, so everything moves down for it. */
  function makeHeadroom(elements: readonly Element[]): void {
    if (lowered && elements.includes(lowered.element)) return
    const before = lowered?.pixels ?? 0
    lowered = undefined
    for (const element of elements) {
      // One that slides in is judged when it has arrived.
      if (element.getAnimations().some(({ playState }) => playState === 'running')) continue
      const { top, bottom } = element.getBoundingClientRect()
      const pixels = Math.ceil(before - top - scrollY) + MARGIN_PIXELS
      const isCutOff = pixels > 2 * MARGIN_PIXELS && bottom + scrollY - before > -2 * MARGIN_PIXELS
      if (isCutOff && pixels > (lowered?.pixels ?? 0) && element.closest('oda-slot:not([data-room=overlay])'))
        lowered = { element, pixels }
    }
    if (before === (lowered?.pixels ?? 0)) return
    // A translated body holds the fixed elements too, so it must be as tall as the window.
    body.style.translate = lowered ? `0 ${lowered.pixels}px` : ''
    body.style.height = lowered ? '100vh' : ''
  }

  function measure(): void {
    isDue = false
    fillPages()
    const found = Array.from(floating(body))
    const drawn = found.filter(({ element }) => element.getBoundingClientRect().height > 0)
    makeHeadroom(drawn.map(({ element }) => element))
    const bottomOf = (element: Element): number => element.getBoundingClientRect().bottom + scrollY
    const pixels = [
      ...Array.from(body.children, child =>
        getComputedStyle(child).position === 'fixed' || child.clientHeight === 0
          ? 0
          : bottomOf(child) - child.clientHeight + child.scrollHeight,
      ),
      ...drawn.map(({ element, isFixed }) => (isFixed ? WINDOW_PIXELS : bottomOf(element) + MARGIN_PIXELS)),
    ].reduce((most, next) => Math.max(most, Math.ceil(next)), 0)
    if (pixels !== reported) onHeight(pixels)
    reported = pixels
  }

  // A timer, because a frame that is out of sight gets no animation frames.
  function measureSoon(): void {
    if (!isDue) setTimeout(measure, PAUSE_MS)
    isDue = true
  }

  const everything = { subtree: true, childList: true, attributes: true, characterData: true }
  new MutationObserver(measureSoon).observe(document.documentElement, everything)
  new ResizeObserver(measureSoon).observe(body)
  for (const type of STIRRING_EVENTS) document.addEventListener(type, measureSoon, true)
}
