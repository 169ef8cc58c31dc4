import { useEffect } from 'react'

/**
 * A first click can take a card away, and bring another's button under the pointer. So the second click of a double click
 * counts only on the button that got the first.
 */
export function useDoubleClickGuard(): void {
  useEffect(() => {
    let first: Element | null = null
    const guard = (event: MouseEvent): void => {
      const button = event.target instanceof Element ? event.target.closest('button') : null
      if (event.detail === 1) first = button
      if (event.detail < 2 || !button || button === first) return
      event.preventDefault()
      event.stopPropagation()
    }
    addEventListener('click', guard, true)
    return () => removeEventListener('click', guard, true)
  }, [])
}
