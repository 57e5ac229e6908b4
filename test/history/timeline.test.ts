import { describe, expect, it } from 'vitest'
import { Repository } from '../../__fixtures__/repository.js'
import { numbered, span, timelineOf } from './timeline-of.js'

describe('history', () => {
  function repaired() {
    const repository = new Repository()
    const commit = (
      message: string,
      author: string,
      date: string,
      edits = {}
    ) =>
      repository.commit(
        message,
        { 'a.js': numbered(20, edits) },
        { author, date }
      )
    const hashes = [
      commit('Add totals', 'Author A', '2022-01-01T00:00:00Z'),
      commit('fix: round (#4)', 'Author B', '2024-01-01T00:00:00Z', { 2: 'a' }),
      commit('Rename ABC-7', 'Author B', '2024-01-11T00:00:00Z', { 2: 'b' }),
      commit('Fix overflow', 'Author C', '2024-02-10T02:00:00+02:00', {
        2: 'b',
        3: 'c'
      }),
      commit('Touch the next chunk', 'Author A', '2024-03-01T12:00:00Z', {
        2: 'b',
        3: 'c',
        11: 'd'
      })
    ]
    return { repository, hashes }
  }

  it('gives every field for a range', async () => {
    const { repository, hashes } = repaired()
    const { timeline } = await timelineOf(repository)

    expect(timeline.history('a.js', span(1, 10))).toEqual({
      lastModifiedAt: '2024-02-10T00:00:00.000Z',
      firstCreatedAt: '2022-01-01T00:00:00.000Z',
      ageDays: 20,
      commits: [hashes[3], hashes[2], hashes[1]],
      commitCount: 3,
      bugFixRate: 66.67,
      totalCommitCount: 4,
      totalBugFixRate: 50,
      relativeChurn: 0.6,
      changeDensity: 0.25,
      churnVolatility: 10,
      churnRatio: 0.75,
      recentDominantAuthor: 'Author B',
      recentDominantAuthorPct: 66.67,
      recentContributorCount: 2,
      blameDominantAuthor: 'Author A',
      blameDominantAuthorPct: 80,
      blameContributorCount: 3,
      taskIds: ['ABC-7', '#4']
    })
    expect(timeline.history('a.js')).toMatchObject({
      ageDays: 0,
      commitCount: 4,
      relativeChurn: 0.4,
      churnRatio: 1,
      blameDominantAuthorPct: 90
    })
    expect(timeline.contributorCount).toBe(3)
  })

  it('has no rates for code that rested throughout the window', async () => {
    const { repository } = repaired()
    const recent = await timelineOf(repository)
    const all = await timelineOf(repository, { churnWindow: 'all' })

    expect(recent.timeline.history('a.js', span(15, 20))).toMatchObject({
      commitCount: 0,
      bugFixRate: null,
      totalBugFixRate: 0,
      churnVolatility: null,
      recentDominantAuthor: null,
      recentDominantAuthorPct: null
    })
    expect(all.timeline.history('a.js', span(15, 20))).toMatchObject({
      commitCount: 1,
      relativeChurn: 1
    })
    expect(all.timeline.history('a.js', span(21, 30))).toBeNull()
    expect(all.timeline.history('absent.js')).toBeNull()
  })

  it('is not refreshed by a move', async () => {
    const repository = new Repository()
    const first = repository.commit('Start', { 'a.js': numbered(5) })
    repository.commit('Move', { 'a.js': null, 'b.js': numbered(5) })
    const { hashes } = await timelineOf(repository)

    expect([hashes('b.js'), hashes('b.js', 2)]).toEqual([[first], [first]])
  })

  it('starts afresh in a file that was deleted and written again', async () => {
    const repository = new Repository()
    repository.commit('Start', { 'a.js': numbered(5) })
    repository.commit('Drop', { 'a.js': null })
    const again = repository.commit('Restore', { 'a.js': numbered(5) })

    expect((await timelineOf(repository)).hashes('a.js')).toEqual([again])
  })

  it('takes fixes and task ids from a merged branch', async () => {
    const repository = new Repository()
    repository.commit('Start', { 'a.js': 'one\n' })
    repository.branch('side')
    repository.commit('Check the bounds', { 'a.js': 'two\n' })
    repository.commit('refactor: rename', { 'a.js': 'three\n' })
    repository.git('switch', 'main')
    repository.commit('Unrelated', { 'b.js': 'one\n' })
    const subject = 'Merge pull request #9 from contributor/fix/bounds'
    repository.git('merge', '-m', subject, 'side')
    const { timeline } = await timelineOf(repository)

    expect(timeline.commits('a.js')).toMatchObject([
      { isFix: false, taskIds: ['#9'] },
      { isFix: true, taskIds: ['#9'] },
      { isFix: false, taskIds: [] }
    ])
    expect(timeline.history('b.js')).toMatchObject({
      bugFixRate: 0,
      taskIds: []
    })
  })

  it('dates code that only a merge wrote, and gives it no commits', async () => {
    const repository = new Repository()
    repository.commit('Start', { 'a.js': 'one\n' })
    repository.branch('side')
    repository.commit('Edit', { 'a.js': 'two\n' })
    repository.git('switch', 'main')
    repository.git('merge', '--no-ff', '--no-commit', 'side')
    repository.commit('Merge', { 'glue.js': 'glue\n' }, { author: 'Author B' })
    const { timeline } = await timelineOf(repository)

    expect(timeline.history('glue.js', span(1))).toMatchObject({
      lastModifiedAt: '2024-01-04T00:00:00.000Z',
      totalCommitCount: 0,
      totalBugFixRate: null,
      blameDominantAuthor: 'Author B'
    })
  })

  it('counts no fix in a commit that changes only docs', async () => {
    const repository = new Repository()
    repository.commit('Fix the port number', { 'guide.md': '80\n' })
    const { timeline } = await timelineOf(repository)

    expect(timeline.history('guide.md')?.bugFixRate).toBe(0)
  })
})

