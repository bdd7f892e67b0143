#!/usr/bin/env bats
# --play, beyond its golden files.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

@test "the square, pentagon and hexagon open within 24 lines, cursor included" {
	for sides in 4 5 6; do
		"$solver" --play --header "yutnori sides=$sides players=4 pieces=5" </dev/null | grep '^ ' >screen
		[ "$(wc -l <screen)" -le 23 ]
		[ "$(grep -cE '.{81}' screen)" -eq 0 ]
	done
}

@test "--play shows its board and prompt before any input" {
	"$tools/converse" pipe 15 /dev/null "$solver" --play >screen
	tail -n 1 screen | grep -q '^ Player 1 .*press Enter to throw'
}

@test "--play shows a seed that replays the game" {
	"$solver" --play <<<autoplay >first
	seed=$(sed -n '1s/.*seed=\([0-9]*\).*/\1/p' first)
	((seed > 1))
	"$solver" --play --header "yutnori seed=$seed" <<<autoplay | cmp - first
}

@test "under --play, bad lines change neither the game nor its random stream" {
	echo 'mo 1 mo 1 mo 1 mo 1 random 2 autoplay' | "$solver" --header yutnori >wanted
	printf '%b\n' 'mo 1 mo 1 mo 1 mo 1' 'random 1' 'random x' 'use do' 'p2 gae' '\0 gae' \
		'ownership sides=2' 'quit now' 'random 2' autoplay >typed
	try "$solver" --play --header 'yutnori seed=1' <typed
	exits 0
	[ ! -s err ]
	[ "$(grep -c '^ error: ' out)" -eq 7 ]
	grep -v '^ ' out | cmp - wanted
}

@test "under --play, Enter is one throw whatever the line end" {
	for enter in '\n' '\r\n' '\r\r\n' '\r'; do
		printf '%b' "${enter}1$enter${enter}2$enter" | "$solver" --play --header 'yutnori pieces=2 seed=1' |
			diff "$root/expected/play/enter-throws-and-a-number-moves.txt" -
	done
}

# press COUNT: Enter, then each piece's number, so that whichever can move does.
press() {
	local i
	for ((i = 0; i < $1; i++)); do printf '\n1\n2\n'; done
}

@test "a whole game against the computer fits 80 columns, and ends with a winner" {
	for header in 'computer=1' 'sides=6 players=4 computer=3'; do
		press 80 | quietly "$solver" --play --header "yutnori pieces=2 effort=5 seed=1 $header" >screen
		holds screen "wins! Type restart"
		[ "$(grep -v -e '^winner' -e '^ player=' screen | grep -cE '.{81}')" -eq 0 ]
	done
}

@test "undo takes back a line, with the computer's replies and the random stream" {
	play() { "$solver" --play --header 'yutnori computer=1 effort=5 seed=7' | grep -v '^ '; }
	printf '%s\n' 'gae 1' 'random 2' autoplay | play >wanted
	printf '%s\n' 'gae 1' 'geol 3' hint board oops undo autoplay undo 'random 2' autoplay | play | cmp - wanted
	printf '%s\n' 'gae 1' 'geol 3' 'random 2' autoplay | play >other
	try cmp -s other wanted
	exits 1
}

@test "undo reaches 100 lines back, in ownership too" {
	lines() { for ((i = 0; i < $1; i++)); do echo "$2"; done; }
	try "$solver" --play < <(lines 150 backdo && lines 100 undo)
	holds out "winner=none throws=50 next=1"
	try "$solver" --play --header ownership < <(lines 101 '4 4 4 4' && lines 100 undo)
	holds out "A=1 B=0 C=0 D=0"
}

@test "a header answers the game in hand and starts another, and a mistyped piece moves nothing" {
	printf '%s\n' 'gae hold' 'gae x' 'ownership seed=1' undo '1 2 3 4' | "$solver" --play --header 'yutnori pieces=2' >screen
	holds screen "a piece's number belongs here"
	holds screen "nothing to take back"
	grep -v '^ ' screen | diff <(printf '%s\n' 'winner=none throws=1 next=1 p1=start,start p2=start,start' 'A=1 B=1 C=1 D=1') -
}
