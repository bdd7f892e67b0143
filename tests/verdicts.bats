#!/usr/bin/env bats
# A verdict is about the solution alone: no rule is blamed without cause, and no failure is dropped.
# shellcheck disable=SC2016 # quoted code for an inner shell

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# cannot_test WORDS SHELL_CODE [OPTION...]: $0 in the code is a right solution of 2490.
cannot_test() {
	stress --problem 2490 "${@:3}" -- sh -c "$2" "$tools/solution-2490"
	exits 1
	grep -q "^cannot test: .*$1" err || show_last "cannot test: $1"
	lacks err breaks:
	lacks err cause:
	"$solver" --problem 2490 --strict out >answer
	fits_one_screen err
}

@test "a program that never gives two answers is told what was seen" {
	cannot_test 'not an answer at all' 'cat'
	cannot_test 'crashes' 'kill -SEGV $$'
	cannot_test 'hangs' 'sleep 600' --time-limit 0.03
	cannot_test 'runs out of memory' 'exec dd if=/dev/zero of=/dev/null bs=30000k count=1' --memory-limit 20
	cannot_test 'reads past the end' 'cat >all; head -n 3 all | "$0"; sed -n 4,6p all | grep . | "$0" || exit; [ "$(wc -l <all)" -gt 4 ]'
}

@test "a program that never reads its input is told so, even if its answers vary" {
	echo read >sample && touch -a -t 200001010000 sample && touch -t 200101010000 later && cat sample
	# shellcheck disable=SC2012 # only ls sorts by that date on every system
	[[ $(ls -tu sample later | head -n 1) == sample ]] || skip "this disk keeps no dates of access"
	cannot_test 'never reads its input (in' 'echo >>runs; echo A A $(wc -l <runs | tr 0-9 ABCDEABCDE | tail -c 2)'
	holds err scripts/adapters
	cannot_test 'never reads its input; it prints nothing' true
	# This one opens its input again, and so leaves the position of its own stream alone.
	cannot_test 'the same answer whatever' 'cat /dev/stdin >/dev/null; echo A A A'
	lacks err 'never reads'
}

@test "endless output is stopped, with or without line ends, and the tool stays small" {
	needs_memory_cap
	for flood in 'yes' 'cat /dev/zero' 'yes >&2'; do
		try capped 100000 "$root/scripts/stress" --problem 2490 -- sh -c "$flood"
		exits 1
		holds err "cannot test: it prints without end"
	done
}

@test "a slow flood is stopped long before the time limit" {
	judge --time-limit 3 "$five" -- sh -c 'head -c 99999 /dev/zero; while :; do echo more; sleep 0.1; done'
	holds out "printing far more than an answer"
	holds out "1 RE"
}

@test "a solution that has ended well before may print a lot, and take its time" {
	cat "$five" "$root/inputs/17837/never-ends.txt" >two
	judge two -- sh -c 'answer=$("$0"); [ "$answer" = 5 ] || { yes | head -n 99999; sleep 2.3; }; echo "$answer"' "$tools/solution-17837"
	holds out "1 of 2 accepted, 1 WA"
}

@test "endless output to a file is stopped, and is no crash" {
	echo '#include <stdio.h>
		char block[1 << 16];
		int main(void) { freopen("output.txt", "w", stdout); for (;;) fwrite(block, 1, sizeof block, stdout); }' >fills.c
	judge "$five" -- fills.c
	holds out "printing far more than an answer"
}

@test "a file that only switches on debugging output is left out, even for one case" {
	needs python3
	printf '%s\n' 'try:' '    open("debug.txt"); print("turn 4")' 'except OSError:' '    pass' 'print(5)' >flag.py
	judge "$five" -- flag.py
	accepts_all
}

@test "a missing module that the solution caught is not blamed for a later crash" {
	needs python3
	printf '%s\n' 'try:' '    import no_such_module' 'except ImportError:' '    [][0]' >caught.py
	judge "$five" -- caught.py
	exits 1
	holds out IndexError
}

# fails_once RUN: a right solution of 2490, which is wrong in just that run.
fails_once() {
	rm -f runs
	printf '%s\n' '#!/bin/sh' 'echo >>runs' "[ \$(wc -l <runs) -ne $1 ] || exec echo E E D" "exec '$tools/solution-2490'" >once
	chmod +x once
}

@test "a failure that does not repeat is still one, in the meeting or after it" {
	store_only 2490 rule-{do,gae,geol}-any-{1,2} rule-{mo,yut}-any-1 one-to-three-zeros throws-are-apart
	for run in 1 3 9; do
		fails_once "$run"
		stress --problem 2490 -- ./once
		exits 1
		holds err "gave two answers to one case: 'E E D', and then"
		lacks err breaks:
		lacks err note:
		fails_once "$run"
		judge --problem 2490 -- ./once
		grep -qE ", [123] WA$" out # the run has three cases
		holds err "gave two answers to one case"
	done
}

@test "a user's failure is run again eight times, where the tests have one" {
	judge "$five" -- sh -c 'echo >>once; echo 7'
	unset SOLVER_REPEAT_ONCE
	judge "$five" -- sh -c 'echo >>usual; echo 7'
	[ $(($(wc -l <usual) - $(wc -l <once))) -eq 7 ]
}

@test "a failure in the meeting counts, whatever --count says" {
	store_few rule-limit-1001-1
	stress --count 1 -- "$tools/solution-17837" plays-1001
	exits 1
	holds err "likely cause: you play turn 1001"
}

