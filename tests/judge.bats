#!/usr/bin/env bats
# The verdicts and limits of scripts/judge. judge-files.bats has how it finds and reads its inputs.
# shellcheck disable=SC2016 # quoted code for an inner shell

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

@test "the solver passes a folder of inputs/, with its options and its errors" {
	judge inputs/errors/strict
	exits 0
	grep -qE '^AC +[0-9.]+s  shared-start.txt$' out
}

@test "a solution's default is inputs/17837" {
	store_few would-end-on-turn-1001{,-9x9,-12x12}
	judge -- "$root/tests/wrong/plays-1001.c"
	exits 1
	[ "$(grep -c '^WA .*would-end-on-turn-1001' out)" -eq 3 ]
	holds out "    +1001"
	holds out "8 of 11 accepted, 3 WA"
}

@test "AC, WA, RE and TLE in a folder of .in with .out or .ans" {
	mkdir 'my cases'
	cd 'my cases'
	echo 'echo; echo " 1" 2' >ac.in && printf '\357\273\2771 \r\n2\r\r\n\r\n' >ac.out
	echo 'echo 12' >utf16.in && printf '\377\3761\0002\0\r\0\n\0' >utf16.ans
	echo 'echo 01' >wa.in && echo 1 >wa.ans
	echo 'echo 1; exit 3' >re.in && echo 1 >re.out
	echo 'sleep 600' >tle.in && echo 1 >tle.out
	cd "$scratch"
	try "$root/scripts/judge" --time-limit 0.3 'my cases' -- sh
	exits 1
	[ "$(grep '^[A-Z]' out | awk '{ printf "%s:%s ", $3, $1 }')" = 'ac.in:AC re.in:RE tle.in:TLE utf16.in:AC wa.in:WA ' ]
	holds out "exit status 3"
	holds out "--time-limit"
	holds out "2 of 5 accepted, 1 RE, 1 TLE, 1 WA"
}

@test "--problem picks that problem's stored cases, for the solver or a solution" {
	judge --problem 24467
	holds out "$(find "$root/inputs/24467" -name '*.txt' | wc -l | tr -d ' ') accepted"
	for problem in 2490 ownership; do
		judge --problem "$problem" -- "$tools/solution-$problem"
		accepts_all
	done
	judge --problem yutnori --holds --sides 4 -- "$tools/solution-yutnori"
	accepts_all
	holds out rule-hold-keep-1
	holds out held-result-keeps-the-turn.in
	lacks out capture-earns-a-throw-2.in # which is on the pentagon
}

@test "the picture of 15778 is compared line by line" {
	plain_cases team-yut 1 3 >cases
	judge --problem 15778 cases -- sh -c '"$0" | tr -s " "' "$tools/solution-15778"
	holds out "0 of "
	judge --problem 15778 cases -- sh -c 'echo; "$0"' "$tools/solution-15778"
	holds out "0 of "
}

@test "the line before the last has the longest time and the most memory" {
	cat "$five" "$root/inputs/17837/never-ends.txt" "$five" >three
	judge three -- sh -c '"$0" | grep -x 5 || dd if=/dev/zero of=/dev/null bs=60000k count=2' "$tools/solution-17837"
	read -r _ _ seconds _ _ _ megabytes _ < <(tail -n 2 out)
	grep -qE "^WA +${seconds}s" out
	((${megabytes%.*} >= 58))
}

@test "a solution that fails every case is told to look at its input and output" {
	store_only 2490 rule-{do,gae,geol,mo}-any-1
	judge --problem 2490 -- echo hello
	holds out "    +hello"
	holds out "input or output"
	judge --problem 2490 -- echo A A A
	lacks out "input or output"
	judge --problem ownership -- "$tools/solution-2490"
	holds out "give --problem 2490"
}

@test "ownership's answer is read by its labels, or else as its last four numbers" {
	mkdir cases
	echo 1,2,1,2 >cases/a.in
	echo 'A=1 B=1 C=0 D=0' >cases/a.ans
	for right in 'after 1 round: 1 1 0 0' "Map(4) { 'C' => 0, 'D' => 0, 'A' => 1, 'B' => 1 }" 'D-0 C-0 B-1 A-1' \
		'A=0 B=0 C=0 D=0 A=1 B=1 (2 cells)' 'A=0 B=0 C=0 D=0 total 1 1 0 0' $'A B C D\n1 1 0 0' 'D → 0칸 C → 0칸 B → 1칸 A → 1칸'; do
		judge --problem ownership cases -- echo "$right"
		holds out "1 of 1 accepted"
	done
	judge --problem ownership cases -- echo D=1 C=1 B=0 A=0
	holds out "read as:  A=0 B=0 C=1 D=1, by its labels"
	judge --problem ownership cases -- echo A=1.9 B=1 C=0 D=0
	holds out "0 of 1 accepted"
	judge --problem ownership cases -- echo A=1 B=-1 C=0 D=0
	holds out "read as:  A=1 B=-1 C=0 D=0, by its labels"
	judge --problem ownership cases -- echo 'ID=0 IC=0 IB=1 IA=-1'
	holds out "read as:  A=0 B=0 C=1 D=-1, from its last four numbers"
}

