// Choosing many presets at once. Whatever the variant, the player gets rules that can be played.
import type { Mix, NamedMix } from '../../src-main/core/api/rules-view'
import { ask } from '../bridge/core-store'
import { mixOf, objectionOf, variantOf } from './mix-edits'
import { chooseMix, useRules } from './rules-store'

/** Trying a mix means compiling it, so a variant that few suit is not tried for long. */
const SURPRISE_TRIES = 8

async function isWorthPlaying(rules: Mix): Promise<boolean> {
  const { answer } = await ask({ type: 'preview', rules })
  return answer?.winningFirstMoves.length === 0
}

/** Gives a function that tells whether the player has chosen something else since. */
function watchChoice(): () => boolean {
  const mixNow = (): string => JSON.stringify({ ...useRules.getState().choice, startNumber: 0 })
  const before = mixNow()
  return () => mixNow() !== before
}

/** On the chosen variant if it can be played there, and otherwise on chess, which it was made for. */
export async function chooseNamedMix({ name, presets }: NamedMix): Promise<void> {
  const { catalogue, choice } = useRules.getState()
  if (!catalogue) return
  const [chess, variant] = [catalogue.variants[0], variantOf(choice, catalogue)]
  const onChess = { presets, packs: [] }
  if (variant === chess || presets.length === 0) return chooseMix(onChess)
  const hasChanged = watchChoice()
  const mix = mixOf(variant, presets, catalogue)
  const objection = presets.map((id) => objectionOf(variant, id)).find(Boolean)
  const fits = !objection && (await isWorthPlaying(mix))
  if (hasChanged()) return
  if (fits) return chooseMix(mix)
  const cause = objection ?? `${name} cannot be played on ${variant.name}.`
  chooseMix(onChess, `${cause} The variant is now ${chess.name}.`)
}

export async function chooseSurprise(): Promise<void> {
  const hasChanged = watchChoice()
  let problem = 'No surprise was found that this variant can be played with. Try again.'
  for (let tries = 0; tries < SURPRISE_TRIES; tries++) {
    const { answer, refusal } = await ask({ type: 'surprise', on: useRules.getState().choice })
    const fits = answer && (await isWorthPlaying(answer))
    if (hasChanged()) return
    if (fits) return chooseMix(answer)
    problem = refusal ?? problem
  }
  useRules.setState({ sideEffect: problem })
}
