import type { CodeRunner, Confinement } from '@oda/protocol'
import type { Layers } from './layers.js'

function withoutChat<T extends { readonly chatId?: string }>(given: T): Omit<T, 'chatId'> {
  const { chatId: _, ...rest } = given
  return rest
}

/**
 * The layers as a chat uses them. One that has no `release` is not told the chat's id: it may wrap a standard layer,
 * which would keep a loopback and a temp folder for every chat and never hear of its end.
 */
export function layersForChats(layers: Layers): Layers {
  const { confinement, codeRunner } = layers
  return {
    ...layers,
    confinement: confinement.release ? confinement : unsharedConfinement(confinement),
    codeRunner: codeRunner.release ? codeRunner : unsharedRunner(codeRunner),
  }
}

const unsharedConfinement = (confinement: Confinement): Confinement => ({
  prepare: access => confinement.prepare(withoutChat(access)),
  survey: workspace => confinement.survey(workspace),
})

const unsharedRunner = (runner: CodeRunner): CodeRunner => ({
  run: request => runner.run(withoutChat(request)),
  warm: access => runner.warm?.(withoutChat(access)),
  close: () => runner.close(),
})
