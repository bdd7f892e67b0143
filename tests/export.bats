#!/usr/bin/env bats
# scripts/export and scripts/submission.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

@test "a submission is short ISO C" {
	for limits in 17837:7000 17780:7000 17825:12000 24467:12000 15778:12000 2490:12000; do
		"$tools/solver-tools" submission "${limits%:*}" >main.c
		[ "$(wc -c <main.c)" -le "${limits#*:}" ]
		[ "$(wc -l <main.c)" -le 200 ]
		head -n 1 main.c | grep -qF "${limits%:*}"
		[ "$(grep '^#include' main.c | grep -cvE '<(stdbool|stdint|stdio|string)\.h>')" -eq 0 ]
		"${CC:-cc}" -std=c99 -pedantic -Wall -Wextra -Werror -fsyntax-only main.c
	done
	diff <("$tools/solver-tools" submission codetree | sed 1d) <("$tools/solver-tools" submission 17837 | sed 1d)
}

# answers_rightly_or_refuses GAME: ./main answers no golden input unlike the solver.
answers_rightly_or_refuses() {
	lines "$root/inputs/$1"/*.txt "$root"/inputs/errors/*.txt | run_on_each ./main >out 2>err
	sed -n 's/^exit 0 //p' err >taken
	all_exit 0 ./main <taken >answers
	all_exit 0 "$tools/solver-each" --header "$1" <taken | diff - answers
}

@test "the model answers of ownership and yutnori are short, read every plain form, and refuse any other" {
	for pair in ownership:100 yutnori:600; do
		game=${pair%:*}
		"$tools/solver-tools" submission "$game" >main.c
		[ "$(wc -l <main.c)" -lt "${pair#*:}" ]
		build_for_each main -std=c99 -pedantic -Wall -Wextra -Werror main.c
		workload "$game" 1 200 >cases
		[[ $game == ownership ]] || workload positions 1 200 >>cases
		"$solver" --plain cases | sed 's/$/\r\n/' | ./main | cmp - <("$tools/reference" <cases)
		answers_rightly_or_refuses "$game"
	done
}

@test "a submission takes no illegal move, and names solver --plain" {
	header='yutnori sides=4 players=2 pieces=2'
	for game in ownership yutnori; do
		"$tools/solver-tools" submission "$game" | "${CC:-cc}" -o "$game" -xc -
	done
	for input in '' '2 4 2 2' 9,1,1,1 1,2,3 1,2,3,4,1; do
		try ./ownership <<<"$input"
		fails_with 1 'solver --plain'
	done
	for input in '' 'gae 1' 'yutnori pieces=2 mo 1, geol 1, gae 2' "$header"$'\n'{'gay 1','gae 3',gae,'backdo 1','use mo 1','do 1 long'}; do
		try ./yutnori <<<"$input"
		fails_with 1 'solver --plain'
	done
}

@test "a grid submission reads as a judge's input: line breaks anywhere, and nothing after the case" {
	for problem in 17837 17780; do
		"$tools/solver-tools" submission "$problem" >main.c
		"${CC:-cc}" -o main main.c
		for input in "$root/inputs/$problem"/rule-{size,limit}-*.txt; do
			{ tr ' ' '\n' <"$input" && echo junk; } >broken
			./main <broken | diff "$root/expected/$problem/${input##*/}" -
		done
	done
}

@test "export writes pairs that judge reads back" {
	"$root/scripts/export" 'a b'
	cmp 'a b/never-ends.in' "$root/inputs/17837/never-ends.txt"
	cmp 'a b/never-ends.ans' "$root/expected/17837/never-ends.txt"
	store_only 17780 never-ends rule-riders-{top,middle}-1
	"$tools/solver-tools" export --oj --problem 17780 oj
	[ -f oj/never-ends.out ]
	"$root/scripts/judge" --time-limit 60 --problem 17780 oj
}

@test "each stored script keeps its file's name, whatever else the files hold" {
	store_only ownership cover-01
	lines '1 2 3 4' 'yut-sticks 0 0 0 0' 'ownership 2 2 2 2' >home/inputs/ownership/a.txt
	echo 'yut-sticks 0 0 0 0' >home/inputs/ownership/b.txt
	echo '3 3 3 3 quit' >home/inputs/ownership/c.txt
	echo '4 4 4 4' >home/inputs/ownership/z.txt
	"$tools/solver-tools" export --problem ownership cases
	(cd cases && grep . {a,a-3,c,z}.in) | diff <(lines a.in:1,2,3,4 a-3.in:2,2,2,2 c.in:3,3,3,3 z.in:4,4,4,4) -
}

