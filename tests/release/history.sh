# shellcheck shell=bash
# Sets `releases`, or skips the check that sourced it if the git history does not hold them all.
deploy/install-deps git
releases=()
while read -r version commit; do
    if ! git cat-file -e "$commit" 2>/dev/null; then
        echo "${0##*/}: this checkout lacks the history that holds $version" >&2
        exit 77
    fi
    releases+=("$version")
done < <(sed -n 's/^COMMIT_\(.*\) = /\1 /p' tests/release/release.mk)
