import type { TreeFile } from '../../../git/snapshot.js'
import { append, unique } from '../../../support/collections.js'
import { once, oncePer } from '../../../support/memo.js'
import type { Repository, Wiring } from '../wiring/wiring.js'
import { Deployments } from './deployments.js'
import type { Declared, Link, WiredFile } from './link.js'
import { isObject, ObjectLinker } from './objects.js'
import { PathLinker } from './paths.js'
import { ScopeLinker } from './scopes.js'
import { Tree } from './tree.js'

type Files = ReadonlyMap<
  string,
  { path: string; lines: number; wiring?: Wiring }
>

/** How one commit's infrastructure files refer to each other. */
export class Links {
  readonly files = new Map<string, WiredFile>()
  readonly declarations: Declared[]
  readonly deployments: Deployments
  private readonly paths: PathLinker
  private readonly scopes: ScopeLinker
  private readonly objects: ObjectLinker

  private readonly outgoing = oncePer((file: WiredFile) =>
    [
      ...this.scopes.linksFrom(file),
      ...this.objects.linksFrom(file),
      ...file.wiring.paths.map((use) => this.paths.link(file.path, use))
    ].sort((a, b) => a.line - b.line)
  )

  private readonly incoming = once(() => {
    const incoming = new Map<string, Link[]>()
    for (const link of this.all())
      for (const path of unique(link.targets.map(({ path }) => path)))
        append(incoming, path, link)
    return incoming
  })

  constructor(indexed: Files, treeFiles: ReadonlyMap<string, TreeFile>) {
    for (const { path, lines, wiring } of indexed.values())
      if (wiring) this.files.set(path, { path, lines, wiring })
    this.declarations = [...this.files.values()].flatMap(({ path, wiring }) =>
      wiring.declarations.map((declaration) => ({ ...declaration, path }))
    )
    const tree = new Tree(treeFiles)
    const named = this.declarations.filter((one) => !isObject(one))
    this.paths = new PathLinker(
      this.files,
      tree,
      (path) => indexed.get(path)?.lines
    )
    this.deployments = new Deployments(this.files.values(), this.paths)
    this.scopes = new ScopeLinker(this.files, named, tree)
    this.objects = new ObjectLinker(
      this.files,
      this.declarations.filter(isObject),
      this.deployments
    )
  }

  all(): Link[] {
    return [...this.files.values()].flatMap(this.outgoing)
  }

  /** The uses in a file, in the order of their lines. */
  from(path: string): Link[] {
    const file = this.files.get(path)
    return file ? this.outgoing(file) : []
  }

  /** The uses of a file, and of what it declares. */
  to(path: string): Link[] {
    return this.incoming().get(path) ?? []
  }

  /** The other files that a file needs: what imports are to a program. */
  dependenciesOf(path: string): string[] {
    const targets = this.from(path).flatMap((link) => link.targets)
    return unique(targets.map((target) => target.path)).filter(
      (other) => other !== path
    )
  }

  isLikelyOwn(repository: Repository): boolean {
    return this.paths.isLikelyOwn(repository)
  }
}
