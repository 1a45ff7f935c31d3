import type { Kube } from '../../kube/client.ts'
import type { KubeObject } from '../../kube/object.ts'
import { mayNeedColumns } from '../rules/readiness.ts'
import { compile, type ReadyRule, ruleFor } from '../rules/user-rules.ts'
import type { Facts } from '../verdict.ts'
import { PrinterColumns } from './printer-columns.ts'

/** What the pure rules cannot fetch themselves: the user's rule for an object, or its columns. */
export class CustomFacts {
  readonly #compiled = new Map<ReadyRule, Facts['rule']>()
  readonly #columns: PrinterColumns
  readonly #rules: ReadyRule[] | undefined

  constructor(kube: Kube, rules: ReadyRule[] | undefined) {
    this.#columns = new PrinterColumns(kube)
    this.#rules = rules
  }

  /** Call it with live objects, before `of`. */
  async read(objects: KubeObject[]): Promise<void> {
    const ruled = Map.groupBy(objects, (object) => ruleFor(object, this.#rules))
    for (const rule of ruled.keys()) {
      if (rule && !this.#compiled.has(rule)) this.#compiled.set(rule, await compile(rule))
    }
    const unknown = ruled.get(undefined)?.filter(mayNeedColumns) ?? []
    if (unknown.length > 0) await this.#columns.read(unknown)
  }

  of(live: KubeObject): Pick<Facts, 'columns' | 'rule'> {
    const rule = ruleFor(live, this.#rules)
    return rule ? { rule: this.#compiled.get(rule) } : { columns: this.#columns.of(live) }
  }
}
