#!/usr/bin/env bats
# --trace, --draw and --play, beyond their golden files.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

@test "--trace and --draw change no answer, and add only lines that start with a space" {
	{ "$tools/edges" 3 2 && "$tools/generate" ownership 1 20 && "$tools/generate" yutnori 1 20; } >games
	"$tools/reference" <games >wanted
	"$solver" --draw games | grep -v '^ ' | cmp - wanted
	"$solver" --trace --draw games | grep -v '^ ' | cmp - wanted
}

@test "pictures are ASCII within 80 columns, and judge-size boards are drawn" {
	for game in grid ownership yutnori; do
		"$tools/generate" "$game" 1 300
	done | "$solver" --draw | grep '^ ' >pictures
	[ "$(LC_ALL=C grep -cvE '^[ -~]{1,80}$' pictures)" -eq 0 ]
	lacks pictures "too wide"
}

@test "a yut board shows each station once: by name, or by the marker of the stack on it" {
	"$tools/generate" yutnori 1 600 | "$solver" --draw | awk '
		/^ player/ { next }
		/^ / { for (i = 1; i <= NF; i++) if ($i != "." && $i != "home") { shown[$i]++; count++ }; next }
		{
			for (p = 4; p <= NF; p++) {
				n = split(substr($p, 4), at, ",")
				for (i = n; i >= 1; i--)
					if (at[i] != "start" && at[i] != "end")
						marker[at[i]] = sprintf("[%c%d%s]", 61 + p, i, seen[at[i]]++ ? "+" : "")
			}
			sides = (count - 1) / 7
			bad += sides != int(sides) || sides < 4
			names["C"]
			for (i = 1; i <= 5 * sides; i++) names["R" i]
			for (i = 1; i <= sides; i++) { names["S" i "a"]; names["S" i "b"] }
			for (name in names) bad += shown[name in marker ? marker[name] : name] != 1
			split("", shown); split("", marker); split("", seen); split("", names)
			count = 0; games++
		}
		END { exit bad > 0 || games != 600 }'
}

@test "the square, pentagon and hexagon open within 24 lines, cursor included" {
	for sides in 4 5 6; do
		"$solver" --play --header "yutnori sides=$sides players=4 pieces=5" </dev/null | grep '^ ' >screen
		[ "$(wc -l <screen)" -le 23 ]
		[ "$(grep -cE '.{81}' screen)" -eq 0 ]
	done
}

@test "a terminal gets the same picture in colour, unless NO_COLOR is set" {
	printf 'yutnori gae do\nownership roll\ngrid\n%s\n' "$(cat "$five")" >games
	"$solver" --draw games >plain
	height=$(wc -l <plain)
	NO_COLOR='' "$tools/converse" terminal "$height" games "$solver" --draw >coloured
	holds coloured $'\033[0;92m'
	tr -d '\r' <coloured | sed $'s/\033\\[[0-9;]*m//g' | diff plain -
	NO_COLOR=1 "$tools/converse" terminal "$height" games "$solver" --draw | tr -d '\r' | diff plain -
}

@test "--play shows its board and prompt before any input" {
	"$tools/converse" pipe 16 /dev/null "$solver" --play >screen
	tail -n 1 screen | grep -q '^ Player 1 .*Enter throws'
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
