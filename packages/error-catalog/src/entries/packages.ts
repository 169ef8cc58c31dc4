import { entry, fixedEntry } from '../entry.js'

/** Text that someone else chose is quoted, so that it cannot pass for part of the message, and kept short. */
const quote = (text: string): string => JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}…` : text)

function list(names: readonly string[]): string {
  const shown = names.slice(0, 30).map(quote).join(', ')
  return names.length > 30 ? `${shown} and ${names.length - 30} more` : shown
}

const suggest = (nearest: string | undefined): string => (nearest ? ` Did you mean ${quote(nearest)}?` : '')

const ids = { pluginId: 'notes-1', packageId: 'pkg-2' }

const definitionEntries = {
  DEFINITION_NAME_MISSING: fixedEntry(
    'the definition is refused: the name is missing. Give the package a short, non-empty name.',
    'Pass a name that is not blank.',
  ),
  DEFINITION_PURPOSE_MISSING: fixedEntry(
    'the definition is refused: the purpose is missing. Say in one sentence what the package is for.',
    'Pass a purpose that is not blank.',
  ),
  DEFINITION_CODE_MISSING: fixedEntry(
    'the definition is refused: no code is given for either half. Pass code.host, code.browser or both.',
    'Pass the source of at least one half.',
  ),
  DEFINITION_CODE_NOT_TEXT: entry({
    message: ({ half }) => `the definition is refused: code.${half} must be a string of JavaScript source.`,
    fix: 'Pass the source as text, or leave that half out.',
    example: { half: 'host' },
  }),
  DEFINITION_BROWSER_HALF_TWICE: fixedEntry(
    'the definition is refused: code.browser and code.client differ, and both are names for the browser half. Pass only one.',
    'Pass the browser half under one of its two names.',
  ),
  DEFINITION_PREFIX_INVALID: entry({
    message: ({ idPrefix }) =>
      `the definition is refused: idPrefix must be 3 to 6 lowercase English letters, such as "notes", not ${quote(idPrefix)}.`,
    fix: 'Use only the letters a to z, three to six of them.',
    example: { idPrefix: 'My-Notes' },
  }),
  DEFINITION_PLUGIN_MISSING: fixedEntry(
    'the definition is refused: pass idPrefix (3 to 6 lowercase English letters) for a new plugin, or pluginId for a new version of one.',
    'Pass either idPrefix or pluginId.',
  ),
  DEFINITION_PLUGIN_AMBIGUOUS: fixedEntry(
    'the definition is refused: pass idPrefix for a new plugin or pluginId for a new version of one, not both.',
    'Leave out either idPrefix or pluginId.',
  ),
  PLUGIN_UNKNOWN: entry({
    message: ({ pluginId }) =>
      `no dynamic plugin ${quote(pluginId)} in this process — it may have been removed or lost when DataMind Oda restarted. Definitions do not survive a restart; create the package and start it again.`,
    fix: 'Create the package and start it again.',
    example: { pluginId: 'notes-1' },
  }),
  PACKAGE_UNKNOWN: entry({
    message: ({ pluginId, packageId, known }) =>
      `plugin ${quote(pluginId)} has no package ${quote(packageId)}. Use one of its versions, newest first: ${list(known)}.`,
    fix: 'Use a packageId that was returned for this plugin.',
    example: { ...ids, known: ['pkg-1'] },
  }),
}

const startEntries = {
  START_MODE_UNKNOWN: entry({
    message: ({ mode }) =>
      `mode ${quote(mode)} is unknown; use "run" to start the current version, or "update" to replace it with a different one`,
    fix: 'Use mode "run" or "update".',
    example: { mode: 'restart' },
  }),
  START_NO_SUCCESSFUL_VERSION: entry({
    message: ({ pluginId, packageId }) =>
      `plugin "${pluginId}" has no successful version yet; start "${packageId}" with mode "run"`,
    fix: 'Start the first version with mode "run".',
    example: ids,
  }),
  START_ALREADY_CURRENT: entry({
    message: ({ packageId }) => `package "${packageId}" is already current; use mode "run"`,
    fix: 'Mode "run" starts the current version again.',
    example: { packageId: 'pkg-2' },
  }),
  START_DIFFERS_FROM_CURRENT: entry({
    message: ({ packageId, current }) =>
      `package "${packageId}" differs from current "${current}"; use mode "update"`,
    fix: 'Mode "update" replaces the current version with a different one.',
    example: { packageId: 'pkg-2', current: 'pkg-1' },
  }),
  START_FAILED: entry({
    message: ({ pluginId, packageId, reason }) =>
      `package "${packageId}" of plugin "${pluginId}" failed to start: ${reason}`,
    fix: 'Define a corrected version of the plugin, and start that.',
    example: { ...ids, reason: 'rows is not defined' },
  }),
  START_GIVEN_UP: entry({
    message: ({ pluginId, by }) =>
      `the start of plugin "${pluginId}" was given up before it finished, because ${by === 'stop' ? 'the plugin was stopped' : 'its call was aborted'}. Check that the body and apply do not wait for ever, and start it again.`,
    fix: 'Let the body and apply return, and do long work in the background.',
    example: { pluginId: 'notes-1', by: 'stop' as 'stop' | 'caller' },
  }),
  UPDATE_ROLLED_BACK: entry({
    message: ({ packageId, current, reason }) =>
      `the update to "${packageId}" failed: ${reason}\nThe earlier version "${current}" was started again and is still current.`,
    fix: 'Define a corrected version, and start it with mode "update".',
    example: { packageId: 'pkg-2', current: 'pkg-1', reason: 'rows is not defined' },
  }),
  UPDATE_NOT_ROLLED_BACK: entry({
    message: ({ packageId, current, reason, rollbackReason }) =>
      `the update to "${packageId}" failed: ${reason}\nThe earlier version "${current}" is still current, but could not be started again, so nothing is running: ${rollbackReason}`,
    fix: 'Start the current version with mode "run", or a corrected one with mode "update".',
    example: { packageId: 'pkg-2', current: 'pkg-1', reason: 'no rows', rollbackReason: 'no file' },
  }),
  REGISTRATION_TAKEN: entry<{ kind: 'tool' | 'service'; name: string; holder?: string | undefined }>({
    message: ({ kind, name, holder }) =>
      holder === undefined
        ? `${kind} ${quote(name)} is already registered by Oda or the app that embeds it, so pick another name. Where a package holds a name, stop the earlier package through its runner or the plugins panel before running the new version.`
        : `${kind} ${quote(name)} is already registered by plugin "${holder}"; stop the earlier package through its runner or the plugins panel before running the new version.`,
    fix: 'Stop the package that holds the name, or pick another name.',
    example: { kind: 'tool', name: 'add_note', holder: 'notes-1' },
  }),
  REGISTRATION_REPEATED: entry({
    message: ({ kind, name }) =>
      `${kind} ${quote(name)} is already registered by this same package. Register it once, call the earlier disposer first, or pick another name.`,
    fix: 'Register each name once.',
    example: { kind: 'tool', name: 'add_note' },
  }),
  PROVIDED_NAME_INVALID: fixedEntry(
    'provide(name, service) needs a non-empty string as the name of the service.',
    'Pass the name that other packages will inject.',
  ),
  PROVIDED_NAME_TAKEN: entry<{ name: string; holder?: string | undefined }>({
    message: ({ name, holder }) =>
      `service ${quote(name)} is already provided${holder ? ` by plugin "${holder}"` : ''}. Withdraw that one first, or pick another name.`,
    fix: 'Withdraw the earlier service, or pick another name.',
    example: { name: 'database' },
  }),
  PROVIDED_NAME_NEAR: entry({
    message: ({ name, nearest }) => `nobody provides the service ${quote(name)}.${suggest(nearest)}`,
    fix: 'Correct the name in inject, in a new version of the plugin.',
    example: { name: 'timers', nearest: 'timer' },
  }),
}

const lifeEntries = {
  PACKAGE_STOPPED: entry({
    message: ({ pluginId }) =>
      `plugin "${pluginId}" was stopped, which ended its calls and its work. Start it again with mode "run" if it is still needed.`,
    fix: 'Check what the call already did, and start the package again.',
    example: { pluginId: 'notes-1' },
  }),
  PACKAGE_FAILED: entry({
    message: ({ pluginId, reason }) => `plugin "${pluginId}" failed and was stopped: ${reason}`,
    fix: 'Start it again with mode "run", or a corrected version with mode "update".',
    example: { pluginId: 'notes-1', reason: 'its host half blocked for too long' },
  }),
  PACKAGE_PARKED: entry({
    message: ({ pluginId, waitingFor }) =>
      `plugin "${pluginId}" is parked, waiting for ${list(waitingFor)}. It goes on by itself once every service that it declares is provided.`,
    fix: 'Start the package that provides the service, or correct the name in inject.',
    example: { pluginId: 'notes-1', waitingFor: ['database'] },
  }),
  PACKAGE_NOT_RUNNING: entry({
    message: ({ pluginId, state }) =>
      `plugin "${pluginId}" is not running: its state is "${state}". ${state === 'starting' ? 'Call again once it has started.' : 'Start it with mode "run" first.'}`,
    fix: 'Start the package, then call again.',
    example: { pluginId: 'notes-1', state: 'stopped' },
  }),
  PACKAGE_SCOPE_ENDED: entry({
    message: ({ what }) =>
      `cannot add ${what}: the package has stopped or parked, or is doing so. Register things in apply, never in a cleanup.`,
    fix: 'End background work when the package stops.',
    example: { what: 'a tool' },
  }),
  PACKAGE_CLEANUP_UNSETTLED: entry<{ label?: string | undefined; ms: number }>({
    message: ({ label, ms }) =>
      `${label ? `the cleanup ${quote(label)}` : 'a cleanup'} did not finish within ${ms} ms, and is no longer waited for. Make sure that its promise settles.`,
    fix: 'Have every cleanup finish promptly.',
    example: { label: 'flush', ms: 3000 },
  }),
  PACKAGE_OUTPUT_FLOOD: entry({
    message: ({ perSecond }) =>
      `more than ${perSecond} lines in one second; the rest of that second is left out here. Inspect the package for the latest ones.`,
    fix: 'Log less, or read the latest lines with package_inspect.',
    example: { perSecond: 1000 },
  }),
  HOST_CALL_UNKNOWN: entry<{
    pluginId: string
    method: string
    known: string[]
    nearest?: string | undefined
  }>({
    message: ({ pluginId, method, known, nearest }) =>
      `plugin "${pluginId}" has no handler ${quote(method)}.${suggest(nearest)} ${known.length > 0 ? `Its handlers: ${list(known)}.` : 'It has none; register one in the host half with harness.handle(method, fn).'}`,
    fix: 'Call a method that the host half registered with harness.handle.',
    example: { pluginId: 'notes-1', method: 'lst', known: ['add', 'list'], nearest: 'list' },
  }),
  HOST_CALL_STALE: entry({
    message: ({ pluginId }) =>
      `this call comes from an earlier start of plugin "${pluginId}", which has since been restarted or updated. Load its browser half again.`,
    fix: 'Call with the startId of the live start.',
    example: { pluginId: 'notes-1' },
  }),
  HOST_CALL_NOT_JSON: entry({
    message: ({ part, method, detail }) =>
      `the ${part} of handler ${quote(method)} must be lossless JSON data: ${detail}. Use plain data, or null when there is nothing to pass.`,
    fix: 'Pass only objects, arrays, strings, numbers, booleans and null in both directions.',
    example: { part: 'answer', method: 'list', detail: 'rows[0].at is not lossless JSON: found a Date' },
  }),
}

export const packageEntries = { ...definitionEntries, ...startEntries, ...lifeEntries }
