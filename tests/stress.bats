#!/usr/bin/env bats
# scripts/stress, against solutions with known mistakes.
# shellcheck disable=SC2016 # quoted code for an inner shell

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# stress ARGUMENT...: with a fixed seed and count, so that the budget never decides.
stress() {
	try "$root/scripts/stress" --seed 1 --count 60 --budget 600 --time-limit 30 "$@"
}

is_small_and_legal() {
	exits 1
	head -n 1 out | grep -qxE '4 [45]'
	"$solver" --strict out >answer
}

# caught NAME [CAUSE]: the case is small, and really parts that solution from the reference.
caught() {
	stress -- "$root/tests/wrong/$1.c"
	is_small_and_legal
	"${CC:-cc}" -o wrong "$root/tests/wrong/$1.c"
	[ "$(./wrong <out)" != "$("$tools/reference" <out)" ]
	holds err "expected: $(cat answer)"
	holds err "yours:    $(./wrong <out)"
	if [[ ${2-} ]]; then holds err "likely cause: $2"; else lacks err "likely cause"; fi
}

# changed_answer AWK: a solution that prints the reference's answer, changed by this expression.
changed_answer() {
	stress -- sh -c '"$0" | awk "{ print ($1) }"' "$tools/reference" "$1"
}

@test "caught: red not applied after a bounce" { caught red-after-bounce; }
@test "caught: the whole destination reversed" { caught reverses-destination; }
@test "caught: riders turning with their carrier" { caught riders-turn; }
@test "caught: a stuck piece not turning" { caught stuck-piece-keeps-direction; }
@test "caught: blue ahead and the edge behind" { caught edge-behind-blue; }
@test "caught: a stack going from 3 to 5" { caught exactly-four; }
@test "caught: an end in mid-turn" { caught checks-after-turn; }
@test "caught: a start on blue" { caught start-on-blue; }
@test "caught: stopping before turn 999" { caught stops-at-998 "you give up too early"; }
@test "caught: stopping before turn 1000" { caught stops-at-999 "you stop before turn 1000"; }
@test "caught: playing turn 1001" { caught plays-1001 "you play turn 1001"; }
@test "caught: the rule of 17780" { caught bottom-only "you play the rule of 17780"; }

@test "a right solution is cleared, for either problem" {
	stress --count 200 -- "$root/tests/tools/right.c"
	exits 0
	[ ! -s out ]
	holds err "no mistake found in 200 cases"
	stress --problem 17780 -- "$root/tests/wrong/bottom-only.c"
	exits 0
}

@test "the rule of 17837 is caught under --problem 17780, with a command that traces the case" {
	stress --problem=17780 -- "$root/tests/tools/right.c"
	is_small_and_legal
	holds err "you play the rule of 17837"
	"$solver" --header 'grid carry=bottom' --trace out >wanted
	bash -c "$(tail -n 1 err)" | cmp - wanted
}

@test "a large failing case shrinks as far as the mistake allows" {
	cat >wide.c <<-END
		#include "$root/tests/wrong/solution.h"
		int main(void) { solve(NO_MISTAKE); return n >= 7 && k >= 6; }
	END
	stress -- wide.c
	exits 1
	holds err "crash on case"
	holds err "exit status 1"
	[ "$(head -n 1 out)" = '7 6' ]
	[ "$(sed -n 2,8p out | tr -d '0 \n')" = '' ]
}

@test "a signal is a finding" {
	stress -- sh -c 'echo oops >&2; kill -SEGV $$'
	is_small_and_legal
	holds err "signal 11"
	holds err oops
}

@test "a hang is a finding, and its processes are stopped" {
	stress --time-limit 0.2 -- sh -c 'sleep 600 & echo $! >>children; wait'
	is_small_and_legal
	holds err "hang on case 1"
	while read -r child; do
		[ "$(ps -o stat= -p "$child" | grep -vc Z)" -eq 0 ]
	done <children
}

@test "the cause is named for a miscount, and for stray output" {
	changed_answer '$1 > 0 ? $1 + 1 : -1'
	holds err "one turn too many"
	changed_answer '"answer: " $1'
	holds err "more than the number"
}

@test "line ends, trailing blanks and a byte-order mark do not count" {
	changed_answer '"\357\273\277" $1 " \t\r\n"'
	exits 0
}

@test "C++, Python and Java files are built and run, under awkward names" {
	for program in c++ python3 javac; do
		command -v "$program" >/dev/null || skip "no $program here"
	done
	name="it's \$(a) *"
	printf '#include <cstdio>\nint main() { std::puts(ONLINE_JUDGE ? "5" : ""); }\n' >"$name.cpp"
	echo 'print(5)' >"$name.py"
	printf 'package a.b;\npublic class Main { public static void main(String[] a) { System.out.println(5); } }\n' >"$name.java"
	mkdir cases temporary
	cp "$five" cases/a.in
	echo 5 >cases/a.out
	for kind in cpp py java; do
		TMPDIR=$PWD/temporary try "$root/scripts/judge" --time-limit 60 cases -- "$name.$kind"
		exits 0
	done
	is_empty_folder temporary
}

@test "a solution that cannot be built or run exits 2, and leaves nothing" {
	echo 'int main( {' >broken.c
	mkdir temporary
	for solution in broken.c missing.c missing.java ./missing; do
		TMPDIR=$PWD/temporary stress -- "$solution"
		exits 2
		[ ! -s out ]
	done
	is_empty_folder temporary
}
