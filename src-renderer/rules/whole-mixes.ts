// Choosing many presets at once. Whatever the variant, the player gets rules that can be played.
import type { Mix, NamedMix } from '../../src-main/core/api/rules-view'
import type { RulesChoice } from '../../src-main/core/api/schemas'
import { ask } from '../bridge/core-store'
import { mixOf, objectionOf, variantOf } from './mix-edits'
import { chooseMix, useRules } from './rules-store'

/** Trying a mix means compiling it, so a variant that few suit is not tried for long. */
const SURPRISE_TRIES = 8

/** The mix with a start that can be played and is not won at once, or `null`. */
async function worthPlaying(rules: Mix): Promise<RulesChoice | null> {
  const { answer } = await ask({ type: 'preview', rules })
  if (!answer || answer.isOver || answer.winningFirstMoves.length > 0) return null
  return { ...rules, startNumber: answer.numbered?.number }
}

/** Gives a function that tells whether the player has chosen something else since. */
function watchChoice(): () => boolean {
  const mixNow = (): string => JSON.stringify({ ...useRules.getState().choice, startNumber: 0 })
  const before = mixNow()
  return () => mixNow() !== before
}

/** On its own variant if it has one. Otherwise on the chosen variant if it can be played there, and otherwise on chess, which it was made for. */
export async function chooseNamedMix({ name, variant: own, presets }: NamedMix): Promise<void> {
  const { catalogue, choice } = useRules.getState()
  if (!catalogue) return
  if (own) return chooseMix({ variant: own, presets, packs: [] })
  const [chess, variant] = [catalogue.variants[0], variantOf(choice, catalogue)]
  const onChess = { presets, packs: [] }
  if (variant === chess || presets.length === 0) return chooseMix(onChess)
  const hasChanged = watchChoice()
  const mix = mixOf(variant, presets, catalogue)
  const objection = presets.map((id) => objectionOf(variant, id)).find(Boolean)
  const fits = !objection && (await worthPlaying(mix))
  if (hasChanged()) return
  if (fits) return chooseMix(fits)
  const cause = objection ?? `${name} cannot be played on ${variant.name}.`
  chooseMix(onChess, `${cause} The variant is now ${chess.name}.`)
}

export async function chooseSurprise(of: 'games' | 'presets'): Promise<void> {
  const hasChanged = watchChoice()
  const on = of === 'presets' ? useRules.getState().choice : undefined
  let problem = 'No surprise was found that can be played. Try again.'
  for (let tries = 0; tries < SURPRISE_TRIES; tries++) {
    const { answer, refusal } = await ask({ type: 'surprise', on })
    const fits = answer && (await worthPlaying(answer))
    if (hasChanged()) return
    if (fits) return chooseMix(fits)
    problem = refusal ?? problem
  }
  useRules.setState({ sideEffect: problem })
}
