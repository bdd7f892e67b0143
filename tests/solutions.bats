#!/usr/bin/env bats
# Solutions are run as people save them. Each here answers 2490, whose cases are few and short.
# shellcheck disable=SC2016 # quoted code for an inner shell

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# one_case: a folder for judge, whose answer is A B C.
one_case() {
	mkdir cases
	printf '%s\n' '0 1 1 1' '0 0 1 1' '0 0 0 1' >cases/a.in
	printf '%s\n' A B C >cases/a.ans
}

# passes FILE [NOTE]: with that one note, or none.
passes() {
	[[ -d cases ]] || one_case
	mkdir -p temporary
	TMPDIR=$PWD/temporary judge --problem 2490 cases -- "$1"
	accepts_all
	is_empty_folder temporary
	if [[ ${2-} ]]; then fails_with 0 "$2"; else [ ! -s err ]; fi
}

# write_c FILE BEFORE [SCANF]: BEFORE is the start of main.
write_c() {
	cat >"$1" <<-END
		#include <stdio.h>
		int main(void) {
			int a, b, c, d;
			$2
			while (${3:-scanf}("%d %d %d %d", &a, &b, &c, &d) == 4)
				printf("%c\\n", "DCBAE"[a + b + c + d]);
			return 0;
		}
	END
}

# java_class HEAD [BEFORE]
java_class() {
	cat <<-END
		$1 {
			static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }
			public static void main(String[] 인자) throws Exception {
				${2-}
				deep(500000);
				java.util.Scanner in = new java.util.Scanner(System.in);
				while (in.hasNextLine())
					System.out.println("EABCD".charAt(in.nextLine().replaceAll("[^0]", "").length()));
			}
		}
	END
}

answer_in_python="print('EABCD'[line.count('0')])"
answer_in_javascript="for (const line of text.trim().split('\\n')) console.log('EABCD'[line.split('0').length - 1]);"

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

@test "Java: a class in Hangul, in a package, after a comment, in CP949, under the C locale" {
	needs javac iconv
	{
		echo 'package 백준.day1; // public class Old { 예전 풀이'
		java_class '  public final class 윷놀이_2490'
	} | iconv -f UTF-8 -t CP949 >Solution.java
	LC_ALL=C passes Solution.java
}

