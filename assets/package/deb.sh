#!/usr/bin/env bash
# Builds the Debian package, and prints its path.
# Needs cargo-deb, cargo-about and jq.
set -euo pipefail
cd "$(dirname "$0")/../.."

cargo build --locked --release
programs=${CARGO_TARGET_DIR:-target}/release
files=$programs/package
rm -rf "$files"
mkdir "$files"

assets/package/notices.sh "$(rustc --print host-tuple)" >"$files/NOTICES.txt"
for shell in bash zsh fish; do
    "$programs/sacheon-cli" completions $shell >"$files/completions.$shell"
done
gzip -9n <assets/package/sacheon.1 >"$files/sacheon.1.gz"
"$programs/sacheon-cli" manual | gzip -9n >"$files/sacheon-cli.1.gz"
for command in solve check test generate render convert; do
    "$programs/sacheon-cli" manual $command | gzip -9n >"$files/sacheon-cli-$command.1.gz"
done
cargo deb --locked --no-build
