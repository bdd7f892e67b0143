#!/usr/bin/env bats
# scripts/stress, and what it reports.
# shellcheck disable=SC2016 # quoted code for an inner shell

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

is_small_and_legal() {
	exits 1
	head -n 1 out | grep -qxE '4 [45]'
	"$solver" --strict out >answer
}

# changed_answer AWK: a solution that prints the reference's answer, changed by this expression.
changed_answer() {
	stress -- sh -c '"$0" | awk "{ print ($1) }"' "$tools/reference" "$1"
}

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
	holds err "more than the answer"
	holds err "input or output"
	holds err "answer: 1"
}

@test "line ends, trailing blanks and a byte-order mark do not count" {
	changed_answer '"\357\273\277" $1 " \t\r\n"'
	exits 0
}

@test "the budget never cuts the stored cases short, and --count says so if it does" {
	stress --budget 0.001 -- "$tools/solution-17837"
	holds err "no mistake found in $(find "$root/inputs/17837" -name '*.txt' | wc -l | tr -d ' ') cases"
	lacks err short
	stress --count 2 -- "$tools/solution-17837"
	exits 0
	holds err "cut the stored cases short"
}

@test "a mistake in the turn limit is met by the third case" {
	for wrong in plays-1001 stops-at-999; do
		stress --count 3 -- "$root/tests/wrong/$wrong.c"
		exits 1
	done
}

@test "options after the solution get a message about their order" {
	echo 'print(1)' >my.py
	try "$root/scripts/stress" my.py --count 2
	fails_with 2 "order"
}

@test "the first different move is shown, with the board before it" {
	stress -- "$tools/solution-17837" unlisted-waits-after-bounce traced
	is_small_and_legal
	lacks err "likely cause"
	lacks err "to find your first wrong move"
	holds err "the end of your standard error"
	holds err "the board before that move"
	bounce=$("$solver" --trace out | grep move=bounce | sed -n 1p)
	read -r turn piece from _ <<<"$bounce"
	holds err "first different move: $turn $piece"
	holds err "ours: $bounce"
	holds err "yours: $turn $piece to=${from#from=}"
}

@test "moves that a solution leaves out do not count, and other lines are no moves" {
	stress -- sh -c 'echo starting >&2; "$0" --trace | awk "$1"' "$solver" '
		/piece=2/ { print $1, $2, $4 >"/dev/stderr" } !/^ / { print ($1 > 1 ? $1 + 1 : $1) }'
	exits 1
	lacks err "first different move"
	holds err "agree with ours"
}

@test "another game's trace is compared too, with any of its fields" {
	stress --problem ownership -- sh -c '"$0" --problem ownership --trace | awk "$1"' "$solver" '
		/^ / { print $1, $2, (NR == 3 ? "cell=99" : $4) >"/dev/stderr"; next } { print 0, 0, 0, 0 }'
	holds err "first different move: round=1 player=C"
	holds err "after round 0"
}

# start_stress [COMMAND]: in the background, on a solution that waits until the file `go` is there.
start_stress() {
	mkdir temporary
	TMPDIR=$PWD/temporary "$@" "$root/scripts/stress" --count 1 --time-limit 60 -- sh -c '
		echo $$ >started; until [ -e go ]; do sleep 0.05; done; exec "$0"' "$tools/solution-17837" >out 2>err 3>&- &
	running=$!
	for _ in {1..600}; do
		[[ -s started ]] || sleep 0.05
	done
}

@test "kill stops it and its solution, and leaves nothing" {
	start_stress
	kill "$running"
	wait "$running" || status=$?
	exits 143
	[ "$(ps -o stat= -p "$(<started)" | grep -vc Z)" -eq 0 ]
	is_empty_folder temporary
}

@test "it outlives a hang-up under nohup" {
	start_stress nohup
	kill -HUP "$running" "$(ps -o ppid= -p "$(<started)" | tr -d ' ')"
	touch go
	wait "$running"
	holds err "no mistake found"
}
