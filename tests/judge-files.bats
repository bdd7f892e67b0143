#!/usr/bin/env bats
# How scripts/judge finds its inputs and their answers, and reads them.
# shellcheck disable=SC2016 # quoted code for an inner shell

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

@test "a folder with no cases exits 2, and the solver answers an input that has no answers" {
	mkdir cases
	judge cases
	fails_with 2 "no cases"
	cp "$five" cases/a.in
	cp "$five" cases/b.in
	echo 5 >cases/a.out
	judge cases -- echo 5
	holds out "2 of 2 accepted"
	holds out "b.in has no expected file, so the solver gave its answers"
	judge cases -- echo 6
	holds out "0 of 2 accepted"
}

@test "an input gets the same verdict alone, among others and in a folder" {
	mkdir cases
	sed 's/$/\r/' "$five" >cases/a.in
	{ echo 'Sample input 1' && cat "$five"; } >cases/b.in
	cat "$five" "$five" >cases/c.in
	echo 5 | tee cases/{a,b}.ans
	printf '5\n5\n' >cases/c.ans
	"$solver" --plain "$five" >plain
	for pair in cases:4 cases/a.in:1 cases/c.in:2 'cases/a.in cases/b.in:2' 'cases/b.in cases:5' "$(echo cases/*):4"; do
		read -ra places <<<"${pair%:*}"
		judge "${places[@]}" -- sh -c 'cmp -s - plain && echo 5'
		holds out "${pair#*:} of ${pair#*:} accepted"
	done
}

@test "an input is run whole if the solver cannot read it, or if its answers differ in number" {
	echo 'not 4 4 4 4' >a.in
	cp "$five" b.in
	cp a.in a.ans
	cp b.in b.ans
	judge . -- cat
	holds out "2 of 2 accepted"
	holds err "b.ans has 9 lines of answers, but its cases need 1"
}

@test "a file that cannot be read, and is no case, is no obstacle" {
	cp "$five" 1.in
	echo 5 >1.ans
	echo private >notes
	chmod 0 notes
	user=()
	[ ! -r notes ] || user=(setpriv '--bounding-set=-dac_override,-dac_read_search') # root may read anything
	"${user[@]}" test ! -r notes || skip "every file can be read here"
	try "${user[@]}" "$tools/solver-tools" judge .
	accepts_all
}

@test "a file that holds cases is never left out in silence" {
	cp "$five" 1.in
	cp "$five" mine.txt
	echo 5 >1.ans
	judge . -- echo 5
	fails_with 0 "mine.txt is left out"
	echo '4 4 x' >input.txt
	judge . -- echo 5
	exits 2
}

@test "with no solution, the solver is started no more often for many cases than for one" {
	printf '%s\n' '#!/bin/sh' "echo >>'$PWD/starts'" "exec '$solver' \"\$@\"" >counted
	chmod +x counted
	plain_cases grid 1 500 >many
	SOLVER_BIN=$PWD/counted try "$tools/solver-tools" judge many
	holds out "500 of 500 accepted"
	[ "$(wc -l <starts)" -le 2 ]
}

@test ".ans comes before a stale .out, and a hidden file is no case" {
	mkdir cases
	cp "$five" cases/1.in
	cp "$five" cases/._1.in
	echo 5 >cases/1.ans
	echo 6 >cases/1.out
	judge cases -- echo 6
	exits 1
	holds out "0 of 1 accepted"
}

@test "a hint is no answer" {
	printf '%s\n' 'yutnori effort=5 gae hold hint' 'restart hint' >hinted
	"$solver" hinted >answers
	judge hinted
	holds out "2 of 2 accepted"
	judge hinted answers
	holds out "2 of 2 accepted"
}

@test "a stored file is judged as its folder's problem, however its path is written" {
	ln -s "$root/inputs" inputs
	for folder in ./inputs/17780 inputs/../inputs/17780/. "$root/inputs/17780"; do
		judge "$folder/rule-riders-top-1.txt" -- "$tools/solution-17837" bottom-only
		accepts_all
	done
}

@test "cases and answers may come down pipes" {
	judge <(cat "$five" "$five") <(printf '5\n6\n')
	holds out "1 of 2 accepted"
}

@test "an options file may have a mark, blank lines and comments, but may not name a file" {
	mkdir cases
	cp "$five" cases/a.in
	echo -1 >cases/a.ans
	printf '\357\273\277# a short game\r\n\r\n--header "grid limit=4" # turn 5 is too late\r\n' >cases/options
	judge cases
	exits 0
	echo "$five" >cases/options
	judge cases
	fails_with 2 "may not name an input"
}

