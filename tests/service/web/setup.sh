# shellcheck shell=bash
# Source this for Node, a running server at SERVER_URL, and a browser at CHROMIUM.
source tests/support/node.sh
source tests/support/server.sh

# Chromium's build without a window runs the tests in half the time. Ubuntu has no package of it.
find_chromium() {
    command -v chromium-headless-shell || command -v chromium
}

if [ -z "${CHROMIUM:-}" ]; then
    find_chromium >/dev/null ||
        deploy/install-deps chromium-headless-shell fonts-dejavu-core ||
        deploy/install-deps chromium fonts-dejavu-core
    CHROMIUM=$(find_chromium)
    export CHROMIUM
    # Without a font, Korean is drawn and measured as narrow empty boxes.
    [ -n "$(fc-list :lang=ko 2>/dev/null)" ] || deploy/install-deps fonts-nanum
fi

# One worker, since a long search takes every worker and would starve the browser. A small
# body limit, since a text area is slow to lay out a megabyte.
start_server --access-log off --threads 1 --max-body-bytes 65536
