import * as z from 'zod'; export { z };
import { Duplex } from 'node:stream'; export { Duplex };
import { IncomingMessage } from 'node:http'; export { IncomingMessage };
import { ModelMessage } from 'ai'; export { ModelMessage };
import { Readable } from 'node:stream'; export { Readable };
import { ServerResponse } from 'node:http'; export { ServerResponse };
import { StandardJSONSchemaV1 } from '@standard-schema/spec'; export { StandardJSONSchemaV1 };
import { StandardSchemaV1 } from '@standard-schema/spec'; export { StandardSchemaV1 };
import { ToolApprovalConfiguration } from 'ai'; export { ToolApprovalConfiguration };
import { ToolSet } from 'ai'; export { ToolSet };
import { Writable } from 'node:stream'; export { Writable };

// packages/agent-tools
export interface AgentToolLayers {
  readonly catalog: Catalog;
  readonly schemas: Schemas;
  readonly confinement: Confinement;
  readonly codeRunner: CodeRunner;
  readonly redact?: Redact | undefined;
  readonly typeChecking?: TypeChecking | undefined;
  readonly search?: SearchIndex<Found$agent_tools> | undefined;
  readonly knownTypes?: KnownTypes | undefined;
}
export interface AgentTools {
  programTool: ProgramTool;
  tools: Tool$types[];
  yieldingTools: Tool$types[];
  jobs: JobControls & { close(): Promise<void> };
  onCompleted(call: CompletedCall): void;
  check: ChatControls['check'];
}
export interface Field { readonly shape: Shape; readonly optional: boolean }
export type Found$agent_tools = ListedTool | SavedMatch;
export class KnownTypes {
  #private;
  constructor(stored: Readonly<Record<string, Json>>, isShared: (tool: ListedTool) => boolean);
  of(tool: ListedTool): Observed | undefined;
  takeNews(): [key: string, type: Json][];
}
export class Observed {
  #private;
  shape: Shape;
  calls: number;
  constructor(whole?: Observed | undefined);
  add(value: Json): void;
}
export type Primitive = 'string' | 'number' | 'boolean' | 'null';
export interface SavedMatch extends Searchable { readonly saved: SavedProgram }
export interface SavedProgram {
  readonly name: string;
  readonly path: string;
  readonly description: string;
  readonly signature: string;
  readonly importLine: string;
}
export class SearchIndex<Item extends Searchable = ListedTool> {
  #private;
  constructor(shared?: () => readonly Item[]);
  prepare(): Promise<void>;
  release(): void;
  search(tools: readonly Item[], query: string, limit?: number): Item[];
}
export interface Searchable {
  readonly name: string;
  readonly path?: readonly string[];
  readonly description: string;
  readonly inputSchema?: JsonSchema | undefined;
  readonly title?: string | undefined;
}
export interface Shape {
  readonly primitives?: readonly Primitive[] | undefined;
  readonly items?: Shape | undefined;
  readonly fields?: ReadonlyMap<string, Field> | undefined;
  readonly others?: Shape | undefined;
}
export interface TypeChecking { readonly when: TypeCheck; readonly checker: TypeChecker }
export const agentToolNames: readonly string[];
export function agentTools(chat: ChatInside, packages: Packages, layers: AgentToolLayers): AgentTools;

// packages/ai-sdk
export type ChatToolOutput = Omit<CallResult, 'value'>;
export interface FromAiSdkOptions<Tools extends ToolSet = ToolSet, RuntimeContext = unknown> {
  readonly toolApproval?: ToolApprovalConfiguration<Tools, RuntimeContext> | undefined;
  readonly toolsContext?: Readonly<Record<string, unknown>> | undefined;
  readonly runtimeContext?: RuntimeContext | undefined;
  readonly messages?: (() => ModelMessage[]) | undefined;
  readonly catalog?: Catalog | undefined;
}
export interface ToAiSdkOptions { readonly maxResultCharacters?: number | undefined }
export function fromAiSdkTools<Tools extends ToolSet, RuntimeContext = unknown>(tools: Tools, options?: FromAiSdkOptions<NoInfer<Tools>, RuntimeContext>): Tool$types[];
export function toAiSdkTools(chat: Chat, { maxResultCharacters }?: ToAiSdkOptions): ToolSet;

// packages/chat
export interface CallSpan {
  within<T>(work: () => T): T;
  runEnded(run: EndedRunRecord): void;
  end(record: CallRecord, error?: unknown): void;
}
export interface CallTracer {
  start(call: SpanStart): CallSpan | undefined;
  refused(call: SpanStart, error: unknown): void;
}
export interface ChatParts {
  readonly id?: string | undefined;
  readonly context?: unknown;
  readonly own?: OwnTools | undefined;
  readonly access: Access;
  readonly barsFullAccess?: boolean | undefined;
  readonly toolMode: ToolMode;
  readonly layers: ChatSettings;
  readonly shared: ToolTable;
  readonly approve?: Approve | undefined;
  readonly allowAlways?: ((toolName: string) => Promise<void>) | undefined;
  log(line: string): void;
  warn?(warning: string): void;
  equip(chat: ChatInside): {
    programTool: ProgramTool;
    tools: readonly Tool$types[];
    yieldingTools?: readonly Tool$types[];
    jobs?: JobControls;
    packages: Packages;
    check?: ChatControls['check'];
    routesOrigin?: ChatControls['routesOrigin'];
    onCompleted?(call: CompletedCall): void;
    close?(): Promise<void>;
  };
  onClosed(): void;
}
export interface ChatRecorder {
  readonly key: string;
  beforeEffect(call: CallRecord, wholeArgs?: Json): Promise<void>;
  flush(): Promise<void> | undefined;
}
export interface ChatSettings {
  readonly catalog: Catalog;
  readonly json: LosslessJson;
  readonly schemas: Schemas;
  readonly policy?: PolicyRules | undefined;
  readonly redact?: Redact | undefined;
  readonly maxResultCharacters?: number | undefined;
  readonly recorder?: ChatRecorder | undefined;
  readonly tracer?: CallTracer | undefined;
}
export class ExpectedTools {
  #private;
  add(namespace: string, ready: () => Promise<void>, vet?: (name: string) => void): () => void;
  get namespaces(): string[];
  sourceOf(name: string): (() => Promise<void>) | undefined;
  arrived(text?: string): Promise<void>;
}
export interface NamespaceOptions {
  readonly instructions?: string | undefined;
  readonly grouped?: boolean | undefined;
}
export interface OwnTools {
  readonly tools?: readonly Tool$types[] | undefined;
  readonly policy?: PolicyRules | undefined;
}
export class RegisteredTool implements ListedTool {
  #private;
  readonly tool: Tool$types;
  readonly rawOf?: RegisteredTool | undefined;
  readonly name: string;
  readonly path: BindingPath;
  readonly input: AdoptedSchema | undefined;
  readonly output: AdoptedSchema | undefined;
  constructor(tool: Tool$types, namespace: string | undefined, settings: ChatSettings, rules: PolicyRules, options?: NamespaceOptions, 
  rawOf?: RegisteredTool | undefined);
  get policy(): ToolPolicy;
  get ruled(): ToolPolicy | undefined;
  get policyOfAskedCall(): ToolPolicy;
  follow(rules: PolicyRules): void;
  get plainPath(): BindingPath;
  withPlainPath(plainPath: BindingPath): RegisteredTool;
  get hasRaw(): boolean;
  checkArguments(args: unknown): Checked | Promise<Checked>;
  get raw(): RegisteredTool | undefined;
  policyOfCall(args: unknown, context: ToolContext): Promise<ToolPolicy>;
  get description(): string;
  get title(): string | undefined;
  get isGrouped(): boolean;
  get instructions(): string;
  instructionsUpTo(length: number): string;
  get inputSchema(): JsonSchema;
  get outputSchema(): JsonSchema | undefined;
}
export interface SpanStart {
  readonly chatId: string;
  readonly name: string;
  readonly toolCallId?: string | undefined;
  readonly parent?: CallSpan | undefined;
}
export type Target = RegisteredTool | (() => Promise<RegisteredTool>);
export class ToolIndex {
  #private;
  readonly names: ToolNames;
  constructor(names: ToolNames, isDenied: (tool: RegisteredTool) => boolean);
  get usable(): readonly RegisteredTool[];
  get denied(): readonly RegisteredTool[];
  get paths(): readonly BindingPath[];
  find(name: string): RegisteredTool | undefined;
}
export class ToolNames {
  #private;
  constructor(given: readonly RegisteredTool[]);
  with(more: readonly RegisteredTool[]): ToolNames;
  hasTop(name: string): boolean;
  all(): readonly RegisteredTool[];
  get(name: string): RegisteredTool | undefined;
}
export class ToolTable {
  #private;
  constructor(settings: ChatSettings, reserved?: Iterable<string>);
  add(tools: readonly Tool$types[], namespace?: string, options?: NamespaceOptions): () => void;
  addYielding(tools: readonly Tool$types[]): void;
  branch(reserved: Iterable<string>, onChange: () => void, onPolicy?: () => void, own?: OwnTools): ToolTable;
  detach(): void;
  get rules(): PolicyRules;
  leastPolicy({ path }: RegisteredTool): ToolPolicy;
  unmatchedRules(): string[];
  readonly isDenied: (tool: RegisteredTool) => boolean;
  setRules(rules: PolicyRules): void;
  isNamedAloneBy(name: string): boolean;
  get index(): ToolIndex;
  get expected(): ExpectedTools;
  find(name: string): Target | undefined;
  unknown(name: string, others?: readonly string[]): Refusal;
}
export function createChat(options: ChatParts): OdaChat;

// packages/cli
export function main(args: readonly string[]): Promise<number>;

// packages/code-runner
export type CodeRunnerFactory = (options: { limits: RunLimitsInput }) => CodeRunner | Promise<CodeRunner>;
export interface CodeRunnerOptions {
  readonly backend?: BackendChoice | undefined;
  readonly limits?: RunLimitsInput | undefined;
  readonly confinement?: Confinement | undefined;
  readonly catalog?: Catalog | undefined;
  readonly json?: LosslessJson | undefined;
  readonly launcher?: Launcher | undefined;
}
export interface Launcher {
  readonly enforces?: readonly Restriction[] | undefined;
  launch(access: Access, limits: { readonly heapMiB: number }): Promise<RunProcess>;
  fingerprint?(access: Access): string;
  release?: ((chatId: string) => Promise<void>) | undefined;
}
export interface RunProcess {
  readonly backend: string;
  readonly enforcement: Enforcement;
  readonly channel: Duplex;
  readonly stdout: Readable;
  readonly stderr: Readable;
  readonly sendsParts?: boolean | undefined;
  readonly exited: Promise<ProcessExit>;
  end(): Promise<void>;
  keepHostAlive(keep: boolean): void;
}
export const conformance$code_runner: readonly ConformanceCase<CodeRunnerFactory>[];
export function createCodeRunner(options?: CodeRunnerOptions): CodeRunner;
export function createLocalLauncher(confinement: Confinement): Launcher;

// packages/config
export interface ApiConfig {
  readonly spec: string;
  readonly baseUrl?: string | undefined;
  readonly headers?: Readonly<Record<string, string>> | undefined;
  readonly query?: Readonly<Record<string, string>> | undefined;
  readonly timeoutMs?: number | undefined;
}
export interface Config {
  readonly path: string | undefined;
  readonly servers: Readonly<Record<string, ServerConfig>>;
  readonly unavailableServers?: readonly UnavailableServer[] | undefined;
  readonly apis?: Readonly<Record<string, ApiConfig>> | undefined;
  readonly unavailableApis?: readonly UnavailableServer[] | undefined;
  readonly mode: AccessMode | undefined;
  readonly network: Network | undefined;
  readonly backend: BackendChoice | undefined;
  readonly limits: Limits;
  readonly packages: readonly string[];
  readonly policy: PolicyRules;
  readonly maxResultCharacters: number;
  readonly typeCheck?: TypeCheck | undefined;
  readonly halves?: 'host' | 'process' | undefined;
  readonly history?: boolean | { readonly days: number; readonly maxMiB: number } | undefined;
  readonly tokenFile: string;
  readonly hidden: readonly string[];
  readonly readOnly?: readonly string[] | undefined;
  readonly writable?: readonly string[] | undefined;
  readonly reads?: Reads | undefined;
  readonly readable?: readonly string[] | undefined;
  readonly allowHosts?: readonly string[] | undefined;
  readonly commandEnv?: readonly string[] | undefined;
  readonly credentials?: Readonly<Record<string, string>> | undefined;
  readonly secrets: Secrets;
  readonly warnings: readonly string[];
}
export interface ConfigOptions {
  readonly path?: string | undefined;
  readonly workspace?: string | undefined;
  readonly env?: VariableSources['env'] | undefined;
  readonly catalog?: Catalog | undefined;
  readonly mode?: AccessMode | undefined;
  readonly network?: Network | undefined;
}
export interface HttpServerConfig extends ServerSettings {
  readonly url: string;
  readonly type?: string | undefined;
  readonly headers?: Readonly<Record<string, string>> | undefined;
  readonly oauth?: OAuthConfig | undefined;
}
export interface OAuthConfig {
  readonly clientId?: string | undefined;
  readonly clientSecret?: string | undefined;
  readonly scope?: string | undefined;
  readonly callbackPort?: number | undefined;
  readonly redirectUri?: string | undefined;
}
export interface Secrets { add(secret: string): void; readonly redact: Redact }
export type ServerConfig = StdioServerConfig | HttpServerConfig;
export interface ServerSettings {
  readonly includeTools?: readonly string[] | undefined;
  readonly excludeTools?: readonly string[] | undefined;
  readonly concurrency?: number | undefined;
  readonly roots?: readonly string[] | undefined;
}
export interface StdioServerConfig extends ServerSettings {
  readonly command: string;
  readonly args?: readonly string[] | undefined;
  readonly env?: Readonly<Record<string, string>> | undefined;
  readonly cwd?: string | undefined;
}
export interface UnavailableServer { readonly name: string; readonly problem: string }
export interface VariableSources {
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly workspace: string;
}
export function configJsonSchema(): object;
export function loadConfig(options?: ConfigOptions): Promise<Config>;
export function parseSettings<T>(text: string, schema: z.ZodType<T>, path: string, catalog: Catalog): T;
export function readSavedText(path: string, catalog: Catalog): Promise<string | undefined>;

// packages/confinement
export type ConfinementFactory = () => Confinement | Promise<Confinement>;
export interface ConfinementOptions {
  readonly backend?: BackendChoice | undefined;
  readonly catalog?: Catalog | undefined;
  readonly untrusted?: readonly string[] | undefined;
}
export interface SandboxReport {
  readonly mode: AccessMode;
  readonly readable?: readonly string[];
  readonly backends: readonly BackendReport[];
  readonly chosen: Pick<Sandbox, 'backend' | 'enforcement' | 'gaps' | 'offers'> | { readonly problem: string };
}
export const conformance$confinement: readonly ConformanceCase<ConfinementFactory>[];
export function createConfinement(options?: ConfinementOptions): Confinement;
export function gapWarner(confinement: Confinement, warn: (gap: string) => void): (access: Access) => Promise<void>;
export function inspectSandbox(confinement: Confinement, access: Access): Promise<SandboxReport>;
export function isDenial(text: string, mode: AccessMode): boolean;

