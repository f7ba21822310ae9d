version: "2"
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gochecksumtype
    - gocognit
    - gocritic
    - gocyclo
    - lll
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  exclusions:
    rules:
      # A long string may stay whole, so that it can be searched for.
      - linters: [lll]
        source: '^\s*[^"`]{0,50}("([^"\\]|\\.){70,}"|`[^`]{70,}`)[^"`]{0,20}$'
  settings:
    lll: { line-length: 130, tab-width: 4 }
    gocyclo: { min-complexity: 15 }
    gocognit: { min-complexity: 20 }
    gocritic:
      # This finds a statement that hides in the first clause of an if.
      enabled-checks: [initClause]
    errcheck:
      exclude-functions:
        # Messages to a terminal that has gone have nowhere to be reported.
        - fmt.Fprintf
        - fmt.Fprintln
        - (*os.File).Close
        - os.RemoveAll
    # Imports point only down the table in docs/architecture.md. Each rule denies all
    # of this module, and then allows what its packages stand on.
    depguard:
      rules:
        words:
          list-mode: lax
          files:
            - "**/internal/words/*.go"
            - "!$test"
          deny: [{ pkg: game2048/, desc: imports point only down }]
          allow:
            - game2048/internal/game
        leaves:
          list-mode: lax
          files:
            - "**/internal/game/*.go"
            - "**/internal/disk/*.go"
            - "**/internal/plaintext/*.go"
            - "**/internal/tui/canvas/*.go"
            - "!$test"
          deny: &module [{ pkg: game2048/, desc: imports point only down }]
        coach:
          list-mode: lax
          files:
            - "**/internal/coach/**/*.go"
            - "**/internal/coach/*.go"
            - "!$test"
          deny: *module
          allow:
            - game2048/internal/game
            - game2048/internal/disk
            - game2048/internal/coach
        highscores:
          list-mode: lax
          files:
            - "**/internal/highscores/**/*.go"
            - "**/internal/highscores/*.go"
            - "!$test"
          deny: *module
          allow:
            - game2048/internal/disk
            - game2048/internal/plaintext
            - game2048/internal/highscores
        store:
          list-mode: lax
          files:
            - "**/internal/store/*.go"
            - "!$test"
          deny: *module
          allow:
            - game2048/internal/game
            - game2048/internal/disk
            - game2048/internal/plaintext
        records-as-values:
          list-mode: lax
          files:
            - "**/internal/replay/*.go"
            - "!$test"
          deny: *module
          allow:
            - game2048/internal/game
            - game2048/internal/plaintext
        analysis:
          list-mode: lax
          files:
            - "**/internal/review/*.go"
            - "**/internal/coach/autoplay/*.go"
            - "!$test"
          deny: *module
          allow:
            - game2048/internal/game
            - game2048/internal/coach$
        learning:
          list-mode: lax
          files:
            - "**/internal/stats/*.go"
            - "**/internal/puzzle/*.go"
            - "**/internal/course/*.go"
            - "!$test"
          deny: *module
          allow:
            - game2048/internal/game
            - game2048/internal/coach
            - game2048/internal/review
            - game2048/internal/store
            - game2048/internal/words
        library:
          list-mode: lax
          files:
            - "**/internal/library/*.go"
            - "!$test"
          deny: *module
          allow:
            - game2048/internal/game
            - game2048/internal/coach$
            - game2048/internal/review
            - game2048/internal/store
            - game2048/internal/stats
            - game2048/internal/course
            - game2048/internal/puzzle
        session:
          list-mode: lax
          files:
            - "**/internal/session/*.go"
            - "!$test"
          deny: *module
          allow:
            - game2048/assets
            - game2048/internal/game
            - game2048/internal/disk
            - game2048/internal/store
            - game2048/internal/highscores$
        report:
          list-mode: lax
          files:
            - "**/internal/report/*.go"
            - "!$test"
          deny: *module
          allow:
            - game2048/internal/words
            - game2048/internal/game
            - game2048/internal/plaintext
            - game2048/internal/coach$
            - game2048/internal/review
            - game2048/internal/store
            - game2048/internal/stats
            - game2048/internal/course
            - game2048/internal/coach/autoplay
            - game2048/internal/disk
            - game2048/internal/highscores
            - game2048/internal/library
            - game2048/internal/session
            - game2048/internal/replay
        line:
          list-mode: lax
          files:
            - "**/internal/line/*.go"
            - "!$test"
          deny: *module
          allow:
            - game2048/internal/game
            - game2048/internal/plaintext
            - game2048/internal/coach$
            - game2048/internal/review
            - game2048/internal/highscores$
            - game2048/internal/session
            - game2048/internal/report
        drawing:
          list-mode: lax
          files:
            - "**/internal/tui/theme/*.go"
            - "**/internal/tui/numerals/*.go"
            - "**/internal/tui/boardview/*.go"
            - "**/internal/tui/terminal/*.go"
            - "!$test"
          deny: *module
          allow:
            - game2048/internal/words
            - game2048/internal/game
            - game2048/internal/tui/canvas
            - game2048/internal/tui/theme
            - game2048/internal/tui/numerals
            - game2048/internal/tui/terminal/narrow
        ui:
          list-mode: lax
          files:
            - "**/internal/tui/ui/*.go"
            - "!$test"
          deny: *module
          allow:
            - game2048/internal/words
            - game2048/internal/plaintext
            - game2048/internal/tui/canvas
            - game2048/internal/tui/theme
        boardpage:
          list-mode: lax
          files:
            - "**/internal/tui/boardpage/*.go"
            - "!$test"
          deny: *module
          allow:
            - game2048/internal/words
            - game2048/internal/game
            - game2048/internal/plaintext
            - game2048/internal/coach$
            - game2048/internal/review
            - game2048/internal/report
            - game2048/internal/tui/canvas
            - game2048/internal/tui/boardview
            - game2048/internal/tui/ui
        screens:
          list-mode: lax
          files:
            - "**/internal/tui/screens/**/*.go"
            - "**/internal/tui/screens/*.go"
            - "!$test"
          deny: *module
          allow:
            - game2048/internal/words
            - game2048/internal/game
            - game2048/internal/plaintext
            - game2048/internal/coach$
            - game2048/internal/review
            - game2048/internal/highscores$
            - game2048/internal/store
            - game2048/internal/stats
            - game2048/internal/course
            - game2048/internal/puzzle
            - game2048/internal/library
            - game2048/internal/session
            - game2048/internal/report
            - game2048/internal/tui/canvas
            - game2048/internal/tui/numerals
            - game2048/internal/tui/boardview
            - game2048/internal/tui/ui
            - game2048/internal/tui/theme
            - game2048/internal/tui/boardpage
            - game2048/internal/tui/screens$
        root:
          list-mode: lax
          files:
            - "**/internal/tui/*.go"
            - "!$test"
          deny: *module
          allow:
            - game2048/internal/words
            - game2048/internal/game
            - game2048/internal/coach$
            - game2048/internal/library
            - game2048/internal/session
            - game2048/internal/report
            - game2048/internal/tui/terminal
            - game2048/internal/tui/theme
            - game2048/internal/tui/canvas
            - game2048/internal/tui/ui
            - game2048/internal/tui/boardpage
            - game2048/internal/tui/screens
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable:
    - gofmt
