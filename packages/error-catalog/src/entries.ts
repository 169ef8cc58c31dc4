import { settingEntries } from './entries/access-settings.js'
import { aiSdkEntries } from './entries/ai-sdk.js'
import { apiEntries } from './entries/apis.js'
import { callEntries } from './entries/calls.js'
import { chatEntries } from './entries/chats.js'
import { clientEntries } from './entries/clients.js'
import { configEntries } from './entries/config.js'
import { confinementEntries } from './entries/confinement.js'
import { consoleEntries } from './entries/console.js'
import { activityViewEntries } from './entries/console-activity.js'
import { editorViewEntries } from './entries/console-editor.js'
import { pluginsViewEntries } from './entries/console-plugins.js'
import { questionsViewEntries } from './entries/console-questions.js'
import { serversViewEntries } from './entries/console-servers.js'
import { credentialEntries } from './entries/credentials.js'
import { denialEntries } from './entries/denials.js'
import { dslEntries } from './entries/dsl.js'
import { fileEntries } from './entries/files.js'
import { gatewayEntries } from './entries/gateway.js'
import { halfProcessEntries } from './entries/half-process.js'
import { halfEntries } from './entries/halves.js'
import { historyEntries } from './entries/history.js'
import { hostingEntries } from './entries/hosting.js'
import { hostEntries } from './entries/hosts.js'
import { jobEntries } from './entries/jobs.js'
import { jsonEntries } from './entries/json.js'
import { keepingEntries } from './entries/keeping.js'
import { modelEntries } from './entries/models.js'
import { networkEntries } from './entries/network.js'
import { oauthEntries } from './entries/oauth.js'
import { packageCallEntries } from './entries/package-calls.js'
import { packageFolderEntries } from './entries/package-folders.js'
import { packageEntries } from './entries/packages.js'
import { policyEntries } from './entries/policy.js'
import { programEntries } from './entries/programs.js'
import { runEntries } from './entries/runs.js'
import { schemaEntries } from './entries/schemas.js'
import { serverCommandEntries } from './entries/server-commands.js'
import { serverFeatureEntries } from './entries/server-features.js'
import { serverEntries } from './entries/servers.js'
import { routeEntries } from './entries/routes.js'
import { serviceEntries } from './entries/services.js'
import { setupEntries } from './entries/setup.js'
import { systemEntries } from './entries/systems.js'
import { toolEntries } from './entries/tools.js'
import { typeCheckEntries } from './entries/type-check.js'
import { unansweredEntries } from './entries/unanswered.js'

/** The entries, under the headings of the reference page. A code belongs to one area only. */
export const areas = {
  Runs: runEntries,
  Programs: programEntries,
  'Checking programs': typeCheckEntries,
  Confinement: confinementEntries,
  'Denials and wider access': denialEntries,
  'Connections to allowed hosts': hostEntries,
  'Background jobs': jobEntries,
  'Operating systems': systemEntries,
  'Writable folders, allowed hosts and variables': settingEntries,
  "A chat's own settings": chatEntries,
  'Tools and calls': callEntries,
  'Results and state that a chat keeps': keepingEntries,
  'Questions that got no answer': unansweredEntries,
  'Lossless JSON': jsonEntries,
  'Schema violations': schemaEntries,
  'The schema DSL': dslEntries,
  'Host halves': halfEntries,
  'Halves in a process of their own': halfProcessEntries,
  Packages: packageEntries,
  "A package's calls to other tools": packageCallEntries,
  Credentials: credentialEntries,
  'Package folders': packageFolderEntries,
  'Files, commands and the web': serviceEntries,
  'A package’s routes': routeEntries,
  'Notices of the file tools': fileEntries,
  'Notices of other tools': toolEntries,
  'The config': configEntries,
  "A server's command": serverCommandEntries,
  'Changing the policy': policyEntries,
  'Setting clients up': setupEntries,
  'Local servers': hostingEntries,
  'MCP servers': serverEntries,
  "Servers' instructions, questions and resources": serverFeatureEntries,
  'REST APIs': apiEntries,
  'Proxies, certificates and transports': networkEntries,
  'Signing in': oauthEntries,
  'MCP clients': gatewayEntries,
  'What MCP clients need': clientEntries,
  'The AI SDK': aiSdkEntries,
  "Anthropic's and OpenAI's APIs": modelEntries,
  'The record': historyEntries,
  'The console': {
    ...consoleEntries,
    ...activityViewEntries,
    ...editorViewEntries,
    ...pluginsViewEntries,
    ...questionsViewEntries,
    ...serversViewEntries,
  },
}

type AllOf<Union> = (Union extends unknown ? (part: Union) => void : never) extends (all: infer All) => void
  ? All
  : never

export const entries = Object.assign({}, ...Object.values(areas)) as AllOf<(typeof areas)[keyof typeof areas]>

/** The stable name of a refusal. Code branches on this, never on message text. */
export type Code = keyof typeof entries

/** The facts that the message of `C` names. */
export type ParamsOf<C extends Code> = (typeof entries)[C]['example']