@test "export says why it cannot make its folder" {
	try "$root/scripts/export" "$(printf %0300d 0)/cases"
	fails_with 2 "File name too long"
	mkdir -m 555 locked
	user=()
	[ ! -w locked ] || user=(setpriv --reuid 65534) # root may write anywhere
	"${user[@]}" test -r "$root/solver.c" -a -x "$tools/solver-tools" || return 0
	(cd locked && exec "${user[@]}" "$tools/solver-tools" export cases) >out 2>err || status=$?
	fails_with 2 "Permission denied"
}

@test "export changes no file that is already there" {
	mkdir cases
	echo mine >cases/never-ends.ans
	try "$root/scripts/export" cases
	fails_with 2 "differs"
	[ "$(cat cases/*)" = mine ]
	echo 77 >cases/never-ends.ans # as long as the right one
	try "$root/scripts/export" cases
	fails_with 2 "differs"
}

@test "an export that cannot finish leaves nothing, and follows no link to nowhere" {
	mkdir cases package
	ln -s ../outside cases/never-ends.ans
	try "$root/scripts/export" cases
	fails_with 2 "never-ends.ans is there already"
	[ "$(ls cases)" = never-ends.ans ]
	for blocker in 'touch' 'ln -s ../outside'; do
		$blocker package/submissions
		try "$tools/solver-tools" export --package package
		fails_with 2 "cannot write package/submissions"
		[ "$(ls -A package)" = submissions ]
		rm package/submissions
	done
	[ ! -e outside ]
}

# is_caught INDEX: ./wrong, with the mistake of that index, gets an answer wrong. Unlike cmp, `read`
# waits for no more than one line, so the later inputs are seldom run.
is_caught() {
	INDEX=$1 run_on_each ./wrong <inputs 2>/dev/null | sh -c '
		while IFS= read -r right <&5; do IFS= read -r given && [ "$given" = "$right" ] || exit 0; done
		exit 1' 5<answers
}

# check_wrong_solutions PROBLEM FILE...: they differ only in MISTAKE, so one build serves for all.
check_wrong_solutions() {
	local index=0 wrong
	ls -S "$1"/data/*/*.in >inputs # the largest cases catch the most, so they come first
	sed 's/in$/ans/' inputs | xargs cat >answers
	sed 1,2d "$2" >common
	{
		echo '#include <stdlib.h>'
		echo "#define MISTAKE ((Mistake[]){{0}, $(sed -n 's/^#define MISTAKE \(.*\)/\1,/p' "${@:2}" | tr -d '\n')})[atoi(getenv(\"INDEX\"))]"
		cat common
	} >wrong.c
	build_for_each wrong wrong.c
	try is_caught 0 # which is no mistake
	exits 1
	awk 'FNR > 2' "${@:2}" | cmp - <(printf 'common\n%.0s' "${@:2}" | xargs cat)
	for wrong in "${@:2}"; do
		is_caught $((++index)) || { echo "$wrong passes" && return 1; }
	done
}

# check_package PROBLEM [OPTION...]: leaves the package in a folder of that name, and its validator built.
check_package() {
	local input
	"$tools/solver-tools" export --package --problem "$@" "$1" >said
	holds said statement
	grep -qxE 'uuid: [0-9a-f-]{36}' "$1/problem.yaml"
	holds "$1/problem.yaml" "  memory: 512"
	[ "$(cat "$1/.timelimit")" = 2 ]
	holds "$1/problem_statement/problem.en.tex" '\problemname{'
	holds "$1/problem_statement/problem.ko.tex" '\section*{입력}'
	holds "$1/problem.html" '<h2>Output</h2>'
	[ -z "$(cksum "$1"/data/*/*.in | cut -d ' ' -f 1,2 | sort | uniq -d)" ]
	ls "$1"/data/{sample,secret}/*.{in,ans} >/dev/null
	[ "$(cksum "$1"/data/sample/*.ans | cut -d ' ' -f 1 | sort -u | wc -l)" -ge 2 ]
	holds "$1/problem.html" '<h2>Sample input 2</h2>'
	[[ $1 == 2490 ]] || holds "$1/problem_statement/problem.ko.tex" '\begin{verbatim}'
	holds "$1/problem.html" "<h1>$(sed -n 's/^name: //p' "$1/problem.yaml" | tr -d '"')</h1>"
	lacks "$1/problem.html" '{'
	[ -z "$(find "$1" -name '*.c' -size +127k)" ]
	"$tools/solver-tools" submission "$1" | cmp - "$1/submissions/accepted/solution.c"
	build_for_each accepted "$1/submissions/accepted/solution.c"
	lines "$1"/data/*/*.in | all_exit 0 ./accepted | diff <(cat "$1"/data/*/*.ans) -

	check_wrong_solutions "$1" "$1"/submissions/wrong_answer/*.c

	build_for_each validate "$1"/input_validators/*.c
	lines "$1"/data/*/*.in | all_exit 42 ./validate
	input=$1/data/sample/1.in
	validates 43 </dev/null
	validates 43 < <(printf 0 && cat "$input")
	validates 43 < <(sed 's/$/ /' "$input")
	validates 43 < <(echo "0 1 2 3 4 5")
	[[ $1 == ownership ]] || validates 43 < <(cat "$input" "$input")
}

