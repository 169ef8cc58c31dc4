/**
 * The program's line that a failure names. That is the first of the program's own places in the stack above the code
 * frame: the frame itself may show an imported file, and the message before the stack may quote another failure.
 */
export function failureLine(failure: string): number | undefined {
  const paragraphs = failure.split('\n\n')
  const frame = paragraphs.findLastIndex(paragraph => /^> +\d+ \|/m.test(paragraph))
  const stack = paragraphs[frame - 1] ?? ''
  return Number(/^ {4}at (?:.* \()?program\.ts:(\d+):\d+\)?$/m.exec(stack)?.[1]) || undefined
}
