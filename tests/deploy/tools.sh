# shellcheck shell=bash
# Source this for the programs that Debian lacks. Where micromamba is installed, it fetches them
# from conda-forge into build/tools, once.
source tests/deploy/common.sh

tools=$PWD/build/tools
PATH=$PATH:$tools/bin

has() {
    hash "$@" 2>/dev/null
}

# Only on x86-64 is a failure an error, since conda-forge may lack a program for another processor.
fetch_tools() {
    has micromamba || return 0
    has actionlint docker-compose etcd kube-apiserver kubectl ||
        micromamba create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge \
            actionlint docker-compose etcd kubernetes-{server,client} || [ "$(uname -m)" != x86_64 ]
}

# check_with FUNCTION WHAT PROGRAM...: calls FUNCTION, or says that WHAT goes unchecked.
check_with() {
    if has "${@:3}"; then
        "$1"
    else
        echo "${0##*/}: NOT CHECKED: $2, for want of ${*:3} (micromamba fetches them where it can)" >&2
    fi
}

is_isolated || fetch_tools
