import { shell } from '../shell.js'

/**
 * Apple's mktemp ignores TMPDIR unless it is given a template, and its own choice is the folder that the user's
 * unconfined programs share. This one stands before it on PATH and supplies the template.
 */
const mktemp = `#!/bin/sh
given() { exec /usr/bin/mktemp "$@"; }
flags= prefix=tmp
while getopts :dqut: flag; do
  case $flag in
    [dqu]) flags="$flags -$flag" ;;
    t) prefix=$OPTARG ;;
    *) given "$@" ;;
  esac
done
[ "$OPTIND" -gt $# ] || given "$@"
given $flags "\${TMPDIR:-/tmp}/$prefix.XXXXXXXXXX"
`

/**
 * Runs inside the sandbox, since the host must not write where a program may have left a link. The cache of xcrun says
 * which program /usr/bin/git runs, so the user's own stays read-only.
 */
const setUp = `bin=$TMPDIR/.bin
[ -x "$bin/mktemp" ] || { /bin/mkdir -p "$bin" && printf %s "$1" > "$bin/$$" && /bin/chmod +x "$bin/$$" && /bin/mv "$bin/$$" "$bin/mktemp"; }
shift
export PATH="$bin:$PATH" xcrun_db="$TMPDIR/xcrun_db"
exec "$@"`

/** A command line under which Apple's tools keep their scratch files in TMPDIR. */
export const usingOwnTemp = (argv: readonly string[]): string[] => [
  shell,
  '-c',
  setUp,
  'oda',
  mktemp,
  ...argv,
]
