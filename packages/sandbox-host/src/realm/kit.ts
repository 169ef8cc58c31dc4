import { Script } from 'node:vm'

export type Callable = (...args: unknown[]) => unknown

/**
 * Helpers made inside a realm before its half runs. A promise reaction is queued in the realm of its function, so only
 * a function made there keeps the half's continuations under the bound.
 */
export interface Kit {
  /** A function of the realm that calls `body`. */
  wrap(name: string, body: (args: unknown[]) => unknown): Callable
  /** A function of the realm that can be called and constructed, and has no fixed properties. */
  blank(): object
  /** Awaits `value` in the realm. Neither callback may throw. */
  settle(value: unknown, fulfilled: (value: unknown) => void, rejected: (reason: unknown) => void): void
  parseJson(text: string): unknown
  /** How `ctx.tools.call` rejects. It has the name that a program knows it by. */
  readonly ToolCallError: new () => Error
}

/** The engine would run the asynchronous forms of WebAssembly from the event loop, where nothing bounds them. */
export const kitScript = /* @__PURE__ */ new Script(
  `'use strict'
  if (typeof WebAssembly === 'object') {
    const { Module, Instance } = WebAssembly
    WebAssembly.compile = async bytes => new Module(bytes)
    WebAssembly.instantiate = async (source, imports) => {
      if (source instanceof Module) return new Instance(source, imports)
      const module = new Module(source)
      return { module, instance: new Instance(module, imports) }
    }
    delete WebAssembly.compileStreaming
    delete WebAssembly.instantiateStreaming
  }
  ({
    ToolCallError: class ToolCallError extends Error {
      static { Object.defineProperty(this.prototype, 'name', { value: this.name, writable: true, configurable: true }) }
    },
    wrap: (name, body) => ({ [name]: function (...args) { return body(args) } })[name],
    blank: Function.prototype.bind.bind(function () {}),
    async settle(value, fulfilled, rejected) {
      try { value = await value } catch (reason) { return rejected(reason) }
      fulfilled(value)
    },
    parseJson: JSON.parse,
  })`,
  { filename: 'oda:sandbox' },
)
