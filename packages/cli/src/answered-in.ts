import type { Approve, ChatControls } from '@oda/protocol'

/** An `approve` whose answers go on record as given in `place`. With `yes`, the flag answers those that it may. */
export function answeredIn(
  place: string,
  approve: Approve,
  controls: () => ChatControls,
  yes = false,
): Approve {
  return async question => {
    const { questionId } = question
    const needsPerson = question.kind === 'wider-access' || (question.kind === 'tool' && question.form)
    if (yes && !needsPerson) return controls().answer(questionId, true, '--yes')
    const answer = await approve({
      ...question,
      ...(question.fill && { fill: content => void controls().fill?.(questionId, content, place) }),
    })
    controls().answer(questionId, answer, place)
    return answer
  }
}
