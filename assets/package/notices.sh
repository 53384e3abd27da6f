#!/usr/bin/env bash
# Prints the licences of every crate, font and icon that is built into the programs.
# Needs cargo-about and jq.
# usage: assets/package/notices.sh TARGET-TRIPLE
set -euo pipefail
cd "$(dirname "$0")/../.."

# cargo-about reads only what has been downloaded.
cargo fetch --locked
cargo about generate --frozen --fail --target "$1" --config assets/package/notices.toml assets/package/notices.hbs

# The fonts' copyright lines are in files of their own.
font_crates='.packages[] | select(.name | test("^(damascene-fonts-inter|epaint_default_fonts)$")) | .manifest_path'
cargo metadata --frozen --format-version 1 | jq -r "$font_crates" | while read -r manifest; do
    for licence in "$(dirname "$manifest")"/fonts/*.txt; do
        printf '\n%s\nFonts: %s\n\n' "$(printf '=%.0s' {1..80})" "$(basename "$licence" .txt)"
        cat "$licence"
    done
done
