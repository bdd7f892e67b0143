#!/usr/bin/env bats
# Every row of the solver's table of games, through each thing that the driver asks of a row. The
# games and their cases come from the help, so a new game is tested too.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# for_each_game CHECK: runs it with the game's name, and with its example in `case` and `answer`.
for_each_game() {
	local game games
	"$solver" --help | sed -n '/^$/,$p' >help
	games=$(awk 'last == "" && NF { print $1 } { last = $0 }' help)
	(($(wc -w <<<"$games") >= 7))
	for game in $games; do
		sed -n "/^  $game\$/,/^\$/p" help | sed 1d | grep -v hint >case
		"$solver" --header "$game" case >answer
		"$1" "$game"
	done
}

has_a_plain_form() {
	"$solver" --header "$1" --plain case >plain
	grep -qv "^$1" plain
	"$solver" --header "$1" plain | cmp - answer
}

has_a_trace() {
	"$solver" --header "$1" --trace case >trace
	grep -q '^ [a-z]*=' trace
	grep -v '^ ' trace | cmp - answer
}

picks_a_case() {
	"$solver" --header "$1" --case 2 case case case | cmp - answer
}

can_be_played() {
	local header=$1
	! grep -A2 "^$1 " help | grep -q seed= || header+=' seed=1'
	{ echo help && cat case; } | "$solver" --play --header "$header" >screen
	lacks screen ' error: '
	grep -v '^ ' screen | cmp - answer
}

@test "--plain" { for_each_game has_a_plain_form; }
@test "--trace" { for_each_game has_a_trace; }
@test "--case" { for_each_game picks_a_case; }
@test "--play" { for_each_game can_be_played; }
