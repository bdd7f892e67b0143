#!/usr/bin/env bats
# What the scripts share, and generate and bench.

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

@test "a link to a script works, from any folder" {
	ln -s "$root/scripts/submission" link
	ln -s link second-link
	./second-link 2490 | cmp - <("$root/scripts/submission" 2490)
}

@test "generate: --strict accepts every case, and there are as many as asked" {
	for game in grid ownership yutnori; do
		"$root/scripts/generate" "$game" --seed 5 --count 500 | "$solver" --strict >answers
		[ "$(wc -l <answers)" -eq 500 ]
	done
}

@test "generate: --problem needs no game's name, and prints plain cases" {
	for problem in 17837 codetree 17780 17825 24467 15778 2490 ownership yutnori; do
		"$root/scripts/generate" --problem "$problem" --count 5 >cases
		"$solver" --problem "$problem" --strict --plain cases | cmp - cases
		[ "$("$solver" --problem "$problem" --numbered cases | grep -c '^#')" -eq "$([[ $problem == 2490 ]] && echo 15 || echo 5)" ]
	done
}

@test "generate: yutnori has 4 to 6 sides and holds nothing, unless asked" {
	"$root/scripts/generate" --problem yutnori --count 50 >cases
	[ "$(grep -o 'sides=.' cases | sort -u | paste -s -d ' ' -)" = 'sides=4 sides=5 sides=6' ]
	lacks cases hold
	"$root/scripts/generate" --problem yutnori --count 50 --sides 8 --holds >cases
	[ "$(grep -o 'sides=.' cases | sort -u)" = sides=8 ]
	holds cases "use mo"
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

@test "bench: prints a ratio for each row, and stops if answers differ" {
	try "$root/scripts/bench" --count 3
	exits 0
	[ "$(grep -cE ' MB .* MB +[0-9.]+x$' out)" -eq 8 ]
	holds out "chance lost by the first hint"
	try "$root/scripts/bench" --count 3 -- "$root/tests/tools/right.c"
	exits 0
	holds out "no batches"
	try "$root/scripts/bench" --count 3 -- echo 0
	fails_with 1 "the answers differ"
}
