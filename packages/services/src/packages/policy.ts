import { resolve } from 'node:path'
import type { Catalog } from '@oda/error-catalog'
import { type Access, type AccessMode, accessModeSchema, type ServiceProvider } from '@oda/protocol'
import * as z from 'zod'
import type { Tell } from '../tell.js'
import { checked, optional, wordSchema } from './arguments.js'
import { sandboxPolicyDocs } from './docs.js'

type PolicyMode = 'read-only' | 'workspace-write' | 'danger-full-access'

export interface Policy {
  readonly mode: PolicyMode
  readonly workspaceRoot: string
}

export const policySchema = optional(
  z.object({
    mode: optional(
      z.enum(
        ['read-only', 'workspace-write', 'danger-full-access', 'full-access'],
        'expected "read-only", "workspace-write" or "danger-full-access"',
      ),
    ),
    workspaceRoot: optional(wordSchema),
  }),
)

export type AskedPolicy = z.output<typeof policySchema>

/** `mode` and all that are narrower. */
export function modesWithin(mode: AccessMode): AccessMode[] {
  return accessModeSchema.options.slice(0, accessModeSchema.options.indexOf(mode) + 1)
}

/** The mode that was asked for, unless it is wider than the chat's. */
export function narrowedMode(access: Access, asked: AskedPolicy): AccessMode {
  return modesWithin(access.mode).find(mode => mode === asked?.mode) ?? access.mode
}

export function policyOf(access: Access, asked?: AskedPolicy): Policy {
  const mode = narrowedMode(access, asked)
  return { mode: mode === 'full-access' ? 'danger-full-access' : mode, workspaceRoot: access.workspace }
}

/** Tells which parts of a policy a command will not follow. */
export function tellOfUnheldPolicy(method: string, access: Access, asked: AskedPolicy, tell: Tell): void {
  const { mode } = policyOf(access, asked)
  if (asked?.mode !== undefined && asked.mode !== mode && asked.mode !== access.mode) {
    tell('SERVICE_MODE_NOT_WIDENED', { method, asked: asked.mode, mode })
  }
  const root = resolve(access.workspace, asked?.workspaceRoot ?? '.')
  if (mode === 'workspace-write' && root !== access.workspace) tell('SERVICE_ROOT_IGNORED', { method })
}

export function sandboxPolicyService(access: Access, catalog: Catalog): ServiceProvider {
  return {
    description: "The chat's workspace and access mode, and narrower policies for fs and bash.",
    docs: sandboxPolicyDocs,
    open: () => ({
      workspaceRoot: access.workspace,
      defaultMode: policyOf(access).mode,
      resolve: (request?: unknown) =>
        policyOf(access, checked(catalog, 'sandboxPolicy.resolve', policySchema, request)),
    }),
  }
}
