#!/usr/bin/env bats
# The meeting, the probes and the report, in one process. A model stands in for the solution.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# runs_at_most COUNT: of the solution, in the last report.
runs_at_most() {
	[ "$(sed -n 's/^runs=//p' err)" -le "$1" ] || show_last "at most $1 runs"
}

@test "the report lists the rules that hold, each that is broken, and those that cannot be tried" {
	pretend red-never-turns
	holds err "holds: step, carry, riders, end, edge, blue, stuck, blue-start, size, limit"
	holds err "breaks: red: on red the load lands upside down, on top of any pieces there (wrong in"
	holds err "untried: bounce"
	pretend red-never-turns start-on-blue plays-1001
	[ "$(sed -n 's/^breaks: \([^:]*\):.*/\1/p' err | paste -s -d ' ' -)" = 'red blue-start limit' ]
	[ "$(grep -c '^likely cause' err)" -eq 3 ]
}

@test "a slip in the end is not blamed on an earlier rule, some of whose games end so" {
	for mistake in sees-the-end-late wants-all-pieces; do
		pretend "$mistake"
		[ "$(grep -c '^breaks: ' err)" -eq 1 ]
		holds err "breaks: end"
	done
}

@test "if the first move is the one that matters, the moves are shown from it" {
	pretend --problem 24467 'starts=1?print=WIN'
	holds err "the moves: (lines 1 to "
}

@test "several mistakes are fitted together, in any game, and one that nearly fits is only possible" {
	pretend --problem 17825 nine-dice three-pieces
	[ "$(grep -c '^likely cause' err)" -eq 2 ]
	pretend --problem yutnori finishes-on-home
	holds err "likely cause: you finish a piece when it reaches home"
	pretend --problem ownership ring-of-15 'run=30?print=9 9 9 9'
	lacks err "likely cause"
	holds err "possible cause: your ring has 15 cells"
}

@test "a solution whose only fault is house rules is told all that --rules must give" {
	pretend --problem yutnori --sides 4 --rules 'forks=free home=reach' stays-on-home one-extra-throw no-backdo
	holds err "give --rules 'backdos=off bonus=once forks=free home=pass'"
	pretend --problem yutnori finishes-on-home keeps-the-wrong-route
	holds err "until it goes past home (you play as under home=reach)"
	lacks err --rules
}

@test "the cause is named for a miscount, and for stray output" {
	store_few
	pretend one-turn-too-many
	holds err "one turn too many"
	lacks err "input or output"
	pretend --count 20 'print=answer: %'
	exits 1
	holds err "more than the answer"
	holds err "answer: 1"
	lacks err "input or output"
	pretend 'print=answer=%'
	holds err "input or output"
}

@test "behind debugging output, the mistake is still found" {
	pretend riders-turn $'print=read the board\n1 2 3\n%'
	holds err "debugging output"
	holds err "likely cause: when a piece bounces"
}

@test "with the right output and a bad exit status, it says just that" {
	store_few
	pretend exit=3
	exits 1
	holds err "your answer is right"
	holds err "exit status 3"
	lacks err breaks:
}

@test "a solution that never gives two answers is told what was seen" {
	for pair in 'print=:prints nothing' 'print=A A A:same answer whatever the input' \
		'print=hello:the same whatever the input' 'print=%x:not an answer at all' \
		'exit=3:exit status is bad' crash:crashes hang:hangs 'bloat:runs out of memory'; do
		pretend --problem 2490 "${pair%:*}"
		exits 1
		grep -q "^cannot test: .*${pair#*:}" err || show_last "$pair"
		lacks err breaks:
		lacks err cause:
	done
}

@test "a forgotten --problem is named, but not for a program that always prints the same" {
	store_few
	for problem in 17825 24467 15778 2490 ownership yutnori; do
		pretend "for=$problem"
		holds err "give --problem $problem"
		lacks err breaks:
	done
	pretend print=LOSE
	lacks err "give --problem"
}

@test "a case is made smaller only by others that fail in the same way" {
	# The stored games meet 12 rows before the 170th run, and only shrinking meets the rest.
	for other in print=0 exit=2; do
		pretend 'starts=12 ?exit=1' "from=170?starts=11 ?$other"
		holds err "exit status 1"
		[ "$(head -n 1 out)" = '12 4' ]
	done
}

@test "a slow solution is said to be slow, and is accused only under --time-limit" {
	store_few largest-size-never-ends
	pretend --count 50 'run=40?seconds=19'
	exits 0
	holds err "the solution is slow: one case took 19.0 seconds"
	pretend --time-limit 2 'starts=12 ?seconds=3'
	holds err "over the time limit"
}

@test "the wait is shorter after a hang, where it may be, and few runs hang" {
	store_few rule-limit-{never,1001}-1
	pretend no-limit
	holds err "still running after 0.5 seconds"
	holds err "likely cause: you do not stop after turn 1000"
	pretend no-limit patient
	holds err "still running after 20.0 seconds"
	pretend hang
	runs_at_most 10
}

@test "when the time runs out, the report says so, and claims no more than was seen" {
	pretend red-never-turns allowance=1e-9
	exits 1
	holds err "the time to look for the cause ran out"
	lacks err "cause:"
	lacks err "holds:"
	lacks err "rarer situation"
	runs_at_most 30
	for mistake in red-never-turns red-after-bounce riders-turn; do
		pretend --problem 17780 "$mistake" allowance=1e-9
		lacks err "breaks:"
	done
	pretend up-for-down 'starts=4 ?print=1%' allowance=1e-9
	runs_at_most 24 # so no other problem's case was tried
	pretend --problem 17825 'starts=5?print=1%' allowance=1e-9
	holds err "your total is too high"
	lacks err "no change to our board"
}

@test "a way that works better is not taken, if the failure that it mends does not repeat" {
	store_few
	pretend --count 20 may-count 'bare?print='
	exits 0
	holds err "wants a count"
	pretend may-count run={1,2,3}'?print='
	holds err "gave two answers to one case"
	lacks err "wants a count"
}

@test "a way is not taken on runs that were stopped early" {
	store_few
	# With a count, its first two answers are wrong, and the third takes longer than we wait.
	pretend counts 'bare?print=1' 'run=4?print=7' 'run=5?print=8' 'run=6?seconds=10'
	lacks err "wants a count"
	lacks err "still running"
}
