#!/usr/bin/env bash
# Installs what is committed in each way that a user can, outside the checkout, and does the main job with each.
# Needs what tests/window.sh and assets/package/deb.sh need. It builds three times, so it is no part of CI.
# usage: tests/install.sh [git|crate|deb]...
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/..")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
CARGO_TARGET_DIR=$(realpath -m "${CARGO_TARGET_DIR:-$checkout/target}")
export CARGO_TARGET_DIR
cd "$folder"

install_git() {
    cargo install --locked --git "file://$checkout" --root git sacheon
}

install_crate() {
    cargo package --locked --no-verify --manifest-path "$checkout/Cargo.toml" --target-dir packed
    tar -xf packed/package/sacheon-*.crate
    cargo install --locked --path sacheon-*/ --root crate
}

# It is unpacked and not installed, which leaves the system as it is.
install_deb() {
    local package
    package=$("$checkout/assets/package/deb.sh" | tail -n 1)
    apt-get install --simulate "$package" >/dev/null
    dpkg-deb --extract "$package" unpacked
    mv unpacked/usr deb
    grep -q 'SIL OPEN FONT LICENSE' deb/share/doc/sacheon/NOTICES.txt
    grep -q '^MimeType=' deb/share/applications/sacheon.desktop
    grep -qF '*.jsonl' deb/share/mime/packages/sacheon.xml
    test -s deb/share/man/man1/sacheon.1.gz
    test -s deb/share/man/man1/sacheon-cli.1.gz
    test -s deb/share/doc/sacheon/changelog.Debian.gz
    bash -n deb/share/bash-completion/completions/sacheon-cli
}

(($#)) || set -- git crate deb
for way in "$@"; do
    "install_$way"
    [[ $(echo NRYN/ARYA | "$way/bin/sacheon-cli" solve) == RYAN ]]
    "$checkout/tests/window.sh" "$way/bin/sacheon"
    echo "install from $way: passed"
done
