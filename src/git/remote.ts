import type { Git } from './git.js'

const REMOTE =
  /^(?:https?:\/\/(?:[^/]*@)?([\w.-]+(?::\d+)?)\/|(?:ssh:\/\/)?[\w.-]+@([\w.-]+)(?::\d+\/|[:/]))([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/

/** `https://host/owner/repo` for an origin on GitHub, without any credentials in its URL. */
export async function webAddressOf(git: Git): Promise<string | undefined> {
  const origin = await git.attempt(['config', 'remote.origin.url'])
  const [, webHost, sshHost, repository] = REMOTE.exec(origin ?? '') ?? []
  // An SSH host may be an alias such as `github.com-work`, or `ssh.github.com`.
  const host = webHost ?? sshHost?.replace(/.*\bgithub\.com\b.*/, 'github.com')
  const isGitHub = host && /(^|\.)(github|ghe)\./.test(host)
  return isGitHub && repository ? `https://${host}/${repository}` : undefined
}
