import type { ReactNode } from 'react'
import type { NamedTrial } from '../../src-main/core/api/rules-view'
import { showFileNews, useFileNews } from './file-news'
import { stopImporting } from './ini-store'
import { importRulesFile } from './pack-files'
import { concernsOf, effectOf } from './trial-text'

/** More names than this are only counted. */
const MOST_NAMED = 5

export function FileReport(): ReactNode {
  const { news } = useFileNews()
  if (!news) return null
  if (news.type === 'checking') {
    return (
      <p className="callout" role="status">
        Checking {news.fileName}…
      </p>
    )
  }
  if (news.type === 'importing-sections') {
    return (
      <div className="callout" data-testid="section-progress">
        <p>
          Trying {news.name}, {news.done + 1} of {news.total}…
        </p>
        <div className="button-row">
          <progress aria-label="Sections imported" value={news.done} max={news.total} />
          <button
            className="button"
            data-action="stop-import"
            onClick={() => leaving(stopImporting)}
          >
            Stop
          </button>
        </div>
      </div>
    )
  }
  const dismiss = (
    <button className="button" onClick={() => leaving(() => showFileNews(null))}>
      Dismiss
    </button>
  )
  if (news.type === 'imported-sections') {
    const { fileName, names, refused } = news
    const isFailure = names.length === 0 && refused.length > 0
    const what = names.length > MOST_NAMED ? `${names.length} variants` : names.join(', ')
    return (
      <div
        className={isFailure ? 'callout problem' : 'callout'}
        role={isFailure ? 'alert' : 'status'}
        data-testid={isFailure ? 'import-error' : 'import-report'}
      >
        <strong>
          {what
            ? `Ready to play, from ${fileName}: ${what}.`
            : `Nothing was imported from ${fileName}.`}
        </strong>
        {isFailure
          ? refused.map((problem, place) => <p key={place}>{problem}</p>)
          : refused.length > 0 && <Refusals refused={refused} />}
        <div className="button-row">{dismiss}</div>
      </div>
    )
  }
  if (news.type === 'imported') {
    return (
      <div className="callout" role="status" data-testid="import-report">
        <strong>
          {news.fileName} is imported{news.isOn && ', and its rules are switched on'}.
        </strong>
        {news.trials.map((trial, place) => (
          <Trial key={place} trial={trial} />
        ))}
        <div className="button-row">{dismiss}</div>
      </div>
    )
  }
  const isImport = news.type === 'import-failed'
  const replacement = isImport && news.replaceWith
  return (
    <div
      className="callout problem"
      role="alert"
      data-testid={isImport ? 'import-error' : 'file-error'}
    >
      <p>{news.problem}</p>
      <div className="button-row">
        {replacement && (
          <button
            className="button"
            data-action="replace-pack"
            onClick={() => leaving(() => void importRulesFile(replacement, true))}
          >
            Replace the installed pack
          </button>
        )}
        {dismiss}
      </div>
    </div>
  )
}

function Trial({ trial }: { readonly trial: NamedTrial }): ReactNode {
  const concerns = concernsOf(trial)
  if (concerns.length === 0) return <p>{effectOf(trial)}</p>
  return concerns.map((concern) => (
    <p key={concern} className="callout warning" data-testid="import-warning">
      {concern}
    </p>
  ))
}

/** The reasons are for whoever mends the file, so they are folded away beside what can be played. */
function Refusals({ refused }: { readonly refused: readonly string[] }): ReactNode {
  const count = refused.length === 1 ? 'One variant' : `${refused.length} variants`
  return (
    <details>
      <summary>{count} could not be imported</summary>
      {refused.map((problem, place) => (
        <p key={place}>{problem}</p>
      ))}
    </details>
  )
}

/** The report's buttons go with it, so the focus returns to where an import begins. */
function leaving(action: () => void): void {
  document.querySelector<HTMLElement>('main [data-action="import"]')?.focus({ preventScroll: true })
  action()
}
