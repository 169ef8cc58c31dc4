import { entry, fixedEntry } from '../entry.js'

/** These follow the file, line, column and keys of what they are about. */
export const serverCommandEntries = {
  CONFIG_COMMAND_OPEN_QUOTE: fixedEntry(
    'no file has this name, and as a command line it has a quote that is never closed',
    'Close the quote, or write the command as a list of words.',
  ),
  CONFIG_COMMAND_NEEDS_SHELL: entry<{ syntax: string }>({
    message: ({ syntax }) =>
      `${JSON.stringify(syntax)} needs a shell, and a server is started without one; write ["sh", "-c", "…"], or put it in quotes if it is plain text`,
    fix: 'Start a shell yourself. For a folder and variables, use "cwd" and "env".',
    example: { syntax: '&&' },
  }),
  CONFIG_COMMAND_NOT_FOUND: entry<{ first: string }>({
    message: ({ first }) =>
      `neither the whole of this nor its first word, ${JSON.stringify(first)}, is a file. If a path with spaces is followed by arguments, put the path in quotes, or move the arguments to "args".`,
    fix: 'Check the path. Until then the whole text is taken for the name of the program.',
    example: { first: '/Applications/My' },
  }),
  CONFIG_FILE_AMBIGUOUS: entry<{ used: string; other: string }>({
    message: ({ used, other }) =>
      `this is taken for ${used}, but could also mean ${other}. Write the whole path, or set "cwd".`,
    fix: "A relative program or script counts from the server's folder first, and then from the config file's.",
    example: { used: '/work/server.js', other: '/home/me/.config/oda/server.js' },
  }),
}
