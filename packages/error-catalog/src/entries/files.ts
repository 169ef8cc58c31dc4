import { entry, fixedEntry } from '../entry.js'
import { count, quote } from './services.js'

/** A notice has at most 500 characters, so it names paths until it has used about this many. */
const PATH_CHARACTERS = 200

/** The first few `paths` of `total`. */
type Some = { paths: string[]; total: number }

function named({ paths, total }: Some): string {
  const quoted = paths.slice(0, 10).map(quote)
  const shown = quoted.filter(
    (_, index) => index === 0 || quoted.slice(0, index + 1).join(', ').length <= PATH_CHARACTERS,
  )
  if (shown.length === 0) return `${count(total)} ${total === 1 ? 'path' : 'paths'}`
  return shown.join(', ') + (total > shown.length ? ` and ${count(total - shown.length)} more` : '')
}

const ignored = (paths: string): string =>
  `Ignore rules hid ${paths}. Set includeIgnored to see what they hide.`

const passedOver = {
  ignored,
  'ignored-though-named': ignored,
  hidden: (paths: string) => `Left out as hidden: ${paths}. Only Full access may read what is hidden.`,
  'link-outside': (paths: string) => `Links that lead outside what can be read were not followed: ${paths}.`,
  unreadable: (paths: string) => `No permission to read ${paths}. The result leaves that out.`,
  binary: (paths: string) =>
    `Not searched, as binary: ${paths}. Use grep -a, or give encoding if it is text in UTF-16 or UTF-32.`,
  'binary-match': (paths: string) =>
    `Left out as binary, though the pattern occurs there: ${paths}. Use grep -a to see it.`,
  'folder-link': (paths: string) =>
    `Links to folders were not followed: ${paths}. Give one as path to look inside it.`,
  'not-a-file': (paths: string) =>
    `Left out as broken links, pipes, sockets or devices: ${paths}. A command can show them.`,
  'bad-name': (paths: string) =>
    `Left out because the name is not UTF-8: ${paths}. Reach or rename it with a command.`,
  'long-line': (paths: string) =>
    `Not searched to the end, because a line is too large to hold: ${paths}. Use grep.`,
  slow: (paths: string) =>
    `Lines on which the pattern took too long were not searched, in ${paths}. Simplify it: a leading .* is never needed, and nested wildcards are slow.`,
}

const refusals = {
  FS_UNKNOWN_ENCODING: entry({
    message: ({ encoding }) =>
      `${quote(encoding)} is not an encoding that the file tools know. Use a name such as utf-8, utf-16le, windows-1251, iso-8859-2, shift_jis, euc-kr, gbk or big5.`,
    fix: 'Name a supported encoding, or convert the file with the iconv command.',
    example: { encoding: 'ansi' },
  }),
  FS_EDIT_LINE_ENDS: entry({
    message: ({ path }) =>
      `Nothing was changed: this edit is about line ends, so oldString must match them exactly, and ${quote(path)} has other ones there. Read the file to see which it has.`,
    fix: 'Write the line ends of oldString as the file has them.',
    example: { path: 'run.sh' },
  }),
  FS_EDIT_DAMAGES: entry({
    message: ({ path, encoding }) =>
      `Nothing was changed: ${quote(path)} has bytes beside oldString that are not valid ${encoding}, and the edit would alter them. Check the encoding, or include them in oldString.`,
    fix: 'Name the encoding that the file really has, or replace the invalid bytes too.',
    example: { path: 'legacy.txt', encoding: 'shift_jis' },
  }),
}

const textNotices = {
  FS_NOT_UNICODE: entry<Some>({
    message: files =>
      `Not valid UTF-8, and so read as Windows-1252, which may garble it: ${named(files)}. Give the file tools its encoding, such as "shift_jis" or "windows-1251", or "utf-8" if only stray bytes are at fault.`,
    fix: 'Repeat the call with encoding.',
    example: { paths: ['legacy.txt'], total: 1 },
  }),
  FS_INVALID_BYTES: entry<Some & { encoding: string }>({
    message: ({ encoding, ...files }) =>
      `Bytes that are not valid ${encoding} were read as U+FFFD in ${named(files)}. An edit keeps them, but writing the text back would not.`,
    fix: 'Check the encoding, and change the file with edit_file.',
    example: { paths: ['legacy.txt'], total: 1, encoding: 'shift_jis' },
  }),
  FS_IS_UTF8: entry<Some & { encoding: string }>({
    message: ({ encoding, ...files }) =>
      `Taken as ${encoding}, as asked, although valid UTF-8: ${named(files)}. Leave out encoding for such files.`,
    fix: 'Leave out encoding.',
    example: { paths: ['notes.md'], total: 1, encoding: 'windows-1251' },
  }),
  FS_LONE_CR_COUNTED: entry({
    message: ({ path }) =>
      `${quote(path)} has both LFs and lone CRs, and each ends a line here. grep -n and sed count only LFs, so their numbers differ.`,
    fix: 'Take line numbers from search_files.',
    example: { path: 'build.log' },
  }),
  FS_CUT_CHARACTER: entry<Some>({
    message: files =>
      `The last character is cut off in ${named(files)}. An edit keeps its bytes, but writing the text back would not.`,
    fix: 'If the file is still being written, read it again later.',
    example: { paths: ['server.log'], total: 1 },
  }),
  FS_BOM_DECIDES: entry({
    message: ({ path, encoding }) =>
      `${quote(path)} starts with the BOM of ${encoding}, so that was used in place of the given encoding.`,
    fix: 'Leave encoding out for this file.',
    example: { path: 'notes.txt', encoding: 'UTF-8' },
  }),
  FS_PAST_THE_END: entry({
    message: ({ path, offset, lines }) =>
      `Offset ${count(offset)} is past the end of ${quote(path)}, which has ${count(lines)} ${lines === 1 ? 'line' : 'lines'}.`,
    fix: 'Give offset in lines, counted from 1.',
    example: { path: 'notes.txt', offset: 500, lines: 20 },
  }),
}

