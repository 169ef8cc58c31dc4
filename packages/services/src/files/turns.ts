import { Slots } from '@oda/util/internal'

/** Shared by all chats, since they may share a workspace. */
const turns = new Map<string, Slots>()

export async function inTurn<T>(
  path: string,
  signal: AbortSignal | undefined,
  change: (keepTurn: () => void) => Promise<T>,
): Promise<T> {
  const turn = turns.get(path) ?? new Slots(1)
  turns.set(path, turn)
  try {
    return await turn.run(signal, () => change(() => {}))
  } finally {
    if (turn.idle && turns.get(path) === turn) turns.delete(path)
  }
}
