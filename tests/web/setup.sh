# shellcheck shell=bash
# Source this for Node, a running server at SERVER_URL, and a browser at CHROMIUM.
source tests/support/node.sh
source tests/support/server.sh

if [ -z "${CHROMIUM:-}" ]; then
    command -v chromium >/dev/null || deploy/install-deps chromium fonts-dejavu-core
    CHROMIUM=$(command -v chromium)
    export CHROMIUM
fi

start_server --access-log off
