import { basename } from 'node:path'

/** Commands that show text which is already stored somewhere. */
const READS =
  /^(?:z?cat|tac|head|tail|less|more|nl|[efz]?grep|rg|diff|jq|awk|sed(?! .*-i| -i)|read|cut|sort(?! .*-o| -o)|uniq|strings|journalctl|dmesg|git (?:log|show|diff|grep|blame))(?: |$)/
/** Commands that change no file and read none, and what closes a group of commands. */
const INERT = /^(?:$|\d?>|(?:echo|printf|cd|exit|true|false|test|\[|:|\}|fi|done|for|wc|tr)(?: |$))/

const QUOTED = /\\.|(\b(?:ba|da|z)?sh -c )?('[^']*'|"(?:\\.|[^"\\])*")/gs
const PREFIX = /^(?:(?:if|then|else|elif|while|do|xargs|[{!]|\S*sh -c|\w+=\S*) )+/
const INTO_FILE = />(?![>&]| ?\/dev\/(?:null|std))/
const INTO_STDERR = />&2|> ?\/dev\/stderr/
const INTO_STDOUT = /2>&1|&>/

/** What a shell's command line says about the text that it produces. */
export interface CommandLine {
  /** The first word of each command. */
  readonly programs: readonly string[]
  /** Whether an error on this stream is one that happened, as opposed to stored text that is shown. */
  reportsErrorsOn(stream: 'stdout' | 'stderr', failed: boolean): boolean
}

/** A rough reading, which runs nothing. A command that it does not know is taken to do real work. */
export function readCommandLine(line: string): CommandLine {
  const commands = line
    .replace(QUOTED, (_, shell?: string, quoted?: string) => (shell ? ` ${quoted?.slice(1, -1)} ` : '_'))
    .replaceAll('|&', ' 2>&1 |')
    .split(/&&|[;|\n()`]/)
    .map(command => command.replace(/\s+/g, ' ').trim().replace(PREFIX, ''))
  const is = (kind: RegExp, command: string): boolean =>
    kind.test(command.replace(/^\S+/, name => basename(name))) && !INTO_FILE.test(command)
  const onlyShows = commands.every(command => is(READS, command) || is(INERT, command))
  const reads = commands.some(command => is(READS, command))
  const mergesErrors = commands.some(
    command => INTO_STDOUT.test(command) && !is(READS, command) && !command.includes('/dev/null'),
  )
  // Beside a command that reads, a fixed message such as `echo failed >&2` shows no stored text.
  const isMessage = (command: string): boolean =>
    reads && /^(?:echo|printf) /.test(command) && !line.includes('$')
  const showsOnStderr = commands.some(command => INTO_STDERR.test(command) && !isMessage(command))
  return {
    programs: commands.map(command => command.split(' ', 1).join()),
    reportsErrorsOn(stream, failed) {
      if (stream === 'stderr') return !onlyShows || !showsOnStderr
      // Test runners and build tools report their failures on stdout.
      return !onlyShows && (mergesErrors || (failed && !reads))
    },
  }
}
