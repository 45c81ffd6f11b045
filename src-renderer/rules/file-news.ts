import { create } from 'zustand'
import type { NamedTrial } from '../../src-main/core/api/rules-view'

/** How the latest import, export or removal went. */
export type FileNews =
  | { readonly type: 'checking'; readonly fileName: string }
  | {
      readonly type: 'imported'
      readonly fileName: string
      readonly isOn: boolean
      readonly trials: readonly NamedTrial[]
    }
  | {
      readonly type: 'importing-sections'
      readonly name: string
      readonly done: number
      readonly total: number
    }
  | {
      readonly type: 'imported-sections'
      readonly fileName: string
      readonly names: readonly string[]
      readonly refused: readonly string[]
    }
  | { readonly type: 'import-failed'; readonly problem: string; readonly replaceWith?: File }
  | { readonly type: 'failed'; readonly problem: string }

export const useFileNews = create<{ readonly news: FileNews | null }>(() => ({ news: null }))

export function showFileNews(news: FileNews | null): void {
  useFileNews.setState({ news })
}
