import { createLosslessJson } from '@oda/lossless-json'
import { createPluginRegistry } from '@oda/plugin-registry'
import { conformance as registryCases } from '@oda/plugin-registry/conformance'
import { createSandboxHost } from '@oda/sandbox-host'
import { conformance as hostCases } from '@oda/sandbox-host/conformance'
import { describe } from 'vitest'
import { catches, withMembers } from './catches.js'

describe('of sandbox hosts', () => {
  const applying = members => sound => ({
    async evaluate(source, half) {
      const plugin = await sound.evaluate(source, half)
      return { ...plugin, apply: scope => plugin.apply(withMembers(scope, members(scope))) }
    },
  })
  const registering = change =>
    applying(scope => ({ registerTool: tool => scope.registerTool({ ...tool, ...change(tool) }) }))

  catches(hostCases, createSandboxHost, [
    [
      'parses only host halves',
      'a parse failure names the half, shows the place and teaches the format',
      sound => ({ check: (source, half) => (half === 'host' ? sound.check(source, half) : undefined) }),
    ],
    [
      'leaves timers in reach',
      'withheld functions refuse, and point to where the work belongs',
      sound => ({
        evaluate: (source, scope) => sound.evaluate(`const setTimeout = () => 0; ${source}`, scope),
      }),
    ],
    [
      'forgets what a plugin injects',
      'a plugin is a function or an object, and never waits for tools',
      sound => ({
        evaluate: async (source, scope) => ({ ...(await sound.evaluate(source, scope)), inject: [] }),
      }),
    ],
    [
      'logs every line at one level',
      'console output goes to the log, with its level',
      sound => ({
        evaluate: (source, scope) =>
          sound.evaluate(source, withMembers(scope, { log: (_, text) => scope.log('log', text) })),
      }),
    ],
    [
      'runs no cleanups',
      'a cleanup that blocks does not keep the others from running',
      applying(() => ({ defer: () => () => {} })),
    ],
    [
      'registers a tool without its schemas',
      'a registered tool carries the schemas of its parameters and its result',
      registering(() => ({ inputSchema: undefined, outputSchema: undefined })),
    ],
    [
      "ignores the caller's signal",
      'a call that is aborted while it waits never starts',
      registering(tool => ({
        execute: (args, context) => tool.execute(args, { ...context, signal: new AbortController().signal }),
      })),
    ],
    [
      'lets any result through',
      'a result must be lossless JSON',
      (_, options) =>
        createSandboxHost({ ...options, json: { ...createLosslessJson(), cloneJson: value => value } }),
    ],
    [
      'bounds waiting as well as blocking',
      'waiting is not cut off',
      (sound, { syncMs }) => {
        const cutOff = () => new Promise(done => setTimeout(done, syncMs / 10, null))
        return applying(scope => ({
          handle: (method, handler) => scope.handle(method, args => Promise.race([cutOff(), handler(args)])),
        }))(sound)
      },
    ],
  ])
})

describe('of plugin registries', () => {
  const make = options =>
    createPluginRegistry({ ...options, limits: { cleanupMs: 1000, startGraceMs: 20, settleMs: 1000 } })
  const opening = members => sound => ({
    open(owner) {
      const packages = sound.open(owner)
      return withMembers(packages, members(packages))
    },
  })
  const owned = change => sound => ({ open: owner => sound.open({ ...owner, ...change(owner) }) })

  catches(registryCases, make, [
    [
      'counts ids in each chat apart',
      'ids carry the prefix, and never come twice in a registry',
      (_, options) => ({ open: owner => make(options).open(owner) }),
    ],
    [
      'shows all chats the packages of the first',
      "a removed id, and another chat's, is lost in every operation",
      sound => {
        let first
        return { open: owner => (first ??= sound.open(owner)) }
      },
    ],
    [
      'only stops what it should remove',
      'overlapping operations take effect in the order of their calls',
      opening(packages => ({ remove: pluginId => packages.stop(pluginId) })),
    ],
    [
      'never takes a tool back',
      'a failed start leaves nothing registered, and does not become current',
      owned(owner => ({ addTool: tool => owner.addTool(tool) && (() => {}) })),
    ],
    [
      'answers calls meant for an earlier start',
      'a call to an earlier start, or to a stopped or parked package, says so',
      opening(packages => ({
        callHandler: (pluginId, method, args) => packages.callHandler(pluginId, method, args),
      })),
    ],
    [
      'does not wait when it closes',
      "closing waits for the cleanups of its own chat's packages, and leaves other chats running",
      opening(packages => ({ close: async () => void packages.close() })),
    ],
    [
      'cannot withdraw a service',
      'a package parks while a service is away, and becomes current all the same',
      sound => ({ provide: (name, provider) => sound.provide(name, provider) && (() => {}) }),
    ],
    [
      "prefers a shared service to the chat's own",
      'a shared service reaches a chat that opens later, unless that chat has its own',
      owned(() => ({ services: {} })),
    ],
    [
      "gives halves the host's folder",
      'a half is told which package it is, and in which chat',
      owned(() => ({ workspace: process.cwd() })),
    ],
  ])
})
