#!/usr/bin/env bats
# How a Java solution ends: alone, and among the many cases that stress runs in one process.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# with_habit HABIT FILE COMMAND...: runs judge or stress on a solution in tests/samples/java/. Each
# start of Java is noted in `starts`. javac is slow, so it runs only once for each source.
with_habit() {
	needs javac
	mkdir bin
	cat >bin/java <<-END
		#!/bin/sh
		echo "\$*" >>'$PWD/starts'
		exec '$(command -v java)' "\$@"
	END
	cat >bin/javac <<-END
		#!/bin/sh
		saved='$BATS_FILE_TMPDIR/$2'
		[ ! -d "\$saved" ] || exec cp -R "\$saved/." classes
		'$(command -v javac)' "\$@" && cp -R classes "\$saved"
	END
	chmod +x bin/*
	HABIT=$1 PATH=$PWD/bin:$PATH "${@:3}" -- "$root/tests/samples/java/$2"
}

stress_on_few() {
	store_only 2490 rule-{do,gae,geol,mo,yut}-any-1 one-to-three-zeros throws-are-apart
	stress --problem 2490 --count 8 "$@"
}

@test "static state, a thread and System.exit do not reach the next case, and Java seldom starts" {
	with_habit thread Main.java stress_on_few
	exits 0
	[ "$(wc -l <starts)" -lt 8 ]
}

@test "a failure that only the shared process has is no finding" {
	with_habit locale Main.java stress_on_few
	exits 0
	[ "$(wc -l <starts)" -gt 8 ] # the host was tried, and then given up
}

@test "a bad exit status in a late case is found in the shared process too" {
	with_habit status Main.java stress_on_few
	exits 1
	holds err "exit status 3"
	holds starts solver_tools.Host
}

@test "what a solution leaves in the buffer of System.out is lost in the shared process too" {
	with_habit buffer Main.java stress_on_few
	exits 1
	holds starts solver_tools.Host
}

@test "what a shutdown hook prints counts, so such a solution shares no process" {
	with_habit hook Alone.java stress_on_few
	exits 0
	lacks starts solver_tools.Host
}

@test "an exception in a thread is a crash, even after the right answer" {
	with_habit thread Alone.java judge "$five"
	holds out "an exception in a thread, ArrayIndexOutOfBoundsException"
	holds out "1 RE"
}

@test "a read past the end of a line is not said to be past the end of the case" {
	plain_cases yut-sticks 1 6 >cases
	with_habit line Alone.java judge --problem 2490 cases
	holds out "cannot test: it crashes"
}

@test "a full heap is MLE, and endless recursion is not" {
	cat "$five" "$root/inputs/17837/largest-size-never-ends.txt" >two
	with_habit memory Alone.java judge --memory-limit 90 two
	grep -q '^MLE .*case 2' out
	holds out "exit status 1, StackOverflowError"
}
