import { describe, expect, it } from 'vitest'
import { SourceFile } from '../../src/drift/source/declarations.js'
import { driftAfter, lines, verdicts } from './scenario.js'

/** Each declares a type `Safe`, whose method takes a parameter, and a type or function `OldVault`. */
const SOURCES: Record<string, (method: string, symbol: string) => string> = {
  'safe.ts': (method, symbol) =>
    lines(
      'export class Safe {',
      `  ${method}(waitTime: number) {}`,
      '}',
      `export class ${symbol} {}`
    ),
  'safe.js': (method, symbol) =>
    lines(
      'function Safe() {}',
      `Safe.prototype.${method} = function ({ waitTime }) {}`,
      `class ${symbol} {}`,
      `module.exports = { Safe, ${symbol} }`
    ),
  'safe.py': (method, symbol) =>
    lines(
      'class Safe:',
      `    def ${method}(self, waitTime: int = 1):`,
      '        pass',
      `class ${symbol}:`,
      '    pass'
    ),
  'safe.go': (method, symbol) =>
    lines(
      'package safe',
      'type Safe struct{}',
      `func (s *Safe) ${method}(waitTime int) {}`,
      `type ${symbol} struct{}`
    ),
  'safe.rs': (method, symbol) =>
    lines(
      'pub struct Safe;',
      'impl Safe {',
      `    pub fn ${method}(&self, waitTime: u8) {}`,
      '}',
      `pub struct ${symbol};`
    ),
  'Safe.java': (method, symbol) =>
    lines(
      'public class Safe {',
      `  public void ${method}(int waitTime) {}`,
      '}',
      `public class ${symbol} {}`
    ),
  'Safe.cs': (method, symbol) =>
    lines(
      'public class Safe {',
      `  public void ${method}(int waitTime) {}`,
      '}',
      `public class ${symbol} {}`
    ),
  'safe.hpp': (method, symbol) =>
    lines(
      'struct Safe {',
      `  void ${method}(int *waitTime);`,
      '};',
      `struct ${symbol} {};`
    ),
  'safe.rb': (method, symbol) =>
    lines(
      'class Safe',
      `  def ${method}(waitTime: 1)`,
      '  end',
      'end',
      `class ${symbol}`,
      'end'
    ),
  'Safe.php': (method, symbol) =>
    lines(
      '<?php',
      'class Safe {',
      `  public function ${method}(int $waitTime) {}`,
      '}',
      `class ${symbol} {}`
    )
}

describe.each(Object.entries(SOURCES))('%s', (path, source) => {
  it('proves a renamed symbol and member, with their successors', async () => {
    const drift = await driftAfter(
      {
        [path]: source('SealDoor', 'OldVault'),
        'README.md': lines('Make an `OldVault`.', '', 'Call `Safe.SealDoor`.')
      },
      { [path]: source('LockDoor', 'NewVault') }
    )
    expect(drift).toMatchObject([
      {
        line: 1,
        name: 'OldVault',
        kind: 'symbol',
        certainty: 'proven',
        replacement: 'NewVault'
      },
      {
        line: 3,
        name: 'SealDoor',
        kind: 'symbol',
        certainty: 'proven',
        replacement: 'LockDoor'
      }
    ])
  })

  it('knows whose parameter a name is', async () => {
    const declarations = await new SourceFile(
      path,
      source('SealDoor', 'OldVault')
    ).declarations()
    expect(declarations).toContainEqual(
      expect.objectContaining({
        name: 'waitTime',
        kind: 'parameter',
        owner: 'SealDoor',
        isPublic: true
      })
    )
  })
})

it('proves a removed shell function', async () => {
  const drift = await driftAfter(
    {
      'safe.sh': lines('seal_door() { :; }', 'peek() { :; }'),
      'README.md': 'Run `seal_door`.\n'
    },
    { 'safe.sh': lines('peek() { :; }') }
  )
  expect(verdicts(drift)).toEqual(['proven seal_door'])
})

