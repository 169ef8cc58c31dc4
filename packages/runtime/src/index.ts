export type { SandboxReport } from '@oda/confinement'
export type {
  AccessMode,
  Answer,
  Approve,
  CallRecord,
  CallResult,
  Chat,
  ChatControls,
  ChatEvent,
  ContentBlock,
  OdaChat,
  OfferedTool,
  Question,
  RunOutcome,
  RunRecord,
  Tool,
  ToolContext,
  ToolMode,
} from '@oda/protocol'
export { type Limits, limitsSchema } from '@oda/protocol/internal'
export { readPackageFolder, writePackageFolder } from '@oda/services'
export { createOda } from './create-oda.js'
export type { Layers } from './layers.js'
export type { ChatOptions, Oda, ServiceAbout } from './oda.js'
export type { OdaOptions } from './options.js'
export type { CredentialOwner, CredentialStore } from '@oda/services/internal'
