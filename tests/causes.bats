#!/usr/bin/env bats
# scripts/stress names the listed mistakes of the other problems, and no mistake that is on no list.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# finds PROBLEM MISTAKE: the case is legal, and that solution really gets it wrong.
finds() {
	stress --problem "$1" -- "$tools/solution-$1" "$2"
	exits 1
	"$solver" --problem "$1" --strict --plain out | cmp - out
	[ "$("$tools/solution-$1" "$2" <out)" != "$("$tools/solution-$1" <out)" ]
}

# names PROBLEM MISTAKE CAUSE
names() {
	finds "$1" "$2"
	holds err "likely cause: $3"
}

names_nothing() {
	finds "$1" "unlisted-$2"
	lacks err "likely cause"
}

@test "the right solution of each problem is cleared" {
	for problem in 17837 17825 24467 15778 2490 ownership yutnori; do
		stress --problem "$problem" --count 80 -- "$tools/solution-$problem"
		exits 0
	done
	stress --problem yutnori --count 80 --sides 7 --holds -- "$tools/solution-yutnori"
	exits 0
}

@test "17825" {
	names 17825 routes-apart "you keep the cells from 25 to 40 apart"
	names 17825 two-forties "you keep 40 as two cells"
	names 17825 collides-by-score "you judge a collision by score"
	names 17825 finish-holds-one "you let only one piece finish"
	names 17825 forks-at-inner-30 "you take the 30 after the centre"
	names 17825 turns-in-passing "you turn at a fork in passing"
	holds err "the moves:"
}

@test "24467" {
	names 24467 ten-lines "you read ten lines"
	names 24467 forks-by-turn "you look for a fork only"
	names 24467 finishes-on-home "you finish a piece when it reaches home"
}

@test "15778" {
	names 15778 no-join "your diagonal does not join"
	names 15778 home-is-off-the-board "you leave a piece on home"
	names 15778 stack-splits "you move only the piece"
	names 15778 start-is-a-stack "you move the pieces at start together"
}

@test "2490" { names 2490 counts-ones "you swap zeros and ones"; }

@test "ownership" {
	names ownership ring-of-15 "your ring has 15 cells"
	names ownership owns-cell-0 "you let a player own cell 0"
	names ownership steals-cells "you let a player take an owned cell"
	names ownership last-to-first "you play the rounds last to first"
}

@test "yutnori" {
	names yutnori finishes-on-home "you finish a piece when it reaches home"
	names yutnori cuts-in-passing "you take a short cut in passing"
	names yutnori wrong-way-from-centre "you take the wrong way out of the centre"
	names yutnori one-extra-throw "you give one extra throw"
	names yutnori backdo-does-not-retrace "your back-do does not retrace"
}

@test "a grid mistake that is on no list gets no name, but a line to add" {
	names_nothing 17837 three-stay-upright
	holds err "turn=%d piece=%d to=%d,%d"
}

@test "nor does one of any other problem" {
	names_nothing 17825 score
	names_nothing 24467 no-fork
	names_nothing 15778 safe-corner
	names_nothing 2490 yut-for-mo
	names_nothing ownership d-goes-first
	names_nothing yutnori weak-do
}
