import * as z from 'zod'

const javaScript = `arguments await break case catch class const continue debugger default delete do else enum eval
  export extends false finally for function if implements import in instanceof interface let new null package private
  protected public return static super switch this throw true try typeof var void while with yield`
const python = `False None True and as assert async def del elif except from global is lambda nonlocal not or pass raise`
const environment = `console ToolCallError require module exports process globalThis undefined NaN Infinity
  __dirname __filename __proto__`

const reserved: ReadonlySet<string> = new Set(`${javaScript} ${python} ${environment}`.split(/\s+/))

function nameSchema(shape: RegExp, rule: string): z.ZodString {
  return z
    .string()
    .regex(shape, { error: rule, abort: true })
    .refine(
      name => !reserved.has(name),
      'it is reserved by JavaScript, Python or the environment of a program',
    )
}

/** A name that a program can write as an ordinary identifier. The first issue's message says why one is not. */
export const plainNameSchema = nameSchema(
  /^[A-Za-z_]\w*$/,
  'a plain name has only ASCII letters, digits and _, and does not start with a digit',
)

/** A plain name that may also contain `-` and `.`. */
export const toolNameSchema = nameSchema(
  /^[A-Za-z_][\w.-]*$/,
  'a name has only ASCII letters, digits, _, - and ., and starts with a letter or _',
)

/** How a program writes the tool at `path`: `tools.github["get-issue"]`. */
export function callExpression(path: readonly string[]): string {
  const members = path.map(name => (/^[A-Za-z_]\w*$/.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`))
  return `tools${members.join('')}`
}
