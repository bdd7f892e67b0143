#!/usr/bin/env bats
# --trace and --draw, beyond their golden files.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

@test "--trace and --draw change no answer, and add only lines that start with a space" {
	{ "$tools/edges" 3 2 && echo grid && every_game 1 20; } >games
	{ "$tools/edges" 3 2 | "$tools/reference" && every_answer 1 20; } >wanted
	"$solver" --draw games | grep -v '^ ' | cmp - wanted
	"$solver" --trace --draw games | grep -v '^ ' | cmp - wanted
}

@test "pictures are ASCII within 80 columns, and judge-size boards are drawn" {
	every_game 1 300 | "$solver" --draw | grep '^ ' >pictures
	[ "$(LC_ALL=C grep -cvE '^[ -~]{1,80}$' pictures)" -eq 0 ]
	lacks pictures "too wide"
}

@test "a yut board shows each station once: by name, or by the marker of the stack on it" {
	workload yutnori 1 600 | "$solver" --draw | awk '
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

@test "a terminal gets the same picture in colour, unless NO_COLOR is set" {
	printf 'yutnori gae do\nownership roll\ngrid\n%s\n' "$(cat "$five")" >games
	"$solver" --draw games >plain
	height=$(wc -l <plain)
	NO_COLOR='' "$tools/converse" terminal "$height" games "$solver" --draw >coloured
	holds coloured $'\033[0;92m'
	tr -d '\r' <coloured | sed $'s/\033\\[[0-9;]*m//g' | diff plain -
	NO_COLOR=1 "$tools/converse" terminal "$height" games "$solver" --draw | tr -d '\r' | diff plain -
}
