#!/usr/bin/env bats
# stress runs many cases of a Java solution in one process.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# with_habit HABIT [FILE]: runs stress on a solution in tests/samples/hosted/. Each start of Java is
# noted in `starts`. javac is slow, so it runs only once for each source.
with_habit() {
	needs javac
	store_only 2490 rule-{do,gae,geol,mo,yut}-any-1 one-to-three-zeros throws-are-apart
	mkdir bin
	cat >bin/java <<-END
		#!/bin/sh
		echo "\$*" >>'$PWD/starts'
		exec '$(command -v java)' "\$@"
	END
	cat >bin/javac <<-END
		#!/bin/sh
		saved='$BATS_FILE_TMPDIR/${2-Main.java}'
		[ ! -d "\$saved" ] || exec cp -R "\$saved/." classes
		'$(command -v javac)' "\$@" && cp -R classes "\$saved"
	END
	chmod +x bin/*
	HABIT=$1 PATH=$PWD/bin:$PATH stress --problem 2490 --count 8 -- "$root/tests/samples/hosted/${2-Main.java}"
}

@test "static state, a thread and System.exit do not reach the next case, and Java seldom starts" {
	with_habit thread
	exits 0
	[ "$(wc -l <starts)" -lt 8 ]
}

@test "a failure that only the shared process has is no finding" {
	with_habit locale
	exits 0
	[ "$(wc -l <starts)" -gt 8 ] # the host was tried, and then given up
}

@test "a bad exit status in a late case is found in the shared process too" {
	with_habit status
	exits 1
	holds err "exit status 3"
	holds starts solver_tools.Host
}

@test "what a solution leaves in the buffer of System.out is lost in the shared process too" {
	with_habit buffer
	exits 1
	holds starts solver_tools.Host
}

@test "what a shutdown hook prints counts, so such a solution shares no process" {
	with_habit '' Hook.java
	exits 0
	lacks starts solver_tools.Host
}
