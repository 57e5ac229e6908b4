import type { LineRange } from '../../../support/line-range.js'

/**
 * What an infrastructure file declares and refers to. Such files name things by
 * address, as `var.region` or `Secret/db`, so a use can be resolved exactly.
 * It is stored in the index, and depends on nothing but the file's path and text.
 */
export interface Wiring {
  format: Format
  /** The scope that the file contributes to. */
  scope: string
  /** Set if some of the file could not be read, so that it may declare more. */
  isPartial?: boolean
  /** Set if something outside the repository may add to its scope. */
  isOpen?: boolean
  /** Set if it installs or configures a chart or remote manifests, whose objects are unknown. */
  installsMore?: boolean
  declarations: Declaration[]
  references: Reference[]
  paths: PathReference[]
  components: Component[]
  /** What it takes from outside the repository: providers, modules, charts. */
  packages: { platform: string; name: string }[]
}

export type Format =
  | 'Terraform'
  | 'HCL'
  | 'Kubernetes'
  | 'Kustomize'
  | 'Flux'
  | 'Argo CD'
  | 'Helm'
  | 'Compose'
  | 'Dockerfile'
  | 'GitHub Actions'
  | 'Ansible'

/**
 * What it means when the target of a use is not in the repository.
 *
 * - `required`: the use is broken.
 * - `owned`: it is broken if the repository had the target before. A new use may mean something outside.
 * - `expected`: a chart, an operator or a cluster may supply the target.
 * - `optional`: nothing, unless the repository had the target before.
 */
export type Need = 'required' | 'owned' | 'expected' | 'optional'

/** A scope is `realm:place`, as `terraform:modules/vpc`. A `#part` may follow. */
interface Addressed {
  address: string
  scope: string
}

export interface Declaration extends Addressed, LineRange {
  /** All the keys, ports or labels that it has. Unset if it may have any. */
  keys?: string[]
  /** The scope of its members: a module call opens the module's. */
  opens?: string
  /** The inputs that it passes to the scope that it opens. */
  given?: string[]
  /** An input that every caller must pass. */
  isMandatory?: boolean
  /** For a source of manifests, the repository that it reads. */
  repository?: Repository
  /** For a secret, what its value comes from. */
  origin?: string
}

export interface Reference extends Addressed {
  line: number
  need: Need
  /** The keys, ports or labels that the target must have. */
  keys?: string[]
  /** An address in the scope that the target opens. */
  member?: string
  /** A namespace that the use spells out. */
  namespace?: string
}

export interface PathReference {
  line: number
  need: Need
  written: string
  /** Where it may be, from the root. The first that exists is meant. */
  candidates: string[]
  /** For a folder, the endings of the file names that count. It must hold one. */
  entries?: string[]
  /** Set if the path is in a repository that is named, and so may be another. */
  repository?: Repository
  /** Set if the manifests there are applied. */
  applies?: Application
}

export interface Repository {
  /** `host/owner/name`, or the address of the object that holds the URL. */
  name: string
  /** Set if it follows a tag, a commit or a side branch. */
  isPinned?: boolean
}

/** How manifests are applied. */
export interface Application {
  /** An `app` starts afresh; `resources` inherit from whatever applies their kustomization. */
  as: 'app' | 'resources' | 'patch'
  /** Replaces the objects' own. */
  namespace?: string
  /** For the objects that have none. */
  defaultNamespace?: string
  variables?: Record<string, string>
}

/** Something that is deployed or reused as a whole. */
export interface Component {
  kind: string
  name: string
  line: number
  /** The folders that hold its files. */
  folders: string[]
}

/** A scope without its realm: a folder, a file or a namespace. */
export function placeOf(scope: string): string {
  return scope.slice(scope.indexOf(':') + 1)
}

export function emptyWiring(format: Format, scope: string): Wiring {
  return {
    format,
    scope,
    declarations: [],
    references: [],
    paths: [],
    components: [],
    packages: []
  }
}

/** Whether a name or path is only known once a template or a shell has run. */
export function isComputed(text: string): boolean {
  return /\{\{|\{%|\$[{(\w]/.test(text)
}
