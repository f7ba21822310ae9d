version: 2
project_name: "2048"

before:
  hooks:
    - go run ./tools/manpage build/man
    - sh -c 'gzip -9nf build/man/*.6'
    - sh -c 'mkdir -p build/completions && for shell in bash zsh fish; do go run ./cmd/2048 completion "$shell" > "build/completions/2048.$shell"; done'

builds:
  - main: ./cmd/2048
    binary: "2048"
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags:
      - -s -w -X game2048/internal/cli.version={{ .Version }} -X game2048/internal/cli.commit={{ .FullCommit }}

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - CHANGELOG.md
      - LICENSE
      - docs/**
      - { src: build/man/*, dst: man, strip_parent: true }
      - { src: build/completions/*, dst: completions, strip_parent: true }

nfpms:
  - formats: [deb]
    section: games
    license: MIT
    maintainer: The authors of this project
    description: 2048 and Refreshing Game - 256 in a terminal, with a coach and game review
    contents:
      - { src: build/man/*.gz, dst: /usr/share/man/man6/ }
      - { src: build/completions/2048.bash, dst: /usr/share/bash-completion/completions/2048 }
      - { src: build/completions/2048.zsh, dst: /usr/share/zsh/vendor-completions/_2048 }
      - { src: build/completions/2048.fish, dst: /usr/share/fish/vendor_completions.d/2048.fish }
      - { src: LICENSE, dst: /usr/share/doc/2048/copyright }

snapshot:
  version_template: "{{ incpatch .Version }}-snapshot"
