import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { abiWith } from '../landlock/plan.js'

/**
 * No mount or namespace stops a connection to a Unix socket by its path, but Landlock does. It must be applied inside
 * the sandbox, since it forbids mounting. Perl makes the three system calls in a millisecond, where Node takes thirty.
 *
 * The rights are to connect (1 << 16), granted in the folders before `--`, and to move a file between folders (1 << 13),
 * which any ruleset would otherwise take away. The scope 1 closes abstract sockets. 010000000 is O_PATH.
 */
const script = `
sub check { $_[0] >= 0 or print(STDERR "oda: limiting Unix sockets: $!\\n"), exit 126; $_[0] }
my $rules = check syscall(444, my $handled = pack('Q3', 1 << 16 | 1 << 13, 0, 1), 24, 0);
sub grant {
  check(sysopen(my $folder, $_[0], 010000000) ? 0 : -1);
  check syscall(445, $rules, 1, my $rule = pack('Ql', $_[1], fileno $folder), 0);
}
grant('/', 1 << 13);
while ((my $path = shift) ne '--') { grant($path, 1 << 16) }
check syscall(446, $rules, 0);
exec { $ARGV[0] } @ARGV;
check(-1);`

/** The start of a command line that may connect only to the sockets in `folders`, which are absolute paths. */
export const onlySocketsIn = (perl: string, folders: readonly string[]): string[] => [
  perl,
  '-e',
  script,
  ...folders,
  '--',
]

export async function canLimitSockets(perl: string): Promise<boolean> {
  const asked = promisify(execFile)(perl, ['-e', 'print syscall(444, 0, 0, 1)'], { env: {}, cwd: '/' })
  return asked.then(
    ({ stdout }) => Number(stdout) >= abiWith.unixSockets,
    () => false,
  )
}
