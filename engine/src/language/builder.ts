import type {
  Binds,
  Bound,
  Checked,
  Fresh,
  Functions,
  HandlerFor,
  HeadOf,
  Joined,
  MatchOf,
  PatternBinds,
  PatternOf,
  Predicates,
  ResultOf,
  Shared,
  TypeOfVariable,
} from './builder-types'
import type { Registry } from './registry'
import type { TypedRule, Variable } from './rule'
import type { Attr, BaseAttr, DerivedAttr, Schema } from './schema'
import type { Id } from './values'

/** Adds conditions inside a NOT, an EXISTS or an aggregate. */
type Inner<S extends Schema, R, B, End = Branch> = (inner: RuleBuilder<S, R, B>) => End

interface Branch<B = unknown> {
  query(): TypedRule<B>
}

type BindingsOf<End> = End extends Branch<infer B> ? B : never

declare const memberType: unique symbol

interface Members<T> {
  readonly [memberType]: T
}

/** Builds a rule as JSON. Each call gives a new builder, so a start can be shared. */
export interface RuleBuilder<S extends Schema, R, B> {
  /** A fact of one entity. */
  has<const I, A extends BaseAttr<S>, const X = never>(
    id: MatchOf<R, B, Id, I>,
    attr: A,
    value?: PatternOf<S, R, B, A, X>,
  ): RuleBuilder<S, R, Joined<B, Binds<I, Id> & Optional<X, PatternBinds<S, A, X>>>>
  /** A derived fact, or a fact of any entity. */
  when<A extends Attr<S>, const X = never>(
    attr: A,
    value?: PatternOf<S, R, B, A, X>,
  ): RuleBuilder<S, R, Joined<B, Optional<X, PatternBinds<S, A, X>>>>
  /** No fact fits `has(id, attr, value)`. */
  lacks<const I, A extends BaseAttr<S>, const X = never>(
    id: MatchOf<R, B, Id, I>,
    attr: A,
    value?: PatternOf<S, R, B, A, X>,
  ): this
  /** No fact fits `when(attr, value)`. */
  not<A extends Attr<S>, const X = never>(attr: A, value?: PatternOf<S, R, B, A, X>): this
  /** At least one fact fits `when(attr, value)`. */
  exists<A extends Attr<S>, const X = never>(attr: A, value?: PatternOf<S, R, B, A, X>): this
  /** The inner conditions have no match. */
  none(inner: Inner<S, R, B>): this
  /** The inner conditions have at least one match. */
  some(inner: Inner<S, R, B>): this
  /** At least one alternative holds. It binds the variables that all of them bind. */
  or<Ends extends readonly Branch[]>(
    ...alternatives: { [I in keyof Ends]: Inner<S, R, B, Ends[I]> }
  ): RuleBuilder<S, R, Shared<BindingsOf<Ends[number]>>>
  test<P extends keyof Predicates<R>, const Xs extends readonly unknown[]>(
    predicate: P,
    ...args: Checked<R, B, Predicates<R>[P], Xs>
  ): this
  let<V extends Variable, F extends keyof Functions<R>, const Xs extends readonly unknown[]>(
    variable: Fresh<B, V>,
    call: F,
    ...args: Checked<R, B, Functions<R>[F], Xs>
  ): RuleBuilder<S, R, Joined<B, Binds<V, ResultOf<Functions<R>[F]>>>>
  count<V extends Variable>(
    variable: Fresh<B, V>,
    inner: Inner<S, R, B>,
  ): RuleBuilder<S, R, Joined<B, Binds<V, number>>>
  sum<V extends Variable>(
    variable: Fresh<B, V>,
    inner: Inner<S, R, B, Members<number>>,
  ): RuleBuilder<S, R, Joined<B, Binds<V, number>>>
  /** Does not match while the group is empty. */
  min<V extends Variable, T>(
    variable: Fresh<B, V>,
    inner: Inner<S, R, B, Members<T>>,
  ): RuleBuilder<S, R, Joined<B, Binds<V, T>>>
  max: RuleBuilder<S, R, B>['min']
  /** The members' values, sorted. */
  collect<V extends Variable, T>(
    variable: Fresh<B, V>,
    inner: Inner<S, R, B, Members<T>>,
  ): RuleBuilder<S, R, Joined<B, Binds<V, readonly T[]>>>
  /** Ends an aggregate's inner conditions with the variable that it takes from each match. */
  each<V extends Bound<B>>(variable: V): Members<TypeOfVariable<B, V>>
  /** Makes the last pattern quiet: it binds, but a change to its fact causes no firing. */
  quiet(): this
  /** Makes the first pattern the trigger: the rule fires only when such a fact arrives or changes. */
  trigger(): this
  /** Gives the last condition a text, for when `whyNot` stops at it. */
  otherwise(text: string): this
  describe(description: string): this
  salience(salience: number): this
  /** The same conditions so far, under another name. */
  named(name: string): this
  derive<A extends DerivedAttr<S>, const X>(attr: A, value: HeadOf<S, R, B, A, X>): TypedRule<B>
  /** Calls `then` once for each match, and `thenFinally` once after the matches have changed. */
  run<H extends string, F extends string = never>(
    then: HandlerFor<R, B, H>,
    thenFinally?: HandlerFor<R, B[], F>,
  ): TypedRule<B>
  runFinally<F extends string>(thenFinally: HandlerFor<R, B[], F>): TypedRule<B>
  query(): TypedRule<B>
}

