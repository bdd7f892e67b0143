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
	for option in --seed=x --seed=18446744073709551616 --count=0 --budget=0.0 --time-limit=-1 --problem=1 --jobs=0 --lang=fr; do
		try "$root/scripts/stress" "$option" -- true
		fails_with 2 "must be"
	done
	try "$root/scripts/stress" --seed
	fails_with 2 "needs a value"
	try "$root/scripts/stress"
	fails_with 2 "name a solution"
}

@test "every row of the table of problems is whole, and is in the help" {
	"$tools/solver-tools" stress --help >help
	[ "$(problem_ids | wc -w)" -eq 8 ]
	for problem in $(problem_ids); do
		holds help "$problem"
		"$root/scripts/generate" --problem "$problem" --count 3 >cases
		judge --problem "$problem" cases
		exits 0
		"$tools/solver-workbench" gaps --problem "$problem" --count 1 | grep -qx 'unplaced= bare='
	done
}

@test "solver-tools lists its commands, and has the solver's version" {
	try "$tools/solver-tools" --help
	[ "$(grep -oE '^  [a-z]+' out | paste -s -d '' -)" = '  stress  judge  generate  submission  export' ]
	[ "$("$tools/solver-tools" --version)" = "$("$solver" --version | sed 's/solver/&-tools/')" ]
	try "$tools/solver-tools" nonsense
	fails_with 2 "unexpected"
}

@test "--rules goes into each case's header, and the cases obey it" {
	"$root/scripts/generate" --problem yutnori --rules 'forks=free backdos=off bonus=once' --count 60 >cases
	[ "$(grep -c ' bonus=once backdos=off forks=free$' cases)" -eq 60 ]
	holds cases ' long'
	lacks cases 'backdo '
	"$solver" --strict --plain cases | cmp - cases
	for rules in bonus=twice 'bonus=once bonus=both' bonus=once,forks=free flat=29 sides=5; do
		try "$root/scripts/generate" --problem yutnori --rules "$rules"
		fails_with 2 "--rules must be"
	done
	try "$root/scripts/generate" --problem 17837 --rules bonus=once
	fails_with 2 "for --problem yutnori"
}

@test "a link to a script works, from any folder" {
	ln -s "$root/scripts/submission" link
	ln -s link second-link
	./second-link 2490 >main.c
	holds main.c "int main(void)"
	"$root/scripts/submission" 2490 | cmp - main.c
}

@test "generate: --strict accepts every case, and there are as many as asked" {
	for game in grid ownership yutnori; do
		"$tools/solver-tools" generate "$game" --seed 5 --count 500 | "$solver" --strict >answers
		[ "$(wc -l <answers)" -eq 500 ]
	done
}

@test "generate: --problem needs no game's name, and prints plain cases" {
	for problem in 17837 codetree 17780 17825 24467 15778 2490 ownership yutnori; do
		"$tools/solver-tools" generate --problem "$problem" --count 5 >cases
		"$solver" --problem "$problem" --strict --plain cases | cmp - cases
		[ "$("$solver" --problem "$problem" --numbered cases | grep -c '^#')" -eq "$([[ $problem == 2490 ]] && echo 15 || echo 5)" ]
	done
}

@test "generate: yutnori has 4 to 6 sides and holds nothing, unless asked" {
	"$tools/solver-tools" generate --problem yutnori --count 50 >cases
	[ "$(grep -o 'sides=.' cases | sort -u | paste -s -d ' ' -)" = 'sides=4 sides=5 sides=6' ]
	lacks cases hold
	"$tools/solver-tools" generate --problem yutnori --count 50 --sides 8 --holds >cases
	[ "$(grep -o 'sides=.' cases | sort -u)" = sides=8 ]
	holds cases "use mo"
}

@test "generate: a seed's cases never change, and another seed's differ" {
	# Users keep seeds. This sum pins the cases; their answers are checked elsewhere.
	sum() { for game in grid ownership yutnori; do "$tools/solver-tools" generate "$game" --count 20 "$@"; done | cksum; }
	[ "$(sum)" = '1943842336 15129' ]
	[ "$(sum --seed 2)" != "$(sum)" ]
	[ "$(for problem in 17837 codetree $(problem_ids | cut -d " " -f 2-); do "$tools/solver-tools" generate --problem "$problem" --count 20; done | cksum)" = '3309974268 17238' ]
}

@test "generate: --ends-on finds games that the reference ends on that turn" {
	{
		echo grid limit=5000 && "$tools/solver-tools" generate grid --ends-on 1001
		echo grid carry=bottom && "$tools/solver-tools" generate grid --ends-on 37 --count 2 --problem 17780
	} >found
	try "$tools/reference" <found
	succeeds_with 1001 37 37
}

@test "an option that could have no effect is refused" {
	try "$tools/solver-tools" --lang fr generate grid
	fails_with 2 "--lang must be"
	try "$tools/solver-tools" generate ownership --problem 17837
	fails_with 2 "is not the game ownership"
	judge --problem yutnori --sides 5 "$five"
	fails_with 2 "give no folder or file"
}

@test "a switch takes no value" {
	for value in yes true on 1 no 0 ''; do
		try "$tools/solver-tools" generate --problem yutnori "--holds=$value"
		fails_with 2 "--holds takes no value; write just --holds"
	done
}

@test "a solution needs -- before it, and the error shows that" {
	try "$root/scripts/stress" my.py --count 2
	fails_with 2 "stress -- my.py"
	try "$root/scripts/stress" --count 2 sh -c 'echo 1'
	fails_with 2 "stress -- sh -c 'echo 1'"
	try "$root/scripts/bench" my.py
	fails_with 2 "bench -- my.py"
}

@test "pick deletes nothing when it is asked for help, or has no --count" {
	mkdir -p inputs/17837
	touch inputs/17837/rule-mine-1.txt
	try "$tools/solver-workbench" pick . --help
	fails_with 2 "has no help"
	try "$tools/solver-workbench" pick .
	fails_with 2 "needs --count"
	[ -f inputs/17837/rule-mine-1.txt ]
}

@test "each of a problem's names is taken wherever an ID is" {
	for pair in grid:17837 codetree:17837 odd-woodstick-game:17837 dice-yut:17825 woodstick-fraud:17825 \
		solo-yut:24467 Team-Yut:15778 yut-sticks:2490; do
		name=${pair%:*} id=${pair#*:}
		"$tools/solver-tools" generate --problem "$id" >case
		"$tools/solver-tools" generate --problem "$name" | cmp - case
		try "$tools/solver-tools" generate "$name"
		[[ $name == grid ]] || fails_with 2 "generate --problem $name"
		"$solver" --problem "$name" case | cmp - <("$solver" --problem "$id" case)
		"$tools/solver-tools" submission "$id" >main.c
		"$tools/solver-tools" submission "$name" | cmp - main.c
		"$tools/solver-tools" submission --problem "$name" | cmp - main.c
	done
	try "$tools/solver-tools" submission 17837 --problem 2490
	fails_with 2 "name one problem"
}
