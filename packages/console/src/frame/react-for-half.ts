import * as React from 'react'

const isPlainData = (child: unknown): boolean =>
  Array.isArray(child)
    ? child.some(isPlainData)
    : typeof child === 'object' &&
      child !== null &&
      !('$$typeof' in child || 'then' in child || Symbol.iterator in child)

/** React refuses an object as a child only when it renders it, and no longer knows the line. This notes the line. */
export class ReactForHalf {
  #lastObjectChild = ''

  readonly api: object = {
    ...React,
    createElement: (...args: Parameters<typeof React.createElement>) => {
      const [type, , ...children] = args
      if (typeof type === 'string' && isPlainData(children)) this.#lastObjectChild = new Error().stack ?? ''
      return React.createElement(...args)
    },
  }

  /** For an error that a boundary caught: stacks that may hold a line of the half's, the most exact first. */
  stacksOf(error: unknown, componentStack: string | undefined): string[] {
    const isObjectChild = error instanceof Error && error.message.startsWith('Objects are not valid')
    return [isObjectChild ? this.#lastObjectChild : '', React.captureOwnerStack() ?? '', componentStack ?? '']
  }
}