type Optional<X, Bindings> = [X] extends [never] ? unknown : Bindings

interface Draft {
  readonly name: string
  readonly when: readonly object[]
  readonly of?: string
}

const defined = (fields: object): object =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined))

/** The builder's methods, without the types that follow a rule's bindings from call to call. */
type UntypedBuilder = Record<keyof RuleBuilder<Schema, unknown, unknown>, unknown>

type Methods = UntypedBuilder & { readonly draft: Draft }

function builder(draft: Draft): Methods {
  const set = (fields: object): Methods => builder({ ...draft, ...fields })
  const add = (condition: object): Methods => set({ when: [...draft.when, defined(condition)] })
  const amend = (fields: object): Methods =>
    set({ when: [...draft.when.slice(0, -1), { ...draft.when.at(-1), ...fields }] })
  type Build = (inner: Methods) => Methods
  const inside = (build: Build): Draft => build(builder({ name: '', when: [] })).draft
  const aggregate =
    (kind: string) =>
    (variable: string, build: Build): Methods => {
      const { of, when } = inside(build)
      return add({ [kind]: variable, of, where: when })
    }
  return {
    draft,
    has: (id: unknown, attr: string, value: unknown) => add({ attr, id, value }),
    when: (attr: string, value: unknown) => add({ attr, value }),
    lacks: (id: unknown, attr: string, value: unknown) =>
      add({ not: [defined({ attr, id, value })] }),
    not: (attr: string, value: unknown) => add({ not: [defined({ attr, value })] }),
    exists: (attr: string, value: unknown) => add({ exists: [defined({ attr, value })] }),
    none: (build: Build) => add({ not: inside(build).when }),
    some: (build: Build) => add({ exists: inside(build).when }),
    or: (...builds: Build[]) => add({ or: builds.map((build) => inside(build).when) }),
    test: (test: string, ...args: unknown[]) => add({ test, args }),
    let: (variable: string, call: string, ...args: unknown[]) => add({ let: variable, call, args }),
    count: aggregate('count'),
    sum: aggregate('sum'),
    min: aggregate('min'),
    max: aggregate('max'),
    collect: aggregate('collect'),
    each: (of: string) => set({ of }),
    quiet: () => amend({ quiet: true }),
    trigger: () => amend({ trigger: true }),
    otherwise: (otherwise: string) => amend({ otherwise }),
    describe: (description: string) => set({ description }),
    salience: (salience: number) => set({ salience }),
    named: (name: string) => set({ name }),
    derive: (attr: string, value: unknown) => ({ ...draft, derive: { attr, value } }),
    run: (then: string, thenFinally?: string) => defined({ ...draft, then, thenFinally }),
    runFinally: (thenFinally: string) => ({ ...draft, thenFinally }),
    query: () => draft,
  }
}

/** Gives `rule(name)`, typed by a schema and a registry. Only their types are used. */
export function ruleBuilder<const S extends Schema, R extends Registry<S> = Registry<S>>(
  _schema: S,
  _registry?: R,
): (name: string) => RuleBuilder<S, R, unknown> {
  const start = (name: string): UntypedBuilder => builder({ name, when: [] })
  return (name) => start(name) as RuleBuilder<S, R, unknown>
}

/** An expression, for wherever a constant could stand: `call('add', '?x', call('abs', '?dx'))`. */
export const call = <const F extends string, const Xs extends readonly unknown[]>(
  name: F,
  ...args: Xs
): { call: F; args: Xs } => ({ call: name, args })