@test "Java: a byte-order mark, no public class, and a file in a folder" {
	needs javac
	{
		printf '\357\273\277class Helper {}\n'
		java_class 'class Answer' 'System.setIn(new java.io.FileInputStream("res/input.txt"));'
	} >Main.java
	passes Main.java "a judge gives no such file"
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

@test "a file opened by name is supplied: nested, above, or a Windows path" {
	for name in input.txt data/day1/in.txt ../../input.txt 'C:\\Users\\me\\input.txt'; do
		write_c opens.c "if (!freopen(\"$name\", \"r\", stdin)) return 1;"
		passes opens.c "a judge gives no such file"
	done
}

@test "an answer written to a file is collected, and nothing is written beside the solution" {
	write_c writes.c 'freopen("in.txt", "r", stdin); freopen("../out.txt", "w", stdout);'
	passes writes.c "a judge gives no such file"
	[ ! -e in.txt ]
	[ ! -e ../out.txt ]
}

@test "a name in a comment, or under #ifndef ONLINE_JUDGE, earns no note" {
	write_c quiet.c $'/* freopen("a.txt", "r", stdin); */\n#ifndef ONLINE_JUDGE\nfreopen("b.txt", "r", stdin);\n#endif'
	passes quiet.c
}

@test "an absolute path gets the case only inside the source's folder" {
	needs python3 node
	mkdir mine
	for folder in mine outside; do
		write_c mine/a.c "if (!freopen(\"$PWD/$folder/input.txt\", \"r\", stdin)) return 1;"
		printf '%s\n' "for line in open('$PWD/$folder/' + 'input.txt'): $answer_in_python" >mine/a.py
		printf '%s\n' "const text = require('fs').readFileSync('$PWD/$folder/' + 'input.txt', 'utf8');" "$answer_in_javascript" >mine/a.js
		for solution in mine/a.*; do
			if [[ $folder == mine ]]; then
				passes "$solution" "a judge gives no such file"
			else
				stress --problem 2490 -- "$solution"
				fails_with 2 "$PWD/outside/input.txt"
			fi
		done
		[ ! -e "$folder/input.txt" ]
	done
}

@test "a file in another folder is never overwritten" {
	needs python3 node c++
	mkdir mine other
	echo kept >other/output.txt
	chmod +x other/output.txt # as every file has on some disks
	echo '0 1 0 1' >other/input.txt
	write_c mine/a.c "freopen(\"$PWD/other/input.txt\", \"r\", stdin); freopen(\"$PWD/other/output.txt\", \"w\", stdout);"
	sed 's/"\(\/[^"]*\)"/R"(\1)"/g' mine/a.c >mine/a.cpp
	echo "open('$PWD/other/output.txt', 'w').write(open('$PWD/other/input.txt').read())" >mine/a.py
	echo "require('fs').copyFileSync('$PWD/other/input.txt', '$PWD/other/output.txt');" >mine/a.js
	for solution in mine/a.*; do
		stress --problem 2490 -- "$solution"
		fails_with 2 "$PWD/other/"
		[ "$(<other/output.txt)" = kept ]
	done
}

@test "no run finds what another wrote in a folder outside" {
	needs python3
	mkdir mine other
	printf '%s\n' "open('$PWD/other/log', 'a').write('5')" "input(); print(open('$PWD/other/log').read())" >mine/a.py
	cat "$five" "$five" >two
	judge two -- mine/a.py
	holds out "2 of 2 accepted"
}

@test "a name that climbs out of the job's folder is not supplied" {
	mkdir temporary
	write_c climbs.c 'fopen("../../../../../../../../../escaped.txt", "r");'
	one_case
	TMPDIR=$PWD/temporary judge --problem 2490 cases -- climbs.c
	accepts_all
	is_empty_folder temporary
}

@test "a header far above the source is not copied out of the scratch folder" {
	mkdir -p 1/2/3/4/5/6/7/8/9
	echo '#define ZERO 0' >1/far.h
	write_c 1/2/3/4/5/6/7/8/9/a.c $'\n#include "../../../../../../../../far.h"\na = ZERO;'
	passes 1/2/3/4/5/6/7/8/9/a.c
}

@test "a folder that a string names is not loaded, and many files do not crowd out the input" {
	needs python3
	mkdir data
	for number in {1..210}; do echo "table $number" >"data/$number.txt"; done
	printf '%s\n' 'import os' 'names = {"data": 1}' 'assert os.system("test -e data/1.t?t") != 0' \
		"for line in open('input.txt'): $answer_in_python" >a.py
	passes a.py "reads 'input.txt'"
	write_c a.c 'char name[] = "data!1!txt"; name[4] = 47; name[6] = 46;
		if (fopen(name, "r") || !freopen("input.txt", "r", stdin)) return fputs("data", stderr);'
	passes a.c "reads 'input.txt'"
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
	echo '#include <span>' | clang++ -std=c++20 -stdlib=libc++ -xc++ -fsyntax-only - || skip "no libc++ here"
	write_c body.h 'span<int> none; any value; valarray<int> values; regex pattern; if (__gcd(4, 6) != std::__lg(7LL)) return 1;'
	printf '%s\n' '#include <bits/stdc++.h>' 'using namespace std;' '#include "body.h"' >gnu.cpp
	CXX='clang++ -stdlib=libc++ -O0' passes gnu.cpp
}

@test "a full heap in Java or Node is MLE, and endless recursion in Java is not" {
	needs javac node
	one_case
	java_class 'class Main' 'long[] huge = new long[1 << 28];' >Main.java
	echo 'console.error("FATAL ERROR: JavaScript heap out of memory"); process.abort();' >full.js
	for solution in Main.java full.js; do
		judge --problem 2490 cases -- "$solution"
		holds out "3 MLE"
	done
	java_class 'class Main' 'deep(-1);' >Main.java
	judge --problem 2490 --memory-limit 120 cases -- Main.java
	holds out "exit status 1, StackOverflowError"
}

@test "a path under #ifdef LOCAL is not blamed for a wrong answer" {
	write_c local.c $'#ifdef LOCAL\nfreopen("/home/me/input.txt", "r", stdin);\n#endif\nputs("A A A"); return 0;'
	stress --problem 2490 -- local.c
	exits 1
	lacks err /home/me
}

@test "a solution finds its neighbours, and a stale input never stands in for the case" {
	needs python3 node
	mkdir -p mine/lib mine/data
	echo 'module.exports = require("./letters")' >mine/lib/index.js
	echo 'module.exports = "EABCD"' >mine/lib/letters.js
	printf '%s\n' 'const letters = require("./lib");' \
		"for (const line of require('fs').readFileSync(0, 'utf8').trim().split('\\n')) console.log(letters[line.split('0').length - 1]);" >mine/main.js
	passes mine/main.js

	echo EABCD >mine/data/letters.txt
	echo 'def count(line): return line.count("0")' >mine/solution.py
	echo 'raise SystemExit("this is not the standard library")' | tee mine/copy.py >mine/random.py
	cat >mine/main.py <<-'END'
		import copy, os, random, sys
		from solution import count
		here = os.path.dirname(__file__)
		letters = open(os.path.join(here, "data", "letters.txt")).read()
		sys.stdout = open("output.txt", "w")
		for line in open(os.path.join(here, "input.txt")): print(letters[count(line)])
	END
	printf '%s\n' A B C >mine/output.txt
	for stale in '1 1 1 1' 'from another problem' ''; do
		echo "$stale" >mine/input.txt
		cp -R mine before
		passes mine/main.py "a judge gives no such file"
		diff -r before mine
		rm -r before
	done
}

@test "Java finds the other files that it uses, whatever else is beside it" {
	needs javac
	java_class 'public class Main' 'Helper.greet();' >Main.java
	echo 'class Helper { static void greet() {} }' >Helper.java
	echo 'class Broken {' >Broken.java
	passes Main.java
}

@test "a missing module or interpreter means that the solution cannot be run" {
	needs python3 node
	echo 'import no_such_module' >needy.py
	echo 'require("no-such-module")' >needy.js
	printf '%s\n' '#!/usr/bin/env no-such-interpreter' >needy
	chmod +x needy
	for solution in needy.py needy.js ./needy; do
		stress --problem 2490 -- "$solution"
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
	stress --count 30 -- skips.c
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
	stress --problem ownership -- ./counted ring-of-15
	holds err 'likely cause: your ring has 15 cells'
	holds err 'wants a count'
	printf '%s\n' 2,4,2,2 3,1,4,1 1,2,3,4 >cases
	judge --problem ownership cases -- ./counted ''
	accepts_all
}

@test "the line to add is in the solution's language" {
	needs python3
	echo 'print(len(open(0).read()), 0, 0, 0)' >wrong.py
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

@test "the source's folder is safe however a constant spells it" {
	mkdir real
	ln -s real link
	echo kept >real/output.txt
	for folder in "$(pwd -P)/real" "$PWD/link"; do
		write_c real/a.c "fclose(fopen(\"$folder\" \"/output.txt\", \"w\"));"
		passes real/a.c
		[ "$(<real/output.txt)" = kept ]
	done
}

@test "a folder of the user's may be named like one of packages, and its data is seen by every call" {
	needs python3 node
	for folder in my-packages node_modules; do
		mkdir "$folder"
		printf EABCD >"$folder/letters.txt"
		echo kept >"$folder/log.txt"
	done
	printf '%s\n' 'import os, shutil, sys' 'os.lstat("letters.txt"); shutil.copy2("letters.txt", "copy.txt")' \
		"open('$PWD/my-packages/log.txt', 'w')" 'for line in sys.stdin: print(open("copy.txt").read()[line.count("0")])' >my-packages/a.py
	passes my-packages/a.py
	printf '%s\n' "const fs = require('fs'); fs.lstatSync('letters.txt'); fs.cpSync(fs.realpathSync('letters.txt'), 'copy.txt');
		fs.writeFileSync('$PWD/node_modules/log.txt', '');
		for (const line of fs.readFileSync(0, 'utf8').trim().split('\\n'))
			console.log(fs.readFileSync('copy.txt', 'utf8')[line.split('0').length - 1]);" >node_modules/a.js
	passes node_modules/a.js
	[ "$(cat my-packages/log.txt node_modules/log.txt)" = $'kept\nkept' ]
}

@test "a neighbour is found by runpy, by SQLite and by another program" {
	needs python3 node
	echo "for line in open(0): $answer_in_python" >b.py
	echo 'import runpy; runpy.run_path("b.py")' >runs.py
	passes runs.py
	echo 'import subprocess, sys; subprocess.run([sys.executable, "b.py"], check=True)' >starts.py
	passes starts.py
	echo '1 1 1 1' >input.txt
	echo 'import os, sys; os.system(sys.executable + " b.py < input.txt")' >redirects.py
	passes redirects.py "reads 'input.txt'"
	python3 -c 'import sqlite3; sqlite3.connect("n.db").execute("create table t (a)")'
	cp n.db before
	echo 'import sqlite3; sqlite3.connect("n.db").executescript("insert into t values (1)"); import b' >asks.py
	passes asks.py
	cmp before n.db
	echo "const text = require('fs').readFileSync(0, 'utf8'); $answer_in_javascript" >b.js
	echo 'require("child_process").fork(__dirname + "/b.js");' >forks.js
	passes forks.js
}

@test "the file that holds the case is named, though another is opened first, or it is only asked for" {
	needs python3
	printf '%s\n' 'try: open("a.txt")' 'except OSError: pass' "for line in open('b.txt'): $answer_in_python" >two.py
	passes two.py "reads 'b.txt'"
	printf '%s\n' 'import os' "for line in open('b.txt') if os.path.exists('b.txt') else []: $answer_in_python" >asks.py
	passes asks.py "reads 'b.txt'"
}

@test "a constant that starts with a slash may be the end of a path" {
	write_c joined.c 'char path[99]; sprintf(path, "%s%s", ".", "/input.txt"); if (!freopen(path, "r", stdin)) return 1;'
	passes joined.c "reads 'input.txt'"
}

@test "a wrong solution is not run again for each constant that might be a file" {
	plain_cases yut-sticks 1 9 >cases
	write_c wrong.c 'FILE *log = fopen(getenv("LOG"), "a"); fputs("run\n", log); const char *names[] = {"a.txt", "b.txt", "c.txt"};'
	sed -i.old '1s/^/#include <stdlib.h>\n/; s/DCBAE/DCABE/' wrong.c
	sed 's/\.txt//g' wrong.c >plain.c
	for name in wrong plain; do
		LOG=$PWD/$name.log judge --problem 2490 cases -- "$name.c"
		exits 1
	done
	cmp wrong.log plain.log
}
