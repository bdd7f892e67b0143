#!/usr/bin/env bats
# The command line.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

@test "--version and --help go to standard output" {
	try "$solver" --version
	exits 0
	grep -qxE 'solver [0-9]+\.[0-9]+\.[0-9]+' out
	try "$solver" --help
	exits 0
	[ ! -s err ]
	holds out "usage: solver"
	"$solver" -h | cmp - out
}

@test "the help has a valid example of each game" {
	"$solver" --help | sed -n '/^$/,$p' | grep '^  ' >examples
	[ "$(quietly "$solver" --numbered examples | grep -c '^#')" -eq 7 ]
	sed '/dice-yut/,$d' examples | grep -v hint >first-three
	agrees_with_reference first-three
}

@test "an option in capitals is refused, and shown in small letters" {
	try "$solver" --TRACE "$five"
	fails_with 2 "small letters: --trace"
}

@test "--problem is its header, and the last of the two options holds" {
	for header in grid 'grid carry=bottom' ownership yutnori dice-yut solo-yut team-yut yut-sticks; do
		plain_cases "$header" 1 30 >cases
		"$solver" --header "$header" cases >wanted
		"$solver" --header ownership --problem "$(problem_of "$header")" cases | cmp - wanted
		"$solver" --problem=2490 --header "$header" cases | cmp - wanted
	done
}

@test "a file's titles are forgotten at its end" {
	{ cat "$five" && echo 'Next comes 17780'; } >first
	try "$solver" first "$five"
	succeeds_with 5 5
	echo '4 0' >bad
	try "$solver" first bad
	fails_with 1 "the piece count"
	lacks err misspelt
}

@test "a game's name in place of a file gets the fix" {
	try "$solver" ownership
	fails_with 1 "--header"
}

@test "files are read in order, each afresh, and - is standard input" {
	{ echo grid limit=4 && cat "$five"; } >short
	echo 'ownership 1 2 3 4' >ring
	try "$solver" short - "$five" <ring
	succeeds_with -1 'A=1 B=1 C=1 D=1' 5
}

@test "each file restarts the random stream, and quit ends only its own file" {
	printf 'roll\nquit\nroll\n' >rolls
	try "$solver" --header ownership rolls rolls
	succeeds_with 'A=1 B=0 C=1 D=1' 'A=1 B=0 C=1 D=1'
}

@test "--numbered counts on across files, games and kernels" {
	for _ in {1..20}; do cat "$five"; done >many
	echo ownership >>many
	try "$solver" many --numbered "$five"
	[ "$(sed -n '1p;20,$p' out)" = "$(printf '%s\n' '#1 5' '#20 5' '#21 A=0 B=0 C=0 D=0' '#22 5')" ]
	[ "$("$solver" --numbered --trace --draw "$five" | grep -v '^ ')" = '#1 5' ]
}

@test "--header takes both forms, and a written header replaces it whole" {
	{ cat "$five" && echo grid && cat "$five"; } >both
	try "$solver" --header 'grid limit=4' both
	succeeds_with -1 5
	try "$solver" '--header=GRID limit = 4' both
	succeeds_with -1 5
}

@test "after --, a name that starts with a dash is a file" {
	cp "$five" ./--trace
	try "$solver" -- --trace
	succeeds_with 5
}

@test "a bad command line exits 2" {
	try "$solver" --nonsense
	fails_with 2 "'--nonsense'"
	try "$solver" --header
	fails_with 2 "lacks its value"
	for option in --problem=1 --case=0 --case=2x --case=-1 --case= --lang=fr; do
		try "$solver" "$option" "$five"
		fails_with 2 "must be"
	done
	try "$solver" --play --plain
	fails_with 2 "--play cannot"
	for header in '' yut 'grid limit=0' 'grid 4 4' 'grid sides=5'; do
		try "$solver" --header "$header" "$five"
		fails_with 2 "solver: --header:1:"
		[ ! -s out ]
	done
	try "$solver" --header $'grid\nlimit=4' "$five"
	fails_with 2 "solver: --header:2:1:"
	[ ! -s out ]
}

@test "an error names its file, and no later file is read" {
	echo '4 0' >$'bad\nname'
	try "$solver" "$five" $'bad\nname' "$five"
	fails_with 1 'solver: bad?name:1:3: '
	[ "$(cat out)" = 5 ]
}

@test "a judge's build reads one case as scanf would, and nothing after it" {
	{ printf '\n' && tr ' ' '\n' <"$five" | sed '$d' && printf '2junk\0 4 4'; } >loose
	try "$tools/solver-judge" <loose
	succeeds_with 5
	printf '%s ' "$(cat "$five")" >unfinished-line
	try "$tools/converse" pipe 1 unfinished-line "$tools/solver-judge"
	succeeds_with 5
}

@test "a judge's build still follows a header, and still refuses a bad case" {
	{ echo grid && cat "$five" "$five"; } >headed
	try "$tools/solver-judge" headed
	succeeds_with 5 5
	try "$tools/solver-judge" <<<'4 4 0 0'
	fails_with 1 "row 1 has 2 colours"
}
