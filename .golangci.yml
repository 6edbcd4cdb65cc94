version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - exhaustive
    - gocritic
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    misspell:
      ignore-rules: [behaivour, simucom]
  exclusions:
    generated: disable
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports]
run:
  allow-parallel-runners: true
