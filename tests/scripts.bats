#!/usr/bin/env bats
# The scripts other than stress.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

@test "every script has --help, and exits 2 on an unknown option" {
	for script in bench export generate judge stress submission; do
		try "$root/scripts/$script" --help
		exits 0
		holds out "usage: $script"
		try "$root/scripts/$script" --nonsense
		fails_with 2 "$script: "
	done
}

@test "a bad option value exits 2" {
	for option in --seed=x --seed=18446744073709551616 --count=0 --budget=0.0 --time-limit=-1 --problem=1; do
		try "$root/scripts/stress" "$option" -- true
		fails_with 2 "must be"
	done
	try "$root/scripts/stress" --seed
	fails_with 2 "needs a value"
	try "$root/scripts/stress"
	fails_with 2 "name a solution"
}

@test "judge: the solver passes a folder of inputs/, with its options and its errors" {
	try "$root/scripts/judge" --time-limit 60 inputs/errors/strict
	exits 0
	grep -qE '^AC +[0-9.]+s  shared-start.txt$' out
}

@test "judge: a solution's default is inputs/17837" {
	try "$root/scripts/judge" --time-limit 60 -- "$root/tests/wrong/plays-1001.c"
	exits 1
	[ "$(grep -c '^WA .*would-end-on-turn-1001' out)" -eq 3 ]
	holds out "    +1001"
	holds out "accepted, 3 WA"
}

@test "judge: AC, WA, RE and TLE in a folder of .in with .out or .ans" {
	mkdir 'my cases'
	cd 'my cases'
	echo 'echo 1; echo 2' >ac.in && printf '\357\273\2771 \r\n2\r\r\n\r\n' >ac.out
	echo 'echo 12' >utf16.in && printf '\377\3761\0002\0\r\0\n\0' >utf16.ans
	echo 'echo " 1"' >wa.in && echo 1 >wa.ans
	echo 'echo 1; exit 3' >re.in && echo 1 >re.out
	echo 'sleep 600' >tle.in && echo 1 >tle.out
	cd "$scratch"
	try "$root/scripts/judge" --time-limit 1 'my cases' -- sh
	exits 1
	[ "$(grep '^[A-Z]' out | awk '{ printf "%s:%s ", $3, $1 }')" = 'ac.in:AC re.in:RE tle.in:TLE utf16.in:AC wa.in:WA ' ]
	holds out "exit status 3"
	holds out "2 of 5 accepted, 1 RE, 1 TLE, 1 WA"
}

@test "judge: no cases, or an input without an answer, exits 2" {
	mkdir cases
	try "$root/scripts/judge" cases
	fails_with 2 "no cases"
	cp "$five" cases/a.in
	cp "$five" cases/b.in
	echo 5 >cases/a.out
	try "$root/scripts/judge" cases
	exits 2
	holds err "b.in has no expected file"
}

@test "generate: --strict accepts every case, and there are as many as asked" {
	for game in grid ownership yutnori; do
		"$root/scripts/generate" "$game" --seed 5 --count 500 | "$solver" --strict >answers
		[ "$(wc -l <answers)" -eq 500 ]
	done
}

@test "generate: a seed's cases never change, and another seed's differ" {
	# Users keep seeds. This sum pins the cases; their answers are checked elsewhere.
	sum() { for game in grid ownership yutnori; do "$root/scripts/generate" "$game" --count 20 "$@"; done | cksum; }
	[ "$(sum)" = '1943842336 15129' ]
	[ "$(sum --seed 2)" != "$(sum)" ]
}

@test "generate: --ends-on finds games that the reference ends on that turn" {
	{
		echo grid limit=5000 && "$root/scripts/generate" grid --ends-on 1001
		echo grid carry=bottom && "$root/scripts/generate" grid --ends-on 37 --count 2 --problem 17780
	} >found
	try "$tools/reference" <found
	succeeds_with 1001 37 37
}

@test "submission: builds with no flag, reads as a judge's input, and fits even with CR LF" {
	for problem in 17837 17780; do
		"$root/scripts/submission" "$problem" >main.c
		[ $(($(wc -c <main.c) + $(wc -l <main.c))) -lt 64000 ]
		"${CC:-cc}" -o main main.c
		for input in "$root/inputs/$problem"/*.txt; do
			{ tr ' ' '\n' <"$input" && echo junk; } | ./main | diff "$root/expected/$problem/${input##*/}" -
		done
	done
	diff <("$root/scripts/submission" codetree | sed 1d) <("$root/scripts/submission" 17837 | sed 1d)
}

@test "solver.c is ASCII, and under 64,000 bytes" {
	[ "$(wc -c <"$root/solver.c")" -lt 64000 ]
	[ "$(LC_ALL=C tr -d '\t\n -~' <"$root/solver.c" | wc -c)" -eq 0 ]
}

@test "export: writes pairs that judge reads back" {
	"$root/scripts/export" 'a b'
	cmp 'a b/never-ends.in' "$root/inputs/17837/never-ends.txt"
	cmp 'a b/never-ends.ans' "$root/expected/17837/never-ends.txt"
	"$root/scripts/export" --oj --problem 17780 oj
	[ -f oj/never-ends.out ]
	"$root/scripts/judge" --time-limit 60 --problem 17780 oj
}

@test "export: changes no file that is already there" {
	mkdir cases
	echo mine >cases/never-ends.ans
	try "$root/scripts/export" cases
	fails_with 2 "differs"
	[ "$(cat cases/*)" = mine ]
}

@test "bench: prints a ratio for each row, and stops if answers differ" {
	try "$root/scripts/bench" --count 3
	exits 0
	[ "$(grep -cE ' MB .* MB +[0-9.]+x$' out)" -eq 7 ]
	try "$root/scripts/bench" --count 3 -- "$root/tests/tools/right.c"
	exits 0
	holds out "no batches"
	try "$root/scripts/bench" --count 3 -- echo 0
	fails_with 1 "the answers differ"
}
