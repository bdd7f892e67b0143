#!/usr/bin/env bats
# A crash, or an error of the compiler, is told as what it is, with its line.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# crashes_at FILE TEXT [OTHER]: the report says so after "look at: FILE:", or "look at: OTHER:".
crashes_at() {
	[[ -d home ]] || store_only 2490 rule-{do,gae}-any-1
	stress --problem 2490 --count 2 -- "$1"
	exits 1
	holds err "look at: ${3-$1}:$2"
	lacks err "wrong answer"
}

@test "an exception in a thread of Python is a crash, whatever FORCE_COLOR says" {
	needs python3
	printf '%s\n' 'import sys, threading; sys.stderr.write("no line end")' 'def main():' '    [][0]' 'threading.Thread(target=main).start()' >thread.py
	FORCE_COLOR=1 crashes_at thread.py '3: IndexError'
}

@test "the line is the innermost in any of the user's Python files, and never one of Python's own" {
	needs python3
	mkdir yut test
	printf '%s\n' 'import random' 'def play():' '    random.choice([])' >yut/game.py
	printf '%s\n' 'import sys; sys.path.append("..")' 'from yut import game' 'game.play()' | tee check.py >test/check.py
	crashes_at check.py '3: IndexError' game.py
	crashes_at test/check.py '3: IndexError' game.py
	holds err 'random.choice([])'
}

@test "and in any JavaScript module, whatever its folder is called" {
	needs node
	mkdir -p '윷 (1)/test'
	printf '%s\n' 'export function play() {' '  JSON.parse("?");' '}' >'윷 (1)/game.mjs'
	echo 'import { play } from "../game.mjs"; play();' >'윷 (1)/test/check.mjs'
	crashes_at '윷 (1)/test/check.mjs' '2: SyntaxError' game.mjs
}

@test "and in any Java package, whatever its files are saved in, and beside a class that is broken" {
	needs javac
	mkdir -p model/board
	echo 'package model.board; public class Node {}' >model/board/Node.java
	printf 'package model; // \xc0\xb7\npublic class Game { public Game() {\n new java.util.ArrayList<Game>().get(3); } }\n' >model/Game.java
	printf '%s\n' $'\357\273\277import model.board.*; class First {}' 'class Answer { Node node;' \
		'public static void main(String[] words) { Helper.play(); } }' >Check.java
	echo 'class Helper { static void play() { new model.Game(); } }' >Helper.java
	echo 'class Broken {' >Broken.java
	crashes_at Check.java '3: IndexOutOfBoundsException' Game.java
	holds err 'get(3)'
}

@test "endless recursion in JavaScript has its line, under a hard limit on the stack" {
	needs node
	printf '%s\n' 'function deep(n) { return deep(n + 1) + 1; }' 'deep(0);' >deep.js
	ulimit -s 8192
	judge "$five" -- deep.js
	holds out "exit status 1, RangeError"
	holds out "deep.js:1"
}

@test "the errors shown are those of the newest dialect" {
	echo 'consteval int five() { return 5; }' | c++ -std=c++20 -xc++ -fsyntax-only - || skip "no C++20 here"
	printf '%s\n' 'consteval int five() { return 5; }' 'int main() { return five() }' >modern.cpp
	stress -- modern.cpp
	exits 2
	holds err "modern.cpp:2:"
	lacks err "modern.cpp:1:"
}

@test "a check that stops the program with a bare signal, as libc++'s do, is put into words" {
	needs_sanitizers
	for pair in '__builtin_trap():a check failed' 'abort():the program was aborted'; do
		printf '%s\n' '#include <stdlib.h>' "int main(void) { ${pair%:*}; }" >stops.c
		crashes_at stops.c "2: ${pair#*:}"
	done
}

@test "a checked build that hangs before main is given up, with a note" {
	echo 'int pause(void); __attribute__((constructor)) static void hang(void) { pause(); }' >hang.h
	cat >hanging-cc <<-END
		#!/bin/sh
		case \$* in *-fsanitize=*) set -- -include '$PWD/hang.h' "\$@" -fno-sanitize=all ;; esac
		exec ${CC:-cc} "\$@"
	END
	chmod +x hanging-cc
	CC=./hanging-cc stress --problem 2490 --count 2 -- "$root/tests/solutions/2490.c"
	exits 0
	holds err "a build with checks cannot run here"
}
