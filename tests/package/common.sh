# What the tests of the package share. Each works in a scratch folder outside the checkout.

root=$(cd "$(dirname "$0")/../.." && pwd)
build=$(cd "$1" && pwd)
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -r "$root/tests/downstream" "$root/docs/examples/tiny-minilm.mlir" .

fail() {
  echo "error: $*" >&2
  exit 1
}

# Shows the output of a command only if it fails.
quietly() {
  "$@" >log 2>&1 || { cat log; fail "$* failed"; }
}

# The command, given the demo model, must print it with fewer transposes.
folds_demo() {
  "$@" tiny-minilm.mlir >folded.mlir
  grep -q func.func folded.mlir || fail "$1 printed no module"
  (($(grep -c linalg.transpose folded.mlir) < $(grep -c linalg.transpose tiny-minilm.mlir))) ||
    fail "$1 folded no transpose"
}

# Builds and tests the downstream project in ./acme, with these CMake arguments.
test_downstream() {
  quietly cmake -S downstream -B acme "$@"
  quietly cmake --build acme --parallel "$(nproc)"
  quietly ctest --test-dir acme --output-on-failure --no-tests=error
}
