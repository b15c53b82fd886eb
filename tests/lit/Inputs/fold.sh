# Usage: fold.sh IN OUT [FLAG]...
# Folds IN, checks what holds for every output, and prints the report (see
# decisions.py) and the module. PYTHON names the interpreter.
set -e
input=$1 output=$2
shift 2
prefold fold "$input" -o "$output" --report="$output.json" --quiet "$@"
$PYTHON "$(dirname "$0")/decisions.py" "$output.json"
# Stock MLIR reads it.
mlir-opt --allow-unregistered-dialect "$output" >/dev/null
# A second run changes nothing.
prefold fold "$output" --quiet "$@" | diff "$output" - >&2
cat "$output"
