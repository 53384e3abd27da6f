#!/usr/bin/env bash
# Builds a zip for Windows that needs nothing installed, and prints its path.
# Needs the x86_64-pc-windows-gnu target, MinGW, cargo-about, jq and zip.
# BUILD replaces `cargo build --target x86_64-pc-windows-gnu`.
set -euo pipefail
cd "$(dirname "$0")/../.."

target=x86_64-pc-windows-gnu
read -ra build <<<"${BUILD:-cargo build --target $target}"
"${build[@]}" --locked --release

programs=$(realpath "${CARGO_TARGET_DIR:-target}/$target/release")
name=sacheon-$(cargo pkgid | sed 's/.*[#@]//')-windows
rm -rf "${programs:?}/$name" "$programs/$name.zip"
mkdir "$programs/$name"
cp -r "$programs"/sacheon{,-cli}.exe docs puzzles "$programs/$name"
cp LICENSE "$programs/$name/LICENSE.txt"
assets/package/notices.sh $target >"$programs/$name/NOTICES.txt"
(cd "$programs" && zip -qr "$name.zip" "$name")
echo "$programs/$name.zip"
