#!/usr/bin/env bats
# --plain and --case.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

@test "the plain form of disguised cases gives the same answers, and is its own plain form" {
	every_game 4 25 >clean
	every_answer 4 25 >wanted
	"$solver" --plain clean >plain
	lacks plain random
	lacks plain autoplay
	lacks plain roll
	lacks plain seed
	quietly "$solver" --strict plain | cmp - wanted
	quietly "$solver" --strict --plain plain | cmp - plain
	for seed in 1 2 3 4 5 6; do
		"$tools/disguise" "$seed" <clean | "$solver" --plain | cmp - plain
	done
}

@test "the plain form of every good golden file gives its answers" {
	cd "$root/inputs"
	"$solver" {grid,ownership,yutnori,saved,batches}/*.txt >"$scratch/wanted"
	"$solver" --plain {grid,ownership,yutnori,saved,batches}/*.txt | "$solver" | cmp - "$scratch/wanted"
}

@test "generated cases of each problem are their own plain form" {
	for header in grid 'grid carry=bottom' ownership yutnori dice-yut solo-yut team-yut yut-sticks; do
		plain_cases "$header" 5 100 >cases
		"$solver" --header "$header" --strict --plain cases | cmp - cases
	done
}

@test "the computer's turns become what it threw and played" {
	echo 'yutnori players=3 computer=2 effort=5 seed=4 gae, random, hint, autoplay' >game
	"$solver" game | grep -v '^ ' >wanted
	"$solver" --plain game | "$tools/reference" | cmp - wanted
}

@test "a faulty case prints no plain form, and those before it do" {
	{ cat "$five" && echo 'ownership 1 2 3 4 1 2 3 5'; } >cases
	try "$solver" --plain cases
	fails_with 1 "found '5'"
	"$solver" --plain "$five" | cmp - out
}

@test "--case prints just what that case prints in the whole run" {
	{ every_game 6 2 && printf '%s\n' 'ownership roll 2' 'restart roll' 'yutnori random hint' 'restart autoplay'; } >cases
	"$solver" --trace --draw --numbered cases >whole
	count=$(grep -c '^#' whole)
	for ((number = 1; number <= count; number++)); do
		quietly "$solver" --trace --draw --numbered --case "$number" cases
	done | cmp - whole
}

@test "--case counts across files, and reads nothing after its case" {
	workload grid 7 40 >cases
	{ cat "$five" && echo '4 4 oops'; } >spoilt
	try "$solver" --case 41 cases spoilt missing
	succeeds_with 5
	try "$solver" --case=25 cases
	succeeds_with "$("$tools/reference" <cases | sed -n 25p)"
	"$solver" --case 41 --plain cases spoilt | cmp - <("$solver" --plain "$five")
}

@test "--case past the last case is an error" {
	try "$solver" --case 3 "$five" "$five"
	fails_with 1 "past the last case, which is 2"
	[ ! -s out ]
}

@test "with --trace, the plain form is still all that starts without a space" {
	"$solver" --plain --trace "$five" >both
	holds both " end: turn=5"
	grep -v '^ ' both | cmp - <("$solver" --plain "$five")
}
