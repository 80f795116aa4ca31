# shellcheck shell=bash
# The programs that Debian lacks, which come from conda-forge where micromamba is installed.
source tests/deploy/common.sh

tools=$PWD/build/manifest-tools
PATH=$PATH:$tools/kubernetes/bin:$tools/compose/bin

has() {
    hash "$@" 2>/dev/null
}

# from_conda_forge FOLDER PACKAGE...: only on x86-64 are they all sure to be there.
from_conda_forge() {
    has micromamba || return 0
    micromamba create --yes --quiet --prefix "$tools/$1" --override-channels --channel conda-forge \
        "${@:2}" || [ "$(uname -m)" != x86_64 ]
}

# check_with CHECK FILES PROGRAM...
check_with() {
    if has "${@:3}"; then
        "$1"
    else
        echo "${0##*/}: NOT CHECKED: $2, for want of ${*:3} (micromamba fetches them where it can)" >&2
    fi
}
