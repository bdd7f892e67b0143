#!/usr/bin/env bats
# Seeded properties: the solver against the plain reference and the plain models.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

@test "grid: judge-size games, past one full queue, under both rules" {
	workload grid 1 6200 >cases
	agrees_with_reference cases
	{ echo grid carry=bottom && workload grid 2 1000; } >cases
	agrees_with_reference cases
}

# batches PROGRAM LANES: it gives the plain kernel's answers, and its batch kernel gives most of them.
batches() {
	local problem
	{ workload grid 1 400 && workload full-size 1 100; } >cases
	for problem in 17837 17780; do
		{ echo restart && cat cases; } | "$tools/solver-judge" --problem "$problem" >wanted
		echo "batched=492 lanes=$2" >>wanted
		"$1" --problem "$problem" cases | cmp - wanted
	done
	"$tools/edges" 4 60 >cases
	"$1" cases | sed '$d' | cmp - <("$tools/reference" <cases)
}

@test "grid: the kernel of 32 lanes runs, and agrees with the plain one" {
	[[ $(uname -m) == x86_64 ]] && grep -qw avx2 /proc/cpuinfo || skip "no AVX2 here"
	batches "$tools/solver-counted" 32
}

@test "grid: so does the kernel of 16 lanes" {
	[[ $(uname -m) =~ x86_64|aarch64|arm64 ]] || skip "no batch kernel here"
	batches "$tools/solver-narrow" 16
}

@test "the comparison fails for a solver that prints the right answers, but complains or exits 99" {
	workload grid 1 5 >cases
	for fault in 'exit 99' 'echo oops >&2'; do
		printf '#!/bin/sh\n"%s" "$@"\n%s\n' "$solver" "$fault" >faulty
		chmod +x faulty
		solver=./faulty try bash -eo pipefail -c "$(declare -f agrees_with_reference quietly); agrees_with_reference cases"
		exits 1
	done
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
	workload grid 3 1500 | awk 'NF == 2 { keep = $1 == 4 } keep' >small
	{ echo grid limit=5000 && cat small; } | "$tools/reference" --trace | grep -v '^ turn' >ends
	lacks ends "within limit"
	holds ends never
	grep -v '^ ' ends >wanted
	for limit in 100000 1000000000; do # the batch kernel's largest, and the plain one's
		"$solver" --header "grid limit=$limit" small | cmp - wanted
	done
}

@test "grid: a wide board with many pieces" {
	{ echo grid limit=300 && workload wide 1 2; } >cases
	agrees_with_reference cases
}

@test "grid: every move of the trace" {
	"$tools/edges" 2 8 >cases
	agrees_with_reference cases --trace
}

@test "ownership: every move of 1500 scripts" {
	workload ownership 1 1500 >scripts
	agrees_with_reference scripts --trace
}

@test "yutnori: every move of 1000 scripts, on 4 to 8 sides" {
	workload yutnori 1 1000 >scripts
	agrees_with_reference scripts --trace
	for event in void held capture= stack= winner=4 S8b 'walk=R1,R40' 'backdo pieces=1 walk=C'; do
		holds wanted "$event"
	done
}

@test "yutnori: every move from positions, with fouls, under every mix of house rules" {
	seed=0
	for rules in bonus={both,once}\ backdos={on,off}\ forks={forced,free}\ home={pass,reach}\ flat={50,61}; do
		workload positions $((++seed)) 75 --problem yutnori --rules "$rules"
	done >scripts
	agrees_with_reference scripts --trace
	holds scripts ' long'
	holds wanted 'throw=nak'
	"$solver" --plain scripts | "$solver" | cmp - <(grep -v '^ ' wanted)
}

@test "yutnori: moves tried on a position leave no trace once it is put back" {
	[ "$("$tools/copies")" -gt 100 ]
}

@test "dice-yut, solo-yut, team-yut and yut-sticks agree with their plain models" {
	for game in dice-yut solo-yut team-yut yut-sticks; do
		plain_cases "$game" 1 1500 >cases
		model_answers "$game" <cases >wanted
		[ "$(sort -u wanted | wc -l)" -gt 1 ]
		quietly "$solver" --header "$game" --strict cases | cmp - wanted
	done
}

@test "dice-yut: the traced game is legal, and scores the answer" {
	plain_cases dice-yut 2 500 | "$solver" --problem 17825 --trace | awk -F '[ =]' '
		/^ / {
			bad += ($7 in at ? at[$7] : "start") != $9 || $9 == "finish"
			for (other in at) bad += at[other] == $11 && $11 != "finish"
			bad += $13 != substr($11, 2) + 0
			at[$7] = $11; total += $13; moves++
			next
		}
		{ bad += total != $1 || moves != 10; total = moves = 0; split("", at); games++ }
		END { exit bad > 0 || games != 500 }'
}
