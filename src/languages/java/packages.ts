import { folderOf } from '../../support/paths.js'

/** A file's folder, less a source set such as `app/src/main/java`: a package has a folder in each. */
export function packageOf(path: string): string {
  return folderOf(path).replace(/^(.*\/)?src\/\w+\/\w+(\/|$)/, '')
}
