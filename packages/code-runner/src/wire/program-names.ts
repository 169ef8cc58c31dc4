/** The variable through which prepared code reaches its modules. No binding can take it: a plain name has no `$`. */
export const MODULES = '$oda$modules'

/** The name that a program goes by in stacks and messages. */
export const PROGRAM_FILE = 'program.ts'