@test "a wrong solution is not cleared by the luck of another way" {
	# With a count before the case, or with no file, each of these prints -1, which is right here.
	never=$root/inputs/17837/never-ends.txt
	judge "$never" -- sh -c 'read -r n k; [ "$n" = 1 ] && echo -1'
	holds out "0 of 1 accepted"
	echo '#include <stdio.h>
		int main(void) { puts(fopen("input.txt", "r") ? "7" : "-1"); }' >lucky.c
	judge "$never" -- lucky.c
	holds out "0 of 1 accepted"
}

@test "a wrong solution that wants a count is still given one" {
	store_few
	stress -- sh -c 'read -r count && [ "$count" = 1 ] && exec "$0" red-never-turns' "$tools/solution-17837"
	holds err "likely cause: you never turn the load over on red"
	holds err "wants a count"
}

@test "a right solution that then waits for Enter gets no count, and breaks no rule" {
	stress --problem 2490 -- sh -c 'for _ in 1 2 3; do read -r line; echo "$line"; done | "$0"; read -r _' "$tools/solution-2490"
	exits 1
	holds err "your answer is right"
	lacks err breaks:
	lacks err count
}

@test "a solution that reads a file only if it is there is tested on standard input, as a judge would" {
	needs python3
	store_only 2490 rule-{do,gae,geol,mo,yut}-any-1
	echo '0 1 0 1' >input.txt
	printf '%s\n' 'import os, sys' 'local = os.path.exists("input.txt")' 'for line in open("input.txt") if local else sys.stdin:' \
		'    print("EABCD"[line.count("0") % (5 if local else 4)])' >both.py
	stress --problem 2490 -- both.py
	holds err "breaks: yut"
	lacks err note:
	sed 's/else sys.stdin/else [input()]/' both.py >first-line.py
	judge --problem 2490 <(plain_cases yut-sticks 1 1) -- first-line.py
	exits 1
}

@test "a crash on standard input is shown, though the solution works with its file" {
	needs python3
	printf '%s\n' 'import os' 'lines = open("input.txt") if os.path.exists("input.txt") else sys.stdin' \
		'for line in lines: print("EABCD"[line.count("0")])' >local.py
	stress --problem 2490 --count 4 -- local.py
	holds err "with only standard input it crashes (local.py:2: NameError"
}

@test "files that are used only if they are there get no note" {
	echo '#include <stdio.h>
		int main(void) {
			int a, b, c, d;
			if (fopen("game.inp", "r")) { freopen("game.inp", "r", stdin); freopen("game.out", "w", stdout); }
			while (scanf("%d %d %d %d", &a, &b, &c, &d) == 4) printf("%c ", "DCBAE"[a + b + c + d]);
		}' >guarded.c
	judge --problem 2490 -- guarded.c
	accepts_all
	[ ! -s err ]
}

@test "right counts in a form that cannot be read break no rule" {
	store_only ownership rule-{claim-free,taken-order,wrap-past-15,zero-stop}-1
	for form in 's/ [A-D]=0//g' 's/A=/Player 1: /; s/B=/Player 2: /; s/C=/Player 3: /; s/D=/Player 4: /' \
		's/A=\([0-9]*\) B=\([0-9]*\)/b=\2 a=\1/'; do
		stress --problem ownership -- sh -c '"$0" --header ownership --strict | grep A= | sed "$1"' "$solver" "$form"
		exits 1
		holds err "cannot test: we cannot tell the four counts"
		holds err "A=1 B=1 C=0 D=0"
		lacks err breaks:
	done
	stress --problem ownership -- sh -c 'echo round 7; "$0" ring-of-15 | tr -d "A-D="' "$tools/solution-ownership"
	holds err "likely cause: your ring has 15 cells"
}

@test "judge does not accept debugging output before a right answer" {
	judge "$five" -- sh -c 'echo turn 4; echo 5'
	exits 1
	holds out "0 of 1 accepted, 1 WA"
}

@test "an answer in a file does not make up for a wrong one on standard output" {
	echo '#include <stdio.h>
		int main(void) { fputs("5", fopen("log.txt", "w")); puts("6"); }' >both.c
	judge "$five" -- both.c
	holds out "0 of 1 accepted"
}

@test "a file that only got the case is no answer" {
	echo '#include <stdio.h>
		int main(void) {
			int n = 0;
			fscanf(fopen("io.txt", "r"), "%d", &n);
			fputs("-1", n == 12 ? stdout : fopen("io.txt", "w"));
		}' >either.c
	cat "$root"/inputs/17837/{never-ends,largest-size-never-ends}.txt >two
	judge two -- either.c
	holds err "writes its answer to 'io.txt'"
	accepts_all
}

@test "a full heap that the solution gets over is no MLE" {
	judge "$five" -- sh -c 'echo "java.lang.OutOfMemoryError: Java heap space" >&2; echo 5'
	accepts_all
	judge "$five" -- sh -c 'echo "java.lang.OutOfMemoryError: Java heap space" >&2; exit 1'
	holds out "1 MLE"
}

@test "a solution that ends its parent fails, and the next case is still run" {
	cat "$five" "$root/inputs/17837/never-ends.txt" "$five" >three
	judge three -- sh -c 'answer=$("$0"); [ "$answer" = 5 ] || { kill -KILL $PPID; sleep 9; }; echo "$answer"' "$tools/solution-17837"
	holds out "2 of 3 accepted, 1 RE"
}