describe('flag registrations', () => {
  const flagsOf = (path: string, code: string) =>
    new SourceFile(path, code).flags().map(({ name }) => name)

  it.each([
    ['commander', 'a.js', "program.option('-d, --dry-run <when>', 'Tries')"],
    ['yargs', 'a.ts', "yargs.option('dry-run', { type: 'boolean' })"],
    ['oclif', 'a.ts', "static flags = { 'dry-run': Flags.boolean({}) }"],
    [
      'parseArgs',
      'a.js',
      "parseArgs({ options: { 'dry-run': { type: 'boolean' } } })"
    ],
    ['a switch', 'a.js', "case '--dry-run':"],
    ['argparse', 'a.py', 'parser.add_argument(\n    "-d",\n    "--dry-run")'],
    ['click', 'a.py', '@click.option("--dry-run/--no-dry-run")'],
    ['typer', 'a.py', 'def main(dry_run: bool = typer.Option(False)):'],
    ['flag', 'a.go', 'flag.Bool("dry-run", false, "")'],
    [
      'pflag',
      'a.go',
      'cmd.Flags().BoolVarP(&o.try, "dry-run", "d", false, "")'
    ],
    ['urfave/cli', 'a.go', '&cli.BoolFlag{\n\tName: "dry-run",'],
    ['the clap builder', 'a.rs', 'Arg::new("try").long("dry-run")'],
    ['clap derive', 'a.rs', '#[arg(short, long)]\npub dry_run: bool,'],
    ['picocli', 'A.java', '@Option(names = {"-d", "--dry-run"})'],
    ['System.CommandLine', 'A.cs', 'new Option<bool>("--dry-run")'],
    ['getopt_long', 'a.c', '{"dry-run", no_argument, 0, 1},'],
    ['gflags', 'a.cc', 'DEFINE_bool(dry_run, false, "");'],
    ['OptionParser', 'a.rb', "opts.on('-d', '--[no-]dry-run')"],
    ['Thor', 'a.rb', 'method_option :dry_run, type: :boolean'],
    ['Symfony', 'a.php', "$this->addOption('dry-run');"],
    ['cac', 'a.js', "cli.command('x').option('--dry-run', 'Tries')"],
    ['clipanion', 'a.ts', "dryRun = Option.Boolean('-d,--dry-run')"],
    ['arg', 'a.js', "arg({ '--dry-run': Boolean })"],
    ['optparse', 'a.py', 'parser.add_option("-d", "--dry-run")'],
    ['absl', 'a.py', 'flags.DEFINE_boolean("dry_run", False, "")'],
    ['kingpin', 'a.go', 'app.Flag("dry-run", "Tries").Bool()'],
    ['go-flags', 'a.go', 'Try bool `short:"d" long:"dry-run"`'],
    ['structopt', 'a.rs', '#[structopt(long = "dry-run")]\ntry: bool,'],
    ['getopts', 'a.rs', 'opts.optflag("d", "dry-run", "Tries");'],
    ['JCommander', 'A.java', '@Parameter(names = "--dry-run")'],
    ['args4j', 'A.java', '@Option(name = "--dry-run", usage = "Tries")'],
    ['Commons CLI', 'A.java', 'options.addOption("d", "dry-run", false, "");'],
    ['JOpt Simple', 'A.java', 'parser.accepts("dry-run");'],
    ['CommandLineParser', 'A.cs', '[Option(\'d\', "dry-run")]'],
    ['Spectre.Console', 'A.cs', '[CommandOption("-d|--dry-run")]'],
    ['Abseil', 'a.cc', 'ABSL_FLAG(bool, dry_run, false, "");'],
    ['Boost', 'a.cc', 'all.add_options()\n  ("dry-run,d", "Tries");'],
    ['cxxopts', 'a.cc', 'options.add_options()("d,dry-run", "Tries");'],
    ['CLI11', 'a.cc', 'app.add_flag("-d,--dry-run", dry);'],
    ['Lyra', 'a.cc', 'lyra::opt(dry)["-d"]["--dry-run"]'],
    ['Artisan', 'a.php', "protected $signature = 'sync {--D|dry-run}';"],
    ['a shell case', 'a.sh', '  -d|--dry-run) try=1 ;;']
  ])('are read from %s', (_, path, code) => {
    expect(flagsOf(path, code)).toContain('--dry-run')
  })

  it('are not flags passed to other programs, or comments', () => {
    expect(flagsOf('a.js', "spawn('git', ['push', '--dry-run'])")).toEqual([])
    expect(flagsOf('a.py', '# parser.add_argument("--dry-run")')).toEqual([])
  })
})
