#!/usr/bin/env bats
# Korean, in the solver and in the tools.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

catalogue() {
	try "$tools/catalogue" "$@"
}

has_hangul() {
	LC_ALL=C grep -q $'[\xEA-\xED][\x80-\xBF][\x80-\xBF]' "$@"
}

# A Hangul syllable is three bytes, and two columns wide.
fits_80_columns() {
	! LC_ALL=C sed $'s/[\xE0-\xEF][\x80-\xBF][\x80-\xBF]/__/g' "$1" | grep -v -e '^ [a-z]*=' -e printf | grep -E '.{81}'
}

@test "each message has a translation with the same values, and each translation has a message" {
	catalogue "$root/scripts/korean/solver.h" "$root/solver.c"
	exits 0
	catalogue "$root/scripts/korean/tools.h" "$root"/scripts/src/*/*.[ch] "$root"/scripts/src/*/*/*.[ch] "$root"/scripts/workbench/*.c
	exits 0
}

@test "the check finds each kind of fault" {
	echo 'die("no %s here", name); say(text, "one " "two"); note("%d of %d", a, b); printf("plain words");' >source.c
	echo '{"no %s here", "{1}"}, {"%d of %d", "{2}"}, {"old", "x"},' >words.h
	catalogue words.h source.c
	exits 1
	printf '%s\n' 'the values do not match: "%d of %d"' 'a translation with no message of its own: "old"' 'no translation: "one two"' | diff - out
}

@test "no particle follows a value" {
	[ "$(cat "$root"/scripts/korean/{solver,tools}.h | grep -cE "\{[0-9]\}'?(을|를|이|가|은|는|와|과|로|으로)[ .,]")" -eq 0 ]
}

@test "every stored error is in Korean, at the same place and after the same answers" {
	lines "$root"/inputs/errors/*.txt | run_on_each "$tools/solver-each" --lang ko 2>&1 | grep -av '^exit ' >korean
	places() { sed 's/^\(solver: [^ ]*\) .*/\1/'; }
	cat "$root"/expected/errors/*.txt | places | diff - <(places <korean)
	grep -a '^solver: ' korean >messages
	[ "$(LC_ALL=C grep -ac $'\xEB\x8B\x88\xEB\x8B\xA4\\|\xEC\x84\xB8\xEC\x9A\x94' messages)" -eq "$(wc -l <messages)" ] # 니다, 세요
	[ "$(grep -acE ' (the|must|is|needs|found) ' messages)" -eq 0 ]
}

@test "Korean may put the values in another order" {
	try "$solver" --lang ko <<<'4 4 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 x'
	fails_with 1 "말 4개 중 2번 말"
	try "$solver" missing --lang=ko
	fails_with 1 "missing: 그런 파일이나 폴더가 없습니다"
	try "$solver" --nonsense --lang ko
	fails_with 2 "알 수 없는 옵션"
}

@test "answers, traces, pictures, plain forms and hints are the same in both languages" {
	{ every_game 1 3 && echo 'yutnori effort=9 gae hold hint'; } >cases
	for options in '--trace --draw' --plain; do
		# shellcheck disable=SC2086 # several words
		"$solver" $options --lang ko cases | cmp - <("$solver" $options cases)
	done
}

@test "with no --lang, only a terminal gets Korean, and only from a Korean locale" {
	on_terminal() { "$tools/converse" terminal 1 /dev/null env "$@"; }
	for program in "$solver" "$tools/solver-tools"; do
		on_terminal LANG=ko_KR.UTF-8 "$program" --help | has_hangul
		on_terminal LANG=en_US LC_MESSAGES=ko "$program" --help | has_hangul
		on_terminal LANG=ko_KR.UTF-8 LC_ALL=C "$program" --help | grep -q usage
		on_terminal LANG=kok_IN "$program" --help | grep -q usage
		on_terminal LANG=ko_KR.UTF-8 "$program" --lang en --help | grep -q usage
		LANG=ko_KR.UTF-8 "$program" --help >help
		holds help usage
	done
	on_terminal LANG=ko_KR.UTF-8 "$solver" missing 2>err || true
	holds err "No such file"
}

@test "the help, the prompts and the reports fit 80 columns" {
	{
		"$solver" --lang ko --help
		for command in '' stress judge generate submission export; do
			"$tools/solver-tools" ${command:+"$command"} --lang ko --help
		done
		printf '%s\n' help 'position p1=R5,C' 'mo hold' 'geol hold' x autoplay 'ownership' help '' |
			"$solver" --lang ko --play --header 'yutnori forks=free seed=1'
		for pair in 17837:reverses-by-two 17825:die-for-a-finished-piece yutnori:wrong-way-from-centre; do
			pretend --lang ko --problem "${pair%:*}" "${pair#*:}"
			cat err
		done
		stress --lang ko --problem 15778 -- "$tools/solution-15778" unlisted-mo-is-four
		cat err
	} >said
	holds said '유력한 원인: '
	fits_80_columns said
}

@test "judge keeps its verdicts, and passes on the solver's error in Korean" {
	judge --lang ko "$five" -- echo 6
	grep -q '^WA .*케이스 1$' out
	echo '4 0' >bad
	judge --lang ko bad
	exits 2
	has_hangul err
}

@test "solver.c alone has only English" {
	try "$tools/solver-sip" --lang ko "$five"
	fails_with 2 "only English"
	try "$tools/solver-sip" --lang en "$five"
	succeeds_with 5
}
