export {
  type Access,
  type AccessMode,
  accessModeSchema,
  type BackendChoice,
  backendChoiceSchema,
  type Enforcement,
  enforcementSchema,
  type Network,
  networkSchema,
} from './access.js'
export {
  type CallOptions,
  type CallResult,
  type Chat,
  type ChatControls,
  type ToolMode,
  toolModeSchema,
} from './chat.js'
export type {
  /** @deprecated Wiring, now in `@oda/protocol/internal`. */
  ChatInside,
  /** @deprecated Wiring, now in `@oda/protocol/internal`. */
  ListedTool,
  /** @deprecated Wiring, now in `@oda/protocol/internal`. */
  LiveRun,
  /** @deprecated Wiring, now in `@oda/protocol/internal`. */
  ProgramTool,
} from './chat-inside.js'
export type {
  Binding,
  BindingPath,
  Bindings,
  BindingTable,
  CodeRunner,
  RunRequest,
  TableEntry,
} from './code-runner.js'
export type {
  BackendReport,
  Command,
  ConfinedProcess,
  Confinement,
  ProcessExit,
  Sandbox,
} from './confinement.js'
export { type ChatEvent, chatEventSchema } from './events.js'
export { type Limits, limitsSchema, type RunLimits, type RunLimitsInput, runLimitsSchema } from './limits.js'
export { callExpression, plainNameSchema, toolNameSchema } from './names.js'
export {
  type PackageCode,
  packageCodeSchema,
  type PackageError,
  type PackageEvent,
  type PackageIds,
  packageIdsSchema,
  type PackageLogLine,
  type PackageManifest,
  packageManifestSchema,
  type PackageState,
  type PackageVersion,
  packageVersionSchema,
  type PluginDetails,
  pluginDetailsSchema,
  type PluginStatus,
  pluginStatusSchema,
  type StartMode,
  startModeSchema,
  type StartReceipt,
  startReceiptSchema,
} from './packages.js'
export type {
  Definition,
  PackageOwner,
  Packages,
  PluginRegistry,
  ServiceInfo,
  StartRequest,
} from './plugin-registry.js'
export {
  type Answer,
  answerSchema,
  type Approve,
  type Question,
  type QuestionDraft,
  questionSchema,
  subjectOf,
} from './questions.js'
export {
  type CallRecord,
  callRecordSchema,
  type Redact,
  type RunRecord,
  runRecordSchema,
  type RunStart,
} from './records.js'
export {
  type CallCount,
  callCountSchema,
  type FailureKind,
  failureKindSchema,
  jsonValueSchema,
  type LogLevel,
  type LogLine,
  logLineSchema,
  type RunFailure,
  type RunOutcome,
  runOutcomeSchema,
  type SandboxFacts,
  sandboxFactsSchema,
} from './run.js'
export type { Half, Plugin, SandboxHost } from './sandbox-host.js'
export type {
  AdoptedSchema,
  Checked,
  CompiledSchema,
  DeclaredTool,
  SchemaPlace,
  Schemas,
  Violation,
} from './schemas.js'
export type { Disposer, HalfScope, Handler, PluginScope, Scope, ServiceProvider } from './scope.js'
export {
  type ContentBlock,
  contentBlockSchema,
  type JsonSchema,
  type OfferedTool,
  type PolicyRules,
  policyRulesSchema,
  type Tool,
  type ToolContext,
  type ToolPolicy,
  toolPolicySchema,
  type ToolSchema,
} from './tool.js'