validates() {
	try ./validate
	exits "$1"
}

@test "the package of 17837, whose validator refuses commas, 04, two cases and another game" {
	check_package 17837
	"${CC:-cc}" -fsyntax-only "$(lines 17837/submissions/wrong_answer/*.c | sed -n 1p)" # as it is
	validates 42 < <("$solver" --plain "$five")
	validates 43 < <("$solver" --plain "$five" | tr ' ' ,)
	validates 43 < <("$solver" --plain "$five" | sed '1s/4$/04/')
	validates 43 <"$root/inputs/17825/all-ones.txt"
	validates 43 <<<'ownership 1,2,3,4'
}

@test "the package of 17780" { check_package 17780; }
@test "the package of 17825" { check_package 17825; }
@test "the package of 24467" { check_package 24467; }

# compares PROBLEM STATUS: the package's output validator, on the sample and standard input.
compares() {
	[ -x compare ] || "${CC:-cc}" -o compare "$1"/output_validators/*/*.c
	try ./compare "$1"/data/sample/1.in "$1"/data/sample/1.ans .
	exits "$2"
}

@test "the package of 15778, which allows trailing blanks and no last line end, but no other blank" {
	check_package 15778
	holds 15778/problem.yaml 'validation: custom'
	compares 15778 42 < <(printf %s "$(sed 's/$/ /' 15778/data/sample/1.ans)")
	compares 15778 43 < <(echo && cat 15778/data/sample/1.ans)
	compares 15778 43 < <(tr -s ' ' <15778/data/sample/1.ans)
}

@test "the package of ownership, which reads labels, or else the last four numbers" {
	check_package ownership
	most=$(wc -l ownership/data/*/*.in | sed '$d' | sort -n | awk 'END { print $1 }')
	holds ownership/problem.html "1 to $most rounds"
	validates 42 < <(yes 4,4,4,4 | head -n "$most")
	validates 43 < <(yes 4,4,4,4 | head -n $((most + 1)))
	echo 'A=1 B=1 C=0 D=0' >ownership/data/sample/1.ans
	compares ownership 42 <<<'1 1 0 0'
	compares ownership 43 <<<'1 -1 0 0'
	compares ownership 42 <<<'D=0 C=0 B=1 A=1'
	compares ownership 43 <<<'D=1 C=1 B=0 A=0'
}

@test "the package of yutnori, whose cases and statement follow --rules" {
	check_package yutnori --rules 'bonus=once backdos=off'
	[ "$(cat yutnori/data/*/*.in | grep '^yutnori' | grep -vc ' bonus=once backdos=off$')" -eq 0 ]
	holds yutnori/problem.html 'earns nothing more'
	holds yutnori/problem.html 'with 4 to 6 sides'
	lacks yutnori/problem.html 'backdo '
	validates 43 <<<'yutnori sides=4 players=2 pieces=2'
	validates 42 <<<$'yutnori sides=6 players=2 pieces=2 bonus=once backdos=off\ndo 1'
	validates 43 <<<$'yutnori sides=8 players=2 pieces=2 bonus=once backdos=off\ndo 1'
	validates 43 <<<$'yutnori sides=6 players=2 pieces=2 bonus=once backdos=off\ndo hold'
}

@test "a package's folder should have a name that a judge takes" {
	try "$tools/solver-tools" export --package --problem 2490 Yut_2490
	fails_with 0 "only a-z and 0-9"
	holds Yut_2490/problem.yaml 'validator_flags: case_sensitive'
	"$tools/solver-tools" export --package --problem 2490 Yut_2490 2>/dev/null # the same again changes nothing
}

@test "the package of 2490, whose validator wants three lines" {
	check_package 2490
	judge --problem 2490 2490/data -- ./accepted
	accepts_all
	validates 43 <<<'0 1 0 1'
}
