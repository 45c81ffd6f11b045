import { stillPlaying } from '../kernel/asking'
import type { Written } from '../notation/written'
import type { Rulebook } from '../packs/rulebook'
import { WORK_LIMITS, workBudget } from '../packs/work-limits'
import type { ChessSession } from '../vocabulary/session'
import type { Move, Reason } from '../vocabulary/types'
import { descriptions, distinct } from './descriptions'
import { eachMeant, type Meant } from './meaning'
import { objections } from './objections'
import { resultReasons } from './outcome'
import { quoting, sentence } from './sentence'

/** Why a move that can be made may not promote like this, if a production forbids it. */
export function promotionRefusal(rulebook: Rulebook, session: ChessSession, move: Move): Reason[] {
  const wanted = session
    .values('candidate')
    .find(
      ({ from, to, becomes }) => from === move.from && to === move.to && becomes === move.promotion,
    )
  return session
    .facts('refused')
    .filter(({ value }) => value.move === wanted?.move)
    .flatMap((refused) => descriptions(rulebook, session, refused))
}

function gameOver(rulebook: Rulebook, session: ChessSession): Reason[] {
  if (session.values('result').length === 0) return []
  const { name } = stillPlaying
  const template = rulebook.rules.get(name)?.when.at(-1)?.otherwise ?? ''
  const say = (ending: string): Reason | null =>
    sentence(rulebook, session, name, template, { ending })
  return quoting(say, resultReasons(rulebook, session))
}

function wordsAt(rulebook: Rulebook, session: ChessSession, { stop }: Meant): Reason[] {
  if (!stop) return []
  const [rule, { condition, bindings, blockers }] = stop
  return [
    sentence(rulebook, session, rule, condition.otherwise ?? '', bindings, blockers) ?? [],
  ].flat()
}

/** Why the rules offer no move that fits what was written, most useful first. */
export function refusal(rulebook: Rulebook, session: ChessSession, written: Written): Reason[] {
  const isWithinBudget = workBudget(session, WORK_LIMITS.explanation)
  const answers = eachMeant(rulebook, session, written, (meant) => ({
    found: objections(rulebook, session, meant, isWithinBudget),
    general: wordsAt(rulebook, session, meant),
  }))
  const found = answers.flatMap((answer) => answer.found)
  const obstacles = found.filter(({ isObstacle }) => isObstacle)
  // That none of several pieces has such a move is said once, unless the text leaves others out.
  const isAboutAll = answers.length > 1 && !written.fromFile && !written.fromRank
  const telling = obstacles.length > 0 || isAboutAll ? obstacles : found
  const reasons = distinct(telling.map(({ reason }) => reason))
  const ending = gameOver(rulebook, session)
  if (reasons.length + ending.length > 0) return [...ending, ...reasons]
  return answers[0]?.general ?? []
}