// packages/console
export interface ConsoleOptions {
  readonly workspace: string;
  readonly mode: AccessMode;
  readonly port?: number | undefined;
  readonly catalog?: Catalog | undefined;
  readonly history?: HistoryStore | undefined;
  readonly stateFolder?: string | undefined;
  readonly limits?: {
    readonly timeoutMs?: number | undefined;
    readonly maxTimeoutMs?: number | undefined;
  } | undefined;
  readonly servers?: ServerControls | undefined;
  readonly keepPackage?: KeepPackage | undefined;
  readonly openChat: (options: { mode: AccessMode; approve: Approve }) => Chat | Promise<Chat>;
}
export interface KeepPackage {
  keep(chat: Chat, pluginId: string, version: Omit<PackageManifest, 'formatVersion'> & { readonly code: PackageCode }): Promise<void>;
  find(chat: Chat, pluginId: string): KeptPackage | undefined;
  unloaded?(): { folder: string; problem: string }[];
}
export interface KeptPackage {
  readonly folder: string;
  readonly config: string;
  readonly packageId?: string | undefined;
  readonly problem?: string | undefined;
}
export type ListedServer = z.infer<typeof listedServerSchema>;
export interface OdaConsole {
  readonly url: string;
  attach(chat: Chat, label: string): void;
  openEditorChat(): Promise<Chat>;
  close(): Promise<void>;
}
export type ServedTool = z.infer<typeof servedToolSchema>;
export interface ServerControls {
  list(): readonly ServerListing[] | Promise<readonly ServerListing[]>;
  subscribe?(listener: () => void): () => void;
  setPolicy?(change: {
    readonly server?: string | undefined;
    readonly tool: string;
    readonly policy?: ToolPolicy | undefined;
  }): Promise<readonly string[] | undefined>;
  reconnect?(server: string): void;
}
export type ServerListing = Readonly<ListedServer> & { readonly tools: readonly Readonly<ServedTool>[] };
export const listedServerSchema: z.ZodObject<{
  name: z.ZodOptional<z.ZodString>;
  state: z.ZodOptional<z.ZodEnum<{
    connected: "connected";
    connecting: "connecting";
    failed: "failed";
    lost: "lost";
    "needs-login": "needs-login";
    unusable: "unusable";
  }>>;
  lastError: z.ZodOptional<z.ZodObject<{ message: z.ZodString; at: z.ZodNumber }, z.core.$strip>>;
  warning: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export const servedToolSchema: z.ZodObject<{
  name: z.ZodString;
  description: z.ZodString;
  policy: z.ZodEnum<{ allow: "allow"; ask: "ask"; deny: "deny" }>;
  source: z.ZodString;
  hasOwnRule: z.ZodOptional<z.ZodBoolean>;
  isFixed: z.ZodOptional<z.ZodBoolean>;
  warning: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export function startConsole(options: ConsoleOptions): Promise<OdaConsole>;

// packages/error-catalog
export type AllOf<Union> = (Union extends unknown ? (part: Union) => void : never) extends (all: infer All) => void ? All : never;
export interface Catalog {
  message<C extends Code>(code: C, params: ParamsOf<C>): string;
  fix(code: Code): string;
}
export type CatalogFactory = () => Catalog | Promise<Catalog>;
export type Code = keyof typeof entries;
export interface ConformanceCase<Factory> { readonly name: string; run(factory: Factory): Promise<void> }
export interface Entry<Params> {
  readonly message: (params: Params) => string;
  readonly fix: string;
  readonly example: Params;
}
export type NoParams = Record<string, never>;
export type ParamsOf<C extends Code> = (typeof entries)[C]['example'];
export class Refusal<C extends Code = Code> extends Error {
  readonly name = "Refusal";
  readonly code: C;
  readonly params: ParamsOf<C>;
  readonly fix: string;
  constructor(catalog: Catalog, code: C, params: ParamsOf<C>, options?: { cause?: unknown });
}
export type Rewordings = {
  readonly [C in Code]?: {
    readonly message?: (params: ParamsOf<C>) => string;
    readonly fix?: string;
  };
};
export const areas: {
  Runs: {
    RUN_FAILED: Entry<{ kind: string; message: string }>;
    RUN_DEADLINE: Entry<{ timeoutMs: number }>;
    RUN_ABORTED: Entry<NoParams>;
    RUN_OUTPUT_LIMIT: Entry<{ bytes: number }>;
    RUN_HEAP_LIMIT: Entry<{ heapMiB: number }>;
    RUN_CAP_PASSED: Entry<{ name: 'memoryMiB' | 'processes'; value: number }>;
    RUN_EXITED: Entry<{ exitCode: number | null; signal: string | null }>;
    RUN_NOT_STARTED: Entry<{ reason: string }>;
    RUN_CLEANUP_FAILED: Entry<{ reason: string }>;
    RUN_FRAME_MALFORMED: Entry<{ reason: string }>;
    RUN_FRAME_TOO_LARGE: Entry<{ bytes: number; limit: number }>;
    RUN_VALUE_TOO_HEAVY: Entry<NoParams>;
    COMPLETION_NOT_LOSSLESS: Entry<{ path: string; reason: string }>;
    ARGUMENTS_NOT_LOSSLESS: Entry<{ path: string; reason: string }>;
    BINDING_RESULT_NOT_LOSSLESS: Entry<{ path: string; reason: string } & { name: string }>;
    BINDING_ERROR_DATA_LEFT_OUT: Entry<{ message: string; reason: string }>;
    THROWN_UNRENDERABLE: Entry<NoParams>;
    BINDING_UNKNOWN: Entry<{ name: string; global: string; nearest?: string | undefined }>;
    BINDING_REFUSED: Entry<{ name: string; reason: string }>;
    RUN_REQUEST_INVALID: Entry<{ field: string; reason: string }>;
    RUN_LIMITS_INVALID: Entry<{ field: string; reason: string }>;
    RUN_QUEUE_FULL: Entry<{ limit: number }>;
    RUNNER_CLOSED: Entry<NoParams>;
  };
  Programs: {
    PROGRAM_SYNTAX: Entry<{ problem: string; place: string; frame: string }>;
    PROGRAM_SHELL_EXPANSION: Entry<{ expansion: string }>;
    PROGRAM_TOOL_WITHOUT_GLOBAL: Entry<{ call: string }>;
    PROGRAM_TOO_LARGE: Entry<{ bytes: number; limit: number }>;
    PROGRAM_TOO_COMPLEX: Entry<{ cause: string }>;
    PROGRAM_PARSER_FAILED: Entry<{ cause: string }>;
    PROGRAM_UNKNOWN_MODULE: Entry<{ globals: readonly string[] }>;
    IMPORT_NO_FILE: Entry<NoParams>;
    IMPORT_RETURNS: Entry<NoParams>;
    IMPORT_REFUSED: Entry<{ path: string; reason: string }>;
    IMPORT_TOO_LARGE: Entry<{ limit: number }>;
    IMPORT_TOO_MANY: Entry<{ files: number; bytes: number }>;
    IMPORT_MUST_BE_AWAITED: Entry<{ path: string }>;
    SAVED_NOT_LISTED: Entry<{ path: string; reason: string }>;
    SAVED_SYNTAX: Entry<{ line: number; problem: string }>;
    SAVED_EXPORTS_NOTHING: Entry<NoParams>;
    SAVED_TOO_LARGE: Entry<{ limit: number }>;
    SAVED_EXPORTS_CUT: Entry<{ path: string; most: number }>;
    SAVED_TOO_MANY: Entry<{ path: string; files: number; folders: number; bytes: number }>;
    SAVED_NOT_REACHED: Entry<NoParams>;
  };
  'Checking programs': {
    CHECK_NO_TOOL: Entry<{ call: string; nearest?: string | undefined }>;
    CHECK_DENIED: Entry<{ call: string }>;
    CHECK_WITHOUT_TOOLS: Entry<{ name: string }>;
    CHECK_ARGUMENT_WRONG: Entry<{ tool: string; path: string; expected: string; given: string }>;
    CHECK_ARGUMENT_MISSING: Entry<{
      tool: string;
      path: string;
      expected: string;
      slip?: string | undefined;
    }>;
    CHECK_ARGUMENT_EXTRA: Entry<{
      tool: string;
      path: string;
      known: string;
      nearest?: string | undefined;
    }>;
    CHECK_NO_PROPERTY: Entry<{
      tool: string;
      holder: string;
      name?: string | undefined;
      type: string;
    }>;
    CHECK_NOT_AWAITED: Entry<{ tool: string; isList: boolean }>;
    CHECK_OTHER_MISTAKES: Entry<NoParams>;
    CHECK_REFUSED: Entry<NoParams>;
    CHECK_MORE: Entry<{ count: number }>;
    CHECK_GAVE_UP: Entry<{ reason: string }>;
    CHECK_STOPPED_EARLY: Entry<{ limit: number }>;
    CHECK_SERVERS_ABSENT: Entry<{ names: readonly string[] }>;
    CHECK_NOT_INSTALLED: Entry<NoParams>;
  };
  Confinement: {
    SANDBOX_UNAVAILABLE: Entry<{ mode: string; reasons: readonly string[] }>;
    SANDBOX_WORKSPACE_UNUSABLE: Entry<{ workspace: string; reason: string }>;
    SANDBOX_OPTION_INVALID: Entry<{ option: string; value: string; choices: readonly string[] }>;
    CAP_INVALID: Entry<{ name: string; value: string }>;
    CAPS_UNWATCHED: Entry<{ reason: string }>;
    COMMAND_CAP_PASSED: Entry<{ name: 'memoryMiB' | 'processes'; value: number }>;
    COMMAND_TIMEOUT_CAPPED: Entry<{ asked: number; limit: number }>;
    COMMAND_OUTPUT_NOT_TEXT: Entry<{ stream: string }>;
    SANDBOX_CLEANUP_FAILED: Entry<{ detail: string }>;
  };
  'Denials and wider access': {
    RESULT_SANDBOX_DENIAL: Entry<{ mode: string; wider: string; instead?: string }>;
    COMMAND_SANDBOX_DENIAL: Entry<{ mode: string; wider?: string | undefined; instead?: string }>;
    CHANGE_NEEDS_ACCESS: Entry<{ tool: string; wider: string }>;
    COMMAND_NETWORK_DENIAL: Entry<{ mode: string; canList?: boolean }>;
    DENIAL_READ: Entry<{ path: string }>;
    DENIAL_MANIFEST: Entry<NoParams>;
    DENIAL_TEMP: Entry<NoParams>;
    DENIAL_GIT_FOLDER: Entry<{ folder: string }>;
    DENIAL_SHARED_MEMORY: Entry<NoParams>;
    DENIAL_NOT_LISTED: Entry<{ mode: string }>;
    DENIAL_NO_LOOPBACK: Entry<{ mode: string }>;
    DENIAL_OWN_LOOPBACK: Entry<{ port?: number | undefined; canList: boolean }>;
    DENIAL_UNIX_SOCKET: Entry<{ worksInOwnFolders: boolean }>;
  };
  'Connections to allowed hosts': {
    HOSTS_REFUSED: Entry<{
      hosts: readonly { readonly host: string; readonly address?: string | undefined }[];
    }>;
    WEB_HOST_NOT_LISTED: Entry<{ url: string }>;
    WEB_OUTSIDE_SANDBOX: Entry<NoParams>;
    HOST_IS_LOCALHOST: Entry<{ address: string }>;
    HOST_NOT_FOUND: Entry<{ host: string; detail: string }>;
    HOST_LIST_UNENFORCEABLE: Entry<{ backend: string }>;
  };
  'Background jobs': {
    JOB_UNKNOWN: Entry<{ jobId: string; kept: readonly string[] }>;
    JOBS_TOO_MANY: Entry<{ running: readonly string[] }>;
    JOBS_HOST_FULL: Entry<NoParams>;
    JOB_PATTERN_INVALID: Entry<{ detail: string }>;
    JOB_OUTPUT_DROPPED: Entry<{ limit: number }>;
    JOB_WAIT_OVER: Entry<{ timeoutMs: number; wasRead: boolean }>;
    COMMAND_LEFT_NOTHING_RUNNING: Entry<NoParams>;
  };
  'Operating systems': {
    APPARMOR_BLOCKS_BUBBLEWRAP: Entry<NoParams>;
    WINDOWS_UNSUPPORTED: Entry<NoParams>;
  };
  'Writable folders, allowed hosts and variables': {
    RESTRICTION_UNENFORCED: Entry<{ restriction: string; layer: string }>;
    HOST_RULE_INVALID: Entry<{
      fault: "addresses" | "everything" | "other" | "port";
      meant?: string | undefined;
      place?: string;
    }>;
    HOST_LIST_UNUSED: Entry<NoParams>;
    COMMAND_VARIABLE_INVALID: Entry<NoParams>;
    CONFIG_ENTRY_LEFT_OUT: Entry<NoParams>;
    WRITABLE_INVALID: Entry<NoParams>;
    WRITABLE_LEFT_OUT: Entry<{ path: string; fault: "file" | "guarded" | "link" | "missing" }>;
    WRITABLE_THROUGH_LINK: Entry<{ path: string; link: string }>;
    READABLE_LEFT_OUT: Entry<{ path: string; fault: "file" | "guarded" | "link" | "missing" }>;
    READABLE_THROUGH_LINK: Entry<{ path: string; link: string }>;
    READABLE_TOO_WIDE: Entry<{ path: string }>;
    READS_UNUSED: Entry<NoParams>;
    WRITABLE_TOO_WIDE: Entry<{ path: string }>;
  };
  "A chat's own settings": {
    CHAT_ID_TAKEN: Entry<{ id: string }>;
    CHAT_WIDER_THAN_RUNTIME: Entry<{ setting: "mode" | "network" | "reads" }>;
    CHAT_SETTING_UNHELD: Entry<{ setting: string }>;
    CHAT_FULL_ACCESS_BARRED: Entry<NoParams>;
    CHAT_WORKSPACE_SHARED: Entry<{ folder: string }>;
    CHAT_WORKSPACE_HIDDEN: Entry<{ workspace: string; hidden: string }>;
  };
  'Tools and calls': {
    TOOL_UNKNOWN: Entry<{ name: string; nearest?: string | undefined }>;
    TOOL_NAME_REFUSED: Entry<{ name: string; rule: string }>;
    TOOL_NAME_TAKEN: Entry<{ name: string }>;
    TOOL_MALFORMED: Entry<{ name: string; problem: string }>;
    TOOL_ONLY_IN_PROGRAMS: Entry<{ name: string; call: string }>;
    PROGRAMS_NOT_OFFERED: Entry<NoParams>;
    PROGRAM_CANNOT_RUN_CODE: Entry<NoParams>;
    CALL_ARGUMENTS_NOT_JSON: Entry<{ detail: string }>;
    CALL_ARGUMENTS_INVALID: Entry<{ violations: string }>;
    CALL_TAKES_AN_OBJECT: Entry<{ names: string[] }>;
    CALL_ARGUMENT_MISSPELT: Entry<{ name: string; meant: string }>;
    CALL_RESULT_NOT_JSON: Entry<{ name: string; detail: string }>;
    CALL_RESULT_INVALID: Entry<{ name: string; violations: string }>;
    CALL_DENIED: Entry<{ name: string }>;
    CALL_ABORTED: Entry<{ name: string }>;
    QUESTION_DECLINED: Entry<{ subject: string }>;
    QUESTION_UNANSWERABLE: Entry<{ subject: string; how: string }>;
    QUESTION_NEEDS_CONTENT: Entry<{ subject: string }>;
    ANSWER_NOT_STORED: Entry<{ toolName: string; problem: string }>;
    QUESTION_WITHDRAWN: Entry<{ subject: string }>;
    WIDER_ACCESS_NEEDS_REASON: Entry<{ access: string }>;
    RUN_NOT_KEPT: Entry<{ runId: string }>;
    QUERIED_SERVICE_UNKNOWN: Entry<{ name: string; nearest?: string | undefined }>;
    INSPECTED_VERSION_UNKNOWN: Entry<{ packageId: string }>;
    SERVICE_NAME_BUILT_IN: Entry<{ name: string }>;
    CHAT_CLOSED: Entry<NoParams>;
    RUNTIME_CLOSED: Entry<NoParams>;
    OPTIONS_INVALID: Entry<{ caller: string; problems: string }>;
    WORKSPACE_UNUSABLE: Entry<{ path: string; problem: string }>;
    GUARDED_PATH_MISSING: Entry<{ given: string; path: string }>;
    RESULT_EMPTY: Entry<NoParams>;
    RESULT_NOTICE: Entry<{ name: string; text: string; count: number }>;
    RESULT_MORE_NOTICES: Entry<{ count: number; names: string }>;
    RESULT_TOO_MANY_IMAGES: Entry<{ limit: number }>;
    RESULT_ERROR_DETAILS: Entry<{ details: string }>;
    RESULT_PARTLY_ENFORCED: Entry<NoParams>;
  };
  'Results and state that a chat keeps': {
    RESULT_COMPLETED: Entry<{ runId: string; canFetch: boolean }>;
    RESULT_COMPLETED_CALLS: Entry<{
      name: string;
      callIds: string[];
      more: number;
      isReadOnly: boolean;
      type: string;
    }>;
    RESULT_COMPLETED_MORE: Entry<{ runId: string }>;
    RESULT_AWAITED: Entry<{
      calls: { call: string; seconds: number }[];
      more: number;
    }>;
    RESULT_UNRETURNED: Entry<{ line: number }>;
    RESULT_OBSERVED: Entry<{ calls: number }>;
    KEPT_CALL_UNKNOWN: Entry<{ runId: string; callId: string }>;
    KEPT_CALL_INCOMPLETE: Entry<{ runId: string; callId: string; state: string }>;
    KEPT_RESULT_GONE: Entry<{ runId: string; callId: string }>;
    KEPT_ELSEWHERE: Entry<{ callId: string; name: string }>;
    STATE_FULL: Entry<{ key: string; bytes: number; free: number; limit: number }>;
    STATE_TOO_MANY_KEYS: Entry<{ key: string; limit: number }>;
    STATE_KEY_NEAR: Entry<{ key: string; nearest: string }>;
  };
  'Questions that got no answer': {
    RESULT_APPROVAL_OPEN: Entry<{ name: string; count: number }>;
    RESULT_FORM_OPEN: Entry<{ name: string; count: number }>;
    CALL_ABORTED_UNAPPROVED: Entry<{ name: string }>;
    GATEWAY_QUESTION_DISMISSED: Entry<{ subject: string; how: string }>;
    GATEWAY_ROUNDS_SPENT: Entry<{ subject: string; how: string } & { rounds: number }>;
    GATEWAY_QUESTION_LEFT_WAITING: Entry<{ subject: string; how: string }>;
    GATEWAY_FORM_UNANSWERED: Entry<{
      name: string;
      why: 'cannot-ask' | 'dismissed' | 'rounds' | 'console' | 'failed';
      problem?: string | undefined;
    }>;
    GATEWAY_UNANSWERED_NOTE: Entry<{ reasons: string[]; more: number }>;
    GATEWAY_FORM_UNUSABLE: Entry<{ name: string; limit: number }>;
    GATEWAY_FORM_CUT: Entry<{ from: number; to: number; length: number }>;
  };
  'Lossless JSON': {
    JSON_NOT_LOSSLESS: Entry<{ path: string; reason: string }>;
  };
  'Schema violations': {
    VALUE_MISSING: Entry<{ expected?: string; neededBy?: string }>;
    VALUE_UNKNOWN_PROPERTY: Entry<{ known: string; nearest?: string }>;
    VALUE_BAD_PROPERTY_NAME: Entry<{ reason: string }>;
    VALUE_WRONG_TYPE: Entry<{ expected: string; given: string }>;
    VALUE_NOT_LISTED: Entry<{ allowed: string; given: string; nearest?: string }>;
    VALUE_OUT_OF_RANGE: Entry<{ bound: string; given: number }>;
    VALUE_WRONG_SIZE: Entry<{ bound: string; given: number }>;
    VALUE_PATTERN_MISMATCH: Entry<{ pattern: string; given: string }>;
    VALUE_DUPLICATE_ITEM: Entry<{ first: number; second: number }>;
    VALUE_NO_ALTERNATIVE: Entry<{ count: number; nearest: number; reason: string }>;
    VALUE_SEVERAL_ALTERNATIVES: Entry<{ matched: string }>;
    VALUE_BREAKS_RULE: Entry<{ rule: string }>;
    VALUE_FORBIDDEN: Entry<NoParams>;
    VALUE_MORE_VIOLATIONS: Entry<{ shown: number }>;
    VALUE_CHECK_FAILED: Entry<{ reason: string }>;
  };
  'The schema DSL': {
    SCHEMA_KEY_UNSUPPORTED: Entry<{ place: string }>;
    SCHEMA_KEYS_NOT_PLAIN: Entry<{ place: string }>;
    SCHEMA_KEY_MISPLACED: Entry<{ place: string; here: string; belongs: string }>;
    SCHEMA_TYPE_UNSUPPORTED: Entry<{ place: string; given: string }>;
    SCHEMA_WRONG_VALUE: Entry<{ place: string; expected: string; given: string }>;
    SCHEMA_REQUIRED_UNDECLARED: Entry<{ place: string; name: string; nearest?: string }>;
    SCHEMA_ONE_OF_TOO_SHORT: Entry<{ place: string }>;
    SCHEMA_ONE_OF_WITH_TYPE: Entry<{ place: string }>;
    SCHEMA_ENUM_EMPTY: Entry<{ place: string }>;
    SCHEMA_OPENNESS_UNSTATED: Entry<{ place: string }>;
    SCHEMA_ROOT_CLOSED: Entry<{ place: string }>;
    SCHEMA_ARRAY_SPARSE: Entry<{ place: string }>;
    SCHEMA_NOT_JSON: Entry<{ place: string; reason: string }>;
    SCHEMA_CYCLE: Entry<{ place: string }>;
    SCHEMA_TOO_DEEP: Entry<{ place: string; limit: number }>;
    SCHEMA_TOO_LARGE: Entry<{ place: string; limit: number }>;
    SCHEMA_TARGET_UNSUPPORTED: Entry<{ target: string }>;
  };
  'Host halves': {
    HALF_TOO_LARGE: Entry<{ half: string; bytes: number; limit: number }>;
    HALF_PARSE_FAILED: Entry<{
      half: string;
      problem: string;
      at?: { line: number; column: number; frame: string } | undefined;
      moduleSyntax: boolean;
    }>;
    HALF_NAME_WITHHELD: Entry<{
      name: string;
      instead: "browser" | "modules" | "network" | "threads" | "timers";
    }>;
    HALF_RETURNED_UNDEFINED: Entry<NoParams>;
    HALF_NOT_A_PLUGIN: Entry<NoParams>;
    HALF_INJECT_INVALID: Entry<NoParams>;
    HALF_CTX_READ_ONLY: Entry<{ name: string; action: 'assign' | 'delete' }>;
    HALF_SERVICE_NOT_INJECTED: Entry<{ name: string }>;
    HALF_ARGUMENT_INVALID: Entry<{ call: string; needs: string }>;
    HALF_HANDLER_NAME: Entry<NoParams>;
    HALF_HANDLER_FUNCTION: Entry<{ method: string }>;
    HALF_TOOL_PART_INVALID: Entry<{ part: string; expected: string }>;
    HALF_TOOL_OUTPUT_MISSING: Entry<NoParams>;
    HALF_TOOL_NOT_DEFINED: Entry<NoParams>;
    HALF_RESULT_NOT_JSON: Entry<{ subject: string; path: string; reason: string }>;
    HALF_CONTENT_INVALID: Entry<{ subject: string; found: string }>;
    HALF_TOOL_TIMED_OUT: Entry<{ name: string; timeoutMs: number }>;
    HALF_ABORTED: Entry<{ pluginId: string; syncMs: number }>;
    HALF_REJECTIONS_NOT_SHOWN: Entry<{ count: number; perSecond: number }>;
    HALF_STOPPED: Entry<{ pluginId: string }>;
  };
  'Halves in a process of their own': {
    HALVES_OUT_OF_MEMORY: Entry<{ halvesMiB: number; pluginId?: string | undefined }>;
    HALVES_PROCESS_ENDED: Entry<{ how: string }>;
    HALVES_VALUE_TOO_LARGE: Entry<{ mib: number }>;
    HALVES_HOLD_TOO_MUCH: Entry<{ limit: string; what: string }>;
    HALVES_TOOL_TOO_LARGE: Entry<{ name: string; kib: number }>;
    HALVES_TOOL_REMOVED: Entry<NoParams>;
    HALVES_SERVICE_GONE: Entry<{ name: string }>;
    HALVES_SERVICE_NOT_PLAIN: Entry<{ subject: string; problem: string }>;
  };
  Packages: {
    DEFINITION_NAME_MISSING: Entry<NoParams>;
    DEFINITION_PURPOSE_MISSING: Entry<NoParams>;
    DEFINITION_CODE_MISSING: Entry<NoParams>;
    DEFINITION_CODE_NOT_TEXT: Entry<{ half: string }>;
    DEFINITION_BROWSER_HALF_TWICE: Entry<NoParams>;
    DEFINITION_PREFIX_INVALID: Entry<{ idPrefix: string }>;
    DEFINITION_PLUGIN_MISSING: Entry<NoParams>;
    DEFINITION_PLUGIN_AMBIGUOUS: Entry<NoParams>;
    PLUGIN_UNKNOWN: Entry<{ pluginId: string }>;
    PACKAGE_UNKNOWN: Entry<{ pluginId: string; packageId: string; known: string[] }>;
    START_MODE_UNKNOWN: Entry<{ mode: string }>;
    START_NO_SUCCESSFUL_VERSION: Entry<{ pluginId: string; packageId: string }>;
    START_ALREADY_CURRENT: Entry<{ packageId: string }>;
    START_DIFFERS_FROM_CURRENT: Entry<{ packageId: string; current: string }>;
    START_FAILED: Entry<{ pluginId: string; packageId: string; reason: string }>;
    START_GIVEN_UP: Entry<{ pluginId: string; by: 'stop' | 'caller' }>;
    UPDATE_ROLLED_BACK: Entry<{ packageId: string; current: string; reason: string }>;
    UPDATE_NOT_ROLLED_BACK: Entry<{
      packageId: string;
      current: string;
      reason: string;
      rollbackReason: string;
    }>;
    REGISTRATION_TAKEN: Entry<{
      kind: 'tool' | 'service';
      name: string;
      holder?: string | undefined;
    }>;
    REGISTRATION_REPEATED: Entry<{ kind: string; name: string }>;
    PROVIDED_NAME_INVALID: Entry<NoParams>;
    PROVIDED_NAME_TAKEN: Entry<{ name: string; holder?: string | undefined }>;
    PROVIDED_NAME_NEAR: Entry<{ name: string; nearest: string }>;
    PACKAGE_STOPPED: Entry<{ pluginId: string }>;
    PACKAGE_FAILED: Entry<{ pluginId: string; reason: string }>;
    PACKAGE_PARKED: Entry<{ pluginId: string; waitingFor: string[] }>;
    PACKAGE_NOT_RUNNING: Entry<{ pluginId: string; state: string }>;
    PACKAGE_SCOPE_ENDED: Entry<{ what: string }>;
    PACKAGE_CLEANUP_UNSETTLED: Entry<{ label?: string | undefined; ms: number }>;
    PACKAGE_OUTPUT_FLOOD: Entry<{ perSecond: number }>;
    HOST_CALL_UNKNOWN: Entry<{
      pluginId: string;
      method: string;
      known: string[];
      nearest?: string | undefined;
    }>;
    HOST_CALL_STALE: Entry<{ pluginId: string }>;
    HOST_CALL_NOT_JSON: Entry<{ part: string; method: string; detail: string }>;
  };
  "A package's calls to other tools": {
    PACKAGE_CALL_CYCLE: Entry<{ chain: readonly string[] }>;
    PACKAGE_CALL_DEADLOCK: Entry<{ chain: readonly string[] }>;
    PACKAGE_CALLS_TOO_MANY: Entry<{ pluginId: string; limit: number }>;
    PACKAGE_CANNOT_RUN_CODE: Entry<NoParams>;
    PACKAGE_CALLS_UNSUPPORTED: Entry<NoParams>;
    TOOL_OF_FAILED_PACKAGE: Entry<{ name: string; pluginId: string; cause: string }>;
    HALF_TOOL_THREW_AT: Entry<{ name: string; place: string }>;
    PACKAGE_INNER_CALL_FAILED: Entry<{ toolName: string }>;
  };
  Credentials: {
    CREDENTIAL_NOT_WRITABLE: Entry<{ name: string }>;
    CREDENTIALS_FULL: Entry<{ name: string; limit: number }>;
    CREDENTIAL_INVALID: Entry<{ problem: string }>;
    CREDENTIAL_FILE_UNUSABLE: Entry<{ path: string; detail: string }>;
    CREDENTIAL_FILE_NEWER: Entry<{ path: string; version: number }>;
  };
  'Package folders': {
    SAVED_FILE_UNREADABLE: Entry<{ path: string; problem: string }>;
    SAVED_FILE_INVALID: Entry<{ problems: string }>;
    PACKAGE_FOLDER_INCOMPLETE: Entry<{ folder: string; missing: string }>;
    PACKAGE_FOLDER_UNWRITABLE: Entry<{ folder: string; problem: string }>;
  };
  'Files, commands and the web': {
    FS_INVALID_PATH: Entry<{ path: string }>;
    FS_NOT_FOUND: Entry<{ path: string; nearest?: string }>;
    FS_NOT_DIRECTORY: Entry<{ path: string }>;
    FS_NOT_REGULAR_FILE: Entry<{ path: string; kind: string }>;
    FS_NOT_TEXT: Entry<{ path: string }>;
    FS_TOO_LARGE: Entry<{
      path: string;
      limit: number;
      action: 'read' | 'bytes' | 'change' | 'search';
    }>;
    FS_PERMISSION_DENIED: Entry<{ path: string }>;
    FS_SANDBOX_DENIED: Entry<{
      action: 'read' | 'change';
      path: string;
      reason: "hidden" | "outside" | "proc" | "protected" | "read-only" | "temp" | "unreadable";
    }>;
    FS_IO_ERROR: Entry<{ path: string; detail: string }>;
    FS_NOT_OBSERVED: Entry<{ path: string }>;
    FS_STALE_VERSION: Entry<{ path: string; exists?: boolean }>;
    FS_EDIT_EMPTY: Entry<{ path: string }>;
    FS_EDIT_NOT_FOUND: Entry<{ path: string; similarLine?: number }>;
    FS_AMBIGUOUS_EDIT: Entry<{ path: string; matches: number; lines: number[] }>;
    FS_UNENCODABLE: Entry<{ path: string; character: string; encoding: string }>;
    FS_INVALID_PATTERN: Entry<{ argument: string; pattern: string; detail: string }>;
    FS_PATTERN_TOO_SLOW: Entry<{ source: string; limitMs: number; path?: string }>;
    FS_TOO_MANY: Entry<{ path: string; limit: number; unit: string }>;
    FS_QUEUE_FULL: Entry<{ limit: number }>;
    FS_ABORTED: Entry<{ path: string }>;
    BASH_INVALID_COMMAND: Entry<{ limit: number }>;
    BASH_INVALID_TIMEOUT: Entry<NoParams>;
    BASH_QUEUE_FULL: Entry<{ limit: number }>;
    BASH_FAILED: Entry<{ detail: string }>;
    WEB_INVALID_URL: Entry<{ url: string; redirectedFrom?: string }>;
    WEB_INVALID_HEADER: Entry<{ name: string }>;
    WEB_INVALID_REQUEST: Entry<{ detail: string }>;
    WEB_OWN_SERVER: Entry<{ origin: string }>;
    WEB_TOO_MANY_REDIRECTS: Entry<{ url: string; limit: number }>;
    WEB_NOT_TEXT: Entry<{ url: string; status: number; contentType: string }>;
    WEB_TIMEOUT: Entry<{ url: string; timeoutMs: number }>;
    WEB_ABORTED: Entry<{ url: string }>;
    WEB_FAILED: Entry<{ url: string; detail: string }>;
    SERVICE_INVALID_ARGUMENT: Entry<{ method: string; problems: string[] }>;
    SERVICE_STOPPED: Entry<{ method: string }>;
    SERVICE_NOT_READY: Entry<{ mode: string }>;
    SUBPROCESS_NOT_FOUND: Entry<{ command: string }>;
    SUBPROCESS_FAILED: Entry<{ command: string; detail: string }>;
  };
  'A package\u2019s routes': {
    ROUTE_TAKEN: Entry<{ kind: string; path: string }>;
    ROUTES_TOO_MANY: Entry<{ limit: number }>;
    ROUTES_NOT_LISTENING: Entry<NoParams>;
    ROUTE_ADDRESS_UNKNOWN: Entry<NoParams>;
    ROUTE_NOT_FOUND: Entry<{ path: string }>;
    ROUTE_FAILED: Entry<{ path: string }>;
    ROUTE_TOO_BUSY: Entry<{ limit: number }>;
    ROUTE_FOREIGN: Entry<NoParams>;
    ROUTE_OPENED_BY_A_SITE: Entry<NoParams>;
  };
  'Notices of the file tools': {
    FS_UNKNOWN_ENCODING: Entry<{ encoding: string }>;
    FS_EDIT_LINE_ENDS: Entry<{ path: string }>;
    FS_EDIT_DAMAGES: Entry<{ path: string; encoding: string }>;
    FS_NOT_UNICODE: Entry<{ paths: string[]; total: number }>;
    FS_INVALID_BYTES: Entry<{ paths: string[]; total: number } & { encoding: string }>;
    FS_IS_UTF8: Entry<{ paths: string[]; total: number } & { encoding: string }>;
    FS_LONE_CR_COUNTED: Entry<{ path: string }>;
    FS_CUT_CHARACTER: Entry<{ paths: string[]; total: number }>;
    FS_BOM_DECIDES: Entry<{ path: string; encoding: string }>;
    FS_PAST_THE_END: Entry<{ path: string; offset: number; lines: number }>;
    FS_EDIT_UNCHANGED: Entry<{ path: string }>;
    FS_LINE_ENDS_KEPT: Entry<{ path: string }>;
    FS_LINE_ENDS_CHANGED: Entry<{ path: string; was: string; is: string }>;
    FS_NOW_UTF8: Entry<{ path: string; encoding?: string }>;
    FS_LITERAL_VARIABLE: Entry<{ path: string }>;
    FS_LITERAL_PATH: Entry<{ path: string }>;
    FS_HARD_LINK_BROKEN: Entry<{ path: string }>;
    FS_PERMISSIONS_CHANGED: Entry<{ path: string; was: string; is: string }>;
    FS_PASSED_OVER: Entry<{ paths: string[]; total: number } & {
      reason: "bad-name" | "binary" | "binary-match" | "folder-link" | "hidden" | "ignored" | "ignored-though-named" | "link-outside" | "long-line" | "not-a-file" | "slow" | "unreadable";
    }>;
    FS_GLOB_SELECTS_NOTHING: Entry<{ glob: string }>;
    FS_GLOB_DIALECT: Entry<{ respelt: string }>;
    FS_PATTERN_DIALECT: Entry<{ respelt: string }>;
    FS_PATTERN_NOT_UNICODE: Entry<NoParams>;
    FS_PATTERN_LINE_END: Entry<NoParams>;
    FS_PATTERN_WORD_EDGE: Entry<NoParams>;
  };
  'Notices of other tools': {
    WEB_BODY_CUT: Entry<{ limit: number }>;
    WEB_BODY_NOT_UTF8: Entry<NoParams>;
    WEB_CHARSET_UNKNOWN: Entry<{ charset: string }>;
    WEB_BODY_DAMAGED: Entry<{ charset: string }>;
    WEB_BODY_LOOKS_BINARY: Entry<{ contentType: string }>;
    WEB_COOKIES_JOINED: Entry<NoParams>;
    WEB_REDIRECT_CHANGED_METHOD: Entry<{ status: number; method: string; hadBody: boolean }>;
    WEB_REDIRECT_DROPPED_HEADERS: Entry<{ origin: string; names: string[] }>;
    WEB_REDIRECT_DROPPED_COOKIES: Entry<{ origin: string }>;
    WEB_LOGIN_DROPPED: Entry<{ why: 'header' | 'redirect' }>;
    WEB_HEADER_REPEATED: Entry<{ name: string }>;
    WEB_HEADER_REPLACED: Entry<{ name: string }>;
    WEB_TYPE_ASSUMED: Entry<NoParams>;
    COMMAND_VARIABLES_ODD: Entry<{ names: string[] }>;
    SERVICE_OPTIONS_IGNORED: Entry<{ method: string; names: string[]; known: string[] }>;
    SERVICE_ARGUMENTS_IGNORED: Entry<{ method: string }>;
    SERVICE_TIMEOUT_IGNORED: Entry<NoParams>;
    SERVICE_TOO_MANY_LEFT_RUNNING: Entry<{ limit: number }>;
    SERVICE_MODE_NOT_WIDENED: Entry<{ method: string; asked: string; mode: string }>;
    SERVICE_ROOT_IGNORED: Entry<{ method: string }>;
    TOOLS_ABSENT: Entry<{ namespaces: string[] }>;
    SEARCH_MATCHES_CUT: Entry<{ shown: number; total: number }>;
    SEARCH_QUERY_CUT: Entry<{ words: number }>;
    RESULT_DECLARATIONS: Entry<NoParams>;
    SEARCH_DECLARATION_CUT: Entry<{ name: string }>;
    DECLARATION_INCOMPLETE: Entry<{ name: string; parts: string[] }>;
    OUTPUT_NOT_READY: Entry<{ runId: string }>;
    OUTPUT_PAST_END: Entry<{ argument: string; count: number; unit: string }>;
    OUTPUT_GOES_ON: Entry<{ argument: string; next: number; left: number; unit: string }>;
    OUTPUT_CALLS_NOT_KEPT: Entry<{ kept: number; total: number }>;
    PACKAGE_LEFT_PARKED: Entry<{ pluginId: string; waitingFor: string[] }>;
    PACKAGE_ERRORED_MEANWHILE: Entry<{ pluginId: string; count: number; first: string }>;
    PACKAGE_ERRORS_NOT_SHOWN: Entry<{ pluginId: string; count: number }>;
  };
  'The config': {
    CONFIG_SERVER_KIND: Entry<{ hasBoth: boolean }>;
    CONFIG_URL_INVALID: Entry<NoParams>;
    CONFIG_HEADER_INVALID: Entry<NoParams>;
    CONFIG_SERVER_TWICE: Entry<NoParams>;
    CONFIG_API_NAME_TAKEN: Entry<NoParams>;
    CONFIG_SERVER_ON_ELSEWHERE: Entry<{ block: string }>;
    CONFIG_SERVERS_ELSEWHERE: Entry<{ names: readonly string[] }>;
    CONFIG_SERVER_LIST_INVALID: Entry<NoParams>;
    CONFIG_SERVER_UNKNOWN: Entry<{ name: string; nearest: string | undefined }>;
    CONFIG_VARIABLE_UNSET: Entry<{ name: string }>;
    CONFIG_ASKS_FOR_INPUT: Entry<{ reference: string }>;
    CONFIG_VARIABLE_EMPTY: Entry<{ name: string }>;
    CONFIG_VARIABLE_FOREIGN: Entry<NoParams>;
    CONFIG_ENV_LINE: Entry<{
      slip: "after-quote" | "hash" | "open-quote" | "repeated" | "skipped" | "variable";
    }>;
    CONFIG_SECRET_SHORT: Entry<{ name: string; shortest: number }>;
    CONFIG_KEY_IGNORED: Entry<{ key: string; meant: string | undefined }>;
    CONFIG_RESTRICTION_IGNORED: Entry<{ key: string }>;
    CONFIG_KEY_MISPLACED: Entry<{ key: string; home: "file" | "http" | "limits" | "stdio" }>;
    CONFIG_KEY_OUTRANKED: Entry<{ key: string; winner: string }>;
    CONFIG_KEY_REPEATED: Entry<{ key: string }>;
    CONFIG_FILTER_PATTERN: Entry<{ pattern: string }>;
    CONFIG_FILTER_ARGUMENTS: Entry<{ tool: string }>;
    CONFIG_ALLOWS_NOTHING: Entry<{ what: 'tool' | 'server' }>;
    CONFIG_ROOTS_INVALID: Entry<NoParams>;
    CONFIG_CONCURRENCY_INVALID: Entry<NoParams>;
    CONFIG_SCOPES_EMPTY: Entry<NoParams>;
    CONFIG_PATH_INVALID: Entry<NoParams>;
    CONFIG_PATH_UNGUARDED: Entry<NoParams>;
    CONFIG_PATH_MISSING: Entry<{ path: string; isPattern: boolean }>;
    CONFIG_OVERRIDDEN: Entry<{ written: string; used: string }>;
    CONFIG_FULL_ACCESS: Entry<{ key: string }>;
    CONFIG_TIMEOUT_CAPPED: Entry<{ timeoutMs: number; maxTimeoutMs: number }>;
    CONFIG_POLICY_UNMATCHED: Entry<{ pattern: string; nearest: string | undefined }>;
    CONFIG_NOT_UNICODE: Entry<NoParams>;
    CONFIG_FILE_EMPTY: Entry<NoParams>;
    CONFIG_FILE_NOT_READ: Entry<{ isBrokenLink: boolean }>;
    CONFIG_MORE_WARNINGS: Entry<{ count: number }>;
  };
  "A server's command": {
    CONFIG_COMMAND_OPEN_QUOTE: Entry<NoParams>;
    CONFIG_COMMAND_NEEDS_SHELL: Entry<{ syntax: string }>;
    CONFIG_COMMAND_NOT_FOUND: Entry<{ first: string }>;
    CONFIG_FILE_AMBIGUOUS: Entry<{ used: string; other: string }>;
  };
  'Changing the policy': {
    ALLOW_PATTERN_EMPTY: Entry<NoParams>;
    ALLOW_PACKAGE_START: Entry<NoParams>;
    ALLOW_RUN_CODE: Entry<NoParams>;
    ALLOW_LIFTS_DENY: Entry<{ pattern: string; denied: string; path: string }>;
    ALLOW_OUTRANKED: Entry<{ pattern: string; rule: string; policy: string }>;
    ALLOW_PACKAGES_STILL_ASK: Entry<{ pattern: string }>;
    ALLOW_MISSPELLED: Entry<{ pattern: string; command: string }>;
    ALLOW_UNKNOWN_TOOL: Entry<{ pattern: string; nearest: string | undefined }>;
    CONFIG_UNWRITABLE: Entry<{ path: string; problem: string }>;
    POLICY_KEPT: Entry<{ problem: string }>;
    POLICY_NOT_FOLLOWED: Entry<{
      path: string;
      patterns: readonly string[];
      reach: ("full-access" | "hard-link" | "replaced") | { gap: string };
    }>;
    CONFIG_NEEDS_RESTART: Entry<{ path: string; keys: readonly string[] }>;
  };
  'Setting clients up': {
    SETUP_CLIENT_UNKNOWN: Entry<{
      name: string;
      nearest: string | undefined;
      clients: readonly string[];
    }>;
    SETUP_NO_CLIENT: Entry<{ clients: readonly string[] }>;
    SETUP_CANNOT_ASK: Entry<NoParams>;
    SETUP_BLOCK_INVALID: Entry<{ path: string; key: string }>;
    SETUP_OTHER_CONFIG: Entry<{ path: string; config: string }>;
    SETUP_FILE_READ_ONLY: Entry<{ path: string }>;
    SETUP_EDIT_UNSAFE: Entry<{ path: string }>;
    SETUP_FILE_CHANGED: Entry<{ path: string }>;
    SETUP_WRITE_FAILED: Entry<{ path: string; problem: string }>;
    SETUP_BACKUP_MISSING: Entry<{ path: string; record: string }>;
    SETUP_STAYS_OFF: Entry<NoParams>;
    SETUP_STAYS_ODA: Entry<NoParams>;
    SETUP_STAYS_NAMED_ODA: Entry<NoParams>;
    SETUP_STAYS_PROJECT: Entry<{ place: string }>;
    SETUP_STAYS_TWICE: Entry<NoParams>;
    SETUP_STAYS_KEYS: Entry<{ keys: readonly string[] }>;
    SETUP_STAYS_VARIABLE: Entry<{ reference: string }>;
    SETUP_STAYS_LITERAL: Entry<{ key: string }>;
    SETUP_STAYS_PROJECT_PATH: Entry<{ key: string }>;
    SETUP_STAYS_PATTERN: Entry<{ pattern: string }>;
    SETUP_STAYS_RULES_OVERLAP: Entry<{ patterns: readonly string[] }>;
    SETUP_STAYS_RESTRICTED: Entry<{ place: string }>;
    SETUP_STAYS_NAME_TAKEN: Entry<{ keys: readonly string[] }>;
    SETUP_STAYS_NO_TOOL_LEFT: Entry<NoParams>;
    SETUP_STAYS_ASKED_ABOUT: Entry<NoParams>;
    SETUP_STAYS_OFF_IN_ODA: Entry<NoParams>;
    SETUP_STAYS_ODA_UNUSABLE: Entry<{ name: string; cause: 'off' | 'unknown-config' | 'own-file' }>;
    SETUP_TRUSTS_ODA: Entry<{ client: string; setting: string }>;
    SETUP_ANSWERS_YES: Entry<{ name: string }>;
    SETUP_CLIENT_CANNOT_ASK: Entry<{ client: string; command: string }>;
    SETUP_LOGIN_NEEDED: Entry<{ server: string; command: string }>;
    SETUP_USES_WORKSPACE: Entry<{ server: string }>;
    SETUP_DENIALS_DO_NOT_BIND: Entry<{ client: string; rules: readonly string[] }>;
    SETUP_HOOK_SEES_LESS: Entry<{ paths: readonly string[] }>;
    SETUP_CONFIG_SHARED: Entry<{ clients: readonly string[] }>;
    SETUP_FEWER_VARIABLES: Entry<{ clients: readonly string[] }>;
    SETUP_VARIABLES_NOT_PASSED: Entry<{
      client: string;
      names: readonly string[];
      rerun: string | undefined;
    }>;
    SETUP_SWITCHES_UNSEEN: Entry<{ client: string }>;
    SETUP_FILE_UNCHECKED: Entry<{ problem: string }>;
    SETUP_NAME_SHARED: Entry<{ client: string; servers: readonly string[]; command: string }>;
    SETUP_GAP_REPEATS: Entry<{ gap: string; count: number }>;
    SETUP_DOCTOR_FAILED: Entry<{ undo: string }>;
    SETUP_FROM_CACHE: Entry<{ script: string }>;
    SETUP_UNDO_OLD_ENTRY: Entry<{ server: string; keys: readonly string[] }>;
    SETUP_UNDO_RULES_GO: Entry<{ rules: readonly string[] }>;
    SETUP_UNDO_KEPT: Entry<{ key: string; path: string }>;
  };
  'Local servers': {
    CONFIG_STARTS_ITSELF: Entry<{ path: string }>;
    LOOPBACK_FOREIGN: Entry<NoParams>;
    LOOPBACK_NEEDS_TOKEN: Entry<NoParams>;
    LOOPBACK_PORT_UNUSABLE: Entry<{ port: number; problem: string }>;
  };
  'MCP servers': {
    SERVER_UNAVAILABLE: Entry<{ server: string; cause: string }>;
    SERVER_MISCONFIGURED: Entry<{ server: string; problem: string }>;
    SERVER_LOST: Entry<{ server: string; tool: string; cause: string }>;
    SERVER_CALL_FAILED: Entry<{ server: string; tool: string; cause: string }>;
    SERVER_ANSWER_UNREADABLE: Entry<{ server: string; tool: string; cause: string }>;
    SERVER_TOOLS_OUTDATED: Entry<{ server: string; cause: string }>;
    SERVER_ANSWER_MISSING: Entry<{ problem: string }>;
    SERVER_PARTS_LEFT_OUT: Entry<{ of: 'value' | 'result' | 'error'; parts: string }>;
    SERVER_TOOL_FILTERED: Entry<{ server: string; tool: string }>;
    SERVER_NUMBERS_QUOTED: Entry<{ paths: string }>;
    SERVER_MINUS_ZERO: Entry<{ paths: string }>;
    SERVER_KEYS_REPEATED: Entry<{ paths: string }>;
    SERVER_NOT_UTF8: Entry<NoParams>;
    SERVER_JSON_UNPARSED: Entry<NoParams>;
    SERVER_DATA_UNUSABLE: Entry<{ reason: string }>;
    SERVER_ARGUMENT_UNSAFE: Entry<{ path: string; number: number }>;
  };
  "Servers' instructions, questions and resources": {
    SERVER_INSTRUCTIONS: Entry<{ server: string; instructions: string }>;
    SERVER_INSTRUCTIONS_CUT: Entry<{ tool: string; missing: number }>;
    SERVER_QUESTION_UNANSWERED: Entry<{ server: string; question: string; cause: string }>;
    SERVER_QUESTION_WITHDRAWN: Entry<{ server: string; question: string }>;
    SERVER_QUESTION_AMBIGUOUS: Entry<{ server: string }>;
    SERVER_QUESTION_IN_BROWSER: Entry<{ server: string; question: string; url: string }>;
    SERVER_RESOURCE_LINKED: Entry<{ call: string }>;
    SERVER_RESOURCES_CUT: Entry<{ count: number }>;
    SERVER_RESOURCES_ENDLESS: Entry<{ method: string }>;
    SERVER_CURSOR_INVALID: Entry<NoParams>;
    SERVER_BLOB_NOT_SHOWN: Entry<NoParams>;
  };
  'REST APIs': {
    API_UNAVAILABLE: Entry<{ api: string; cause: string }>;
    API_OPERATION_LEFT_OUT: Entry<{ operation: string; cause: string }>;
    API_OPERATION_RENAMED: Entry<{ operation: string; id: string; name: string }>;
    API_REFERENCES_UNFOLLOWED: Entry<{ first: string; others: number }>;
    API_KEY_REPEATED: Entry<{ line: number }>;
    API_MORE_WARNINGS: Entry<{ more: number }>;
    API_ARGUMENT_REFUSED: Entry<{ argument: string; problem: string }>;
    API_STATUS: Entry<{ api: string; request: string } & { sequel?: string | undefined; status: string; body: string }>;
    API_FAILED: Entry<{ api: string; request: string } & { cause: string }>;
    API_UNREACHABLE: Entry<{ api: string; request: string } & { cause: string }>;
    API_NEXT_PAGE: Entry<{ args: string }>;
    API_NEXT_PAGE_ELSEWHERE: Entry<{ address: string }>;
    API_FIELD_UNDESCRIBED: Entry<{ path: string; meant: string | undefined }>;
    API_BODY_UNDESCRIBED: Entry<NoParams>;
    API_BASE_PATH_ODD: Entry<{ path: string; isMissing: boolean }>;
    API_WAITED: Entry<{ seconds: number }>;
    API_NOT_WAITED: Entry<{ seconds: number }>;
    API_REDIRECT_NOT_FOLLOWED: Entry<{ method: string; location: string }>;
    API_SECRETS_WITHHELD: Entry<{ origin: string }>;
    API_NEEDS_CREDENTIALS: Entry<{ hasSome: boolean }>;
    API_SECRET_MASKED: Entry<NoParams>;
    API_BODY_NOT_JSON: Entry<{ contentType: string }>;
  };
  'Proxies, certificates and transports': {
    CONFIG_REDIRECT_IGNORED: Entry<NoParams>;
    LOGIN_REDIRECT_INVALID: Entry<{ server: string }>;
    PROXY_INVALID: Entry<{ variable: string }>;
    PROXY_REFUSED: Entry<{ variable: string; host: string } & { status: number }>;
    PROXY_FAILED: Entry<{ variable: string; host: string } & { detail: string }>;
    PROXY_MAY_HAVE_ANSWERED: Entry<{ variable: string }>;
    CERTIFICATE_UNTRUSTED: Entry<{
      detail: string;
      through: { variable: string; host: string } | undefined;
      unusable: readonly { variable: string; problem: string }[];
    }>;
    SERVER_SESSION_EXPIRED: Entry<{ server: string; tool: string; cause: string }>;
  };
  'Signing in': {
    LOGIN_REQUIRED: Entry<{ server: string }>;
    LOGIN_HEADER_REJECTED: Entry<{ server: string }>;
    LOGIN_SCOPE_MISSING: Entry<{ server: string; scope: string }>;
    LOGIN_REFRESH_FAILED: Entry<{ server: string; detail: string }>;
    LOGIN_FAILED: Entry<{ server: string; detail: string }>;
    LOGIN_NOT_OFFERED: Entry<{ server: string }>;
    LOGIN_PKCE_MISSING: Entry<{ server: string }>;
    LOGIN_CLIENT_REQUIRED: Entry<{ server: string }>;
    LOGIN_ISSUER_CHANGED: Entry<{ server: string; was: string; now: string; path: string }>;
    LOGIN_URL_REFUSED: Entry<{ server: string; scheme: string }>;
    LOGIN_DENIED: Entry<{ server: string; detail: string }>;
    LOGIN_TIMEOUT: Entry<{ server: string; seconds: number }>;
    LOGIN_CANCELLED: Entry<{ server: string }>;
    TOKEN_FILE_UNUSABLE: Entry<{ path: string; detail: string }>;
    TOKEN_FILE_NEWER: Entry<{ path: string; version: number }>;
    TOKEN_FILE_LOCKED: Entry<{ lock: string }>;
  };
  'MCP clients': {
    GATEWAY_RUN_CUT: Entry<{ from: number; to: number; length: number } & { call: string }>;
    GATEWAY_RESULT_CUT: Entry<{ from: number; to: number; length: number } & { programs: boolean }>;
    REFUSAL_CUT: Entry<{ from: number; to: number; length: number }>;
    GATEWAY_IMAGES_LEFT_OUT: Entry<{ positions: string }>;
    GATEWAY_IMAGES_INVALID: Entry<{ positions: string }>;
    GATEWAY_QUESTION_CUT: Entry<{ from: number; to: number; length: number }>;
    GATEWAY_QUESTION_FAILED: Entry<{ subject: string; problem: string; how: string }>;
    GATEWAY_STATE_INVALID: Entry<NoParams>;
    GATEWAY_STATE_EXPIRED: Entry<NoParams>;
    GATEWAY_CURSOR_INVALID: Entry<NoParams>;
    GATEWAY_REQUEST_TOO_LARGE: Entry<{ mib: number }>;
    GATEWAY_REQUEST_UNREADABLE: Entry<NoParams>;
    GATEWAY_NUMBER_INEXACT: Entry<{ path: string; literal: string }>;
    GATEWAY_KEY_REPEATED: Entry<{ path: string }>;
    GATEWAY_NOT_UTF8: Entry<NoParams>;
    GATEWAY_PATH_UNKNOWN: Entry<NoParams>;
    GATEWAY_SESSION_UNKNOWN: Entry<NoParams>;
    GATEWAY_SESSION_MISSING: Entry<NoParams>;
    GATEWAY_SESSIONS_FULL: Entry<{ limit: number }>;
  };
  'What MCP clients need': {
    GATEWAY_RESULT_LABEL: Entry<NoParams>;
    GATEWAY_RUN_MAY_BE_CUT: Entry<{ call: string; length: number }>;
    GATEWAY_ARGUMENTS_IGNORED: Entry<{ names: string[]; declared: string[] }>;
    GATEWAY_ARGUMENT_MISSPELT: Entry<{ name: string; meant: string }>;
    GATEWAY_NOT_STARTED: Entry<{ problem: string }>;
    GATEWAY_WORKSPACE_TOO_WIDE: Entry<{ path: string }>;
    GATEWAY_SERVER_GETS_HOME: Entry<{ path: string }>;
    GATEWAY_WORKSPACE_CAUTION: Entry<{ path: string }>;
    GATEWAY_ROOTS_UNUSED: Entry<{ problem: string }>;
    GATEWAY_ROOTS_CHANGED: Entry<NoParams>;
  };
  'The AI SDK': {
    AI_TOOL_NOT_EXECUTABLE: Entry<{ name: string }>;
    AI_TOOL_SCHEMA_PENDING: Entry<{ name: string }>;
    AI_TOOL_DENIED: Entry<{ name: string; reason: string }>;
    AI_TOOL_APPROVAL_UNKNOWN: Entry<{ name: string; status: string }>;
    AI_TOOL_CONTEXT_INVALID: Entry<{ name: string; detail: string }>;
  };
  "Anthropic's and OpenAI's APIs": {
    MODEL_ARGUMENTS_NOT_JSON: Entry<{ detail: string }>;
    MODEL_CALL_CUT_OFF: Entry<NoParams>;
    MODEL_SCHEMA_REST: Entry<{ schema: string }>;
    MODEL_RESULT_EMPTY: Entry<NoParams>;
    MODEL_MEDIA_UNSUPPORTED: Entry<{ label: string }>;
    MODEL_IMAGE_TOO_LARGE: Entry<{ label: string; imageMiB: number }>;
    MODEL_IMAGE_FOLLOWS: Entry<{ number: number }>;
    MODEL_IMAGE_LABEL: Entry<{ number: number; id: string }>;
  };
  'The record': {
    HISTORY_NOT_WRITTEN: Entry<{ problem: string }>;
    HISTORY_STORE_LATE: Entry<{ ms: number }>;
    HISTORY_NOT_PRUNED: Entry<{ problem: string }>;
    HISTORY_LINE_DAMAGED: Entry<{ path: string }>;
    HISTORY_NEWER: Entry<{ path: string; version: number }>;
    HISTORY_UNREADABLE: Entry<{ problem: string }>;
    HISTORY_OFF: Entry<{ path: string }>;
    HISTORY_CLEAR_FILTERED: Entry<{ flag: string }>;
    HISTORY_ITEM_UNKNOWN: Entry<{ id: string }>;
  };
  'The console': {
    CONSOLE_ITEM_GONE: Entry<{ what: string }>;
    CONSOLE_REQUEST_INVALID: Entry<{ problem: string }>;
    BROWSER_HALF_UNKNOWN_SERVICE: Entry<{ name: string }>;
    BROWSER_HALF_TOO_MANY_CALLS: Entry<{ limit: number }>;
    BROWSER_HALF_NO_PLUGIN: Entry<NoParams>;
    BROWSER_HALF_VIEW_NEEDS_KEY: Entry<NoParams>;
    BROWSER_HALF_LINK_REFUSED: Entry<{ url: string }>;
    BROWSER_HALF_LOAD_REFUSED: Entry<{ address: string }>;
    BROWSER_HALF_SILENT: Entry<NoParams>;
    BROWSER_HALF_NAVIGATED: Entry<NoParams>;
    BROWSER_HALF_STORAGE_FULL: Entry<{ area: string; limit: number }>;
    BROWSER_HALF_NOT_STORED: Entry<{ area: string; problem: string }>;
    BROWSER_HALF_CLEANUP_TOO_SLOW: Entry<{ ms: number }>;
    CONSOLE_NO_AGENTS: Entry<NoParams>;
    CONSOLE_NOT_PUBLISHED: Entry<{ problem: string }>;
    OUTPUT_SHORTENED: Entry<{ runId: string }>;
    EDITOR_BUDGET_INVALID: Entry<{ mostSeconds: number }>;
    DRAFT_TOO_LONG: Entry<{ most: number }>;
    DRAFT_FOLDER_UNUSABLE: Entry<{ folder: string; problem: string }>;
    DRAFT_UNREADABLE: Entry<{ path: string }>;
    SAVE_FOLDER_BLANK: Entry<NoParams>;
    SAVE_FOLDER_NEEDS_SHELL: Entry<{ typed: string }>;
    KEEP_NOT_OFFERED: Entry<NoParams>;
    KEEP_NOT_RUNNING: Entry<{ packageId: string }>;
    KEEP_WITHIN_REACH: Entry<{ folder: string; gap: string | undefined }>;
    KEEP_UNWRITABLE: Entry<{ folder: string; problem: string }>;
    KEPT_PACKAGE_FAILED: Entry<{ folder: string; problem: string; config: string }>;
    KEPT_PACKAGE_SLOW: Entry<{ folder: string; seconds: number }>;
    KEPT_PACKAGE_SET_ASIDE: Entry<{ kept: string; folder: string }>;
    PACKAGE_PLACE_GUARDED: Entry<{ folder: string; guarded: string; problem: string }>;
    PACKAGE_PLACE_HELD: Entry<{ folder: string }>;
    CONSOLE_UNREACHABLE: Entry<NoParams>;
    CONSOLE_ANSWER_LOST: Entry<NoParams>;
    PACKAGE_REMOVED_WHILE_ASKING: Entry<{ pluginId: string }>;
    PACKAGE_CHANGED_WHILE_ASKING: Entry<{
      pluginId: string;
      packageId: string;
      state: string;
      current?: string | undefined;
    }>;
    PACKAGE_STARTED_WHILE_ASKING: Entry<{ pluginId: string; packageId: string }>;
    SERVERS_VIEW_ONLY: Entry<NoParams>;
    POLICY_NAME_SHARED: Entry<{ name: string; other: string | undefined; path: string }>;
    POLICY_COVERS_MORE: Entry<{ name: string; other: string }>;
    POLICY_OTHER_RULE_HOLDS: Entry<{ name: string; rule: string; policy: string }>;
  };
};
export const conformance$error_catalog: readonly ConformanceCase<CatalogFactory>[];
export function createCatalog(rewordings?: Rewordings): Catalog;
export const defaultCatalog: Catalog;
export const entries: AllOf<(typeof areas)[keyof typeof areas]>;
export function isRefusal<C extends Code = Code>(error: unknown, code?: C): error is Refusal<C>;
export function messageOf(thrown: unknown): string;
export function nearestName(name: string, candidates: Iterable<string>): string | undefined;

// packages/half-process
export interface ProcessSandboxHostOptions {
  readonly syncMs?: number | undefined;
  readonly halvesMiB?: number | undefined;
  readonly catalog?: Catalog | undefined;
  readonly json?: LosslessJson | undefined;
  readonly schemas?: Schemas | undefined;
}
export function createProcessSandboxHost({ syncMs, halvesMiB, catalog, json, schemas, }?: ProcessSandboxHostOptions): SandboxHost;

// packages/history
export type EntryOf<Type extends HistoryEntry['type']> = Extract<HistoryEntry, { type: Type }>;
export interface FileHistory extends Required<HistoryStore> {
  readonly folder: string;
  append(entries: readonly HistoryEntry[]): void;
  prune(): Promise<void>;
  clear(): Promise<void>;
}
export interface FileHistoryOptions {
  readonly folder?: string | undefined;
  readonly days?: number | undefined;
  readonly maxMiB?: number | undefined;
  readonly warn?: ((warning: string) => void) | undefined;
  readonly catalog?: Catalog | undefined;
}
export type HistoryEntry = z.infer<typeof historyEntrySchema>;
export interface HistoryFilter {
  readonly since?: number | undefined;
  readonly until?: number | undefined;
  readonly workspace?: string | undefined;
  readonly tool?: string | undefined;
  readonly outcome?: HistorySummary['outcome'] | FailureKind | undefined;
  readonly text?: string | undefined;
  readonly all?: boolean | undefined;
}
export interface HistoryItem extends HistorySummary {
  readonly run?: (EntryOf<'run-started'>['run'] & { readonly end?: EntryOf<'run-ended'>['end'] }) | undefined;
  readonly calls: RecordedCall[];
  readonly questions: RecordedQuestion[];
  readonly package?: Omit<EntryOf<'package'>, 'version' | 'id' | 'type'> | undefined;
}
export interface HistoryStore {
  append(entries: readonly HistoryEntry[]): void | Promise<void>;
  list?(filter?: HistoryFilter): AsyncIterable<HistorySummary>;
  read?(id: string): Promise<HistoryEntry[]>;
  readTypes?(workspace: string): Promise<ResultTypes>;
  writeTypes?(workspace: string, types: ResultTypes): Promise<void>;
  readonly folder?: string | undefined;
}
export type HistorySummary = z.infer<typeof historySummarySchema>;
export type RecordedCall = z.infer<typeof recordedCallSchema>;
export interface RecordedQuestion {
  readonly question: Question;
  readonly askedAt: number;
  readonly answer?: Settlement & { readonly at: number };
}
export type ResultTypes = Readonly<Record<string, Json>>;
export function fileHistory(options?: FileHistoryOptions): FileHistory;
export const historyEntrySchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
  version: z.ZodLiteral<1>;
  id: z.ZodString;
  type: z.ZodLiteral<"opened">;
} & {
  summary: z.ZodObject<{
    id: z.ZodString;
    kind: z.ZodEnum<{ call: "call"; package: "package"; run: "run" }>;
    title: z.ZodString;
    glimpse: z.ZodOptional<z.ZodString>;
    outcome: z.ZodEnum<{
      aborted: "aborted";
      done: "done";
      failed: "failed";
      interrupted: "interrupted";
      running: "running";
    }>;
    failure: z.ZodOptional<z.ZodObject<{
      kind: z.ZodOptional<z.ZodEnum<{
        abort: "abort";
        exception: "exception";
        "invalid-output": "invalid-output";
        "output-limit": "output-limit";
        protocol: "protocol";
        "sandbox-unavailable": "sandbox-unavailable";
        timeout: "timeout";
        "worker-exit": "worker-exit";
      }>>;
      message: z.ZodString;
    }, z.core.$strip>>;
    startedAt: z.ZodNumber;
    durationMs: z.ZodOptional<z.ZodNumber>;
    chatId: z.ZodString;
    label: z.ZodOptional<z.ZodString>;
    by: z.ZodOptional<z.ZodLiteral<"person">>;
    pluginId: z.ZodOptional<z.ZodString>;
    workspace: z.ZodString;
    mode: z.ZodEnum<{
      "full-access": "full-access";
      "read-only": "read-only";
      "workspace-write": "workspace-write";
    }>;
    pid: z.ZodInt;
    tools: z.ZodArray<z.ZodString>;
    callCount: z.ZodInt;
    failedCalls: z.ZodInt;
    allowed: z.ZodInt;
    declined: z.ZodInt;
    widerMode: z.ZodOptional<z.ZodEnum<{
      "full-access": "full-access";
      "read-only": "read-only";
      "workspace-write": "workspace-write";
    }>>;
  }, z.core.$strip>;
}, z.core.$strip>, z.ZodObject<{
  version: z.ZodLiteral<1>;
  id: z.ZodString;
  type: z.ZodLiteral<"summary">;
} & {
  summary: z.ZodObject<{
    id: z.ZodString;
    kind: z.ZodEnum<{ call: "call"; package: "package"; run: "run" }>;
    title: z.ZodString;
    glimpse: z.ZodOptional<z.ZodString>;
    outcome: z.ZodEnum<{
      aborted: "aborted";
      done: "done";
      failed: "failed";
      interrupted: "interrupted";
      running: "running";
    }>;
    failure: z.ZodOptional<z.ZodObject<{
      kind: z.ZodOptional<z.ZodEnum<{
        abort: "abort";
        exception: "exception";
        "invalid-output": "invalid-output";
        "output-limit": "output-limit";
        protocol: "protocol";
        "sandbox-unavailable": "sandbox-unavailable";
        timeout: "timeout";
        "worker-exit": "worker-exit";
      }>>;
      message: z.ZodString;
    }, z.core.$strip>>;
    startedAt: z.ZodNumber;
    durationMs: z.ZodOptional<z.ZodNumber>;
    chatId: z.ZodString;
    label: z.ZodOptional<z.ZodString>;
    by: z.ZodOptional<z.ZodLiteral<"person">>;
    pluginId: z.ZodOptional<z.ZodString>;
    workspace: z.ZodString;
    mode: z.ZodEnum<{
      "full-access": "full-access";
      "read-only": "read-only";
      "workspace-write": "workspace-write";
    }>;
    pid: z.ZodInt;
    tools: z.ZodArray<z.ZodString>;
    callCount: z.ZodInt;
    failedCalls: z.ZodInt;
    allowed: z.ZodInt;
    declined: z.ZodInt;
    widerMode: z.ZodOptional<z.ZodEnum<{
      "full-access": "full-access";
      "read-only": "read-only";
      "workspace-write": "workspace-write";
    }>>;
  }, z.core.$strip>;
}, z.core.$strip>, z.ZodObject<{
  version: z.ZodLiteral<1>;
  id: z.ZodString;
  type: z.ZodLiteral<"run-started">;
} & {
  run: z.ZodObject<{
    runId: z.ZodString;
    callId: z.ZodString;
    by: z.ZodOptional<z.ZodLiteral<"person">>;
    title: z.ZodString;
    program: z.ZodString;
    mode: z.ZodEnum<{
      "full-access": "full-access";
      "read-only": "read-only";
      "workspace-write": "workspace-write";
    }>;
    reason: z.ZodOptional<z.ZodString>;
    startedAt: z.ZodNumber;
  }, z.core.$strip>;
}, z.core.$strip>, z.ZodObject<{
  version: z.ZodLiteral<1>;
  id: z.ZodString;
  type: z.ZodLiteral<"run-ended">;
} & {
  end: z.ZodObject<{
    outcome: z.ZodObject<{
      value: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
      failure: z.ZodOptional<z.ZodObject<{
        kind: z.ZodEnum<{
          abort: "abort";
          exception: "exception";
          "invalid-output": "invalid-output";
          "output-limit": "output-limit";
          protocol: "protocol";
          "sandbox-unavailable": "sandbox-unavailable";
          timeout: "timeout";
          "worker-exit": "worker-exit";
        }>;
        message: z.ZodString;
      }, z.core.$strip>>;
      logs: z.ZodArray<z.ZodObject<{
        level: z.ZodEnum<{
          debug: "debug";
          error: "error";
          info: "info";
          log: "log";
          warn: "warn";
        }>;
        text: z.ZodString;
      }, z.core.$strip>>;
      sandbox: z.ZodObject<{
        mode: z.ZodEnum<{
          "full-access": "full-access";
          "read-only": "read-only";
          "workspace-write": "workspace-write";
        }>;
        backend: z.ZodString;
        enforcement: z.ZodEnum<{ full: "full"; none: "none"; partial: "partial" }>;
        denied: z.ZodBoolean;
      }, z.core.$strip>;
      abortedCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{ name: z.ZodString; count: z.ZodInt }, z.core.$strip>>>;
      queuedCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{ name: z.ZodString; count: z.ZodInt }, z.core.$strip>>>;
    }, z.core.$strip>;
    text: z.ZodString;
    durationMs: z.ZodNumber;
    queuedMs: z.ZodOptional<z.ZodNumber>;
  }, z.core.$strip>;
}, z.core.$strip>, z.ZodObject<{
  version: z.ZodLiteral<1>;
  id: z.ZodString;
  type: z.ZodLiteral<"call">;
} & {
  call: z.ZodObject<{
    callId: z.ZodString;
    runId: z.ZodOptional<z.ZodString>;
    pluginId: z.ZodOptional<z.ZodString>;
    parentCallId: z.ZodOptional<z.ZodString>;
    by: z.ZodOptional<z.ZodLiteral<"person">>;
    allowedBy: z.ZodOptional<z.ZodEnum<{
      answer: "answer";
      "earlier-answer": "earlier-answer";
      policy: "policy";
    }>>;
    name: z.ZodString;
    args: z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>;
    startedAt: z.ZodNumber;
    state: z.ZodEnum<{
      aborted: "aborted";
      done: "done";
      failed: "failed";
      running: "running";
    }>;
    durationMs: z.ZodOptional<z.ZodNumber>;
    result: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
    text: z.ZodOptional<z.ZodString>;
    images: z.ZodOptional<z.ZodArray<z.ZodObject<{
      mimeType: z.ZodEnum<{
        "image/avif": "image/avif";
        "image/bmp": "image/bmp";
        "image/gif": "image/gif";
        "image/jpeg": "image/jpeg";
        "image/png": "image/png";
        "image/webp": "image/webp";
      }>;
      data: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>>;
    meta: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
    notices: z.ZodOptional<z.ZodArray<z.ZodString>>;
    allowedIn: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>;
}, z.core.$strip>, z.ZodObject<{
  version: z.ZodLiteral<1>;
  id: z.ZodString;
  type: z.ZodLiteral<"call-ended">;
} & {
  call: z.ZodObject<{
    callId: z.ZodString;
    state: z.ZodEnum<{
      aborted: "aborted";
      done: "done";
      failed: "failed";
      running: "running";
    }>;
    durationMs: z.ZodOptional<z.ZodNumber>;
    result: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
    text: z.ZodOptional<z.ZodString>;
    images: z.ZodOptional<z.ZodArray<z.ZodObject<{
      mimeType: z.ZodEnum<{
        "image/avif": "image/avif";
        "image/bmp": "image/bmp";
        "image/gif": "image/gif";
        "image/jpeg": "image/jpeg";
        "image/png": "image/png";
        "image/webp": "image/webp";
      }>;
      data: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>>;
    meta: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
    notices: z.ZodOptional<z.ZodArray<z.ZodString>>;
  }, z.core.$strip>;
}, z.core.$strip>, z.ZodObject<{
  version: z.ZodLiteral<1>;
  id: z.ZodString;
  type: z.ZodLiteral<"question">;
} & {
  at: z.ZodNumber;
  question: z.ZodDiscriminatedUnion<[z.ZodObject<{
    questionId: z.ZodString;
    callId: z.ZodString;
    runId: z.ZodOptional<z.ZodString>;
    kind: z.ZodLiteral<"tool">;
    toolName: z.ZodString;
    args: z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>;
    action: z.ZodOptional<z.ZodString>;
    canAllowAlways: z.ZodOptional<z.ZodLiteral<true>>;
    form: z.ZodOptional<z.ZodObject<{
      message: z.ZodString;
      requestedSchema: z.ZodRecord<z.ZodString, z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
    }, z.core.$strip>>;
  }, z.core.$strip>, z.ZodObject<{
    questionId: z.ZodString;
    callId: z.ZodString;
    runId: z.ZodOptional<z.ZodString>;
    kind: z.ZodLiteral<"wider-access">;
    reason: z.ZodString;
    access: z.ZodEnum<{
      "full-access": "full-access";
      "read-only": "read-only";
      "workspace-write": "workspace-write";
    }>;
    toolName: z.ZodOptional<z.ZodString>;
    title: z.ZodString;
    program: z.ZodString;
  }, z.core.$strip>, z.ZodObject<{
    questionId: z.ZodString;
    callId: z.ZodString;
    runId: z.ZodOptional<z.ZodString>;
    kind: z.ZodLiteral<"package">;
    pluginId: z.ZodString;
    packageId: z.ZodString;
    name: z.ZodString;
    purpose: z.ZodString;
    code: z.ZodObject<{
      host: z.ZodOptional<z.ZodString>;
      browser: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    version: z.ZodOptional<z.ZodInt>;
    replaces: z.ZodOptional<z.ZodObject<{
      packageId: z.ZodString;
      version: z.ZodInt;
      name: z.ZodString;
      code: z.ZodObject<{
        host: z.ZodOptional<z.ZodString>;
        browser: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>;
    }, z.core.$strip>>;
  }, z.core.$strip>], "kind">;
}, z.core.$strip>, z.ZodObject<{
  version: z.ZodLiteral<1>;
  id: z.ZodString;
  type: z.ZodLiteral<"answer">;
} & {
  at: z.ZodNumber;
  answer: z.ZodObject<{
    questionId: z.ZodString;
    answer: z.ZodEnum<{ allowed: "allowed"; declined: "declined"; withdrawn: "withdrawn" }>;
    where: z.ZodOptional<z.ZodString>;
    standing: z.ZodOptional<z.ZodEnum<{
      "allow-always": "allow-always";
      "allow-for-chat": "allow-for-chat";
      "allow-for-run": "allow-for-run";
    }>>;
    content: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>>;
    problem: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>;
}, z.core.$strip>, z.ZodObject<{
  version: z.ZodLiteral<1>;
  id: z.ZodString;
  type: z.ZodLiteral<"package">;
} & {
  status: z.ZodObject<{
    tools: z.ZodArray<z.ZodString>;
    handlers: z.ZodArray<z.ZodString>;
    waitingFor: z.ZodArray<z.ZodString>;
    hints: z.ZodOptional<z.ZodArray<z.ZodString>>;
    pluginId: z.ZodString;
    name: z.ZodString;
    purpose: z.ZodString;
    state: z.ZodEnum<{
      defined: "defined";
      failed: "failed";
      parked: "parked";
      running: "running";
      starting: "starting";
      stopped: "stopped";
      stopping: "stopping";
    }>;
    current: z.ZodOptional<z.ZodString>;
    startId: z.ZodOptional<z.ZodString>;
    packageIds: z.ZodArray<z.ZodString>;
  }, z.core.$strip>;
  started: z.ZodOptional<z.ZodObject<{
    packageId: z.ZodString;
    name: z.ZodString;
    purpose: z.ZodString;
    code: z.ZodObject<{
      host: z.ZodOptional<z.ZodString>;
      browser: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    definedAt: z.ZodNumber;
  }, z.core.$strip>>;
  error: z.ZodOptional<z.ZodString>;
}, z.core.$strip>], "type">;
export const historySummarySchema: z.ZodObject<{
  id: z.ZodString;
  kind: z.ZodEnum<{ call: "call"; package: "package"; run: "run" }>;
  title: z.ZodString;
  glimpse: z.ZodOptional<z.ZodString>;
  outcome: z.ZodEnum<{
    aborted: "aborted";
    done: "done";
    failed: "failed";
    interrupted: "interrupted";
    running: "running";
  }>;
  failure: z.ZodOptional<z.ZodObject<{
    kind: z.ZodOptional<z.ZodEnum<{
      abort: "abort";
      exception: "exception";
      "invalid-output": "invalid-output";
      "output-limit": "output-limit";
      protocol: "protocol";
      "sandbox-unavailable": "sandbox-unavailable";
      timeout: "timeout";
      "worker-exit": "worker-exit";
    }>>;
    message: z.ZodString;
  }, z.core.$strip>>;
  startedAt: z.ZodNumber;
  durationMs: z.ZodOptional<z.ZodNumber>;
  chatId: z.ZodString;
  label: z.ZodOptional<z.ZodString>;
  by: z.ZodOptional<z.ZodLiteral<"person">>;
  pluginId: z.ZodOptional<z.ZodString>;
  workspace: z.ZodString;
  mode: z.ZodEnum<{
    "full-access": "full-access";
    "read-only": "read-only";
    "workspace-write": "workspace-write";
  }>;
  pid: z.ZodInt;
  tools: z.ZodArray<z.ZodString>;
  callCount: z.ZodInt;
  failedCalls: z.ZodInt;
  allowed: z.ZodInt;
  declined: z.ZodInt;
  widerMode: z.ZodOptional<z.ZodEnum<{
    "full-access": "full-access";
    "read-only": "read-only";
    "workspace-write": "workspace-write";
  }>>;
}, z.core.$strip>;
export function readItem(store: HistoryStore, id: string): Promise<HistoryItem | undefined>;
export const recordedCallSchema: z.ZodObject<{
  callId: z.ZodString;
  runId: z.ZodOptional<z.ZodString>;
  pluginId: z.ZodOptional<z.ZodString>;
  parentCallId: z.ZodOptional<z.ZodString>;
  by: z.ZodOptional<z.ZodLiteral<"person">>;
  allowedBy: z.ZodOptional<z.ZodEnum<{
    answer: "answer";
    "earlier-answer": "earlier-answer";
    policy: "policy";
  }>>;
  name: z.ZodString;
  args: z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>;
  startedAt: z.ZodNumber;
  state: z.ZodEnum<{
    aborted: "aborted";
    done: "done";
    failed: "failed";
    running: "running";
  }>;
  durationMs: z.ZodOptional<z.ZodNumber>;
  result: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
  text: z.ZodOptional<z.ZodString>;
  images: z.ZodOptional<z.ZodArray<z.ZodObject<{
    mimeType: z.ZodEnum<{
      "image/avif": "image/avif";
      "image/bmp": "image/bmp";
      "image/gif": "image/gif";
      "image/jpeg": "image/jpeg";
      "image/png": "image/png";
      "image/webp": "image/webp";
    }>;
    data: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>>;
  meta: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
  notices: z.ZodOptional<z.ZodArray<z.ZodString>>;
  allowedIn: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;

// packages/loopback
export interface LoopbackOptions {
  readonly port?: number | undefined;
  readonly token?: string | undefined;
  readonly openPaths?: readonly string[];
  readonly webSockets?: Readonly<Record<string, TakeSocket>>;
  readonly catalog?: Catalog | undefined;
  handle(request: IncomingMessage, response: ServerResponse, url: URL): void | Promise<void>;
}
export interface LoopbackServer {
  readonly origin: string;
  readonly token: string;
  close(): Promise<void>;
}
export type TakeSocket = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
export function serveOnLoopback(options: LoopbackOptions): Promise<LoopbackServer>;

// packages/lossless-json
export type Encoded = { readonly text: string; readonly fault?: undefined } | Faulty;
export type Faulty = { readonly fault: JsonFault };
export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonFault { readonly path: string; readonly reason: string }
export type JsonObject = { [key: string]: Json };
export interface LosslessJson {
  checkJson(value: unknown): JsonFault | undefined;
  cloneJson(value: unknown): Json;
  encodeJson(value: unknown): string;
}
export type LosslessJsonFactory = (options: { catalog?: Catalog }) => LosslessJson | Promise<LosslessJson>;
export function checkJson(value: unknown): JsonFault | undefined;
export function cloneJson(value: unknown): Json;
export const conformance$lossless_json: readonly ConformanceCase<LosslessJsonFactory>[];
export function createLosslessJson({ catalog }?: { catalog?: Catalog }): LosslessJson;
export function encodeJson(value: unknown): string;
export function formatPath(segments: readonly (string | number)[]): string;
export function tryEncodeJson(value: unknown): Encoded;

// packages/mcp
export interface AuthOptions {
  readonly tokenFile: string;
  readonly secrets?: Secrets | undefined;
  readonly catalog?: Catalog | undefined;
}
export interface Gateway { readonly closed: Promise<void>; close(): Promise<void> }
export interface GatewayOptions {
  openChat(ask: Approve): Promise<Chat>;
  readonly servers?: readonly string[] | undefined;
  readonly maxResultCharacters?: number | undefined;
  readonly waitElsewhere?: boolean | undefined;
  readonly allowCommand?: ((toolName: string) => string) | undefined;
  readonly answerTimeoutMs?: number | undefined;
  readonly heartbeatMs?: number | undefined;
  readonly log?: ((line: string) => void) | undefined;
  readonly catalog?: Catalog | undefined;
}
export interface HttpGateway extends Gateway { readonly url: string }
export interface HttpOptions extends GatewayOptions {
  readonly port?: number | undefined;
  readonly token?: string | undefined;
  readonly maxSessions?: number | undefined;
  readonly sessionIdleMs?: number | undefined;
}
export interface LoginOptions extends AuthOptions {
  readonly open: (url: string) => void;
  readonly signal?: AbortSignal | undefined;
  readonly timeoutMs?: number | undefined;
}
export interface ServerReport {
  readonly name: string;
  readonly state: 'connecting' | 'connected' | 'needs-login' | 'lost' | 'failed' | 'unusable';
  readonly lastError?: { readonly message: string; readonly at: number } | undefined;
  readonly warning?: string | undefined;
  readonly tools: readonly {
    readonly name: string;
    readonly description: string;
    readonly policy: ToolPolicy;
    readonly because: 'read-only-hint' | 'no-hint' | 'resources' | 'filter';
  }[];
}
export interface ServerStatus {
  readonly name: string;
  readonly tools: number;
  readonly problem?: string;
}
export interface Servers {
  settled(): Promise<ServerStatus[]>;
  reports?(): ServerReport[];
  subscribe?(listener: () => void): () => void;
  reconnect?(name: string): void;
  close(): Promise<void>;
}
export interface ServersOptions {
  readonly unavailableServers?: readonly UnavailableServer[] | undefined;
  readonly tokenFile?: string | undefined;
  readonly secrets?: Secrets | undefined;
  readonly log?: ((line: string) => void) | undefined;
  readonly catalog?: Catalog | undefined;
  readonly handshakeMs?: number | undefined;
}
export interface StdioOptions extends GatewayOptions {
  readonly stdin?: Readable | undefined;
  readonly stdout?: Writable | undefined;
}
export function connectServers(oda: Oda, servers: Readonly<Record<string, ServerConfig>>, options?: ServersOptions): Servers;
export function login(name: string, server: HttpServerConfig, options: LoginOptions): Promise<void>;
export function serveHttp(options: HttpOptions): Promise<HttpGateway>;
export function serveStdio(options: StdioOptions): Promise<Gateway>;

// packages/models
export interface AdapterOptions { readonly catalog?: Catalog | undefined }
export type AnswerOptions = Omit<CallOptions, 'toolCallId'>;
export type Choice$models = {
  readonly message: {
    readonly tool_calls?: readonly (FunctionCall$models | { id: string })[] | null | undefined;
  };
  readonly finish_reason?: string | null;
};
export type Content$models = TextPart | {
  type: 'image_url';
  image_url: { url: string };
};
export type Content$models$ = { type: 'input_text'; text: string } | { type: 'input_image'; image_url: string };
export type FunctionCall$models = {
  id: string;
  function: { name: string; arguments: string };
};
export type FunctionCall$models$ = {
  type: 'function_call';
  call_id: string;
  name: string;
  arguments: string;
  status?: string;
};
export type Image = {
  type: 'image';
  source: { type: 'base64'; media_type: ImageType; data: string };
};
export type ImageType = 'image/png' | 'image/jpeg' | 'image/gif' | 'image/webp';
export type Message$models = { role: 'user'; content: ToolResult[] };
export type Message$models$ = { role: 'tool'; tool_call_id: string; content: string } | { role: 'user'; content: Content$models[] };
export interface ModelAdapter<ProviderTool, Reply, Message> {
  tools(): ProviderTool[];
  answer(reply: Reply, options?: AnswerOptions): Promise<Message[]>;
}
export type ObjectSchema = {
  type: 'object';
  properties: Record<string, unknown>;
  [keyword: string]: unknown;
};
export type Output = {
  type: 'function_call_output';
  call_id: string;
  output: string | Content$models$[];
};
export type Reply$models = {
  readonly content: readonly (ToolUse | { type: string })[];
  readonly stop_reason?: string | null;
};
export type Reply$models$ = { readonly choices: readonly Choice$models[] };
export type Reply$models$$ = {
  readonly output: readonly (FunctionCall$models$ | { type: string })[];
};
export type TextPart = { type: 'text'; text: string };
export type Tool$models = { name: string; description: string; input_schema: ObjectSchema };
export type Tool$models$ = {
  type: 'function';
  function: { name: string; description: string; parameters: ObjectSchema };
};
export type Tool$models$$ = {
  type: 'function';
  name: string;
  description: string;
  parameters: ObjectSchema;
  strict: false;
};
export type ToolResult = {
  type: 'tool_result';
  tool_use_id: string;
  is_error: boolean;
  content: (TextPart | Image)[];
};
export type ToolUse = { type: 'tool_use'; id: string; name: string; input: unknown };
export function forAnthropic(chat: Chat, options?: AdapterOptions): ModelAdapter<Tool$models, Reply$models, Message$models>;
export function forOpenAiChat(chat: Chat, options?: AdapterOptions): ModelAdapter<Tool$models$, Reply$models$, Message$models$>;
export function forOpenAiResponses(chat: Chat, options?: AdapterOptions): ModelAdapter<Tool$models$$, Reply$models$$, Output>;

// packages/openapi
export interface ApiReport {
  readonly name: string;
  readonly state: 'loading' | 'ready' | 'failed' | 'unusable';
  readonly problem?: { readonly message: string; readonly at: number } | undefined;
  readonly baseUrl?: string | undefined;
  readonly warnings: readonly string[];
  readonly tools: readonly {
    readonly name: string;
    readonly description: string;
    readonly policy: 'allow' | 'ask';
  }[];
}
export interface Apis {
  settled(): Promise<ApiReport[]>;
  reports(): ApiReport[];
  subscribe(listener: () => void): () => void;
  reconnect(name: string): void;
  close(): void;
}
export interface ApisOptions {
  readonly unavailableApis?: readonly UnavailableServer[] | undefined;
  readonly secrets?: Secrets | undefined;
  readonly log?: ((line: string) => void) | undefined;
  readonly catalog?: Catalog | undefined;
}
export function connectApis(oda: Oda, apis?: Readonly<Record<string, ApiConfig>>, options?: ApisOptions): Apis;

// packages/plugin-registry
export type GivenLimits = { readonly [Name in keyof RegistryLimits]?: number | undefined };
export type PluginRegistryFactory = (options: { sandboxHost: SandboxHost }) => PluginRegistry;
export interface PluginRegistryOptions {
  readonly sandboxHost: SandboxHost;
  readonly catalog?: Catalog | undefined;
  readonly json?: LosslessJson | undefined;
  readonly limits?: GivenLimits | undefined;
}
export interface RegistryLimits {
  readonly cleanupMs: number;
  readonly startGraceMs: number;
  readonly settleMs: number;
  readonly logLines: number;
  readonly errors: number;
  readonly textLength: number;
  readonly linesPerSecond: number;
}
export const conformance$plugin_registry: readonly ConformanceCase<PluginRegistryFactory>[];
export function createPluginRegistry(options: PluginRegistryOptions): PluginRegistry;

// packages/protocol
export interface Access {
  readonly mode: AccessMode;
  readonly workspace: string;
  readonly network: Network;
  readonly hidden?: readonly string[];
  readonly readOnly?: readonly string[];
  readonly writable?: readonly string[];
  readonly reads?: Reads;
  readonly readable?: readonly string[];
  readonly memoryMiB?: number;
  readonly processes?: number;
  readonly allowHosts?: readonly string[];
  readonly commandEnv?: readonly string[];
  readonly chatId?: string;
}
export type AccessMode = z.infer<typeof accessModeSchema>;
export type Answer = z.infer<typeof answerSchema>;
export type Approve = (question: Question & {
  readonly signal: AbortSignal;
  readonly fill?: (content: JsonObject) => void;
}) => Answer | Promise<Answer>;
export type BackendChoice = z.infer<typeof backendChoiceSchema>;
export interface BackendReport {
  readonly backend: string;
  readonly usable: boolean;
  readonly detail: string;
}
export type Binding = (args: Json, call: { readonly signal: AbortSignal; readonly flow?: CallFlow }) => unknown;
export interface BindingTable {
  paths(): readonly BindingPath[];
  find(path: BindingPath): TableEntry | undefined;
}
export interface Bindings { readonly [name: string]: Binding | Bindings }
export type CallCount = z.infer<typeof callCountSchema>;
export interface CallFlow {
  reserve(bytes: number): Promise<void>;
  encode(make: () => string): string | Promise<string>;
  waitsForPerson(answer: Promise<unknown>): void;
  readonly deadline?: number | undefined;
}
export interface CallOptions {
  readonly signal?: AbortSignal | undefined;
  readonly onEvent?: ((event: ChatEvent) => void) | undefined;
  readonly maxResultCharacters?: number | undefined;
  readonly toolCallId?: string | undefined;
}
export type CallRecord = z.infer<typeof callRecordSchema>;
export interface CallResult {
  readonly isError: boolean;
  readonly text: string;
  readonly content: ContentBlock[];
  readonly value: Json;
  readonly code?: string;
}
export interface Chat {
  readonly id: string;
  readonly mode: AccessMode;
  readonly toolMode: ToolMode;
  readonly maxResultCharacters?: number | undefined;
  tools(): OfferedTool[];
  toolsArrived(): Promise<void>;
  call(name: string, args?: unknown, options?: CallOptions): Promise<CallResult>;
  callHandler(pluginId: string, method: string, args?: Json): Promise<Json>;
  subscribe(listener: (event: ChatEvent) => void): () => void;
  readonly controls: ChatControls;
  close(): Promise<void>;
}
export interface ChatControls {
  history(): { runs: RunRecord[]; calls: CallRecord[] };
  questions(): Question[];
  answer(questionId: string, answer: Answer, where?: string): boolean;
  fill?(questionId: string, content: JsonObject, where?: string): boolean;
  stopRun(runId: string): boolean;
  tools(): OfferedTool[];
  annotations?(name: string): ToolAnnotations | undefined;
  declare(names: readonly string[]): string;
  readonly check?: ((program: string, signal?: AbortSignal) => Promise<ProgramCheck>) | undefined;
  readonly packages: Omit<Packages, 'close'>;
  readonly routesOrigin?: ((pluginId: string) => string | undefined) | undefined;
  readonly historyKey?: string | undefined;
  readonly jobs?: JobControls | undefined;
  call(name: string, args?: unknown, options?: CallOptions): Promise<CallResult>;
}
export type ChatEvent = z.infer<typeof chatEventSchema>;
export interface ChatInside {
  readonly id: string;
  readonly access: Access;
  readonly barsFullAccess?: boolean | undefined;
  readonly policy: PolicyRules;
  tools(): readonly ListedTool[];
  deniedTools?(): readonly ListedTool[];
  describeTools(): OfferedTool[];
  expectedNamespaces(): string[];
  toolsArrived(text?: string): Promise<void>;
  findTool(name: string): ListedTool | undefined;
  addTool(tool: Tool$types): () => void;
  callTool?(name: string, args: Json, call: PackageCall): Promise<Json>;
  onToolsChanged?(listener: () => void): () => void;
  onPackageEvent?(listener: (event: PackageEvent) => void): () => void;
  ask(question: QuestionDraft, call: ToolContext, withdrawn?: AbortSignal): Promise<void>;
  beginRun(run: Pick<RunStart, 'title' | 'program' | 'mode' | 'reason'>, call: ToolContext): LiveRun;
  findRun(runId: string): RunRecord | undefined;
  findOutput?(callId: string): KeptOutput | undefined;
  emit(event: PackageEvent | Extract<ChatEvent, { type: 'job-changed' }>): void;
}
export interface CheckRequest {
  readonly program: string;
  readonly tools: readonly CheckedTool[];
  readonly denied?: readonly Pick<DeclaredTool, 'path' | 'plainPath'>[] | undefined;
  readonly changing?: readonly string[] | undefined;
  readonly adder?: { readonly path: BindingPath; readonly replaces: readonly string[] } | undefined;
  readonly failure?: { readonly kind: string; readonly message: string } | undefined;
  readonly called?: readonly string[] | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly owner?: string | undefined;
}
export interface CheckedTool extends Omit<DeclaredTool, 'description' | 'instructions'> { checkArguments?(args: unknown): Checked | Promise<Checked> }
export interface Choice$protocol { readonly value: string; readonly label: string }
export interface CodeRunner {
  readonly enforces?: readonly Restriction[] | undefined;
  run(request: RunRequest): Promise<RunOutcome>;
  warm?(access: Access): void;
  release?(chatId: string): Promise<void>;
  close(): Promise<void>;
}
export interface Command {
  readonly argv: readonly [string, ...string[]];
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly toolchain?: boolean;
  readonly stdin?: 'ignore' | 'pipe';
  readonly channel?: boolean;
  readonly helpers?: number;
  readonly standby?: boolean;
}
export interface CompletedCall {
  readonly tool: ListedTool;
  readonly isRaw: boolean;
  readonly runId: string | undefined;
  readonly callId: string;
  readonly value: Json;
  readonly json: string | undefined;
}
export interface ConfinedProcess {
  readonly pid: number | undefined;
  readonly stdin: Writable | undefined;
  readonly stdout: Readable;
  readonly stderr: Readable;
  readonly channel: Duplex | undefined;
  readonly exited: Promise<ProcessExit>;
  terminate(): void;
  end(): Promise<void>;
  isAlone?(): Promise<boolean>;
  keepHostAlive(keep: boolean): void;
}
export interface Confinement {
  readonly enforces?: readonly Restriction[] | undefined;
  prepare(access: Access): Promise<Sandbox>;
  survey(workspace?: string, writable?: readonly string[]): Promise<BackendReport[]>;
  release?(chatId: string): Promise<void>;
  takeRefusedHosts?(chatId: string): RefusedHost[];
}
export interface Denied {
  readonly paths: readonly string[];
  readonly sockets: readonly DeniedSocket[];
}
export interface DeniedSocket {
  readonly fault: 'outside' | 'refused' | 'listen' | 'unix';
  readonly port?: number | undefined;
}
export type EndedRunRecord = RunRecord & { end: NonNullable<RunRecord['end']> };
export type Enforcement = z.infer<typeof enforcementSchema>;
export type FailureKind = z.infer<typeof failureKindSchema>;
export type Finding = z.infer<typeof findingSchema>;
export interface FormField {
  readonly name: string;
  readonly label: string;
  readonly description: string | undefined;
  readonly required: boolean;
  readonly type: 'string' | 'number' | 'integer' | 'boolean' | 'array';
  readonly choices: readonly Choice$protocol[];
  readonly preset: Json | undefined;
}
export interface JobControls {
  list(): JobStatus[];
  output(jobId: string): { stdout: string; stderr: string };
  stop(jobId: string): Promise<void>;
}
export type JobStatus = z.infer<typeof jobStatusSchema>;
export interface KeptOutput { readonly title: string; readonly text: string }
export type Limits = z.input<typeof limitsSchema>;
export interface ListedTool extends DeclaredTool, Pick<CheckedTool, 'checkArguments'> {
  readonly name: string;
  readonly title?: string | undefined;
  readonly tool?: Tool$types;
  readonly ruled?: ToolPolicy | undefined;
  instructionsUpTo?(length: number): string;
}
export interface LiveRun {
  readonly runId: string;
  readonly signal: AbortSignal;
  readonly table: BindingTable;
  endCalls(): {
    completed: CallCount[];
    failed: CallCount[];
    cutShort?: CallCount[];
    unapproved?: CallCount[];
    unanswered?: CallCount[];
  };
  noticeLines?(): string[];
  recorded?(): Promise<void> | undefined;
  setQueued?(isQueued: boolean): void;
  end(outcome: RunOutcome, text: string, unshown?: number): EndedRunRecord;
}
export type LogLine = z.infer<typeof logLineSchema>;
export type Network = z.infer<typeof networkSchema>;
export interface OdaChat extends Chat {
  tools(): (OfferedTool & {
    readonly inputSchema: { readonly type: 'object'; readonly required?: string[] };
  })[];
}
export type PackageManifest = z.infer<typeof packageManifestSchema>;
export type PolicyRules = Readonly<z.infer<typeof policyRulesSchema>>;
export interface ProcessExit {
  readonly exitCode: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly error?: Error;
  readonly passed?: { readonly name: 'memoryMiB' | 'processes'; readonly value: number };
}
export type ProgramCheck = z.infer<typeof programCheckSchema>;
export interface ProgramTool<Args = unknown> {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: ToolSchema;
  run(args: Args, call: ToolContext): Promise<CallResult>;
}
export type Question = z.infer<typeof questionSchema>;
export type QuestionDraft<Q = Question> = Q extends Question ? Omit<Q, keyof typeof origin> : never;
export type Reads = z.infer<typeof readsSchema>;
export type Redact = (text: string) => string;
export interface RefusedHost { readonly host: string; readonly address?: string }
export type Restriction = 'reads' | 'memoryMiB' | 'processes';
export type RunFailure = z.infer<typeof runFailureSchema>;
export type RunLimits = z.output<typeof runLimitsSchema>;
export type RunLimitsInput = z.input<typeof runLimitsSchema>;
export type RunOutcome = z.infer<typeof runOutcomeSchema>;
export type RunRecord = z.infer<typeof runRecordSchema>;
export interface RunRequest extends Partial<Access> {
  readonly program: string;
  readonly bindings?: Readonly<Record<string, Bindings>>;
  readonly tables?: Readonly<Record<string, BindingTable>>;
  readonly timeoutMs?: number | null;
  readonly signal?: AbortSignal;
  readonly owner?: string | undefined;
  readonly onQueued?: (isQueued: boolean) => void;
  readonly onValueText?: (json: string) => void;
  readonly onDenied?: (denied: Denied) => void;
  readonly onUnreturned?: (last: { readonly line: number; readonly isToolCall: boolean }) => void;
}
export type RunStart = z.infer<typeof runStartSchema>;
export interface Sandbox {
  readonly backend: string;
  readonly enforcement: Enforcement;
  readonly gaps: readonly string[];
  readonly offers?: SandboxOffers | undefined;
  start(command: Command): ConfinedProcess;
}
export type SandboxFacts = z.infer<typeof sandboxFactsSchema>;
export interface SandboxOffers {
  readonly loopback: boolean;
  readonly unixSockets: boolean;
  readonly allowHosts: boolean;
}
export type Settlement = z.infer<typeof settlementSchema>;
export type StandingAnswer = z.infer<typeof standingAnswerSchema>;
export interface TableEntry {
  readonly name: string;
  readonly call: Binding;
  callEncoded?(...call: Parameters<Binding>): Promise<string>;
  isOptional?(argument: string): boolean;
  isOptionalAt?(path: readonly (string | number)[]): boolean;
}
export type ToolMode = z.infer<typeof toolModeSchema>;
export type TypeCheck = z.infer<typeof typeCheckSchema>;
export interface TypeChecker {
  check(request: CheckRequest): Promise<ProgramCheck>;
  close(): Promise<void>;
}
export const accessModeSchema: z.ZodEnum<{
  "full-access": "full-access";
  "read-only": "read-only";
  "workspace-write": "workspace-write";
}>;
export const answerSchema: z.ZodUnion<readonly [z.ZodBoolean, ...z.ZodLiteral<"allow-always" | "allow-for-chat" | "allow-for-run">[]]>;
export const backendChoiceSchema: z.ZodEnum<{
  auto: "auto";
  bubblewrap: "bubblewrap";
  landlock: "landlock";
  seatbelt: "seatbelt";
}>;
export const callCountSchema: z.ZodObject<{ name: z.ZodString; count: z.ZodInt }, z.core.$strip>;
export function callExpression(path: readonly string[]): string;
export const callRecordSchema: z.ZodObject<{
  callId: z.ZodString;
  runId: z.ZodOptional<z.ZodString>;
  pluginId: z.ZodOptional<z.ZodString>;
  parentCallId: z.ZodOptional<z.ZodString>;
  by: z.ZodOptional<z.ZodLiteral<"person">>;
  allowedBy: z.ZodOptional<z.ZodEnum<{
    answer: "answer";
    "earlier-answer": "earlier-answer";
    policy: "policy";
  }>>;
  name: z.ZodString;
  args: z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>;
  startedAt: z.ZodNumber;
  state: z.ZodEnum<{
    aborted: "aborted";
    done: "done";
    failed: "failed";
    running: "running";
  }>;
  durationMs: z.ZodOptional<z.ZodNumber>;
  result: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
  text: z.ZodOptional<z.ZodString>;
  images: z.ZodOptional<z.ZodArray<z.ZodObject<{
    mimeType: z.ZodEnum<{
      "image/avif": "image/avif";
      "image/bmp": "image/bmp";
      "image/gif": "image/gif";
      "image/jpeg": "image/jpeg";
      "image/png": "image/png";
      "image/webp": "image/webp";
    }>;
    data: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>>;
  meta: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
  notices: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>;
export const chatEventSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
  runId: z.ZodString;
  callId: z.ZodString;
  by: z.ZodOptional<z.ZodLiteral<"person">>;
  title: z.ZodString;
  program: z.ZodString;
  mode: z.ZodEnum<{
    "full-access": "full-access";
    "read-only": "read-only";
    "workspace-write": "workspace-write";
  }>;
  reason: z.ZodOptional<z.ZodString>;
  startedAt: z.ZodNumber;
  type: z.ZodLiteral<"run-started">;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"run-queue-changed">;
  runId: z.ZodString;
  queued: z.ZodBoolean;
}, z.core.$strip>, z.ZodObject<{
  outcome: z.ZodObject<{
    value: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
    failure: z.ZodOptional<z.ZodObject<{
      kind: z.ZodEnum<{
        abort: "abort";
        exception: "exception";
        "invalid-output": "invalid-output";
        "output-limit": "output-limit";
        protocol: "protocol";
        "sandbox-unavailable": "sandbox-unavailable";
        timeout: "timeout";
        "worker-exit": "worker-exit";
      }>;
      message: z.ZodString;
    }, z.core.$strip>>;
    logs: z.ZodArray<z.ZodObject<{
      level: z.ZodEnum<{
        debug: "debug";
        error: "error";
        info: "info";
        log: "log";
        warn: "warn";
      }>;
      text: z.ZodString;
    }, z.core.$strip>>;
    sandbox: z.ZodObject<{
      mode: z.ZodEnum<{
        "full-access": "full-access";
        "read-only": "read-only";
        "workspace-write": "workspace-write";
      }>;
      backend: z.ZodString;
      enforcement: z.ZodEnum<{ full: "full"; none: "none"; partial: "partial" }>;
      denied: z.ZodBoolean;
    }, z.core.$strip>;
    abortedCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{ name: z.ZodString; count: z.ZodInt }, z.core.$strip>>>;
    queuedCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{ name: z.ZodString; count: z.ZodInt }, z.core.$strip>>>;
  }, z.core.$strip>;
  text: z.ZodString;
  durationMs: z.ZodNumber;
  queuedMs: z.ZodOptional<z.ZodNumber>;
  type: z.ZodLiteral<"run-ended">;
  runId: z.ZodString;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"call-started">;
  call: z.ZodObject<{
    callId: z.ZodString;
    runId: z.ZodOptional<z.ZodString>;
    pluginId: z.ZodOptional<z.ZodString>;
    parentCallId: z.ZodOptional<z.ZodString>;
    by: z.ZodOptional<z.ZodLiteral<"person">>;
    allowedBy: z.ZodOptional<z.ZodEnum<{
      answer: "answer";
      "earlier-answer": "earlier-answer";
      policy: "policy";
    }>>;
    name: z.ZodString;
    args: z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>;
    startedAt: z.ZodNumber;
    state: z.ZodEnum<{
      aborted: "aborted";
      done: "done";
      failed: "failed";
      running: "running";
    }>;
    durationMs: z.ZodOptional<z.ZodNumber>;
    result: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
    text: z.ZodOptional<z.ZodString>;
    images: z.ZodOptional<z.ZodArray<z.ZodObject<{
      mimeType: z.ZodEnum<{
        "image/avif": "image/avif";
        "image/bmp": "image/bmp";
        "image/gif": "image/gif";
        "image/jpeg": "image/jpeg";
        "image/png": "image/png";
        "image/webp": "image/webp";
      }>;
      data: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>>;
    meta: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
    notices: z.ZodOptional<z.ZodArray<z.ZodString>>;
  }, z.core.$strip>;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"call-ended">;
  call: z.ZodObject<{
    callId: z.ZodString;
    runId: z.ZodOptional<z.ZodString>;
    pluginId: z.ZodOptional<z.ZodString>;
    parentCallId: z.ZodOptional<z.ZodString>;
    by: z.ZodOptional<z.ZodLiteral<"person">>;
    allowedBy: z.ZodOptional<z.ZodEnum<{
      answer: "answer";
      "earlier-answer": "earlier-answer";
      policy: "policy";
    }>>;
    name: z.ZodString;
    args: z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>;
    startedAt: z.ZodNumber;
    state: z.ZodEnum<{
      aborted: "aborted";
      done: "done";
      failed: "failed";
      running: "running";
    }>;
    durationMs: z.ZodOptional<z.ZodNumber>;
    result: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
    text: z.ZodOptional<z.ZodString>;
    images: z.ZodOptional<z.ZodArray<z.ZodObject<{
      mimeType: z.ZodEnum<{
        "image/avif": "image/avif";
        "image/bmp": "image/bmp";
        "image/gif": "image/gif";
        "image/jpeg": "image/jpeg";
        "image/png": "image/png";
        "image/webp": "image/webp";
      }>;
      data: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>>;
    meta: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
    notices: z.ZodOptional<z.ZodArray<z.ZodString>>;
  }, z.core.$strip>;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"question-asked">;
  question: z.ZodDiscriminatedUnion<[z.ZodObject<{
    questionId: z.ZodString;
    callId: z.ZodString;
    runId: z.ZodOptional<z.ZodString>;
    kind: z.ZodLiteral<"tool">;
    toolName: z.ZodString;
    args: z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>;
    action: z.ZodOptional<z.ZodString>;
    canAllowAlways: z.ZodOptional<z.ZodLiteral<true>>;
    form: z.ZodOptional<z.ZodObject<{
      message: z.ZodString;
      requestedSchema: z.ZodRecord<z.ZodString, z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
    }, z.core.$strip>>;
  }, z.core.$strip>, z.ZodObject<{
    questionId: z.ZodString;
    callId: z.ZodString;
    runId: z.ZodOptional<z.ZodString>;
    kind: z.ZodLiteral<"wider-access">;
    reason: z.ZodString;
    access: z.ZodEnum<{
      "full-access": "full-access";
      "read-only": "read-only";
      "workspace-write": "workspace-write";
    }>;
    toolName: z.ZodOptional<z.ZodString>;
    title: z.ZodString;
    program: z.ZodString;
  }, z.core.$strip>, z.ZodObject<{
    questionId: z.ZodString;
    callId: z.ZodString;
    runId: z.ZodOptional<z.ZodString>;
    kind: z.ZodLiteral<"package">;
    pluginId: z.ZodString;
    packageId: z.ZodString;
    name: z.ZodString;
    purpose: z.ZodString;
    code: z.ZodObject<{
      host: z.ZodOptional<z.ZodString>;
      browser: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    version: z.ZodOptional<z.ZodInt>;
    replaces: z.ZodOptional<z.ZodObject<{
      packageId: z.ZodString;
      version: z.ZodInt;
      name: z.ZodString;
      code: z.ZodObject<{
        host: z.ZodOptional<z.ZodString>;
        browser: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>;
    }, z.core.$strip>>;
  }, z.core.$strip>], "kind">;
}, z.core.$strip>, z.ZodObject<{
  questionId: z.ZodString;
  answer: z.ZodEnum<{ allowed: "allowed"; declined: "declined"; withdrawn: "withdrawn" }>;
  where: z.ZodOptional<z.ZodString>;
  standing: z.ZodOptional<z.ZodEnum<{
    "allow-always": "allow-always";
    "allow-for-chat": "allow-for-chat";
    "allow-for-run": "allow-for-run";
  }>>;
  content: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>>;
  problem: z.ZodOptional<z.ZodString>;
  type: z.ZodLiteral<"question-settled">;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"job-changed">;
  job: z.ZodObject<{
    jobId: z.ZodString;
    command: z.ZodString;
    mode: z.ZodEnum<{
      "full-access": "full-access";
      "read-only": "read-only";
      "workspace-write": "workspace-write";
    }>;
    state: z.ZodEnum<{
      exited: "exited";
      running: "running";
      stopped: "stopped";
      "timed-out": "timed-out";
    }>;
    exitCode: z.ZodOptional<z.ZodInt>;
    startedAt: z.ZodNumber;
    durationMs: z.ZodOptional<z.ZodNumber>;
  }, z.core.$strip>;
}, z.core.$strip>, z.ZodObject<{ type: z.ZodLiteral<"tools-changed"> }, z.core.$strip>, z.ZodObject<{ type: z.ZodLiteral<"chat-closed"> }, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"package-changed">;
  status: z.ZodObject<{
    tools: z.ZodArray<z.ZodString>;
    handlers: z.ZodArray<z.ZodString>;
    waitingFor: z.ZodArray<z.ZodString>;
    hints: z.ZodOptional<z.ZodArray<z.ZodString>>;
    pluginId: z.ZodString;
    name: z.ZodString;
    purpose: z.ZodString;
    state: z.ZodEnum<{
      defined: "defined";
      failed: "failed";
      parked: "parked";
      running: "running";
      starting: "starting";
      stopped: "stopped";
      stopping: "stopping";
    }>;
    current: z.ZodOptional<z.ZodString>;
    startId: z.ZodOptional<z.ZodString>;
    packageIds: z.ZodArray<z.ZodString>;
  }, z.core.$strip>;
}, z.core.$strip>, z.ZodObject<{ type: z.ZodLiteral<"package-removed">; pluginId: z.ZodString }, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"package-logged">;
  pluginId: z.ZodString;
  line: z.ZodObject<{
    level: z.ZodEnum<{
      debug: "debug";
      error: "error";
      info: "info";
      log: "log";
      warn: "warn";
    }>;
    text: z.ZodString;
    packageId: z.ZodString;
    at: z.ZodNumber;
  }, z.core.$strip>;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"package-errored">;
  pluginId: z.ZodString;
  error: z.ZodObject<{
    packageId: z.ZodString;
    at: z.ZodNumber;
    half: z.ZodEnum<{ browser: "browser"; host: "host" }>;
    message: z.ZodString;
    stack: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>;
}, z.core.$strip>], "type">;
export const contentBlockSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{ type: z.ZodLiteral<"text">; text: z.ZodString }, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"image">;
  data: z.ZodString;
  mimeType: z.ZodString;
}, z.core.$strip>], "type">;
export const enforcementSchema: z.ZodEnum<{ full: "full"; none: "none"; partial: "partial" }>;
export const failureKindSchema: z.ZodEnum<{
  abort: "abort";
  exception: "exception";
  "invalid-output": "invalid-output";
  "output-limit": "output-limit";
  protocol: "protocol";
  "sandbox-unavailable": "sandbox-unavailable";
  timeout: "timeout";
  "worker-exit": "worker-exit";
}>;
export const findingSchema: z.ZodObject<{
  line: z.ZodInt;
  column: z.ZodInt;
  end: z.ZodObject<{ line: z.ZodInt; column: z.ZodInt }, z.core.$strip>;
  kind: z.ZodEnum<{
    argument: "argument";
    await: "await";
    result: "result";
    syntax: "syntax";
    tool: "tool";
  }>;
  message: z.ZodString;
  certain: z.ZodBoolean;
}, z.core.$strip>;
export function formFields(requestedSchema: JsonObject): FormField[];
export const jobStatusSchema: z.ZodObject<{
  jobId: z.ZodString;
  command: z.ZodString;
  mode: z.ZodEnum<{
    "full-access": "full-access";
    "read-only": "read-only";
    "workspace-write": "workspace-write";
  }>;
  state: z.ZodEnum<{
    exited: "exited";
    running: "running";
    stopped: "stopped";
    "timed-out": "timed-out";
  }>;
  exitCode: z.ZodOptional<z.ZodInt>;
  startedAt: z.ZodNumber;
  durationMs: z.ZodOptional<z.ZodNumber>;
}, z.core.$strip>;
export const jsonValueSchema: z.ZodType<Json>;
export const limitsSchema: z.ZodObject<{
  timeoutMs: z.ZodDefault<z.ZodNumber>;
  maxTimeoutMs: z.ZodDefault<z.ZodNumber>;
  outputBytes: z.ZodDefault<z.ZodInt>;
  heapMiB: z.ZodDefault<z.ZodInt>;
  memoryMiB: z.ZodOptional<z.ZodInt>;
  processes: z.ZodOptional<z.ZodInt>;
  concurrentRuns: z.ZodDefault<z.ZodInt>;
  reserveRuns: z.ZodOptional<z.ZodInt>;
  queuedRuns: z.ZodDefault<z.ZodInt>;
  concurrentCalls: z.ZodDefault<z.ZodInt>;
  spares: z.ZodDefault<z.ZodInt>;
  syncMs: z.ZodDefault<z.ZodInt>;
  halvesMiB: z.ZodDefault<z.ZodInt>;
}, z.core.$strict>;
export const logLineSchema: z.ZodObject<{
  level: z.ZodEnum<{
    debug: "debug";
    error: "error";
    info: "info";
    log: "log";
    warn: "warn";
  }>;
  text: z.ZodString;
}, z.core.$strip>;
export const networkSchema: z.ZodEnum<{ allow: "allow"; deny: "deny" }>;
export const origin: {
  questionId: z.ZodString;
  callId: z.ZodString;
  runId: z.ZodOptional<z.ZodString>;
};
export const packageCodeSchema: z.ZodObject<{
  host: z.ZodOptional<z.ZodString>;
  browser: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export const packageIdsSchema: z.ZodObject<{ pluginId: z.ZodString; packageId: z.ZodString }, z.core.$strip>;
export const packageManifestSchema: z.ZodObject<{
  formatVersion: z.ZodLiteral<1>;
  name: z.ZodString;
  purpose: z.ZodString;
  idPrefix: z.ZodString;
}, z.core.$strict>;
export const packageVersionSchema: z.ZodObject<{
  packageId: z.ZodString;
  name: z.ZodString;
  purpose: z.ZodString;
  code: z.ZodObject<{
    host: z.ZodOptional<z.ZodString>;
    browser: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>;
  definedAt: z.ZodNumber;
}, z.core.$strip>;
export const plainNameSchema: z.ZodString;
export const pluginDetailsSchema: z.ZodObject<{
  tools: z.ZodArray<z.ZodString>;
  handlers: z.ZodArray<z.ZodString>;
  waitingFor: z.ZodArray<z.ZodString>;
  hints: z.ZodOptional<z.ZodArray<z.ZodString>>;
  pluginId: z.ZodString;
  name: z.ZodString;
  purpose: z.ZodString;
  state: z.ZodEnum<{
    defined: "defined";
    failed: "failed";
    parked: "parked";
    running: "running";
    starting: "starting";
    stopped: "stopped";
    stopping: "stopping";
  }>;
  current: z.ZodOptional<z.ZodString>;
  startId: z.ZodOptional<z.ZodString>;
  packageIds: z.ZodArray<z.ZodString>;
  versions: z.ZodArray<z.ZodObject<{
    packageId: z.ZodString;
    name: z.ZodString;
    purpose: z.ZodString;
    code: z.ZodObject<{
      host: z.ZodOptional<z.ZodString>;
      browser: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    definedAt: z.ZodNumber;
  }, z.core.$strip>>;
  errors: z.ZodArray<z.ZodObject<{
    packageId: z.ZodString;
    at: z.ZodNumber;
    half: z.ZodEnum<{ browser: "browser"; host: "host" }>;
    message: z.ZodString;
    stack: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  log: z.ZodArray<z.ZodObject<{
    level: z.ZodEnum<{
      debug: "debug";
      error: "error";
      info: "info";
      log: "log";
      warn: "warn";
    }>;
    text: z.ZodString;
    packageId: z.ZodString;
    at: z.ZodNumber;
  }, z.core.$strip>>;
}, z.core.$strip>;
export const pluginStatusSchema: z.ZodObject<{
  tools: z.ZodArray<z.ZodString>;
  handlers: z.ZodArray<z.ZodString>;
  waitingFor: z.ZodArray<z.ZodString>;
  hints: z.ZodOptional<z.ZodArray<z.ZodString>>;
  pluginId: z.ZodString;
  name: z.ZodString;
  purpose: z.ZodString;
  state: z.ZodEnum<{
    defined: "defined";
    failed: "failed";
    parked: "parked";
    running: "running";
    starting: "starting";
    stopped: "stopped";
    stopping: "stopping";
  }>;
  current: z.ZodOptional<z.ZodString>;
  startId: z.ZodOptional<z.ZodString>;
  packageIds: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
export const policyRulesSchema: z.ZodRecord<z.ZodString, z.ZodEnum<{ allow: "allow"; ask: "ask"; deny: "deny" }>>;
export const programCheckSchema: z.ZodObject<{
  findings: z.ZodArray<z.ZodObject<{
    line: z.ZodInt;
    column: z.ZodInt;
    end: z.ZodObject<{ line: z.ZodInt; column: z.ZodInt }, z.core.$strip>;
    kind: z.ZodEnum<{
      argument: "argument";
      await: "await";
      result: "result";
      syntax: "syntax";
      tool: "tool";
    }>;
    message: z.ZodString;
    certain: z.ZodBoolean;
  }, z.core.$strip>>;
  incomplete: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export function providerNames(names: readonly string[]): Map<string, string>;
export const questionSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
  questionId: z.ZodString;
  callId: z.ZodString;
  runId: z.ZodOptional<z.ZodString>;
  kind: z.ZodLiteral<"tool">;
  toolName: z.ZodString;
  args: z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>;
  action: z.ZodOptional<z.ZodString>;
  canAllowAlways: z.ZodOptional<z.ZodLiteral<true>>;
  form: z.ZodOptional<z.ZodObject<{
    message: z.ZodString;
    requestedSchema: z.ZodRecord<z.ZodString, z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
  }, z.core.$strip>>;
}, z.core.$strip>, z.ZodObject<{
  questionId: z.ZodString;
  callId: z.ZodString;
  runId: z.ZodOptional<z.ZodString>;
  kind: z.ZodLiteral<"wider-access">;
  reason: z.ZodString;
  access: z.ZodEnum<{
    "full-access": "full-access";
    "read-only": "read-only";
    "workspace-write": "workspace-write";
  }>;
  toolName: z.ZodOptional<z.ZodString>;
  title: z.ZodString;
  program: z.ZodString;
}, z.core.$strip>, z.ZodObject<{
  questionId: z.ZodString;
  callId: z.ZodString;
  runId: z.ZodOptional<z.ZodString>;
  kind: z.ZodLiteral<"package">;
  pluginId: z.ZodString;
  packageId: z.ZodString;
  name: z.ZodString;
  purpose: z.ZodString;
  code: z.ZodObject<{
    host: z.ZodOptional<z.ZodString>;
    browser: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>;
  version: z.ZodOptional<z.ZodInt>;
  replaces: z.ZodOptional<z.ZodObject<{
    packageId: z.ZodString;
    version: z.ZodInt;
    name: z.ZodString;
    code: z.ZodObject<{
      host: z.ZodOptional<z.ZodString>;
      browser: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
  }, z.core.$strip>>;
}, z.core.$strip>], "kind">;
export const readsSchema: z.ZodEnum<{ all: "all"; workspace: "workspace" }>;
export const runFailureSchema: z.ZodObject<{
  kind: z.ZodEnum<{
    abort: "abort";
    exception: "exception";
    "invalid-output": "invalid-output";
    "output-limit": "output-limit";
    protocol: "protocol";
    "sandbox-unavailable": "sandbox-unavailable";
    timeout: "timeout";
    "worker-exit": "worker-exit";
  }>;
  message: z.ZodString;
}, z.core.$strip>;
export const runLimitsSchema: z.ZodObject<{
  timeoutMs: z.ZodDefault<z.ZodNumber>;
  maxTimeoutMs: z.ZodDefault<z.ZodNumber>;
  outputBytes: z.ZodDefault<z.ZodInt>;
  heapMiB: z.ZodDefault<z.ZodInt>;
  memoryMiB: z.ZodOptional<z.ZodInt>;
  processes: z.ZodOptional<z.ZodInt>;
  concurrentRuns: z.ZodDefault<z.ZodInt>;
  reserveRuns: z.ZodOptional<z.ZodInt>;
  queuedRuns: z.ZodDefault<z.ZodInt>;
  concurrentCalls: z.ZodDefault<z.ZodInt>;
  spares: z.ZodDefault<z.ZodInt>;
}, z.core.$strict>;
export const runOutcomeSchema: z.ZodObject<{
  value: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
  failure: z.ZodOptional<z.ZodObject<{
    kind: z.ZodEnum<{
      abort: "abort";
      exception: "exception";
      "invalid-output": "invalid-output";
      "output-limit": "output-limit";
      protocol: "protocol";
      "sandbox-unavailable": "sandbox-unavailable";
      timeout: "timeout";
      "worker-exit": "worker-exit";
    }>;
    message: z.ZodString;
  }, z.core.$strip>>;
  logs: z.ZodArray<z.ZodObject<{
    level: z.ZodEnum<{
      debug: "debug";
      error: "error";
      info: "info";
      log: "log";
      warn: "warn";
    }>;
    text: z.ZodString;
  }, z.core.$strip>>;
  sandbox: z.ZodObject<{
    mode: z.ZodEnum<{
      "full-access": "full-access";
      "read-only": "read-only";
      "workspace-write": "workspace-write";
    }>;
    backend: z.ZodString;
    enforcement: z.ZodEnum<{ full: "full"; none: "none"; partial: "partial" }>;
    denied: z.ZodBoolean;
  }, z.core.$strip>;
  abortedCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{ name: z.ZodString; count: z.ZodInt }, z.core.$strip>>>;
  queuedCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{ name: z.ZodString; count: z.ZodInt }, z.core.$strip>>>;
}, z.core.$strip>;
export const runRecordSchema: z.ZodObject<{
  runId: z.ZodString;
  callId: z.ZodString;
  by: z.ZodOptional<z.ZodLiteral<"person">>;
  title: z.ZodString;
  program: z.ZodString;
  mode: z.ZodEnum<{
    "full-access": "full-access";
    "read-only": "read-only";
    "workspace-write": "workspace-write";
  }>;
  reason: z.ZodOptional<z.ZodString>;
  startedAt: z.ZodNumber;
  calls: z.ZodArray<z.ZodObject<{
    callId: z.ZodString;
    runId: z.ZodOptional<z.ZodString>;
    pluginId: z.ZodOptional<z.ZodString>;
    parentCallId: z.ZodOptional<z.ZodString>;
    by: z.ZodOptional<z.ZodLiteral<"person">>;
    allowedBy: z.ZodOptional<z.ZodEnum<{
      answer: "answer";
      "earlier-answer": "earlier-answer";
      policy: "policy";
    }>>;
    name: z.ZodString;
    args: z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>;
    startedAt: z.ZodNumber;
    state: z.ZodEnum<{
      aborted: "aborted";
      done: "done";
      failed: "failed";
      running: "running";
    }>;
    durationMs: z.ZodOptional<z.ZodNumber>;
    result: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
    text: z.ZodOptional<z.ZodString>;
    images: z.ZodOptional<z.ZodArray<z.ZodObject<{
      mimeType: z.ZodEnum<{
        "image/avif": "image/avif";
        "image/bmp": "image/bmp";
        "image/gif": "image/gif";
        "image/jpeg": "image/jpeg";
        "image/png": "image/png";
        "image/webp": "image/webp";
      }>;
      data: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>>;
    meta: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
    notices: z.ZodOptional<z.ZodArray<z.ZodString>>;
  }, z.core.$strip>>;
  callCount: z.ZodInt;
  failedCalls: z.ZodOptional<z.ZodInt>;
  queued: z.ZodOptional<z.ZodLiteral<true>>;
  queuedMs: z.ZodOptional<z.ZodNumber>;
  shortened: z.ZodOptional<z.ZodLiteral<true>>;
  end: z.ZodOptional<z.ZodObject<{
    outcome: z.ZodObject<{
      value: z.ZodOptional<z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>;
      failure: z.ZodOptional<z.ZodObject<{
        kind: z.ZodEnum<{
          abort: "abort";
          exception: "exception";
          "invalid-output": "invalid-output";
          "output-limit": "output-limit";
          protocol: "protocol";
          "sandbox-unavailable": "sandbox-unavailable";
          timeout: "timeout";
          "worker-exit": "worker-exit";
        }>;
        message: z.ZodString;
      }, z.core.$strip>>;
      logs: z.ZodArray<z.ZodObject<{
        level: z.ZodEnum<{
          debug: "debug";
          error: "error";
          info: "info";
          log: "log";
          warn: "warn";
        }>;
        text: z.ZodString;
      }, z.core.$strip>>;
      sandbox: z.ZodObject<{
        mode: z.ZodEnum<{
          "full-access": "full-access";
          "read-only": "read-only";
          "workspace-write": "workspace-write";
        }>;
        backend: z.ZodString;
        enforcement: z.ZodEnum<{ full: "full"; none: "none"; partial: "partial" }>;
        denied: z.ZodBoolean;
      }, z.core.$strip>;
      abortedCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{ name: z.ZodString; count: z.ZodInt }, z.core.$strip>>>;
      queuedCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{ name: z.ZodString; count: z.ZodInt }, z.core.$strip>>>;
    }, z.core.$strip>;
    text: z.ZodString;
    durationMs: z.ZodNumber;
    queuedMs: z.ZodOptional<z.ZodNumber>;
  }, z.core.$strip>>;
}, z.core.$strip>;
export const runStartSchema: z.ZodObject<{
  runId: z.ZodString;
  callId: z.ZodString;
  by: z.ZodOptional<z.ZodLiteral<"person">>;
  title: z.ZodString;
  program: z.ZodString;
  mode: z.ZodEnum<{
    "full-access": "full-access";
    "read-only": "read-only";
    "workspace-write": "workspace-write";
  }>;
  reason: z.ZodOptional<z.ZodString>;
  startedAt: z.ZodNumber;
}, z.core.$strip>;
export const sandboxFactsSchema: z.ZodObject<{
  mode: z.ZodEnum<{
    "full-access": "full-access";
    "read-only": "read-only";
    "workspace-write": "workspace-write";
  }>;
  backend: z.ZodString;
  enforcement: z.ZodEnum<{ full: "full"; none: "none"; partial: "partial" }>;
  denied: z.ZodBoolean;
}, z.core.$strip>;
export const settlementSchema: z.ZodObject<{
  questionId: z.ZodString;
  answer: z.ZodEnum<{ allowed: "allowed"; declined: "declined"; withdrawn: "withdrawn" }>;
  where: z.ZodOptional<z.ZodString>;
  standing: z.ZodOptional<z.ZodEnum<{
    "allow-always": "allow-always";
    "allow-for-chat": "allow-for-chat";
    "allow-for-run": "allow-for-run";
  }>>;
  content: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodType<Json, unknown, z.core.$ZodTypeInternals<Json, unknown>>>>;
  problem: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export const standingAnswerSchema: z.ZodEnum<{
  "allow-always": "allow-always";
  "allow-for-chat": "allow-for-chat";
  "allow-for-run": "allow-for-run";
}>;
export function standingAnswers(question: Question): StandingAnswer[];
export const startModeSchema: z.ZodEnum<{ run: "run"; update: "update" }>;
export const startReceiptSchema: z.ZodObject<{
  tools: z.ZodArray<z.ZodString>;
  handlers: z.ZodArray<z.ZodString>;
  waitingFor: z.ZodArray<z.ZodString>;
  hints: z.ZodOptional<z.ZodArray<z.ZodString>>;
  state: z.ZodEnum<{ parked: "parked"; running: "running" }>;
}, z.core.$strip>;
export function subjectOf(question: Question): string;
export const toolModeSchema: z.ZodEnum<{ both: "both"; code: "code"; direct: "direct" }>;
export const toolNameSchema: z.ZodString;
export const toolPolicySchema: z.ZodEnum<{ allow: "allow"; ask: "ask"; deny: "deny" }>;
export const typeCheckSchema: z.ZodEnum<{ before: "before"; explain: "explain"; off: "off" }>;
export function workLabel({ toolName }: { readonly toolName?: string | undefined }): string;

// packages/runtime
export interface ChatOptions {
  readonly id?: string | undefined;
  readonly label?: string | undefined;
  readonly context?: unknown;
  readonly workspace?: string | undefined;
  readonly tools?: readonly GivenTool[] | undefined;
  readonly policy?: PolicyRules | undefined;
  readonly network?: Network | undefined;
  readonly hidden?: readonly string[] | undefined;
  readonly reads?: Reads | undefined;
  readonly mode?: AccessMode | undefined;
  readonly toolMode?: ToolMode | undefined;
  readonly approve?: Approve | undefined;
}
export type GivenTool = Tool$types<unknown, unknown, Required<ToolContext>>;
export interface Layers {
  readonly catalog: Catalog;
  readonly json: LosslessJson;
  readonly schemas: Schemas;
  readonly confinement: Confinement;
  readonly codeRunner: CodeRunner;
  readonly sandboxHost: SandboxHost;
  readonly pluginRegistry: PluginRegistry;
}
export interface Oda {
  readonly workspace: string;
  readonly writable?: readonly string[] | undefined;
  readonly history?: HistoryStore | undefined;
  readonly layers: Layers;
  addTools(tools: readonly GivenTool[], options?: {
    readonly namespace?: string | undefined;
    readonly instructions?: string | undefined;
    readonly grouped?: boolean | undefined;
  }): () => void;
  expectTools(namespace: string, ready: () => Promise<void>, vet?: (name: string) => void): () => void;
  setPolicy(policy: PolicyRules): void;
  provide(name: string, service: unknown, about?: ServiceAbout): () => void;
  chat(options?: ChatOptions): OdaChat;
  inspectSandbox(mode?: AccessMode): Promise<SandboxReport>;
  close(): Promise<void>;
}
export type OdaOptions = z.input<typeof odaOptionsSchema>;
export interface ServiceAbout {
  readonly description?: string | undefined;
  readonly docs?: string | undefined;
}
export function createOda(given?: OdaOptions): Promise<Oda>;
export const odaOptionsSchema: z.ZodObject<{
  workspace: z.ZodDefault<z.ZodString>;
  mode: z.ZodDefault<z.ZodEnum<{
    "full-access": "full-access";
    "read-only": "read-only";
    "workspace-write": "workspace-write";
  }>>;
  network: z.ZodDefault<z.ZodEnum<{ allow: "allow"; deny: "deny" }>>;
  backend: z.ZodDefault<z.ZodEnum<{
    auto: "auto";
    bubblewrap: "bubblewrap";
    landlock: "landlock";
    seatbelt: "seatbelt";
  }>>;
  tools: z.ZodDefault<z.ZodCustom<readonly GivenTool[], readonly GivenTool[]>>;
  approve: z.ZodOptional<z.ZodType<Approve, Approve, z.core.$ZodTypeInternals<Approve, Approve>>>;
  policy: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodEnum<{ allow: "allow"; ask: "ask"; deny: "deny" }>>>;
  allowAlways: z.ZodOptional<z.ZodType<(toolName: string) => void | Promise<void>, (toolName: string) => void | Promise<void>, z.core.$ZodTypeInternals<(toolName: string) => void | Promise<void>, (toolName: string) => void | Promise<void>>>>;
  redact: z.ZodOptional<z.ZodType<Redact, Redact, z.core.$ZodTypeInternals<Redact, Redact>>>;
  limits: z.ZodPrefault<z.ZodObject<{
    timeoutMs: z.ZodDefault<z.ZodNumber>;
    maxTimeoutMs: z.ZodDefault<z.ZodNumber>;
    outputBytes: z.ZodDefault<z.ZodInt>;
    heapMiB: z.ZodDefault<z.ZodInt>;
    memoryMiB: z.ZodOptional<z.ZodInt>;
    processes: z.ZodOptional<z.ZodInt>;
    concurrentRuns: z.ZodDefault<z.ZodInt>;
    reserveRuns: z.ZodOptional<z.ZodInt>;
    queuedRuns: z.ZodDefault<z.ZodInt>;
    concurrentCalls: z.ZodDefault<z.ZodInt>;
    spares: z.ZodDefault<z.ZodInt>;
    syncMs: z.ZodDefault<z.ZodInt>;
    halvesMiB: z.ZodDefault<z.ZodInt>;
  }, z.core.$strict>>;
  hidden: z.ZodDefault<z.ZodReadonly<z.ZodArray<z.ZodString>>>;
  readOnly: z.ZodDefault<z.ZodReadonly<z.ZodArray<z.ZodString>>>;
  writable: z.ZodDefault<z.ZodReadonly<z.ZodArray<z.ZodString>>>;
  reads: z.ZodDefault<z.ZodEnum<{ all: "all"; workspace: "workspace" }>>;
  readable: z.ZodDefault<z.ZodReadonly<z.ZodArray<z.ZodString>>>;
  allowHosts: z.ZodDefault<z.ZodReadonly<z.ZodArray<z.ZodString>>>;
  commandEnv: z.ZodDefault<z.ZodReadonly<z.ZodArray<z.ZodString>>>;
  credentials: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodOptional<z.ZodString>>>;
  credentialStore: z.ZodOptional<z.ZodCustom<CredentialStore, CredentialStore>>;
  halves: z.ZodDefault<z.ZodEnum<{ host: "host"; process: "process" }>>;
  typeCheck: z.ZodDefault<z.ZodEnum<{ before: "before"; explain: "explain"; off: "off" }>>;
  maxResultCharacters: z.ZodOptional<z.ZodInt>;
  tracing: z.ZodDefault<z.ZodEnum<{ content: "content"; off: "off"; spans: "spans" }>>;
  history: z.ZodDefault<z.ZodCustom<boolean | HistoryStore, boolean | HistoryStore>>;
  log: z.ZodOptional<z.ZodType<(line: string) => void, (line: string) => void, z.core.$ZodTypeInternals<(line: string) => void, (line: string) => void>>>;
  layers: z.ZodDefault<z.ZodObject<{
    catalog: z.ZodOptional<z.ZodType<Catalog, Catalog, z.core.$ZodTypeInternals<Catalog, Catalog>>>;
    json: z.ZodOptional<z.ZodType<LosslessJson, LosslessJson, z.core.$ZodTypeInternals<LosslessJson, LosslessJson>>>;
    schemas: z.ZodOptional<z.ZodType<Schemas, Schemas, z.core.$ZodTypeInternals<Schemas, Schemas>>>;
    confinement: z.ZodOptional<z.ZodType<Confinement, Confinement, z.core.$ZodTypeInternals<Confinement, Confinement>>>;
    codeRunner: z.ZodOptional<z.ZodType<CodeRunner, CodeRunner, z.core.$ZodTypeInternals<CodeRunner, CodeRunner>>>;
    sandboxHost: z.ZodOptional<z.ZodType<SandboxHost, SandboxHost, z.core.$ZodTypeInternals<SandboxHost, SandboxHost>>>;
    pluginRegistry: z.ZodOptional<z.ZodType<PluginRegistry, PluginRegistry, z.core.$ZodTypeInternals<PluginRegistry, PluginRegistry>>>;
  }, z.core.$strict>>;
}, z.core.$strict>;

// packages/sandbox-host
export interface Case extends ConformanceCase<SandboxHostFactory> { readonly needsLiveObjects?: boolean }
export type SandboxHostFactory = (options: { syncMs: number }) => SandboxHost | Promise<SandboxHost>;
export interface SandboxHostOptions {
  readonly syncMs?: number | undefined;
  readonly catalog?: Catalog | undefined;
  readonly json?: LosslessJson | undefined;
  readonly schemas?: Schemas | undefined;
}
export const conformance$sandbox_host: readonly Case[];
export function createSandboxHost({ syncMs, catalog, json, schemas, }?: SandboxHostOptions): SandboxHost;

// packages/schema-dsl
export interface Annotated {
  readonly title?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly examples?: unknown;
}
export interface CompileParameters {
  <Given>(parameters: Unknown<Given>, place?: SchemaPlace): Schema<Open>;
  <const Given extends ParametersNode>(parameters: Given, place?: SchemaPlace): Schema<InferParameters<Given>>;
}
export interface CompileSchema {
  <Given>(node: Unknown<Given>, place?: SchemaPlace): Schema;
  <const Node extends SchemaNode>(node: Node, place?: SchemaPlace): Schema<Infer<Node>>;
}
export interface Compiler {
  readonly compileSchema: CompileSchema;
  readonly compileParameters: CompileParameters;
}
export type Flat<Members> = { [Name in keyof Members]: Members[Name] } & {};
export type Infer<Schema> = Schema extends CompiledSchema<infer Value> ? Value : ValueOf<Schema>;
export type InferParameters<Given> = 0 extends 1 & Given ? Open : Given extends { readonly type: 'object' } ? ObjectOf<Given> : ObjectOf<{ properties: Given }>;
export interface Leaves {
  string: string;
  number: number;
  integer: number;
  boolean: boolean;
  null: null;
  json: Json;
}
export type Listed<Node> = Node extends { readonly required: readonly (infer Name)[] } ? string extends Name ? never : Name : never;
export type MembersOf<Properties, Needed> = {
  -readonly [Name in keyof Properties as Name extends Needed ? Name : never]: ValueOf<Properties[Name]>;
} & {
  -readonly [Name in keyof Properties as Name extends Needed ? never : Name]?: ValueOf<Properties[Name]>;
};
export interface ObjectNode extends Annotated {
  readonly type: 'object';
  readonly properties?: PropertyMap;
  readonly required?: boolean | readonly string[];
}
export type ObjectOf<Node, Properties = Node extends { readonly properties: infer Declared } ? Declared : Record<never, never>, Members = MembersOf<Properties, RequiredIn<Properties, Listed<Node>>>> = Node extends { readonly additionalProperties: false } ? [keyof Properties] extends [never] ? Record<string, never> : Flat<Members> : Flat<Members & Open>;
export type Open = { [name: string]: unknown };
export type ParametersNode = PropertyMap | (ObjectNode & { readonly additionalProperties?: true });
export type PropertyMap = { readonly [name: string]: SchemaNode };
export type RequiredIn<Properties, Names> = {
  [Name in keyof Properties]: Properties[Name] extends { readonly required: true } ? Name : `${Name & (string | number)}` extends Names ? Name : never;
}[keyof Properties];
export interface ScalarNode<Name, Value> extends Typed<Name> { readonly enum?: readonly Value[]; readonly const?: Value }
export interface Schema<Value = unknown> extends CompiledSchema<Value> {
  readonly validate: (value: unknown) => Violation[];
  readonly '~standard': StandardSchemaV1.Props<Value, Value> & StandardJSONSchemaV1.Props<Value, Value>;
}
export type SchemaNode = ScalarNode<'string', string> | ScalarNode<'number' | 'integer', number> | ScalarNode<'boolean', boolean> | ScalarNode<'null', null> | Typed<'json'> | (Typed<'array'> & { readonly items?: SchemaNode }) | (ObjectNode & { readonly additionalProperties: boolean }) | (Annotated & {
  readonly type?: never;
  readonly oneOf: readonly SchemaNode[];
  readonly required?: boolean;
});
export type SchemasFactory = (options: { catalog?: Catalog }) => Schemas | Promise<Schemas>;
export interface SchemasOptions {
  readonly catalog?: Catalog | undefined;
  readonly json?: LosslessJson | undefined;
}
export interface Typed<Name> extends Annotated { readonly type: Name; readonly required?: boolean }
export type Unknown<Given> = unknown extends Given ? Given : never;
export type ValueOf<Node> = SchemaNode extends Node ? unknown : ValueOfEach<Node>;
export type ValueOfEach<Node> = Node extends { readonly oneOf: readonly (infer Branch)[] } ? ValueOf<Branch> : Node extends { readonly const: infer Value } ? Value : Node extends { readonly enum: readonly (infer Value)[] } ? Value : Node extends { readonly type: 'array' } ? (Node extends { readonly items: infer Item } ? ValueOf<Item> : unknown)[] : Node extends { readonly type: 'object' } ? ObjectOf<Node> : Node extends { readonly type: infer Name extends keyof Leaves } ? Leaves[Name] : unknown;
export const compileParameters: CompileParameters;
export const compileSchema: CompileSchema;
export const conformance$schema_dsl: readonly ConformanceCase<SchemasFactory>[];
export function createSchemas({ catalog, json, }?: SchemasOptions): Compiler & Schemas;

// packages/services
export interface CredentialOwner { readonly chatId: string; readonly context: unknown }
export interface CredentialStore {
  get(name: string, owner: CredentialOwner): string | undefined | Promise<string | undefined>;
  set(name: string, value: string, owner: CredentialOwner): unknown;
  delete(name: string, owner: CredentialOwner): unknown;
}
export interface Edit {
  readonly oldString: string;
  readonly newString: string;
  readonly replaceAll?: boolean;
}
export interface Edited {
  readonly path: string;
  readonly replacements: number;
  readonly line: number;
}
export interface FileCallOptions {
  readonly encoding?: string | undefined;
  readonly notice?: ((text: string) => void) | undefined;
  readonly reserve?: ((bytes: number) => Promise<void>) | undefined;
}
export interface FileLimits {
  readonly fileBytes: number;
  readonly results: number;
  readonly resultCharacters: number;
  readonly depth: number;
  readonly matchMs: number;
  readonly jobMs: number;
}
export interface Files {
  readText(path: string, range?: LineRange, signal?: AbortSignal, options?: FileCallOptions): Promise<string>;
  writeText(path: string, text: string, signal?: AbortSignal, options?: FileCallOptions): Promise<Written>;
  editText(path: string, edit: Edit, signal?: AbortSignal, options?: FileCallOptions): Promise<Edited>;
  list(query?: Query, signal?: AbortSignal, options?: Pick<FileCallOptions, 'notice'>): Promise<Found$services<string>>;
  search(search: Search, signal?: AbortSignal, options?: FileCallOptions): Promise<Found$services<Match>>;
}
export interface FilesOptions {
  readonly access: Access;
  readonly catalog?: Catalog;
  readonly limits?: Partial<FileLimits>;
}
export interface Found$services<Item> { readonly items: Item[]; readonly unreadable: string[] }
export interface LineRange { readonly offset?: number; readonly limit?: number }
export interface Match {
  readonly path: string;
  readonly line: number;
  readonly text: string;
}
export interface PackageServicesOptions {
  readonly access: Access;
  readonly confinement: Confinement;
  readonly catalog?: Catalog | undefined;
}
export interface Query {
  readonly path?: string;
  readonly glob?: string;
  readonly includeIgnored?: boolean;
}
export interface SavedPackage extends Omit<PackageManifest, 'formatVersion'> { readonly code: PackageCode }
export interface Search extends Query { readonly pattern: string; readonly ignoreCase?: boolean }
export interface Shell { run(request: ShellRequest): Promise<ShellResult> }
export interface ShellOptions {
  readonly access: Access;
  readonly confinement: Confinement;
  readonly catalog?: Catalog;
  readonly concurrency?: number;
}
export interface ShellOutput { readonly text: string; readonly truncated: boolean }
export interface ShellRequest {
  readonly command: string;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly stdin?: string | Uint8Array;
  readonly timeoutMs?: number;
  readonly maxBytes?: number;
  readonly stdoutMaxBytes?: number;
  readonly signal?: AbortSignal;
  readonly notice?: ((text: string) => void) | undefined;
}
export interface ShellResult {
  readonly exitCode: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly timedOut: boolean;
  readonly aborted: boolean;
  readonly timeoutMs: number;
  readonly stdout: ShellOutput;
  readonly stderr: ShellOutput;
  readonly cleanupError?: string;
}
export interface Web {
  fetch(request: WebRequest, signal?: AbortSignal): Promise<WebResponse>;
}
export interface WebLimits {
  readonly bodyBytes: number;
  readonly timeoutMs: number;
  readonly redirects: number;
  readonly concurrency: number;
}
export interface WebOptions { readonly catalog?: Catalog; readonly limits?: Partial<WebLimits> }
export interface WebRequest {
  readonly url: string;
  readonly method?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string;
  readonly allowHosts?: readonly string[] | undefined;
  readonly notice?: ((text: string) => void) | undefined;
}
export interface WebResponse {
  readonly url: string;
  readonly redirected: boolean;
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body: string;
  readonly truncated: boolean;
}
export interface Written {
  readonly path: string;
  readonly operation: 'create' | 'update';
  readonly bytes: number;
}
export function createFiles(options: FilesOptions): Files;
export function createShell(options: ShellOptions): Shell;
export function createWeb(options?: WebOptions): Web;
export function packageServices(options: PackageServicesOptions): Record<string, ServiceProvider>;
export function readPackageFolder(folder: string, catalog?: Catalog): Promise<SavedPackage>;
export function refuseBuiltInName(name: string, catalog: Catalog): void;
export function resolveAccess(given: Access, catalog: Catalog, warn?: (warning: string) => void): Promise<Access>;
export function writePackageFolder(folder: string, { name, purpose, idPrefix, code: given, }: Omit<SavedPackage, 'code'> & { readonly code: NonNullable<Definition['code']> }, catalog?: Catalog): Promise<void>;

// packages/type-check
export interface TypeCheckerOptions {
  readonly catalog?: Catalog | undefined;
  readonly timeMs?: number | undefined;
  readonly heapMiB?: number | undefined;
}
export function createTypeChecker(options?: TypeCheckerOptions): TypeChecker;

// packages/types
export interface AdoptedSchema {
  readonly jsonSchema: JsonSchema;
  check(value: unknown): Checked | Promise<Checked>;
}
export type BindingPath = readonly string[];
export type Checked = { readonly value: unknown; readonly violations?: undefined } | { readonly violations: readonly Violation[] };
export interface CompiledSchema<Value = unknown> extends StandardSchemaV1<Value, Value> {
  readonly jsonSchema: JsonSchema;
  validate(value: unknown): Violation[];
}
export type ContentBlock = { type: 'text'; text: string } | { type: 'image'; data: string; mimeType: string };
export interface DeclaredTool {
  readonly path: BindingPath;
  readonly plainPath?: BindingPath | undefined;
  readonly hasRaw?: boolean | undefined;
  readonly description: string;
  readonly inputSchema?: JsonSchema | undefined;
  readonly outputSchema?: JsonSchema | undefined;
  readonly instructions?: string | undefined;
}
export interface Definition {
  readonly name?: string | undefined;
  readonly purpose?: string | undefined;
  readonly code?: (PackageCode & { client?: string | undefined }) | undefined;
  readonly idPrefix?: string | undefined;
  readonly pluginId?: string | undefined;
}
export type Disposer = () => void;
export interface Form { readonly message: string; readonly requestedSchema: JsonObject }
export type FormAnswer = { readonly action: 'accept'; readonly content: JsonObject } | { readonly action: 'decline' };
export type Half = 'host' | 'browser';
export interface HalfScope extends Scope {
  readonly pluginId: string;
  readonly packageId: string;
  readonly chat: { readonly id: string; readonly workspace: string };
  handle(method: string, handler: Handler): Disposer;
  fail(error: unknown): void;
}
export type Handler = (args: Json) => Promise<Json>;
export type JsonSchema = { readonly [keyword: string]: unknown };
export type Live = {
  tools: string[];
  handlers: string[];
  waitingFor: string[];
  hints?: string[] | undefined;
};
export type LogLevel = 'log' | 'info' | 'warn' | 'error' | 'debug';
export type Merged<Parts> = { [Key in keyof Parts]: Parts[Key] };
export interface OfferedTool {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: JsonSchema;
}
export interface PackageCall {
  readonly pluginId: string;
  readonly from?: ToolContext | undefined;
  readonly isStarting?: boolean | undefined;
  readonly signal: AbortSignal;
}
export type PackageCode = { host?: string | undefined; browser?: string | undefined };
export type PackageError = {
  packageId: string;
  at: number;
  half: 'host' | 'browser';
  message: string;
  stack?: string | undefined;
};
export type PackageEvent = { type: 'package-changed'; status: PluginStatus } | { type: 'package-removed'; pluginId: string } | { type: 'package-logged'; pluginId: string; line: PackageLogLine } | { type: 'package-errored'; pluginId: string; error: PackageError };
export type PackageIds = { pluginId: string; packageId: string };
export type PackageLogLine = { packageId: string; at: number; level: LogLevel; text: string };
export interface PackageOwner {
  readonly id: string;
  readonly workspace: string;
  readonly services: Readonly<Record<string, ServiceProvider>>;
  readonly defaultServices?: Readonly<Record<string, ServiceProvider>> | undefined;
  addTool(tool: Tool$types): Disposer;
  tools(): OfferedTool[];
  callTool?(name: string, args: Json, call: PackageCall): Promise<Json>;
  onToolsChanged?(listener: () => void): Disposer;
  emit(event: PackageEvent): void;
  log(line: string): void;
  readonly redact?: ((text: string) => string) | undefined;
}
export type PackageState = 'defined' | 'starting' | 'running' | 'parked' | 'stopping' | 'stopped' | 'failed';
export type PackageVersion = {
  packageId: string;
  name: string;
  purpose: string;
  code: PackageCode;
  definedAt: number;
};
export interface Packages {
  define(definition: Definition): Promise<PackageIds>;
  checkStart(request: StartRequest): PackageVersion;
  run(request: StartRequest, signal?: AbortSignal): Promise<StartReceipt>;
  stop(pluginId: string): Promise<void>;
  remove(pluginId: string): Promise<void>;
  list(): PluginStatus[];
  inspect(pluginId: string): PluginDetails;
  health?(pluginId: string): PluginHealth;
  callHandler(pluginId: string, method: string, args?: Json, startId?: string): Promise<Json>;
  reportBrowserError(ids: PackageIds, error: { message: string; stack?: string | undefined }): void;
  services(): ServiceInfo[];
  close(): Promise<void>;
}
export interface Plugin {
  readonly inject: readonly string[];
  apply(scope: PluginScope): Promise<void>;
}
export type PluginDetails = Merged<PluginStatus & {
  versions: PackageVersion[];
  errors: PackageError[];
  log: PackageLogLine[];
}>;
export type PluginHealth = {
  starts: number;
  lastStarted?: string | undefined;
  tried: { packageId: string; failure?: string | undefined }[];
  errors: Merged<PackageError & { count: number }>[];
  dropped: { errors: number; log: number };
};
export interface PluginRegistry {
  provide(name: string, provider: ServiceProvider): Disposer;
  open(owner: PackageOwner): Packages;
}
export interface PluginScope extends HalfScope {
  service(name: string): unknown;
  provide(name: string, service: unknown): Disposer;
  registerTool(tool: Tool$types): Disposer;
  tools(): OfferedTool[];
  callTool?(name: string, args: Json, options?: ToolCallOptions): Promise<Json>;
  on(event: string, listener: (...args: unknown[]) => unknown): Disposer;
  emit(event: string, ...args: unknown[]): void;
}
export type PluginStatus = Merged<{
  pluginId: string;
  name: string;
  purpose: string;
  state: PackageState;
  current?: string | undefined;
  startId?: string | undefined;
  packageIds: string[];
} & Live>;
export interface SandboxHost {
  check(source: string, half: Half): void | Promise<void>;
  evaluate(source: string, scope: HalfScope): Promise<Plugin>;
}
export interface SchemaPlace { readonly label?: string; readonly path?: string }
export interface Schemas {
  compileSchema(node: unknown, place?: SchemaPlace): CompiledSchema;
  compileParameters(parameters: unknown, place?: SchemaPlace): CompiledSchema;
  adopt(schema: ToolSchema, side: 'input' | 'output'): AdoptedSchema;
  declareTools(tools: readonly DeclaredTool[], options?: { readonly notice?: ((text: string) => void) | undefined }): string;
}
export interface Scope {
  readonly signal: AbortSignal;
  defer(cleanup: () => unknown, label?: string): Disposer;
  log(level: LogLevel, text: string): void;
  report(error: unknown): void;
}
export interface ServiceInfo {
  readonly name: string;
  readonly description: string;
  readonly docs: string;
  readonly pluginId?: string;
}
export interface ServiceProvider {
  readonly description?: string | undefined;
  readonly docs?: string | undefined;
  ready?(): Promise<void>;
  prepare?(scope: Scope): Promise<void>;
  open(scope: Scope): unknown;
}
export type StartMode = 'run' | 'update';
export type StartReceipt = Merged<{ state: 'running' | 'parked' } & Live>;
export interface StartRequest extends PackageIds { readonly mode: StartMode }
export interface Tool$types<Args = unknown, Value = unknown, Context extends ToolContext = ToolContext> {
  readonly name: string;
  readonly description: string;
  readonly inputSchema?: ToolSchema;
  readonly outputSchema?: ToolSchema;
  readonly annotations?: ToolAnnotations;
  readonly action?: string;
  readonly policy?: ToolPolicy;
  policyFor?(args: Args, context: Context): ToolPolicy | Promise<ToolPolicy>;
  execute(args: Args, context: Context): Value | Promise<Value>;
  raw?(args: Args, context: Context): unknown;
  render?(args: Args, value: Value, context?: Context): ContentBlock[] | Promise<ContentBlock[]>;
  presentationMeta?(args: Args, value: Value, context?: Context): Json | Promise<Json>;
}
export interface ToolAnnotations {
  readonly title?: string;
  readonly readOnlyHint?: boolean;
  readonly destructiveHint?: boolean;
  readonly idempotentHint?: boolean;
  readonly openWorldHint?: boolean;
}
export interface ToolCallOptions {
  readonly from?: ToolContext | undefined;
  readonly signal?: AbortSignal | undefined;
}
export interface ToolContext {
  readonly signal: AbortSignal;
  readonly callId: string;
  readonly runId: string | undefined;
  readonly pluginId?: string | undefined;
  readonly outerCallIds?: readonly string[] | undefined;
  readonly chatId?: string;
  readonly context?: unknown;
  readonly state?: object;
  readonly notice?: (text: string) => void;
  readonly ask?: (form: Form, signal?: AbortSignal) => Promise<FormAnswer>;
  readonly reserve?: (bytes: number) => Promise<void>;
  readonly timeLeftMs?: () => number;
}
export type ToolPolicy = 'allow' | 'ask' | 'deny';
export type ToolSchema = JsonSchema | StandardSchemaV1;
export interface Violation { readonly path: string; readonly message: string }

// packages/util
export function decodeText(bytes: Uint8Array): string;