@test "a folder that cannot be read, and a full disk, exit 2" {
	mkdir -p cases/deep
	ln -s .. cases/deep/loop
	judge cases
	fails_with 2 "cannot read"
	[ -w /dev/full ] || skip "no /dev/full here"
	try sh -c '"$0" inputs/2490 >/dev/full' "$root/scripts/judge"
	fails_with 2 "No space left"
}

@test "an input that never ends is refused at the limit" {
	judge /dev/zero
	fails_with 2 "a pipe 256 MB"
	mkdir cases
	ln -s /dev/zero cases/a.in
	echo 5 >cases/a.ans
	judge cases -- echo 5
	fails_with 2 "one case may have 64 MB"
}

@test "a batch in any saved form gets a verdict for each case, and a command for each failure" {
	cat "$five" "$root/inputs/17837/would-end-on-turn-1001.txt" "$five" | "$tools/disguise" 1 >'my batch'
	judge 'my batch' -- "$root/tests/wrong/plays-1001.c"
	exits 1
	[ "$(grep -oE '^[A-Z]+|case [0-9]' out | paste -s -d ' ' -)" = 'AC case 1 WA case 2 case 2 AC case 3' ]
	holds out "    --1"
	holds out "    +1001"
	bash -c "$(grep -e --case out)" | tail -n 2 | diff <(printf '%s\n' ' end: no stack of four within limit=1000' -1) -
}

@test "a batch is compared with its EXPECTED file, which must have an answer for each case" {
	cat "$five" "$five" >many
	printf '#1 5\n#2 6\n' >answers
	judge many answers
	exits 1
	holds out "1 of 2 accepted"
	echo 5 >answers
	judge many answers
	fails_with 2 "need 2"
	echo '4 4 x' >>many
	judge many -- true
	fails_with 2 "found 'x'"
}

@test "a batch of each problem passes its solution, and 2490's cases go three to a run" {
	for problem in 17825 24467 15778 ownership yutnori; do
		"$root/scripts/generate" --problem "$problem" --count 4 >many
		judge --problem "$problem" many -- "$tools/solution-$problem"
		holds out "4 of 4 accepted"
	done
	printf '%s\n' '0 0 1 1' '0 1 1 1' '0 0 1 1' '1 1 0 0' >many
	judge --problem 2490 many -- "$tools/solution-2490" counts-ones
	holds out "3 of 4 accepted"
	grep -qE '^WA .*case 2$' out
}

@test "a file of inputs/ is compared with its file under expected/" {
	mkdir -p inputs/yutnori expected/yutnori
	touch solver.c
	echo 'yutnori pieces=2 gae 1' >inputs/yutnori/mine.txt
	judge inputs/yutnori/mine.txt
	fails_with 2 "has no expected file"
	right='winner=none throws=1 next=2 p1=R2,start p2=start,start'
	for wrong in "${right/R2/R3}" $'two\nlines' "$right"$'\r' "$right "; do
		echo "$wrong" >expected/yutnori/mine.txt
		judge inputs/yutnori/mine.txt
		holds out "0 of 1 accepted, 1 WA"
	done
	echo "$right" >expected/yutnori/mine.txt
	judge inputs/yutnori/mine.txt
	accepts_all
	lacks out "checked only"
	for file in "$five" "$root/inputs/errors/strict/shared-start.txt"; do
		judge "$file"
		accepts_all
	done
}

@test "NAME.in has its answer beside it, unless that is a program" {
	cp "$five" a.in
	echo 6 >a.out
	judge a.in -- echo 5
	holds out "0 of 1 accepted"
	cp "$solver" a.out
	judge a.in -- echo 5
	accepts_all
	judge a.in
	exits 0
	holds out "checked only that the file can be read"
}

@test "answers are found by name in any letter case, for a folder of mixed names and for a lone file" {
	mkdir -p cases/{in,out}
	pairs=(1.in:1.ans 2.IN:2.OUT 3.in.txt:3.out.txt in4:ans4 05:05.a input6.txt:output6.txt in/7:out/7
		A.in8:A.out8 9.in.txt:9.ans Sample_Input.txt:Sample_Output.txt)
	for pair in "${pairs[@]}"; do
		cp "$five" "cases/${pair%:*}"
		echo 6 >"cases/${pair#*:}" # not the solver's answer
	done
	touch cases/{read_input.py,input_format.md,1.in~,1.in.bak}
	cp "$solver" cases/solve_in1
	judge cases -- echo 6
	holds out "10 of 10 accepted"
	for pair in "${pairs[@]}"; do
		judge "cases/${pair%:*}" -- echo 6
		accepts_all
	done
}

@test "a solution meets its expected file, whatever options the folder has for the solver" {
	cp "$five" a.in
	echo 999 >a.ans
	echo --strict >options
	judge a.in -- echo 5
	holds out "0 of 1 accepted"
	judge inputs/errors/1001-held.txt -- echo 5
	fails_with 2 "at most 1000 results"
}
