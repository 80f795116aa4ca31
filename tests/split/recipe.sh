# shellcheck shell=bash
# Saves the manual's recipe as $scratch/prove.sh, and puts the command on PATH for it.
# shellcheck disable=SC2016,SC2154 # backquotes of Markdown; common.sh sets scratch
sed -n '/^```sh prove.sh$/,/^```$/{/^```/!p}' docs/split.md >"$scratch/prove.sh"
MAXTILE=$(realpath "${MAXTILE:-build/maxtile}")
export PATH=${MAXTILE%/*}:$PATH PARALLEL_HOME=$scratch
