# Loaded by every test file. Each test runs in its own empty folder.

root=$(cd -P "${BASH_SOURCE[0]%/*}/.." && pwd)
solver=${SOLVER_BIN:-$root/solver}
tools=${SOLVER_TOOLS:-$root/.build}
five=$root/inputs/trace/grid-ends-on-a-stack.txt # a judge-form case whose answer is 5
export root solver tools five

setup() {
	set -o pipefail
	unset LC_ALL LC_MESSAGES
	unset NODE_EXTRA_CA_CERTS # Node reads them at each start, which then takes three times as long
	export LANG=C
	export SOLVER_NO_NEWS=1 # or a report would depend on how busy the machine is
	export SOLVER_REPEAT_ONCE=1 # which is enough for a solution that is steady
	export scratch=$BATS_TEST_TMPDIR
	cd "$scratch" || return
}

# try COMMAND...: leaves its streams in `out` and `err`, and sets `status`.
try() {
	status=0
	"$@" >out 2>err || status=$?
}

show_last() {
	printf 'expected %s; got exit %s\n' "$1" "$status"
	head -n 40 out err
	return 1
}

# succeeds_with LINE...: exit 0, exactly these lines, and nothing on standard error.
succeeds_with() {
	local printed wanted
	printf -v wanted '%s\n' "$@"
	# `read` succeeds only if it meets a NUL.
	{ ! IFS= read -r -d '' printed <out && [[ $status == 0 && ! -s err && $printed == "$wanted" ]]; } ||
		show_last "$*"
}

# fails_with STATUS TEXT: that exit status, and one line on standard error that holds the text.
fails_with() {
	local message
	IFS= read -r -d '' message <err || true
	[[ $status == "$1" && $message == *"$2"*$'\n' && $message != *$'\n'?* ]] ||
		show_last "exit $1 and one line with: $2"
}

exits() {
	((status == $1)) || show_last "exit $1"
}

# holds FILE TEXT, lacks FILE TEXT
holds() {
	[[ $(<"$1") == *"$2"* ]] || { echo "no '$2' in:" && head -n 40 "$1" && return 1; }
}

lacks() {
	[[ -f $1 && $(<"$1") != *"$2"* ]] || { grep -F -- "$2" "$1" && return 1; }
}

is_empty_folder() {
	[[ -d $1 && -z $(ls -A "$1") ]] || { ls -A "$1" && return 1; }
}

# has_ended PID: it is gone, or is a zombie.
has_ended() {
	[ -n "$1" ] && [ "$(ps -o stat= -p "$1" | grep -vc Z)" -eq 0 ]
}

# soon COMMAND...: it succeeds within half a minute.
soon() {
	for _ in {1..600}; do
		"$@" && return
		sleep 0.05
	done
	return 1
}

# build_for_each PROGRAM WORD...: compiles it, so that run_on_each can run it too.
build_for_each() {
	"${CC:-cc}" -o "$@" "$tools/tests/tools/each.o"
}

# run_on_each COMMAND... <LIST: for a program that has tests/tools/each.c, which describes this.
run_on_each() {
	EACH_INPUT=1 "$@"
}

# lines WORD...
lines() {
	printf '%s\n' "$@"
}

# all_exit STATUS COMMAND... <LIST: with that status and no message, on each file of the list.
all_exit() {
	tee "$scratch/list" | run_on_each "${@:2}" 2>"$scratch/endings"
	[ -s "$scratch/list" ] && sed "s/^/exit $1 /" "$scratch/list" | diff - "$scratch/endings" >&2
}

# quietly COMMAND...: fails if it writes to standard error.
quietly() {
	"$@" 2>"$scratch/noise" || { cat "$scratch/noise" >&2 && return 1; }
	[[ ! -s $scratch/noise ]] || { cat "$scratch/noise" >&2 && return 1; }
}

# workload SHAPE SEED COUNT [OPTION...]: scripts/workbench/workload.c knows the shapes.
workload() {
	"$tools/solver-workbench" workload "$1" --seed "$2" --count "$3" "${@:4}"
}

# problem_of HEADER
problem_of() {
	case $1 in
	grid) echo 17837 ;;
	'grid carry=bottom') echo 17780 ;;
	dice-yut) echo 17825 ;;
	solo-yut) echo 24467 ;;
	team-yut) echo 15778 ;;
	yut-sticks) echo 2490 ;;
	*) echo "$1" ;;
	esac
}

