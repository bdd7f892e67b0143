#!/usr/bin/env bats
# Seeded properties: the solver against the plain reference.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

@test "grid: judge-size games, past one full queue, under both rules" {
	"$tools/generate" grid 1 4300 >cases
	agrees_with_reference cases
	{ echo grid carry=bottom && "$tools/generate" grid 2 2000; } >cases
	agrees_with_reference cases
}

@test "grid: sizes at the kernels' edge, shared cells, odd limits, part-filled lanes" {
	"$tools/edges" 1 200 >cases
	agrees_with_reference cases
}

@test "grid: the stored cases, last turns included, in the batch kernel" {
	for header in grid 'grid carry=bottom' 'grid limit=999' 'grid limit=1001' 'grid limit=20000'; do
		echo "$header"
		cat "$root"/inputs/{17837,17780,17837}/*.txt
	done >cases
	agrees_with_reference cases
}

@test "grid: cycles end a batch under the largest limit" {
	# 4x4 games that have not ended by turn 5000 are in a cycle: the trace proves each.
	"$tools/generate" grid 3 1500 | awk 'NF == 2 { keep = $1 == 4 } keep' >small
	{ echo grid limit=5000 && cat small; } | "$tools/reference" --trace | grep -v '^ turn' >ends
	lacks ends "within limit"
	holds ends never
	grep -v '^ ' ends >wanted
	for limit in 100000 1000000000; do # the batch kernel's largest, and the plain one's
		"$solver" --header "grid limit=$limit" small | cmp - wanted
	done
}

@test "grid: a wide board with many pieces" {
	{ echo grid limit=300 && "$tools/generate" wide 1 2; } >cases
	agrees_with_reference cases
}

@test "grid: every move of the trace" {
	"$tools/edges" 2 8 >cases
	agrees_with_reference cases --trace
}

@test "ownership: every move of 3000 scripts" {
	"$tools/generate" ownership 1 3000 >scripts
	agrees_with_reference scripts --trace
}

@test "yutnori: every move of 2000 scripts, on 4 to 8 sides" {
	"$tools/generate" yutnori 1 2000 >scripts
	agrees_with_reference scripts --trace
	for event in void held capture= stack= winner=4 S8b 'walk=R1,R40' 'backdo pieces=1 walk=C'; do
		holds wanted "$event"
	done
}
