# Usage: exits.sh STATUS COMMAND...
# Succeeds if the command ends with that status. Both its streams go to stdout.
expected=$1
shift
"$@" 2>&1
status=$?
[ "$status" -eq "$expected" ] && exit 0
echo "exit status $status, expected $expected" >&2
exit 1