# The IDs in the tools' table of problems.
problem_ids() {
	{ "$tools/solver-tools" judge --problem '' 2>&1 || true; } | sed -e 's/.*one of //' -e 's/, not .*//' | tr -d ,
}

# plain_cases HEADER SEED COUNT
plain_cases() {
	"$tools/solver-tools" generate --problem "$(problem_of "$1")" --seed "$2" --count "$3"
}

# model_answers HEADER: of a batch of a judged problem, from its plain model.
model_answers() {
	"$tools/solver-workbench" answer --problem "$(problem_of "$1")"
}

# every_game SEED COUNT: that many cases of each game, under their headers.
every_game() {
	local game
	for game in grid ownership yutnori; do
		workload "$game" "$1" "$2"
	done
	for game in dice-yut solo-yut team-yut yut-sticks; do
		echo "$game" && plain_cases "$game" "$1" "$2"
	done
}

# every_answer SEED COUNT: their answers, from the reference and the plain models.
every_answer() {
	local game
	for game in grid ownership yutnori; do
		workload "$game" "$1" "$2" | "$tools/reference"
	done
	for game in dice-yut solo-yut team-yut yut-sticks; do
		plain_cases "$game" "$1" "$2" | model_answers "$game"
	done
}

# agrees_with_reference INPUT [--trace]: both kernels print what the plain reference prints.
agrees_with_reference() {
	"$tools/reference" "${@:2}" <"$1" >wanted
	[ -s wanted ]
	quietly "$solver" "${@:2}" "$1" | cmp - wanted
	{ echo "# not the judge's form" && echo restart && cat "$1"; } |
		quietly "$tools/solver-judge" "${@:2}" | cmp - wanted
}

# use_tools ARGUMENT...: a solution is built without optimising, which is quicker.
use_tools() {
	CC="${CC:-cc} -O0" try "$tools/solver-tools" "$@"
}

# stress ARGUMENT...: with a fixed seed and count, so that the budget never decides.
stress() {
	use_tools stress --seed 1 --count 300 --budget 600 --time-limit 30 "$@"
}

# pretend WORD...: stress in one process, with a model for the solution; see tests/pretend/stress.c.
pretend() {
	try "$tools/pretend" stress --count 300 --budget 600 "$@"
	holds err runs=
}

# store_only PROBLEM NAME...: from now on, the tools have just these of the problem's stored cases.
store_only() {
	local names=("${@:2}")
	mkdir -p home/inputs home/bin
	ln -s "$root"/inputs/* home/inputs
	rm "home/inputs/$1" && mkdir "home/inputs/$1"
	ln -s "$root"/{solver.c,scripts,expected} home
	(cd "$root/inputs/$1" && cp "${names[@]/%/.txt}" "$scratch/home/inputs/$1")
	cp "$tools"/{solver-tools,pretend} home/bin
	ln -s "$tools"/solution-* home/bin
	tools=$PWD/home/bin
	export SOLVER_BIN=$solver
}

# store_few: a few games of 17837, for a test that is not about which rule is broken.
store_few() {
	store_only 17837 rule-{step-alone,carry-one,riders-top,end-top,red-load,edge-top,bounce-riders}-1 never-ends "$@"
}

judge() {
	use_tools judge --time-limit 60 "$@"
}

# accepts_all: the last judge ran some cases, and each was AC.
accepts_all() {
	local count
	count=$(grep -c '^AC ' out) && exits 0 && holds out "$count of $count accepted"
}

# first_broken: the first rule that the last report says is broken.
first_broken() {
	sed -n 's/^breaks: \([^:]*\):.*/\1/p' err | sed -n 1p
}

fits_one_screen() {
	(($(fold -w 80 "$1" | wc -l) < 24)) || { cat "$1" && return 1; }
}

needs() {
	local program
	for program in "$@"; do
		command -v "$program" >/dev/null || skip "no $program here"
	done
}

needs_sanitizers() {
	echo 'int main(void) { return 0; }' >probe.c
	{ "${CC:-cc}" -fsanitize=address,undefined probe.c && ./a.out; } || skip "no sanitizers here"
}

needs_memory_cap() {
	[[ -z ${SANITIZED-} ]] || skip "the sanitizers need more address space"
	(ulimit -v 32768) 2>/dev/null || skip "no ulimit -v here"
}

# capped KB COMMAND...
capped() (
	ulimit -v "$1" && exec "${@:2}"
)
