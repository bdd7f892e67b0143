#!/usr/bin/env bats
# Pipes, failed reads and writes, and memory.
# shellcheck disable=SC2016 # quoted code for an inner shell

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

@test "an answer reaches an open pipe, whatever ends its last line" {
	for line_end in '\n' '\r\n' '\r'; do
		awk -v end="$line_end" '{ printf "%s%s", $0, end }' "$five" >sent
		try "$tools/converse" pipe 1 sent "$solver"
		succeeds_with 5
	done
}

@test "each of the judged yut problems is answered as soon as its case ends" {
	for game in dice-yut:1 solo-yut:1 team-yut:32 yut-sticks:3; do
		plain_cases "${game%:*}" 1 1 >sent
		model_answers "${game%:*}" <sent >wanted
		"$tools/converse" pipe "${game#*:}" sent "$solver" --header "${game%:*}" | cmp - wanted
	done
}

@test "queued answers reach an open pipe" {
	workload grid 1 300 >sent
	"$tools/reference" <sent >wanted
	"$tools/converse" pipe 300 sent "$solver" | cmp - wanted
}

@test "restart answers a script down an open pipe, even after half a UTF-8 lead" {
	printf 'yutnori pieces=2\n\xb8\xf0\nrestart\n' >sent # mo in CP949: F0 could start four bytes
	try "$tools/converse" pipe 1 sent "$solver"
	succeeds_with 'winner=none throws=1 next=1 p1=R5,start p2=start,start'
}

@test "a large batch is written in few calls" {
	[ -r /proc/self/io ] || skip "no count of writes here"
	workload grid 1 5000 >cases
	# A shell's counts include those of the children that it has waited for.
	writes=$(bash -c '"$solver" cases >answers; sed -n "s/^syscw: //p" /proc/$$/io; :')
	[ "$(wc -l <answers)" -eq 5000 ]
	[ "$writes" -lt 50 ]
}

@test "queued answers are printed before an error" {
	workload grid 2 100 >cases
	"$tools/reference" <cases >wanted
	try "$solver" cases missing
	fails_with 1 "solver: missing: No such file"
	cmp out wanted
	echo '4 4 x' >>cases
	try "$solver" cases
	fails_with 1 "found 'x'"
	cmp out wanted
}

@test "a folder given as a file exits 1 with the cause" {
	mkdir folder
	try "$solver" folder
	fails_with 1 "solver: folder: Is a directory"
}

@test "a full disk exits 1 with the cause, even while input keeps coming" {
	[ -w /dev/full ] || skip "no /dev/full here"
	for command in '"$solver" "$five"' '"$solver" --help' '"$solver" --play </dev/null' \
		'yes "ownership 1 2 3 4" 2>/dev/null | "$solver"' 'yes "1 1 0 1 1 1" 2>/dev/null | "$solver"'; do
		: >empty
		"$tools/solver-workbench" time --time-limit 20 empty -- bash -c "{ $command; } >/dev/full 2>err" >ending
		status=$(cut -d ' ' -f 3 ending)
		fails_with 1 "solver: cannot write the output: No space left"
	done
}

@test "a 20 MB line is read in 16 MB, as a comment, a title or a script" {
	needs_memory_cap
	long() { yes "$1" | tr -d '\n' | head -c 20000000 || true; }
	try capped 16384 "$solver" < <(printf '#' && long xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx && echo && cat "$five")
	succeeds_with 5
	try capped 16384 "$solver" < <(long xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx && echo && cat "$five")
	succeeds_with 5
	try capped 16384 "$solver" --header ownership < <(long '4,4,4,4 4,4,4,4 4,4,4,4 4,4,4,4 ')
	succeeds_with 'A=3 B=0 C=0 D=0'
}

@test "--plain streams a script of 20 MB in 16 MB" {
	needs_memory_cap
	count=$(capped 16384 "$solver" --plain < <(echo yutnori && yes backdo | head -n 3000000) | wc -l)
	[ "$count" -eq 3000001 ]
}

@test "the largest board fits in 32 MB, and too little memory is a clear error" {
	needs_memory_cap
	workload largest 1 1 >board # each piece is walled in alone
	try capped 32768 "$solver" --header 'grid limit=20' board
	succeeds_with -1
	for kb in 4096 5120 6144 7168 8192 10240; do
		capped "$kb" "$solver" "$five" >/dev/null 2>&1 && break
	done
	try capped "$kb" "$solver" board
	fails_with 1 "out of memory"
	try capped "$kb" "$solver" <<<'1025 4'
	fails_with 1 "from 1 to 1024"
}

@test "the largest board and piece numbers play by the rules" {
	# Pieces 65532 to 65535 stand in a row at the far corner, and each carries the rest along.
	awk 'BEGIN {
		print 1024, 65535
		for (c = 1; c <= 1024; c++) { blue = blue " 2"; white = white " 0" }
		for (r = 1; r <= 1024; r++) print r < 1024 ? blue : white
		for (i = 0; i < 65531; i++) print int(i / 1024) + 1, i % 1024 + 1, 1
		for (c = 1021; c <= 1024; c++) print 1024, c, 1
	}' >corner
	"$solver" --trace corner | tail -n 2 >out
	printf ' end: turn=1 at=1024,1024 stack=65535,65534,65533,65532\n1\n' | diff - out
}
