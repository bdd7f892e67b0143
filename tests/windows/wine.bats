#!/usr/bin/env bats
# The Windows build, under wine. `make test-windows` runs this; `make test` does not.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/../helpers.bash"

setup_file() {
	export WINEPREFIX=$BATS_FILE_TMPDIR/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe='
	export home="$BATS_FILE_TMPDIR/윷 놀이" culprit="$BATS_FILE_TMPDIR/내 풀이.exe"
	mkdir "$WINEPREFIX"
	unzip -q "$root"/.build/solver-*-windows.zip -d "$home"
	x86_64-w64-mingw32-gcc -O1 -o "$culprit" "$root/tests/windows/culprit.c"
	wineserver -p </dev/null >/dev/null 2>&1 3>&-
	wineboot -i </dev/null >/dev/null 2>&1 3>&-
}

teardown_file() {
	wineserver -k # only the server of this prefix
}

# windows PROGRAM ARGUMENT...: as `try`. Wine's programs want pipes for their standard streams, and
# a UTF-8 locale to name files in. Their own code page is still 1252, which lacks Hangul.
windows() {
	status=0
	{ cat | LANG=C.UTF-8 env -u SOLVER_BIN wine "$@" 2>&1 >&4 | cat >err; } 4>&1 | cat >out || status=$?
}

solver_tools() {
	windows "$home/solver-tools.exe" "$@" </dev/null
}

@test "every golden file gives its expected file" {
	solver_tools judge --time-limit 60
	sed -i '/^AC /d' out
	exits 0
	holds out "$(find "$root/inputs" -type f ! -name options | wc -l | tr -d ' ') accepted"
}

@test "the kernel of 16 lanes runs, and agrees with the plain reference" {
	x86_64-w64-mingw32-gcc -std=c99 -O2 -o counted.exe "$root/tests/tools/counted.c"
	workload grid 1 500 >cases
	windows counted.exe cases </dev/null
	[ "$(tail -n 1 out)" = 'batched=492 lanes=16' ]
	"$tools/reference" <cases | cmp - <(sed '$d' out)
}

@test "Hangul and blanks work in paths, arguments, input and messages" {
	cp "$five" '예제 입력.txt'
	windows "$home/solver.exe" '예제 입력.txt' </dev/null
	succeeds_with 5
	windows "$home/solver.exe" --header 'yutnori pieces=2' <<<'모 1'
	succeeds_with 'winner=none throws=1 next=1 p1=R5,start p2=start,start'
	windows "$home/solver.exe" --lang ko '없는 파일' </dev/null
	fails_with 1 '없는 파일'
	solver_tools export --problem 2490 '내 케이스'
	exits 0
	solver_tools judge --problem 2490 --time-limit 60 '내 케이스'
	exits 0
}

@test "stress clears a right solution, and names a mistake" {
	solver_tools stress --count 20 -- "$culprit"
	exits 0
	solver_tools stress -- "$culprit" red-after-bounce
	exits 1
	holds err "breaks: bounce:"
	holds err "likely cause: after a bounce"
	"$solver" --strict --plain out | cmp - out
}

@test "stress reports a crash and a hang" {
	solver_tools stress -- "$culprit" crash
	exits 1
	holds err "crash on case 1"
	holds err ACCESS_VIOLATION
	solver_tools stress --time-limit 0.3 -- "$culprit" hang
	exits 1
	holds err "hang on case 1"
}

@test "judge gives each verdict" {
	cp "$root/inputs/17837/would-end-on-turn-1001.txt" case.txt
	for pair in none:AC plays-1001:WA crash:RE hang:TLE; do
		[[ $pair == hang:* ]] && limit=0.3 || limit=30
		solver_tools judge --time-limit "$limit" case.txt -- "$culprit" "${pair%:*}"
		grep -q "^${pair#*:} " out || show_last "$pair"
	done
}

@test "Ctrl-C stops the solution, and leaves no scratch folder" {
	scratch_folders() { find "$WINEPREFIX/drive_c" -name 'solver.[0-9]*' -prune; }
	for command in stress judge; do
		set -m # or else a background program ignores SIGINT
		LANG=C.UTF-8 wine "$home/solver-tools.exe" "$command" --time-limit 10 -- "$culprit" hang \
			< <(:) > >(cat >out) 2>&1 3>&- &
		pid=$!
		set +m
		for _ in {1..300}; do
			! pgrep -f '풀이.exe.? hang *$' | grep -qvx "$pid" || break
			sleep 0.1
		done
		[ -n "$(scratch_folders)" ]
		# Wine drops a signal that comes while it starts a process, so the key is pressed again.
		for _ in {1..20}; do
			kill -INT "$pid" 2>/dev/null || break
			sleep 0.5
		done
		wait "$pid" && status=0 || status=$?
		[ "$status" -eq 130 ]
		[ -z "$(scratch_folders)" ]
		[ -z "$(pgrep -f '풀이.exe.? hang *$')" ]
	done
}