@test "a limit is on CPU time, so a short sleep passes and a busy loop does not" {
	try "$root/scripts/judge" --time-limit 0.5 "$five" -- sh -c 'sleep 0.6; echo 5'
	exits 0
	try "$root/scripts/judge" --time-limit 0.05 "$five" -- sh -c 'while :; do :; done'
	holds out "1 TLE"
}

@test "a run that sleeps is stopped by the clock, and is told so" {
	try "$root/scripts/judge" --time-limit 0.1 "$five" -- sleep 600
	holds out "1 TLE"
	holds out "stopped by the clock"
}

@test "a wait for a core does not count" {
	echo '#include <stdio.h>
		#include <time.h>
		int main(void) { while (clock() < CLOCKS_PER_SEC / 40) continue; puts("5"); }' >busy.c
	for _ in {1..24}; do cat "$five"; done >many
	try "$root/scripts/judge" --time-limit 0.07 --jobs 24 many -- busy.c
	holds out "24 of 24 accepted"
}

@test "the tool's own memory is not the solution's" {
	[[ -z ${SANITIZED-} ]] || skip "a sanitized program is large from its start"
	{ cat "$five" && head -c 24000000 /dev/zero | tr '\0' ' '; } >large.in
	printf '5\n5\n' >large.ans # too many, so the input is loaded whole
	judge --memory-limit 20 . -- echo 5 5
	holds out "1 of 1 accepted"
}

@test "what a solution has started is stopped when it ends" {
	judge "$five" -- sh -c 'sleep 600 & echo $! >>children; echo 5'
	holds out "1 of 1 accepted"
	has_ended "$(head -n 1 children)"
}

@test "a process group of its own escapes neither the limits nor the end of its run" {
	needs timeout
	judge --time-limit 0.1 "$five" -- sh -c 'timeout 600 sh -c "echo \$\$ >child; while :; do :; done"; :'
	holds out "1 TLE"
	lacks out "by the clock"
	has_ended "$(<child)"
}

@test "a run does not outlive a tool that is killed" {
	TMPDIR=$PWD "$tools/solver-tools" judge --time-limit 60 "$five" -- sh -c 'sleep 600 & echo $! >child; wait' >out 3>&- &
	soon test -s child
	kill -KILL $!
	soon has_ended "$(<child)"
}

@test "a solution may start a session of its own, and no keeper is left behind" {
	needs setsid
	judge "$five" -- setsid sh -c 'sleep 0.1; echo $PPID >keeper; echo 5'
	holds out "1 of 1 accepted"
	[ -z "$(ps -o pid= -p "$(<keeper)")" ]
}

@test "no escape byte reaches the terminal, from an output or a file's name" {
	mkdir cases
	cp "$five" $'cases/\033[2J.in'
	echo 5 >$'cases/\033[2J.ans'
	cp "$five" $'cases/\033[3J.in'
	for ending in 0 1; do
		judge cases -- sh -c 'printf "\033[2J\302\233"; printf "\033]0;x\a" >&2; exit $0' "$ending"
		exits 1
		cat out err >both
		lacks both $'\033'
		lacks both $'\302\233'
	done
}

@test "a runaway is stopped, and is MLE" {
	mkdir cases
	cp "$five" cases/a.in
	echo 5 >cases/a.ans
	judge --memory-limit 40 cases -- awk 'BEGIN { while (1) kept[i++] = sprintf("%5000s", "") i }'
	exits 1
	holds out "1 MLE"
}

@test "so is a run that ends before its memory is first looked at" {
	echo '#include <string.h>
		char block[6 << 20]; int main(void) { memset(block, 1, sizeof block); return block[99] - 1; }' >peak.c
	"${CC:-cc}" -o peak peak.c
	mkdir cases
	for name in a b c d e f; do echo | tee "cases/$name.in" >"cases/$name.ans"; done
	judge --memory-limit 5 cases -- ./peak
	holds out "6 MLE"
}

@test "a failed case shows the start of its input and the end of its standard error" {
	judge "$root/inputs/17837/largest-size-never-ends.txt" -- sh -c 'seq 100 >&2; echo 7'
	holds out "      12 10"
	holds out "      100"
	[ "$(wc -l <out)" -le 32 ]
}

@test "several source files get a message that says so" {
	touch a.py b.py
	judge "$five" -- a.py b.py
	fails_with 2 "one source file after --, not several"
}

@test "the solver's own answer must match in every word, and may be numbered" {
	mkdir cases
	echo 'ownership 1,2,3,4' >cases/a.in
	echo 'A=1, B=1, C=1, D=1' >cases/a.ans
	judge cases/a.in
	holds out "0 of 1 accepted"
	cp "$five" cases/a.in
	echo '#1 5' >cases/a.ans
	judge cases
	accepts_all
}
