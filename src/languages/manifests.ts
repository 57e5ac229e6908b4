import { parse as parseToml } from 'smol-toml'
import { parseLooseJson, recordOf, stringsIn } from '../support/loose-json.js'
import { splitLines } from '../support/text.js'
import { fileNameOf } from '../support/paths.js'

interface Contents {
  version?: unknown
  main: string[]
  other?: string[]
}

interface ManifestFormat {
  name: RegExp
  platform: string
  /** A manifest that cannot be read declares nothing. */
  read(text: string): Contents
}

const FORMATS: ManifestFormat[] = [
  {
    name: /^package\.json$/,
    platform: 'Node.js',
    read(text) {
      const json = parseLooseJson(text)
      return {
        version: at(json, 'engines.node'),
        main: keysAt(json, 'dependencies', 'peerDependencies'),
        other: keysAt(json, 'devDependencies', 'optionalDependencies')
      }
    }
  },
  {
    name: /^pyproject\.toml$/,
    platform: 'Python',
    read(text) {
      const toml = readToml(text)
      const poetry = keysAt(toml, 'tool.poetry.dependencies')
      return {
        version:
          at(toml, 'project.requires-python') ??
          at(toml, 'tool.poetry.dependencies.python'),
        main: [
          ...requirements(stringsIn(at(toml, 'project.dependencies'))),
          ...poetry.filter((name) => name !== 'python')
        ],
        other: [
          ...requirements(
            stringsIn(
              [
                at(toml, 'project.optional-dependencies'),
                at(toml, 'dependency-groups')
              ],
              3
            )
          ),
          ...keysAt(
            toml,
            'tool.poetry.dev-dependencies',
            'tool.poetry.group.dev.dependencies'
          )
        ]
      }
    }
  },
  {
    name: /^requirements[^/]*\.txt$/,
    platform: 'Python',
    read: (text) => ({ main: requirements(splitLines(text)) })
  },
  {
    name: /^setup\.py$/,
    platform: 'Python',
    read: (text) => ({
      version: found(text, /python_requires\s*=\s*["']([^"']+)/g)[0],
      main: found(
        found(
          text,
          /install_requires\s*=\s*\[([^]{0,10000}?["',\s])\]/g
        ).join(),
        /(?:^|,)\s*["']([\w.-]+)/gm
      )
    })
  },
  {
    name: /^go\.mod$/,
    platform: 'Go',
    read: (text) => ({
      version: found(text, /^go (\S+)/gm)[0],
      main: found(text, /^(?:require |[ \t]+)([\w.~/-]+) v\S+[ \t]*\r?$/gm)
    })
  },
  {
    name: /^Cargo\.toml$/,
    platform: 'Rust',
    read(text) {
      const toml = readToml(text)
      return {
        version: at(toml, 'package.rust-version'),
        main: keysAt(toml, 'dependencies', 'workspace.dependencies'),
        other: keysAt(toml, 'dev-dependencies', 'build-dependencies')
      }
    }
  },
  {
    name: /^composer\.json$/,
    platform: 'PHP',
    read(text) {
      const json = parseLooseJson(text)
      return {
        version: at(json, 'require.php'),
        main: keysAt(json, 'require').filter((name) => name !== 'php'),
        other: keysAt(json, 'require-dev')
      }
    }
  },
  {
    name: /^Gemfile$|\.gemspec$/,
    platform: 'Ruby',
    read: (text) => ({
      version: found(
        text,
        /(?:^ruby|required_ruby_version =) ["']([^"']+)/gm
      )[0],
      main: found(
        text,
        /(?:^gem|add_(?:runtime_)?dependency)[ (]["']([\w.-]+)/gm
      ),
      other: found(
        text,
        /(?:^[ \t]+gem|add_development_dependency)[ (]["']([\w.-]+)/gm
      )
    })
  },
  {
    name: /^pom\.xml$/,
    platform: 'Java (Maven)',
    read(text) {
      const blocks = text
        .split('<dependency>')
        .slice(1)
        .map((rest) => rest.split('</dependency>', 1).join())
      const names = (isTest: boolean): string[] =>
        blocks
          .filter((block) => block.includes('<scope>test<') === isTest)
          .flatMap((block) => found(block, /<artifactId>([^<]+)/g).slice(0, 1))
      return {
        version: found(
          text,
          /<(?:java\.version|maven\.compiler\.(?:release|source))>([\d.]+)/g
        )[0],
        main: names(false),
        other: names(true)
      }
    }
  },
  {
    name: /^build\.gradle(\.kts)?$/,
    platform: 'JVM (Gradle)',
    read: (text) => ({
      main: found(
        text,
        /\b(?:implementation|api|runtimeOnly)[ (]+["'][\w.-]+:([\w.-]+)/g
      ),
      other: found(text, /\btest\w+[ (]+["'][\w.-]+:([\w.-]+)/g)
    })
  },
  {
    name: /^build\.sbt$/,
    platform: 'Scala',
    read: (text) => ({
      version: found(text, /\bscalaVersion\s*:=\s*"([^"]+)/g)[0],
      main: found(text, /"\s*%+\s*"([a-z][\w.-]*)"\s*%(?!.*%\s*"?test\b)/gi),
      other: found(text, /"\s*%+\s*"([\w.-]+)"\s*%.*%\s*"?test\b/gi)
    })
  },
  {
    name: /^mix\.exs$/,
    platform: 'Elixir',
    read: (text) => ({
      version: found(text, /\belixir: "([^"]+)/g)[0],
      main: found(text, /^\s*\{:(\w+), (?:"|git|path)(?![^}]*\bonly:)/gm),
      other: found(text, /^\s*\{:(\w+), [^}]*\bonly:/gm)
    })
  },
  {
    name: /^pubspec\.yaml$/,
    platform: 'Dart',
    read(text) {
      const keysUnder = (key: string): string[] =>
        found(
          text.split(/^(?=\w)/m).find((part) => part.startsWith(`${key}:`)) ??
            '',
          /^ {2}(\w+):/gm
        )
      return {
        version: found(text, /^ {2}sdk: *['"]?([^'"\r\n]+)/gm)[0],
        main: keysUnder('dependencies'),
        other: keysUnder('dev_dependencies')
      }
    }
  },
  {
    name: /^Package\.swift$/,
    platform: 'Swift',
    read: (text) => ({
      version: found(text, /swift-tools-version: ?([\d.]+)/g)[0],
      main: found(text, /\burl:\s*"[^"]*\/([\w.-]+?)(?:\.git)?"/g)
    })
  },
  {
    name: /\.[cf]sproj$/,
    platform: '.NET',
    read: (text) => ({
      version: found(text, /<TargetFrameworks?>([\w.;-]+)</g)[0],
      main: found(text, /<PackageReference\s+Include="([^"]+)/g)
    })
  },
  {
    name: /^CMakeLists\.txt$/,
    platform: 'CMake',
    read: (text) => ({ main: found(text, /find_package\(\s*([\w-]+)/gi) })
  },
  {
    name: /^(Docker|Container)file$/,
    platform: 'Container',
    read(text) {
      const stages = found(text, /^FROM .* AS (\S+)/gim)
      const images = found(text, /^FROM (?:--\S+ )?([^\s@]+)/gim)
      return { main: images.filter((image) => !stages.includes(image)) }
    }
  }
]

export function manifestFormatOf(path: string): ManifestFormat | null {
  const fileName = fileNameOf(path)
  return FORMATS.find(({ name }) => name.test(fileName)) ?? null
}

function readToml(text: string): unknown {
  try {
    return parseToml(text)
  } catch {
    return {}
  }
}

function at(value: unknown, dottedPath: string): unknown {
  return dottedPath
    .split('.')
    .reduce((inner, key) => recordOf(inner)[key], value)
}

function keysAt(value: unknown, ...dottedPaths: string[]): string[] {
  return dottedPaths.flatMap((path) => Object.keys(recordOf(at(value, path))))
}

/** The first group of each match. */
function found(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].flatMap((match) => match[1] ?? [])
}

/** The names in lines such as `httpcore==1.*`; none for options and URLs. */
function requirements(lines: string[]): string[] {
  return lines.flatMap(
    (line) => /^\s*(\w[\w.-]*)(?![\w.+:/-])/.exec(line)?.[1] ?? []
  )
}
