import { entry, fixedEntry } from '../entry.js'
import { quote } from './services.js'

const MOST_NAMED = 5

export const clientEntries = {
  GATEWAY_RESULT_LABEL: fixedEntry(
    'Result:',
    'Nothing is wrong. Gemini CLI rejects a result that is JSON but not an object, so this line comes before one.',
  ),
  GATEWAY_RUN_MAY_BE_CUT: entry<{ call: string; length: number }>({
    message: ({ call, length }) =>
      `[If your client has truncated this output, do not run it again; read its ${length} characters with ${call}, raising offset for more.]`,
    fix: 'Read the output in parts with run_output, or have the program return less.',
    example: { call: 'run_output({ runId: "run-1", offset: 0, limit: 9000, callLimit: 0 })', length: 30_000 },
  }),
  GATEWAY_ARGUMENTS_IGNORED: entry<{ names: string[]; declared: string[] }>({
    message: ({ names, declared }) =>
      `[Ignored, because run_code has no such argument: ${names.slice(0, MOST_NAMED).map(quote).join(', ')}${names.length > MOST_NAMED ? ', …' : ''}. Its arguments are ${declared.join(', ')}.]`,
    fix: 'If you meant one of its arguments, spell it as the message does.',
    example: { names: ['title'], declared: ['code', 'description', 'timeoutMs', 'access', 'reason'] },
  }),
  GATEWAY_ARGUMENT_MISSPELT: entry<{ name: string; meant: string }>({
    message: ({ name, meant }) => `[Write ${meant} instead of ${quote(name)}.]`,
    fix: 'Spell the argument as the message does.',
    example: { name: 'timeout_ms', meant: 'timeoutMs' },
  }),
  GATEWAY_NOT_STARTED: entry<{ problem: string }>({
    message: ({ problem }) =>
      `Oda's tools and servers are unavailable. Tell the user to mend Oda's config and restart the client: ${problem}`,
    fix: 'Mend the config, check it with `oda doctor`, and restart the client.',
    example: { problem: '/home/me/oda.json:1:12: mode: Invalid option' },
  }),
  GATEWAY_WORKSPACE_TOO_WIDE: entry<{ path: string }>({
    message: ({ path }) =>
      `Oda is in Read Only mode instead of Workspace Write, because the client gave it ${quote(path)} as its workspace, which is the home folder or holds it. To allow changes, the user can open a project's folder in the client, or add --workspace DIR to Oda's arguments there, and restart the client.`,
    fix: "Add --workspace DIR to Oda's arguments in the client's settings.",
    example: { path: '/home/me' },
  }),
  GATEWAY_SERVER_GETS_HOME: entry<{ path: string }>({
    message: ({ path }) =>
      `it would get ${quote(path)} as its variable workspaceFolder, which is the home folder or holds it. The user can open a project's folder in the client, or add --workspace DIR to Oda's arguments there, and restart the client.`,
    fix: "Add --workspace DIR to Oda's arguments in the client's settings.",
    example: { path: '/home/me' },
  }),
  GATEWAY_WORKSPACE_CAUTION: entry<{ path: string }>({
    message: ({ path }) =>
      `Careful: the workspace is ${quote(path)}, so this run could change your whole home folder. To work in one project instead, add --workspace DIR to Oda's arguments in the client.`,
    fix: "Add --workspace DIR to Oda's arguments in the client's settings.",
    example: { path: '/home/me' },
  }),
  GATEWAY_ROOTS_UNUSED: entry<{ problem: string }>({
    message: ({ problem }) =>
      `the client's roots are not used (${problem}), so the workspace is the folder that Oda was started in. Add --workspace DIR to choose another.`,
    fix: "Add --workspace DIR to Oda's arguments in the client's settings.",
    example: { problem: 'it gave no answer in 5 s' },
  }),
  GATEWAY_ROOTS_CHANGED: fixedEntry(
    "the client's roots have changed. The workspace stays as it is until the client starts Oda again.",
    'Restart Oda from the client to work in the new folder.',
  ),
}
