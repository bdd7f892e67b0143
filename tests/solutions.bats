#!/usr/bin/env bats
# Solutions are built and run as people save them.
# shellcheck disable=SC2016 # quoted code for an inner shell

# shellcheck source=tests/solutions.bash
. "$BATS_TEST_DIRNAME/solutions.bash"

@test "C and C++ get a large stack, C++20, bits/stdc++.h, ONLINE_JUDGE, BOJ, and the flags in CC" {
	needs c++
	write_c "it's \$(a) *.c" 'volatile char big[60 << 20]; big[0] = big[sizeof big - 1] = FLAG + ONLINE_JUDGE + BOJ;'
	CC="${CC:-cc} -DFLAG=1" passes "it's \$(a) *.c"
	write_c modern.cpp 'static_assert(__cplusplus > 201703L);'
	passes modern.cpp
	write_c body.h 'a = size;'
	printf '%s\n' '#include <array>' 'using namespace std;' 'int size; // std::size is from C++17' '#include "body.h"' >old.cpp
	passes old.cpp
	echo '#include "bits/stdc++.h"' | c++ -xc++ -E -I "$root/scripts/compat" - | grep -c priority_queue
}

@test "scanf_s is supplied, and BOJ may be a name, each with a note" {
	write_c studio.c '' scanf_s
	passes studio.c "a judge's gcc lacks"
	write_c name.c 'int BOJ = 2490;'
	passes name.c "defines it as a macro"
}

@test "Java: a class in Hangul, in a package, after a comment, in CP949, under the C locale, with a file in a folder" {
	needs javac iconv
	{
		echo 'package 백준.day1; // public class Old { 예전 풀이'
		java_class '  public final class 윷놀이_2490' 'System.setIn(new java.io.FileInputStream("res/input.txt"));'
	} | iconv -f UTF-8 -t CP949 >Solution.java
	LC_ALL=C passes Solution.java "a judge gives no such file"
}

@test "Python in CP949, and JavaScript" {
	needs python3 node iconv
	printf '%s\n' 'import sys  # 윷놀이' "for line in sys.stdin: $answer_in_python" | iconv -f UTF-8 -t CP949 >old.py
	passes old.py
	for path in /dev/stdin dev/stdin; do
		printf '%s\n' "for (const line of require('fs').readFileSync('$path', 'utf8').trim().split('\n'))" \
			"console.log('EABCD'[line.split('0').length - 1]);" >answer.js
		passes answer.js "$([[ $path == /* ]] || echo 'no such file')"
	done
}

@test "an ES module may import a CommonJS file, and the reverse, if plain node runs them" {
	needs node
	reads="readFileSync(0, 'utf8'); $answer_in_javascript"
	printf '%s\n' "import fs from './common.js'; const text = fs.$reads" >imports.js
	printf '%s\n' "const text = require('./module.js').default.$reads" >requires.js
	echo "module.exports = require('fs');" >common.js
	echo "import fs from 'fs'; export default fs;" >module.js
	node requires.js </dev/null || skip "this node does not decide file by file"
	passes imports.js
	passes requires.js
}

@test "settings of colour, warnings and encodings reach no solution, and other variables do" {
	needs python3 node
	export FORCE_COLOR=1 PYTHONWARNINGS=error PYTHONIOENCODING=utf-16 MINE=5
	echo 'console.log(Number(process.env.MINE))' >number.js
	echo 'import os, warnings; warnings.warn("old"); print(os.environ["MINE"])' >warns.py
	for solution in number.js warns.py; do
		judge "$five" -- "$solution"
		accepts_all
	done
}

@test "under a limit on address space, JavaScript runs, and C keeps its stack" {
	needs node
	needs_memory_cap
	cp "$root/tests/samples/solutions/node.js" .
	capped 2000000 node node.js <"$five" || skip "this node needs more"
	echo 'int puts(const char *); int main(void) { volatile char big[60 << 20]; big[0] = 0; puts("5"); }' >five.c
	try capped 2000000 "$root/scripts/judge" --time-limit 60 "$root/inputs/17837/never-ends.txt" -- node.js
	accepts_all
	try capped 2000000 "$root/scripts/judge" --time-limit 60 "$five" -- five.c
	accepts_all
}

