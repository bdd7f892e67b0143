#!/usr/bin/env bats
# A solution is given a count before its case only if it is shown to want one.
# shellcheck disable=SC2016 # quoted code for an inner shell

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

@test "a solution that wants a count first, and prints #1, is given one" {
	printf '%s\n' '#!/bin/sh' 'read -r count && [ "$count" = 1 ] && printf "#1 " && exec "$0.real"' >counted
	ln -s "$tools/solution-17837" counted.real
	chmod +x counted
	stress --count 30 -- ./counted
	exits 0
	[ "$(grep -c 'wants a count' err)" -eq 1 ]
}

@test "a solution that reads a count, and then just one case, is given a count" {
	# With no count it misreads the case, and still prints an answer.
	cat >skips.c <<-END
		#include "$root/tests/wrong/solution.h"
		int main(void) { read_number(); if (solve("") != 0) puts("-1"); }
	END
	"${CC:-cc}" -o skips skips.c
	stress --count 5 -- ./skips
	exits 0
	holds err 'wants a count'
}

@test "two answers that a misread count makes right by luck do not clear a solution" {
	cat >lucky <<-END
		#!/bin/sh
		input=\$(cat | tr '\\n' ' ')
		case \$input in
		'1 4 '*) echo 1 ;;
		'1 '* | '2 '*) echo -1 ;;
		*) echo "\$input" | '$tools/solution-17837' plays-1001 ;;
		esac
	END
	chmod +x lucky
	cat "$root"/inputs/17837/{rule-step-alone-1,would-end-on-turn-1001-9x9}.txt >cases
	judge cases -- ./lucky
	exits 1
	holds out '1 of 2 accepted'
	lacks err 'wants a count'
}

@test "a solution that reads to the end of its input is not taken to obey a count" {
	# It adds c for d. A count shifts the sticks, and then its answers here are right.
	cat >to-the-end.c <<-'END'
		#include <stdio.h>
		int main(void) {
			int a, b, c, d;
			while (scanf("%d %d %d %d", &a, &b, &c, &d) == 4)
				printf("%c\n", "DCBAE"[a + b + c + c]);
		}
	END
	printf '%s\n' '0 1 1 1' '1 0 0 1' '0 1 1 1' >cases
	judge --problem 2490 cases -- to-the-end.c
	exits 1
	lacks err 'wants a count'
}

@test "a solution that reads a count of lines gets it, even if it is wrong or there is one case" {
	printf '%s\n' '#!/bin/sh' 'read -r count && head -n "$count" | "$0.real" "$1"' >counted
	ln -s "$tools/solution-ownership" counted.real
	chmod +x counted
	store_only ownership rule-{claim-free,taken-order,wrap-past-15,zero-stop}-1
	stress --problem ownership -- ./counted ring-of-15
	holds err 'likely cause: your ring has 15 cells'
	holds err 'wants a count'
	printf '%s\n' 2,4,2,2 3,1,4,1 1,2,3,4 >cases
	judge --problem ownership cases -- ./counted ''
	accepts_all
}
