#!/usr/bin/env bats
# The benchmark runs, and checks its answers. No time is asserted.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/../helpers.bash"

@test "bench: prints a ratio for each row, and stops if answers differ" {
	CFLAGS=-O0 try "$root/scripts/bench" --count 3
	exits 0
	[ "$(grep -cE ' MB .* MB +[0-9.]+x$' out)" -eq 10 ]
	grep -qE '^17837( +[1-9][0-9]*){5}$' out
	grep -qE '^C +[0-9.]+ s +[0-9.]+ s +[0-9.]+x$' out
	holds out "chance lost by the first hint"
	try "$root/scripts/bench" --count 3 -- "$root/tests/tools/right.c"
	exits 0
	holds out "no batches"
	try "$root/scripts/bench" --count 3 -- echo 0
	fails_with 1 "the answers differ"
}
