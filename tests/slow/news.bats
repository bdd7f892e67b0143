#!/usr/bin/env bats
# What stress says while a case takes long. These tests mostly sleep.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/../helpers.bash"

@test "a case that runs for three seconds is told of" {
	unset SOLVER_NO_NEWS
	# shellcheck disable=SC2016 # for the inner shell
	stress --problem 2490 --count 1 -- sh -c 'mkdir once && sleep 5; exec "$0"' "$tools/solution-2490"
	exits 0
	holds err "a case has been running for 3 seconds"
}

@test "many shorter cases in one process are not" {
	needs javac
	unset SOLVER_NO_NEWS
	sed 's/switch (/Thread.sleep(900); &/' "$root/tests/samples/java/Main.java" >Main.java
	HABIT=status stress --problem 2490 --count 6 -- Main.java
	lacks err "has been running"
	holds err "no mistake found"
}
