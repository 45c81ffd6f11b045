import { useEffect, useState, type ReactNode } from 'react'
import type { Answered, Answers, Request } from '../../src-main/core/api/requests'
import { ask, useCore } from '../bridge/core-store'
import { placeAt } from '../history/places'
import { useTravel } from '../history/travel-store'

interface AnswerProps<Asked extends Request> {
  readonly to: Asked
  readonly children: (answer: Answers[Asked['type']]) => ReactNode
}

/** Asks again whenever the question or the game changes. The last answer stays until the next. */
export function Answer<Asked extends Request>({ to, children }: AnswerProps<Asked>): ReactNode {
  const [answered, setAnswered] = useState<Answered<Asked['type']>>()
  const at = useTravel(({ past }) => (to.type.startsWith('inspect-') ? past : null))
  const question = JSON.stringify(at ? { ...to, at: placeAt(at.ply, at.forks) } : to)
  const state = useCore(({ view }) =>
    JSON.stringify([view?.game.id, view?.game.fen, view?.game.lastMove, view?.game.outcome]),
  )
  useEffect(() => {
    let isWanted = true
    void ask(JSON.parse(question) as Asked).then((reply) => isWanted && setAnswered(reply))
    return () => void (isWanted = false)
  }, [question, state])
  if (!answered) return null
  if (answered.refusal !== null) return <p className="callout warning">{answered.refusal}</p>
  return children(answered.answer as Answers[Asked['type']])
}