describe('people', () => {
  it('joins names by .mailmap, and lets bots own nothing', async () => {
    const repository = new Repository()
    repository.commit('Start', {
      'a.js': numbered(4),
      '.mailmap': 'Author A <alias@example.test>\n'
    })
    const commit = (author: string, edits: Record<number, string>) =>
      repository.commit(
        'Bump, see #1\n\nUpstream fixes #2',
        { 'a.js': numbered(4, edits) },
        { author }
      )
    commit('alias', { 1: 'a' })
    commit('renovate[bot]', { 1: 'a', 2: 'b', 3: 'b', 4: 'b' })
    const { timeline } = await timelineOf(repository)

    expect(timeline.history('a.js')).toMatchObject({
      commitCount: 3,
      recentDominantAuthor: 'Author A',
      recentContributorCount: 1,
      blameDominantAuthor: 'Author A',
      blameDominantAuthorPct: 25,
      blameContributorCount: 1
    })
    expect(timeline.history('a.js', span(2, 4))).toMatchObject({
      blameDominantAuthor: null,
      taskIds: ['#1']
    })
    expect(timeline.contributorCount).toBe(1)
    expect(timeline.authorName('alias', 'alias@example.test')).toBe('Author A')
  })

  it('looks through ignored revisions', async () => {
    const repository = new Repository()
    const first = repository.commit('Start', { 'a.js': 'f(a, b)\ng()\n' })
    const edit = repository.commit(
      'Edit',
      { 'a.js': 'f(a, b)\nh()\n' },
      { author: 'Author B' }
    )
    const reformat = repository.commit(
      'Reformat',
      { 'a.js': 'f(a,\n  b);\nh();\n' },
      { author: 'Author C' }
    )
    repository.commit('Ignore it', {
      '.git-blame-ignore-revs': `# Not ${edit}\r\n${reformat} # style\r\n`
    })
    const { timeline, hashes } = await timelineOf(repository)

    expect(hashes('a.js', 1, 3)).toEqual([edit, first])
    expect(hashes('a.js')).toEqual([edit, first])
    expect(
      timeline.blame('a.js', span(1, 3))?.map((line) => line?.hash)
    ).toEqual([first, first, edit])
  })
})

