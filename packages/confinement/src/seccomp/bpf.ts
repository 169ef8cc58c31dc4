/** Just enough classic BPF to write seccomp rules. Jumps count the instructions to skip. */
export type Instruction = readonly [code: number, ifTrue: number, ifFalse: number, operand: number]
/** Every path through a verdict returns. */
export type Verdict = readonly Instruction[]

const opcode = { load: 0x20, and: 0x54, ifEqual: 0x15, ifAbove: 0x25, return: 0x06 }

export const allow: Verdict = [[opcode.return, 0, 0, 0x7fff0000]]
export const killProcess: Verdict = [[opcode.return, 0, 0, 0x80000000]]

/** The call is not made and fails with `errno`; with 0 it seems to succeed. */
export function fail(errno: number): Verdict {
  return [[opcode.return, 0, 0, 0x00050000 + errno]]
}

export const loadNumber: Instruction = [opcode.load, 0, 0, 0]
export const loadArchitecture: Instruction = [opcode.load, 0, 0, 4]

export function ifEqual(value: number, verdict: Verdict): Instruction[] {
  return [[opcode.ifEqual, 0, verdict.length, value], ...verdict]
}

export function unlessEqual(value: number, verdict: Verdict): Instruction[] {
  return [[opcode.ifEqual, verdict.length, 0, value], ...verdict]
}

export function ifAbove(value: number, verdict: Verdict): Instruction[] {
  return [[opcode.ifAbove, 0, verdict.length, value], ...verdict]
}

/** Tests the low 32 bits of an argument, which is all that the kernel reads of an `int`. Falls through if none match. */
export function ifArgument(
  index: number,
  values: readonly number[],
  verdict: Verdict,
  mask?: number,
): Instruction[] {
  const load: Instruction[] = [[opcode.load, 0, 0, 16 + 8 * index]]
  if (mask !== undefined) load.push([opcode.and, 0, 0, mask])
  return [...load, ...values.flatMap(value => ifEqual(value, verdict))]
}

/** An array of `struct sock_filter`. */
export function assemble(program: readonly Instruction[]): Buffer {
  const bytes = Buffer.alloc(program.length * 8)
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  program.forEach(([code, ifTrue, ifFalse, operand], index) => {
    view.setUint16(index * 8, code, true)
    view.setUint8(index * 8 + 2, ifTrue)
    view.setUint8(index * 8 + 3, ifFalse)
    view.setUint32(index * 8 + 4, operand, true)
  })
  return bytes
}
