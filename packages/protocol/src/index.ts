export type {
  AdoptedSchema,
  BindingPath,
  Checked,
  CompiledSchema,
  ContentBlock,
  DeclaredTool,
  Definition,
  Disposer,
  Form,
  FormAnswer,
  Half,
  HalfScope,
  Handler,
  JsonSchema,
  LogLevel,
  OfferedTool,
  PackageCode,
  PackageError,
  PackageEvent,
  PackageIds,
  PackageLogLine,
  PackageCall,
  PackageOwner,
  PackageState,
  PackageVersion,
  Packages,
  Plugin,
  PluginDetails,
  PluginRegistry,
  PluginScope,
  ToolCallOptions,
  PluginStatus,
  SandboxHost,
  SchemaPlace,
  Schemas,
  Scope,
  ServiceInfo,
  ServiceProvider,
  StartMode,
  StartReceipt,
  StartRequest,
  Tool,
  ToolAnnotations,
  ToolContext,
  ToolPolicy,
  ToolSchema,
  Violation,
} from '@oda/types'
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
  type Reads,
  readsSchema,
} from './access.js'
export {
  type CallOptions,
  type CallResult,
  type Chat,
  type ChatControls,
  type OdaChat,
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
  Bindings,
  BindingTable,
  CallFlow,
  CodeRunner,
  Denied,
  DeniedSocket,
  RunRequest,
  TableEntry,
} from './code-runner.js'
export type {
  BackendReport,
  Command,
  ConfinedProcess,
  Confinement,
  ProcessExit,
  RefusedHost,
  Sandbox,
  SandboxOffers,
} from './confinement.js'
export { type ChatEvent, chatEventSchema } from './events.js'
export { type FormField, formFields } from './form-fields.js'
export { type JobControls, type JobStatus, jobStatusSchema } from './jobs.js'
export { callExpression, plainNameSchema, toolNameSchema } from './names.js'
export {
  packageCodeSchema,
  packageIdsSchema,
  type PackageManifest,
  packageManifestSchema,
  packageVersionSchema,
  pluginDetailsSchema,
  pluginStatusSchema,
  startModeSchema,
  startReceiptSchema,
} from './packages.js'
export {
  type Answer,
  answerSchema,
  type Approve,
  type Question,
  type QuestionDraft,
  questionSchema,
  type StandingAnswer,
  standingAnswers,
  subjectOf,
  workLabel,
} from './questions.js'
export {
  type CallRecord,
  callRecordSchema,
  type Redact,
  type RunRecord,
  runRecordSchema,
  type RunStart,
} from './records.js'
export type { Restriction } from './restrictions.js'
export {
  type CallCount,
  callCountSchema,
  type FailureKind,
  failureKindSchema,
  jsonValueSchema,
  type LogLine,
  logLineSchema,
  type RunFailure,
  type RunOutcome,
  runOutcomeSchema,
  type SandboxFacts,
  sandboxFactsSchema,
} from './run.js'
export { contentBlockSchema, type PolicyRules, policyRulesSchema, toolPolicySchema } from './tool.js'
export {
  type CheckedTool,
  type CheckRequest,
  type Finding,
  type ProgramCheck,
  programCheckSchema,
  type TypeCheck,
  type TypeChecker,
  typeCheckSchema,
} from './type-check.js'
