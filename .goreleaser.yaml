version: 2
project_name: "2048"

# Some systems tell Go to ignore the toolchain line of go.mod, which a release has to follow.
env: [GOTOOLCHAIN=auto]

before:
  hooks:
    - go run ./tools/release/manpage build/man
    - sh -c 'gzip -9nf build/man/*.6'
    - sh -c 'mkdir -p build/completions && for shell in bash zsh fish; do go run ./cmd/2048 completion "$shell" > "build/completions/2048.$shell"; done'
    - sh -c 'tools/release/licences.sh > build/THIRD-PARTY-LICENSES'
    - sh -c 'tools/release/debian/changelog.sh {{ replace .Version "-" "~" }} | gzip -9n > build/changelog.gz'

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
    builds_info: &root { owner: root, group: root }
    files:
      - { src: README.md, info: *root }
      - { src: CHANGELOG.md, info: *root }
      - { src: LICENSE, info: *root }
      - { src: build/THIRD-PARTY-LICENSES, strip_parent: true, info: *root }
      - { src: docs/**, info: *root }
      - { src: build/man/*, dst: man, strip_parent: true, info: *root }
      - { src: build/completions/*, dst: completions, strip_parent: true, info: *root }

nfpms:
  - package_name: 2048-coach
    formats: [deb, rpm, apk, archlinux]
    section: games
    priority: optional
    license: MIT
    # Debian's tools insist on an address. This one is in a domain that is reserved for none.
    maintainer: &authors The authors of 2048-coach <authors@2048-coach.invalid>
    description: |-
      sliding tile game for the terminal, with a coach
      Plays 2048 and Refreshing Game - 256, reviews your games, and teaches
      the habits that win.
    # With a time in whole seconds, pacman does not take a newly installed file for an altered one.
    mtime: "{{ .Date }}"
    umask: 0o022
    rpm:
      # The default is the name of the machine that made the release.
      buildhost: 2048-coach.invalid
    archlinux:
      packager: *authors
    # A system's contents take the place of the common ones, and are not added to them.
    contents:
      - &manual { src: build/man/*.gz, dst: /usr/share/man/man6/ }
      - &bash { src: build/completions/2048.bash, dst: /usr/share/bash-completion/completions/2048 }
      - &fish { src: build/completions/2048.fish, dst: /usr/share/fish/vendor_completions.d/2048.fish }
      - &zsh { src: build/completions/2048.zsh, dst: /usr/share/zsh/site-functions/_2048 }
      - &changes { src: CHANGELOG.md, dst: /usr/share/doc/2048-coach/CHANGELOG.md }
      - { src: LICENSE, dst: /usr/share/licenses/2048-coach/LICENSE }
      - { src: build/THIRD-PARTY-LICENSES, dst: /usr/share/licenses/2048-coach/THIRD-PARTY-LICENSES }
    overrides:
      deb:
        # Debian has another program named 2048, with the same command and manual page.
        conflicts: ["2048"]
        replaces: ["2048"]
        contents:
          - *manual
          - *bash
          - *fish
          - *changes
          - { src: build/completions/2048.zsh, dst: /usr/share/zsh/vendor-completions/_2048 }
          # Debian looks for games here, but it is not on root's path.
          - { src: ../bin/2048, dst: /usr/games/2048, type: symlink }
          - { src: LICENSE, dst: /usr/share/doc/2048-coach/copyright }
          - { src: build/THIRD-PARTY-LICENSES, dst: /usr/share/doc/2048-coach/THIRD-PARTY-LICENSES }
          - { src: build/changelog.gz, dst: /usr/share/doc/2048-coach/changelog.gz }
          - { src: tools/release/debian/lintian-overrides, dst: /usr/share/lintian/overrides/2048-coach }
      rpm:
        contents:
          - *manual
          - *bash
          - *fish
          - *zsh
          # Removing a package leaves behind any directory that it does not list.
          - { dst: /usr/share/doc/2048-coach, type: dir }
          - { dst: /usr/share/licenses/2048-coach, type: dir }
          # A system that is installed without documents leaves out a doc, and keeps a license.
          - { src: CHANGELOG.md, dst: /usr/share/doc/2048-coach/CHANGELOG.md, type: doc }
          - { src: LICENSE, dst: /usr/share/licenses/2048-coach/LICENSE, type: license }
          - { src: build/THIRD-PARTY-LICENSES, dst: /usr/share/licenses/2048-coach/THIRD-PARTY-LICENSES, type: license }

snapshot:
  version_template: "{{ incpatch .Version }}-snapshot"