@test "a header far above the source is not copied out of the scratch folder" {
	mkdir -p 1/2/3/4/5/6/7/8/9
	echo '#define ZERO 0' >1/far.h
	write_c 1/2/3/4/5/6/7/8/9/a.c $'\n#include "../../../../../../../../far.h"\na = ZERO;'
	passes 1/2/3/4/5/6/7/8/9/a.c
}

@test "a source in UTF-16, in either byte order" {
	needs iconv
	write_c plain.c '/* 윷 */'
	{ printf '\377\376' && iconv -f UTF-8 -t UTF-16LE plain.c; } >little.c
	{ printf '\376\377' && iconv -f UTF-8 -t UTF-16BE plain.c; } >big.c
	passes little.c
	passes big.c
}

@test "C that only older compilers take is built as they would" {
	printf '%s\n' '#include <stdio.h>' 'typedef int bool;' 'int sum();' 'main() { int v[4];' \
		'while (scanf("%d %d %d %d", v, v + 1, v + 2, v + 3) == 4) printf("%c\n", "DCBAE"[abs(sum(v))]);' \
		'return 0; }' 'int sum(int *v) { return v[0] + v[1] + v[2] + v[3]; }' >old.c
	# The newest compilers do this by default.
	printf '%s\n' '#!/bin/sh' "exec ${CC:-cc} -Werror=implicit-int -Werror=implicit-function-declaration \"\$@\"" >strict-cc
	chmod +x strict-cc
	CC=./strict-cc passes old.c
}

@test "our bits/stdc++.h has what solutions use of GNU's" {
	echo '#include <span>' | clang++ -std=c++20 -stdlib=libc++ -xc++ -M - || skip "no libc++ here"
	write_c body.h 'span<int> none; any value; valarray<int> values; regex *pattern; if (__gcd(4, 6) != std::__lg(7LL)) return 1;'
	printf '%s\n' '#include <bits/stdc++.h>' 'using namespace std;' '#include "body.h"' >gnu.cpp
	CXX='clang++ -stdlib=libc++ -O0' passes gnu.cpp
}

@test "a full heap in Node is MLE" {
	needs node
	echo 'console.error("FATAL ERROR: JavaScript heap out of memory"); process.abort();' >full.js
	judge "$five" -- full.js
	holds out "1 MLE"
}

@test "a missing module or interpreter means that the solution cannot be run" {
	needs python3 node
	echo 'import no_such_module' >needy.py
	echo 'require("no-such-module")' >needy.js
	printf '%s\n' '#!/usr/bin/env no-such-interpreter' >needy
	chmod +x needy
	for solution in needy.py needy.js ./needy; do
		judge "$five" -- "$solution"
		fails_with 2 such
	done
}

@test "slow Python is run with pypy3, and the report says so" {
	needs python3 pypy3
	printf '%s\n' 'import sys' 'while not hasattr(sys, "pypy_version_info"): pass' "for line in sys.stdin: $answer_in_python" >slow.py
	try "$root/scripts/stress" --problem 2490 --count 3 -- slow.py
	exits 0
	holds err "run with pypy3"
}

@test "a compiler's errors are cut to the first screen, and another language is shown the way" {
	for name in a{1..60}; do echo "int $name = missing_$name;"; done >broken.c
	stress -- broken.c
	holds err "broken.c:1:"
	fits_one_screen err
	touch main.rs
	stress -- main.rs
	fails_with 2 "for another language its command"
}

@test "the line to add is in the solution's language" {
	needs python3
	echo 'print(len(open(0).read()), 0, 0, 0)' >wrong.py
	store_only ownership rule-claim-free-{1,2} rule-taken-order-1
	stress --problem ownership -- wrong.py
	holds err "file=sys.stderr"
}

@test "a solution that cannot be built or run exits 2, and leaves nothing" {
	echo 'int main( {' >broken.c
	mkdir temporary
	for solution in broken.c missing.c missing.java ./missing; do
		TMPDIR=$PWD/temporary stress -- "$solution"
		exits 2
		[ ! -s out ]
	done
	is_empty_folder temporary
}