const changeNotices = {
  FS_EDIT_UNCHANGED: entry({
    message: ({ path }) =>
      `The edit left ${quote(path)} as it was: newString is the same as the text it replaces.`,
    fix: 'Check newString.',
    example: { path: 'notes.txt' },
  }),
  FS_LINE_ENDS_KEPT: entry({
    message: ({ path }) =>
      `The new text got the line ends that ${quote(path)} has there, not those of newString. To change line ends, make an edit that changes nothing else.`,
    fix: 'Change the line ends in an edit of their own.',
    example: { path: 'run.sh' },
  }),
  FS_LINE_ENDS_CHANGED: entry({
    message: ({ path, was, is }) =>
      `The lines of ${quote(path)} ended in ${was}, and now end in ${is}, as they were written. An edit keeps a file's line ends.`,
    fix: 'If that was not meant, write the text again with the former line ends.',
    example: { path: 'run.bat', was: 'CRLF', is: 'LF' },
  }),
  FS_NOW_UTF8: entry<{ path: string; encoding?: string }>({
    message: ({ path, encoding }) =>
      encoding === undefined
        ? `${quote(path)} was not Unicode, and is now UTF-8. If that was not meant, write it again with encoding.`
        : `${quote(path)} was ${encoding === 'utf-8' ? 'marked with a BOM' : encoding}, and is now plain UTF-8. If that was not meant, write it again with encoding "${encoding}", and U+FEFF first for a BOM.`,
    fix: 'Give encoding to keep how a file is stored, or change it with edit_file.',
    example: { path: 'script.ps1', encoding: 'utf-16le' },
  }),
  FS_LITERAL_VARIABLE: entry({
    message: ({ path }) =>
      `The new file is ${quote(path)}: only bash knows variables such as $TMPDIR. Remove it, and write the file with bash.`,
    fix: 'Use a command for a path that starts with a variable.',
    example: { path: '/project/$TMPDIR/notes.txt' },
  }),
  FS_LITERAL_PATH: entry({
    message: ({ path }) =>
      `The new file is ${quote(path)}: in a path, ~ and \\ are ordinary characters. Use an absolute path for the home folder, and / between folders.`,
    fix: 'Move the file with a command, if it was meant to be elsewhere.',
    example: { path: '/project/~/notes.txt' },
  }),
  FS_HARD_LINK_BROKEN: entry({
    message: ({ path }) =>
      `${quote(path)} had other hard links, which keep the old text. To change them all, write the file in place with a command.`,
    fix: 'Change or link the other names again.',
    example: { path: 'notes.txt' },
  }),
  FS_PERMISSIONS_CHANGED: entry({
    message: ({ path, was, is }) =>
      `The mode and owner of ${quote(path)} were ${was}, and are now ${is}. Use chmod or chown if they must be restored.`,
    fix: 'Restore them with a command.',
    example: { path: 'run.sh', was: '4755 0:0', is: '755 0:0' },
  }),
}

const searchNotices = {
  FS_PASSED_OVER: entry<Some & { reason: keyof typeof passedOver }>({
    message: ({ reason, ...files }) => passedOver[reason](named(files)),
    fix: 'Reach those files in the way that the notice names.',
    example: { reason: 'ignored', paths: ['dist/'], total: 1 },
  }),
  FS_GLOB_SELECTS_NOTHING: entry({
    message: ({ glob }) =>
      `No file was searched: the glob ${quote(glob)} selects none. It counts from path, and case matters.`,
    fix: 'Try the glob with list_files.',
    example: { glob: 'lib/*.ts' },
  }),
  FS_GLOB_DIALECT: entry({
    message: ({ respelt }) =>
      `A glob is one pattern for the paths of files, with / between folders and {a,b} for a choice. You may have meant ${quote(respelt)}.`,
    fix: 'Repeat the call with that glob.',
    example: { respelt: '{*.ts,*.js}' },
  }),
  FS_PATTERN_DIALECT: entry({
    message: ({ respelt }) =>
      `Patterns are JavaScript regular expressions, and this one looks written for another tool. The JavaScript spelling is ${quote(respelt)}.`,
    fix: 'Repeat the search with that pattern.',
    example: { respelt: 'warn|error' },
  }),
  FS_PATTERN_NOT_UNICODE: fixedEntry(
    "\\p{…} and \\u{…} were taken as plain letters, since the pattern is not valid in JavaScript's Unicode mode. Write a script as \\p{Script=Han}, and put a backslash before a literal brace or bracket.",
    'Make the pattern valid with the u flag.',
  ),
  FS_PATTERN_LINE_END: fixedEntry(
    'A pattern is tried on each line without its line end, so \\n and \\r match nothing. Use ^ and $, or read the file and match its text in a program.',
    'Search for one of the lines.',
  ),
  FS_PATTERN_WORD_EDGE: fixedEntry(
    "JavaScript's \\b knows only ASCII letters. Beside others, write (?<!\\p{L}) before the word and (?!\\p{L}) after it.",
    'Replace \\b with a lookaround.',
  ),
}

/** What the file tools refuse or remark on, besides the refusals that they share with the other services. */
export const fileEntries = { ...refusals, ...textNotices, ...changeNotices, ...searchNotices }
