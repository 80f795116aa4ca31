# shellcheck shell=bash
# Source this from the repository's root. It installs Node where it is missing and the tools of
# tests/package.json where they are not current, and puts those tools on PATH.

if ! command -v node >/dev/null || ! command -v npm >/dev/null; then
    deploy/install-deps nodejs npm ca-certificates
fi

if ! cmp -s tests/package-lock.json tests/node_modules/.installed-from; then
    (cd tests && npm ci --loglevel=error && cp package-lock.json node_modules/.installed-from)
fi

PATH=$PWD/tests/node_modules/.bin:$PATH
