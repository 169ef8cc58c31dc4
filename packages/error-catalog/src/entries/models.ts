import { entry, fixedEntry } from '../entry.js'

export const modelEntries = {
  MODEL_ARGUMENTS_NOT_JSON: entry<{ detail: string }>({
    message: ({ detail }) =>
      `the arguments are not JSON (${detail}), so the call did not run. Make it again with one JSON object.`,
    fix: 'Write the arguments as one JSON object.',
    example: { detail: 'Unexpected end of JSON input' },
  }),
  MODEL_CALL_CUT_OFF: fixedEntry(
    'your reply was cut off inside this call, so the call did not run. Make it again, with shorter arguments.',
    'Allow the model more output tokens, or have it send less in one call.',
  ),
  MODEL_SCHEMA_REST: entry<{ schema: string }>({
    message: ({ schema }) => `Its arguments must also match this JSON Schema: ${schema}`,
    fix: "Nothing is wrong. A provider refuses this part of a tool's schema, so it follows the description.",
    example: { schema: '{"oneOf":[{"required":["id"]},{"required":["name"]}]}' },
  }),
  MODEL_RESULT_EMPTY: fixedEntry(
    '[The result is empty, or only white space.]',
    'Nothing is wrong. Anthropic refuses an empty text, so this line stands in for one.',
  ),
  MODEL_MEDIA_UNSUPPORTED: entry<{ label: string }>({
    message: ({ label }) =>
      `[Left out, because it is not a PNG, JPEG, GIF or WebP image in base64: ${label}. The call did run.]`,
    fix: 'Have a program convert the data, or describe it in text.',
    example: { label: 'image/svg+xml' },
  }),
  MODEL_IMAGE_TOO_LARGE: entry<{ label: string; imageMiB: number }>({
    message: ({ label, imageMiB }) =>
      `[Left out, because an image may have at most ${imageMiB} MiB of base64: ${label}. The call did run.]`,
    fix: 'Scale the image down.',
    example: { label: 'image/png', imageMiB: 5 },
  }),
  MODEL_IMAGE_FOLLOWS: entry<{ number: number }>({
    message: ({ number }) => `[Image ${number} follows the tool results.]`,
    fix: 'Nothing is wrong. A tool message of Chat Completions holds only text.',
    example: { number: 1 },
  }),
  MODEL_IMAGE_LABEL: entry<{ number: number; id: string }>({
    message: ({ number, id }) =>
      `[Image ${number}, from the result of the tool call ${id}. It is not from the user.]`,
    fix: 'Nothing is wrong. This line comes before an image that a tool message could not hold.',
    example: { number: 1, id: 'call_abc' },
  }),
}
