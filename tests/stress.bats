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

@test "a right solution is cleared, for either problem" {
	stress --count 5 -- "$root/tests/tools/right.c"
	exits 0
	[ ! -s out ]
	pretend --count 200
	exits 0
	[ ! -s out ]
	holds err "holds: step, carry, riders, end, red, edge, blue, bounce, stuck, blue-start, size, limit"
	stored=$(find "$root/inputs/17837" -name '*.txt' | wc -l)
	holds err "no mistake found in 200 cases"
	holds err "$((stored)) stored and $((200 - stored)) random cases"
	stress --count 40 --problem 17780 -- "$tools/solution-17837" bottom-only
	exits 0
}

@test "the rule of 17837 is caught under --problem 17780, with a command that traces the case" {
	store_only 17780 rule-{step-alone,carry-one,riders-top,riders-middle}-1
	stress --problem=17780 -- "$tools/solution-17837"
	is_small_and_legal
	holds err "you play the rule of 17837"
	"$solver" --header 'grid carry=bottom' --trace out >wanted
	bash -c "$(tail -n 1 err)" | cmp - wanted
}

@test "a large failing case shrinks as far as the mistake allows" {
	cat >wide.c <<-END
		#include "$root/tests/wrong/solution.h"
		int main(void) { solve(""); return n >= 7 && k >= 6; }
	END
	"${CC:-cc}" -o wide wide.c
	store_few rule-size-pieces-1
	stress -- ./wide
	exits 1
	holds err "crash on case"
	holds err "exit status 1"
	[ "$(head -n 1 out)" = '7 6' ]
	[ "$(sed -n 2,8p out | tr -d '0 \n' | wc -c)" -le 2 ]
}

@test "a mistake in the turn limit is met by the third case, in a solution that is no model" {
	store_few rule-limit-{1000,1001}-1
	for mistake in plays-1001 stops-at-999; do
		stress --count 3 -- "$tools/solution-17837" "$mistake"
		grep -q '^wrong answer on case [123];' err
	done
}

@test "a signal is a finding" {
	stress -- sh -c 'echo oops >&2; kill -SEGV $$'
	is_small_and_legal
	holds err "signal 11"
	holds err oops
}

@test "a hang is a finding, and its processes are stopped" {
	stress --time-limit 0.05 -- sh -c 'sleep 600 & echo $! >>children; wait'
	is_small_and_legal
	holds err "hang on case 1"
	while read -r child; do
		has_ended "$child"
	done <children
}

@test "a forgotten --problem is named" {
	stress --problem 2490 -- "$tools/solution-17837"
	holds err "give --problem 17837"
	lacks err breaks:
}

@test "a crash in C is placed on its line, and its moves are shown" {
	needs_sanitizers
	printf '%s\n' '#include <stdio.h>' 'int *volatile table;' 'int main(void) {' '	return printf("%d", table[3]);' '}' >crash.c
	store_only 17837 rule-step-alone-1 never-ends
	CXX=none stress -- crash.c # with no C++, its variables are not followed
	holds err "look at: crash.c:4: "
	holds err "the moves:"
	fits_one_screen err
}

@test "the first failure of a slow solution is shown before the rest is known" {
	unset SOLVER_NO_NEWS
	set -m
	"$root/scripts/stress" -- sh -c 'sleep 0.7; echo 77' >out 2>err 3>&- &
	set +m
	soon grep -q yours: err
	kill $!
	holds err "yours:    77"
	lacks err "wrong answer on case"
}

@test "the report is the same for any number of jobs" {
	store_few rule-end-{left,right}-1
	# With no checks and no C++, it is built only once. Each run notes its folder.
	# The early ones take longer, so several jobs end out of order.
	cat >uneven.c <<-END
		#include <unistd.h>
		#include "$root/tests/wrong/solution.h"
		int main(void) {
			char folder[4096];
			FILE *log = fopen(getenv("LOG"), "a");
			fprintf(log, "%s\\n", getcwd(folder, sizeof folder));
			solve("unlisted-no-end-on-first-row");
			return usleep(n == 4 && direction[0] == RIGHT ? 3000 : 0);
		}
	END
	for jobs in 1 7; do
		LOG=$PWD/folders-$jobs CC="${CC:-cc} -fno-sanitize=all" CXX=none stress --jobs "$jobs" -- uneven.c
		holds err "wrong answer on case"
		cat out err >"report-$jobs"
		[ "$(grep -o 'job-[0-9]*' "folders-$jobs" | sort -u | wc -l)" -eq "$jobs" ]
	done
	diff report-1 report-7
}

@test "--jobs is only an upper limit" {
	CC="${CC:-cc} -fno-sanitize=all" stress --jobs 999 --count 80 --problem 2490 -- "$root/tests/solutions/2490.c"
	exits 0
}

@test "a command whose runs share a file is not accused for it" {
	stress --jobs 4 --count 40 --problem 2490 -- sh -c 'cat >case; sleep 0.02; exec "$0" <case' "$tools/solution-2490"
	exits 0
	holds err "no mistake found"
}

@test "nobody is accused unless the solver agrees with the model" {
	store_few
	printf '#!/bin/sh\necho 77\n' >other-solver
	chmod +x other-solver
	SOLVER_BIN=$PWD/other-solver stress -- "$tools/solution-17837" red-never-turns
	fails_with 2 "disagree"
	[ ! -s out ]
}

