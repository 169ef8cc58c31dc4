import { entry, fixedEntry } from '../entry.js'
import { quote } from './services.js'

export const programEntries = {
  PROGRAM_SYNTAX: entry({
    message: ({ problem, place, frame }) => `SyntaxError: ${problem}\n    at ${place}\n\n${frame}`,
    fix: 'Correct the marked place and run the program again; none of it has run.',
    example: {
      problem: 'Unexpected token',
      place: 'program.ts:1:11',
      frame: '> 1 | const n = )\n    |           ^',
    },
  }),
  PROGRAM_SHELL_EXPANSION: entry({
    message: ({ expansion }) =>
      `In backticks, ${expansion} is JavaScript. For the shell's, write \\${expansion} or use plain quotes.`,
    fix: 'Put a backslash before the dollar sign, or write the command in plain quotes.',
    example: { expansion: '$…' },
  }),
  PROGRAM_TOOL_WITHOUT_GLOBAL: entry({
    message: ({ call }) => `Write ${call}(…) to call that tool.`,
    fix: 'Call the tool through its global.',
    example: { call: 'tools.github.get_issue' },
  }),
  PROGRAM_TOO_LARGE: entry({
    message: ({ bytes, limit }) =>
      `the program is ${bytes} bytes, over the limit of ${limit} (4 MiB); keep large data in a file and read it from the program`,
    fix: 'Keep large data in a file and read it from the program.',
    example: { bytes: 5_000_000, limit: 4_194_304 },
  }),
  PROGRAM_TOO_COMPLEX: entry({
    message: ({ cause }) =>
      `the program is too deeply nested or too complex to parse (${cause}); split long expressions into statements and keep large data in a file`,
    fix: 'Split long or deeply nested expressions into statements.',
    example: { cause: 'the parser ran out of stack or memory' },
  }),
  PROGRAM_PARSER_FAILED: entry({
    message: ({ cause }) =>
      `the process that parses large programs failed: ${cause}; try again, or send a shorter program`,
    fix: 'Check that the host can start a Node process and that the installation is complete.',
    example: { cause: 'spawn EAGAIN' },
  }),
  PROGRAM_UNKNOWN_MODULE: entry({
    message: ({ globals }) =>
      `Only Node's own modules and the workspace's files and packages can be imported. Tools need no import: call them as await ${globals.includes('tools') ? 'tools' : (globals[0] ?? 'tools')}.name(args).`,
    fix: 'Remove the import and call the tool through its global.',
    example: { globals: ['tools'] as readonly string[] },
  }),
  IMPORT_NO_FILE: fixedEntry(
    "A file's path starts with ./, as in ./.oda/programs/name.ts. A file that this run writes needs await import().",
    'Correct the path: a name without a dot and a slash is a package, and a static import runs first.',
  ),
  IMPORT_RETURNS: fixedEntry(
    'unlike a program, a file cannot return; put its work in an exported function',
    'Export a function, and call it from the program.',
  ),
  IMPORT_REFUSED: entry({
    message: ({ path, reason }) => `Cannot import ${quote(path)}: ${reason}`,
    fix: 'Split the file, or import fewer.',
    example: { path: 'lib/table.ts', reason: 'the parser took too long' },
  }),
  IMPORT_TOO_LARGE: entry({
    message: ({ limit }) => `it is over the limit of ${limit} bytes; keep large data in a file of its own`,
    fix: 'Keep large data in a JSON file.',
    example: { limit: 4_194_304 },
  }),
  IMPORT_TOO_MANY: entry({
    message: ({ files, bytes }) =>
      `a run can import ${files} files and ${bytes} bytes of source and compiled code; import only the files that it needs`,
    fix: 'Import the files that the program needs, not an index of all.',
    example: { files: 2000, bytes: 33_554_432 },
  }),
  IMPORT_MUST_BE_AWAITED: entry({
    message: ({ path }) => `${quote(path)} has a top-level await, so require cannot load it. Use import.`,
    fix: 'Use import or await import().',
    example: { path: 'lib/setup.ts' },
  }),
  SAVED_NOT_LISTED: entry({
    message: ({ path, reason }) => `${quote(path)} is not listed: ${reason}`,
    fix: 'Correct the file, and search again.',
    example: { path: '.oda/programs/report.ts', reason: 'line 3: Unexpected token' },
  }),
  SAVED_SYNTAX: entry({
    message: ({ line, problem }) => `line ${line}: ${problem}`,
    fix: 'Correct the saved file at that line.',
    example: { line: 3, problem: 'Unexpected token' },
  }),
  SAVED_EXPORTS_NOTHING: fixedEntry(
    'it exports nothing; put its work in an exported function',
    'Export a function, with a doc comment that says what it does.',
  ),
  SAVED_TOO_LARGE: entry({
    message: ({ limit }) => `it is over ${limit} bytes; split it, or keep its data in another file`,
    fix: 'Split the saved file.',
    example: { limit: 262_144 },
  }),
  SAVED_EXPORTS_CUT: entry({
    message: ({ path, most }) =>
      `Only the first ${most} exports of ${quote(path)} are listed. Split the file.`,
    fix: 'Split the saved file.',
    example: { path: '.oda/programs/report.ts', most: 50 },
  }),
  SAVED_TOO_MANY: entry({
    message: ({ path, files, folders, bytes }) =>
      `Saved programs from ${quote(path)} on are not listed: the limits are ${files} files, ${folders} folders and ${bytes} bytes. Remove some.`,
    fix: 'Remove the saved programs that are no longer needed.',
    example: { path: '.oda/programs/report.ts', files: 200, folders: 100, bytes: 4_194_304 },
  }),
  SAVED_NOT_REACHED: fixedEntry(
    'Some saved programs are not listed yet, because parsing took too long. Search again.',
    'Search again: each search goes on where the last one stopped.',
  ),
}
