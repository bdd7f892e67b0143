#!/usr/bin/env bats
# scripts/export and scripts/submission.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

@test "a submission is short ISO C, and passes its problem's stored cases" {
	for limits in 17837:7000 17780:7000 17825:12000 24467:12000 15778:12000 2490:12000; do
		"$root/scripts/submission" "${limits%:*}" >main.c
		[ "$(wc -c <main.c)" -le "${limits#*:}" ]
		[ "$(wc -l <main.c)" -le 200 ]
		head -n 1 main.c | grep -qF "${limits%:*}"
		[ "$(grep '^#include' main.c | grep -cvE '<(stdbool|stdint|stdio|string)\.h>')" -eq 0 ]
		"${CC:-cc}" -std=c99 -pedantic -Wall -Wextra -Werror -o main main.c
		judge --problem "${limits%:*}" -- ./main
		exits 0
	done
	diff <("$root/scripts/submission" codetree | sed 1d) <("$root/scripts/submission" 17837 | sed 1d)
}

@test "a grid submission reads as a judge's input: line breaks anywhere, and nothing after the case" {
	for problem in 17837 17780; do
		"$root/scripts/submission" "$problem" >main.c
		"${CC:-cc}" -o main main.c
		for input in "$root/inputs/$problem"/*.txt; do
			{ tr ' ' '\n' <"$input" && echo junk; } >broken
			./main <broken | diff "$root/expected/$problem/${input##*/}" -
		done
	done
}

@test "export writes pairs that judge reads back" {
	"$root/scripts/export" 'a b'
	cmp 'a b/never-ends.in' "$root/inputs/17837/never-ends.txt"
	cmp 'a b/never-ends.ans' "$root/expected/17837/never-ends.txt"
	"$root/scripts/export" --oj --problem 17780 oj
	[ -f oj/never-ends.out ]
	"$root/scripts/judge" --time-limit 60 --problem 17780 oj
}

@test "export changes no file that is already there" {
	mkdir cases
	echo mine >cases/never-ends.ans
	try "$root/scripts/export" cases
	fails_with 2 "differs"
	[ "$(cat cases/*)" = mine ]
}

# check_package PROBLEM HEADER: leaves the package in a folder of that name, and its validator built.
check_package() {
	local wrong input header=$2
	"$root/scripts/export" --package --problem "$1" "$1" >said
	holds said statement
	holds "$1/problem.yaml" "name: "
	ls "$1"/data/{sample,secret}/*.{in,ans} >/dev/null
	"${CC:-cc}" -o accepted "$1/submissions/accepted/solution.c"
	judge --problem "$1" "$1/data" -- ./accepted
	exits 0

	# The wrong solutions differ only in MISTAKE, so one build serves for the rest.
	set -- "$1" "$1"/submissions/wrong_answer/*.c
	"${CC:-cc}" -fsyntax-only "$2"
	sed 's/^#define MISTAKE .*/#define MISTAKE strtoull(getenv("MISTAKE"), NULL, 10)/' "$2" >wrong.c
	"${CC:-cc}" -o wrong wrong.c
	sed 1,2d "$2" >common
	for wrong in "${@:2}"; do
		sed 1,2d "$wrong" | cmp - common
		MISTAKE=$(sed -n '2s/.* //p' "$wrong") fails_some_case "$1" "$header" || { echo "$wrong passes" && return 1; }
	done

	"${CC:-cc}" -o validate "$1"/input_validators/*.c
	sh -c 'for input; do ./validate <"$input"; [ $? -eq 42 ] || exit 1; done' sh "$1"/data/*/*.in
	input=$(echo "$1"/data/sample/*.in)
	validates 43 </dev/null
	validates 43 < <(printf 0 && cat "$input")
	validates 43 < <(sed 's/$/ /' "$input")
	validates 43 < <(echo "0 1 2 3 4 5")
	[[ $1 == ownership ]] || validates 43 < <(cat "$input" "$input")
}

fails_some_case() {
	try "$tools/toolbox" judge-folder cases="$1/data" scratch="$scratch" header="$2" -- ./wrong
	grep -q '^WA' out
}

validates() {
	try ./validate
	exits "$1"
}

@test "the package of 17837, whose validator refuses commas, 04, two cases and another game" {
	check_package 17837 grid
	validates 42 < <("$solver" --plain "$five")
	validates 43 < <("$solver" --plain "$five" | tr ' ' ,)
	validates 43 < <("$solver" --plain "$five" | sed '1s/4$/04/')
	validates 43 <"$root/inputs/17825/all-ones.txt"
	validates 43 <<<'ownership 1,2,3,4'
}

@test "the package of 17780" { check_package 17780 'grid carry=bottom'; }
@test "the package of 17825" { check_package 17825 dice-yut; }
@test "the package of 24467" { check_package 24467 solo-yut; }
@test "the package of 15778" { check_package 15778 team-yut; }
@test "the package of ownership" { check_package ownership ownership; }
@test "the package of yutnori" { check_package yutnori yutnori; }

@test "the package of 2490, whose validator wants three lines" {
	check_package 2490 yut-sticks
	validates 43 <<<'0 1 0 1'
}