describe('companions', () => {
  it('counts shared commits under today’s paths, without sweeping ones', async () => {
    const repository = new Repository()
    const touch = (...paths: string[]) =>
      repository.commit(
        'Change',
        Object.fromEntries(paths.map((path) => [path, `${path} ${serial++}\n`]))
      )
    let serial = 0
    const many = Array.from({ length: 40 }, (_, index) => `${index}.js`)
    touch('schema.js', 'old.sql', 'once.js', 'gone.js')
    touch('schema.js', 'old.sql', 'gone.js')
    repository.git('mv', 'old.sql', 'new.sql')
    repository.commit('Move', { 'gone.js': null })
    touch('schema.js', 'new.sql')
    touch('schema.js')
    touch('schema.js', ...many)
    touch('schema.js', ...many)
    const { timeline } = await timelineOf(repository)

    expect(timeline.companions('schema.js')).toEqual([
      { path: 'new.sql', together: 3, confidence: 0.75 }
    ])
    expect(timeline.companions('0.js')).toEqual([])
  })
})

describe('what is gone', () => {
  it('finds names on removed lines of source, newest first', async () => {
    const repository = new Repository()
    const flag = "option('--pkg-name', $größe)\n"
    const first = repository.commit('Start', {
      'a.js': `${flag}${numbered(9)}`,
      'b.js': 'pkg(name, option)\n',
      'a.test.js': 'testOnly()\n'
    })
    const moved = repository.commit('Move', {
      'a.js': null,
      'c.js': numbered(9)
    })
    const dropped = repository.commit('Drop', {
      'b.js': null,
      'a.test.js': null
    })
    const { timeline } = await timelineOf(repository)
    const commitsOf = (name: string) =>
      timeline.removalsOf(name).map(({ commit }) => commit.hash)

    expect(timeline.removalsOf('--pkg-name')).toMatchObject([
      { path: 'a.js', oldBlob: repository.git('rev-parse', `${first}:a.js`) }
    ])
    expect(commitsOf('option')).toEqual([dropped, moved])
    expect(commitsOf('$größe')).toEqual([moved])
    for (const name of ['testOnly', 'line', 'Option', 'name-pkg', '--']) {
      expect(commitsOf(name)).toEqual([])
    }
  })

  it('follows files and folders to where they are today', async () => {
    const repository = new Repository()
    const files = ['lib/a.js', 'lib/deep/b.js', 'lib/c.js', 'tools/d.js']
    repository.commit(
      'Start',
      Object.fromEntries(files.map((path) => [path, path]))
    )
    repository.git('mv', 'lib', 'core')
    const moved = repository.commit('Move')
    repository.git('mv', 'core', 'src')
    repository.commit('Move again')
    const dropped = repository.commit('Drop', { tools: null, 'src/c.js': null })
    const { timeline } = await timelineOf(repository)
    const fateOf = (path: string) => {
      const fate = timeline.pathFate(path)
      return fate && [fate.commit.hash, fate.renamedTo]
    }

    expect(fateOf('lib/a.js')).toEqual([moved, 'src/a.js'])
    expect(fateOf('lib/c.js')).toEqual([moved, null])
    expect(fateOf('lib')).toEqual([moved, 'src'])
    expect(fateOf('lib/deep/')).toEqual([moved, 'src/deep'])
    expect(fateOf('tools')).toEqual([dropped, null])
    expect(['src', 'src/a.js', 'never', 'li'].map(fateOf)).toEqual(
      Array(4).fill(null)
    )
  })
})
