#!/usr/bin/env bats
# make install, uninstall and dist, away from the checkout.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# Unoptimised, since only the steps are under test, and free of the outer make's settings.
fresh() {
	env -u SOLVER_BIN -u SOLVER_TOOLS -u MAKEFLAGS -u MAKELEVEL -u BUILD -u SOLVER CFLAGS=-O0 "$@"
}

installs_and_uninstalls() {
	fresh make -s -C "$1" install DESTDIR="$PWD/the stage" PREFIX=/opt/games
	try "the stage/opt/games/bin/solver" "$five"
	succeeds_with 5
	holds "the stage/opt/games/share/man/man1/solver.1" ".Dt SOLVER 1"
	fresh make -s -C "$1" uninstall DESTDIR="$PWD/the stage" PREFIX=/opt/games
	[ -z "$(find "the stage" -type f)" ]
}

@test "the archive holds the whole tree, and builds, tests and installs without git" {
	mkdir tree
	(cd "$root" && cp -Rp Makefile README.md solver.c docs expected inputs scripts tests .ci .clang-* .git[ai]* "$scratch/tree")
	fresh make -s -C tree dist
	tar -xzf tree/solver-*.tar.gz
	diff -r -x .build -x '*.tar.gz' tree solver-*
	mv solver-* "un packed"
	installs_and_uninstalls "un packed"
	# One file of the suite, and the one program that it needs: all would come back to this test.
	try fresh make -s -C "un packed" test TESTS=tests/play.bats TEST_TOOLS=.build/converse
	exits 0
	holds out " passed, 0 failed"
}

@test "a clone installs, and its scripts build what they need and leave it clean" {
	[ -e "$root/.git" ] || skip "not a git checkout"
	git clone -q "$root" "a \$clone"
	fresh "a \$clone/scripts/judge" --time-limit 60 inputs/17780
	installs_and_uninstalls "a \$clone"
	[ -z "$(git -C "a \$clone" status --porcelain)" ]
}