@test "line ends, trailing blanks and a byte-order mark do not count" {
	stress --count 5 -- sh -c 'printf "\357\273\277%s \t\r\n\n" "$("$0")"' "$tools/reference"
	exits 0
	holds err "no mistake found"
}

@test "the budget never cuts the stored cases short, and --count says so if it does" {
	store_few
	stress --budget 0.000001 -- "$tools/solution-17837"
	holds err "no mistake found in 8 cases"
	lacks err short
	stress --count 1 -- "$tools/solution-17837"
	exits 0
	holds err "cut the stored cases short"
	holds err "untried: carry"
}

@test "options after the solution get a message about their order" {
	echo 'print(1)' >my.py
	try "$root/scripts/stress" -- my.py --count 2
	fails_with 2 "order"
}

@test "the first different move is shown, with the board before it" {
	store_few
	stress -- "$tools/solution-17837" unlisted-no-end-on-first-row,traced
	lacks err "to find your first wrong move"
	holds err "no such move; the game is over"
	for way in traced traced-from-0; do
		stress -- "$tools/solution-17837" "riders-turn,$way"
		# The line about counting from 0 leaves no room for the board.
		[[ $way == traced-from-0 ]] || holds err "the board before that move"
		# The first move that shows it is a rider's, after a bounce with riders.
		ours=$(sed -n 's/^  ours: //p' err)
		"$solver" --trace out >trace
		holds trace "$ours"
		read -r turn piece _ <<<"$ours"
		holds err "first different move: $turn $piece"
		sed "/$turn $piece /,\$d" trace | grep -qE 'move=(bounce|stay).*stack=.*,'
		fits_one_screen err
	done
	holds err "count these from 0; here they count from 1: turn, piece, stack, from, to, facing"
}

@test "a stack in the wrong order shows at once, if the solution prints its stacks" {
	store_few
	stress -- "$tools/solution-17837" red-never-turns,traced
	grep -q '^  ours: .*colour=red' err
}

@test "moves that a solution leaves out do not count, and other lines are no moves" {
	store_few
	stress -- sh -c 'echo starting >&2; "$0" --trace | awk "$1"' "$solver" '
		/piece=2/ { print $1, $2, $4 >"/dev/stderr" } !/^ / { print ($1 > 1 ? $1 + 1 : $1) }'
	exits 1
	lacks err "first different move"
	holds err "agree with ours"
}

@test "a field that cannot be read is named, and is not said to agree" {
	store_few
	stress -- sh -c '"$0" --trace | awk "$1"' "$solver" '
		/piece=2/ { print $1, $2, "stack=[Main$Horse@38af3868]" >"/dev/stderr" } !/^ / { print ($1 > 1 ? $1 + 1 : $1) }'
	holds err "we could not read these fields, so print them as our trace does: stack"
	lacks err "agree with ours"
}

@test "another game's trace is compared too, with any of its fields" {
	stress --problem ownership -- sh -c '"$0" --problem ownership --trace | awk "$1"' "$solver" '
		/^ / { print $1, $2, (NR == 3 ? "cell=99" : $4) >"/dev/stderr"; next } { print 0, 0, 0, 0 }'
	holds err "first different move: round=1 player=C"
	holds err "after round 0"
}

# start_stress [COMMAND]: in the background, on a solution that waits until the file `go` is there.
start_stress() {
	rm -rf temporary started
	mkdir temporary
	set -m # only a job of its own can be paused
	TMPDIR=$PWD/temporary "$tools/listen" "$@" "$root/scripts/stress" --count 1 --time-limit "${limit:-60}" -- sh -c '
		echo $$ >started; until [ -e go ]; do sleep 0.05; done; exec "$0"' "$tools/solution-17837" >out 2>err 3>&- &
	running=$!
	set +m
	soon test -s started
}

@test "a signal stops it and its solution, and leaves nothing" {
	for pair in TERM:143 QUIT:131 INT:130; do
		start_stress
		kill "-${pair%:*}" "$running"
		wait "$running" || status=$?
		exits "${pair#*:}"
		has_ended "$(<started)"
		is_empty_folder temporary
	done
}

@test "Ctrl-Z pauses the solution too, and the pause does not count" {
	limit=0.5 start_stress
	kill -TSTP "$running"
	sleep 1.6
	ps -o stat= -p "$(<started)" | grep -q "[TD]" # D if it was just starting a child, which is stopped
	touch go
	kill -CONT "$running"
	soon test -s err
	holds err "no mistake found"
}

@test "if it is killed, even while it is paused, its solution and its keeper end too" {
	for pause in CONT TSTP; do
		start_stress
		keeper=$(ps -o ppid= -p "$(<started)" | tr -d ' ')
		kill "-$pause" "$running"
		sleep 0.1
		kill -KILL "$running"
		soon has_ended "$(<started)"
		soon has_ended "$keeper"
	done
}

@test "it outlives a hang-up under nohup" {
	start_stress nohup
	kill -HUP "$running" "$(ps -o ppid= -p "$(<started)" | tr -d ' ')"
	touch go
	wait "$running"
	holds err "no mistake found"
}
