#!/usr/bin/env bats
# A solution gets the files that it opens, and changes none of the user's.
# shellcheck disable=SC2016 # quoted code for an inner shell

# shellcheck source=tests/solutions.bash
. "$BATS_TEST_DIRNAME/solutions.bash"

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

@test "a path under #ifdef LOCAL is not blamed for a wrong answer" {
	write_c local.c $'#ifdef LOCAL\nfreopen("/home/me/input.txt", "r", stdin);\n#endif\nputs("A A A"); return 0;'
	CC="${CC:-cc} -fno-sanitize=all" stress --problem 2490 -- local.c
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
