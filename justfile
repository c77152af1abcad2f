# List the recipes
default:
    @just --list

# Run the tests that need only Rust
test:
    cargo test --workspace

# Build target/app/treemark.html, the instructor's app. It needs Node.js
app:
    bash app/build

# Install the treemark command with the app inside it
install: app
    TREEMARK_APP="$PWD/target/app/treemark.html" cargo install --locked --path . --features app

# Do all that CI does
ci:
    bash .ci/run

# Measure speed and memory beside peers; name groups to run only those. It needs PyYAML, open-spiel, aima3, Chromium and `just app`
bench *groups:
    cargo bench --bench peers -- {{ groups }}

# Draw the pictures in docs/ again
gallery:
    UPDATE_GALLERY=1 cargo test --test cli gallery

# Take the README's picture of the app again. It needs Chromium
screenshot: app
    node app/screenshot.mjs
