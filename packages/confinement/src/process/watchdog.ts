import { spawn } from 'node:child_process'
import { Socket } from 'node:net'
import { standardPath } from '../environment.js'
import { quote, shell } from '../shell.js'
import { assertRoomToSpawn, type Stdio } from './descriptors.js'
import { removeFolderScript } from './temp-folder.js'

/** What must go if the host dies. */
interface Leftovers {
  readonly group?: number | undefined
  readonly mark?: number | undefined
  readonly folder?: string | undefined
}

/** Carries a mark on a command line. The watchdog's pattern has brackets, so that its search does not find itself. */
export const markArgument = (mark: number): string => `ODA_MARK_${mark}`

/**
 * A shell that keeps one numbered slot for each process, as the host tells it. Its input ends only when the host
 * is gone, however that came about; it then kills and removes what the slots still name.
 */
const script = `
nl='
'
slots=0
while IFS= read -r line; do eval "$line"; done
each() {
  i=0
  while [ $i -lt $slots ]; do eval "value=\\$$1$i"; [ -z "$value" ] || $2 "$value"; i=$((i + 1)); done
}
kill_group() { kill -s KILL -- "-$1"; }
kill_marked() {
  for round in 1 2 3 4 5; do
    found=$(printf '%s\\n' /proc/[0-9]*/limits /proc/[0-9]*/cmdline |
      xargs grep -ls -e "^Max file locks  *$1 " -e "ODA_MARK[_]$1")
    [ -n "$found" ] || break
    for file in $found; do file=\${file%/*}; kill -s KILL "\${file#/proc/}"; done
  done
}
remove() { ${removeFolderScript}; }
remove_patiently() { remove "$1" || { sleep 1; remove "$1"; }; }
each group kill_group
each mark kill_marked
each folder remove_patiently
`

const slots: (Leftovers | undefined)[] = []
let input: Socket | undefined

export interface Watch {
  update(leftovers: Leftovers): void
  release(): void
}

/** A slot with the host's one watchdog, started on first use. The host may die at any time, so fill it in advance. */
export function watch(): Watch {
  const free = slots.indexOf(undefined)
  const slot = free === -1 ? slots.length : free
  const set = (value: Leftovers | undefined): void => {
    slots[slot] = value
    if (input) input.write(lineFor(slot))
    else if (value) startWatchdog()
  }
  set({})
  return { update: set, release: () => set(undefined) }
}

function lineFor(slot: number): string {
  const { group = '', mark = '', folder = '' } = slots[slot] ?? {}
  const word = quote(folder).replaceAll('\n', `'"$nl"'`)
  return `slots=${slots.length} group${slot}=${group} mark${slot}=${mark} folder${slot}=${word}\n`
}

/** If it cannot start or is killed, the next change starts another and tells it everything. */
function startWatchdog(): void {
  if (process.platform === 'win32') return
  try {
    const stdio: Stdio[] = ['pipe', 'ignore', 'ignore']
    assertRoomToSpawn(stdio)
    const child = spawn(shell, ['-c', script, 'oda-watchdog'], {
      cwd: '/',
      env: { PATH: standardPath },
      detached: true,
      stdio,
    })
    const { stdin } = child
    const forget = (): void => {
      if (input === stdin) input = undefined
    }
    child.on('error', forget).on('exit', forget).unref()
    if (child.pid === undefined || !(stdin instanceof Socket)) return
    input = stdin.on('error', forget).unref()
    input.write(slots.map((_, slot) => lineFor(slot)).join(''))
  } catch {
    input = undefined
  }
}
