# shellcheck shell=bash disable=SC2034 # its variables are for the caller
# What every script needs: errors, option values, the table of problems, a scratch folder, and
# the toolbox. The caller sets `root` to the top of the tree.

# The tests set these two to try other builds; nothing is built then.
solver=${SOLVER_BIN:-${root:?}/solver}
toolbox=${SOLVER_TOOLS:-$root/.build}/toolbox
script=$(readlink -f -- "$0" 2>/dev/null) || script=$0
script=${script##*/}

# Exit 1 means a finding, so whatever else goes wrong must exit 2.
set -E
trap 'exit 2' ERR

# Passes on text that may hold anything, without its control bytes.
make_safe() {
	LC_ALL=C tr '\000-\010\013-\037\177' '[?*]'
}

die() {
	printf '%s: %s\n' "$script" "$*" | make_safe >&2
	exit 2
}

# Prints the comment at the top of the script.
show_help() {
	sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"
	exit 0
}

unknown_argument() {
	die "unexpected '$1'; see --help"
}

problem_rows() {
	sed -e '/^#/d' -e 's/ *| */|/g' "$root/scripts/problems.txt"
}

# find_problem ID: sets `header`, `stored`, `title` and `parts` from its row, or fails.
find_problem() {
	local id
	while IFS='|' read -r id header stored title parts; do
		stored=$root/inputs/$stored
		[[ $id != "$1" ]] || return 0
	done < <(problem_rows)
	header='' stored=''
	return 1
}

# read_option "$@": for an option that takes a value, as `--name VALUE` or `--name=VALUE`.
# Checks the value, stores it in the variable of that name, and sets `used` for `shift`.
read_option() {
	local name=${1%%=*} value=${1#*=} pattern allowed
	used=1
	if [[ $1 != *=* ]]; then
		(($# > 1)) || die "$name needs a value"
		value=$2
		used=2
	fi
	case $name in
	--problem)
		allowed=$(problem_rows | cut -d '|' -f 1 | paste -s -d ' ' -)
		pattern="^(${allowed// /|})\$" allowed="one of ${allowed// /, }"
		;;
	--seed) pattern='^[0-9]{1,20}$' allowed='a whole number below 2^64' ;;
	--sides) pattern='^[4-8]$' allowed='from 4 to 8' ;;
	--budget | --time-limit) pattern='^([0-9]{0,6}\.)?[0-9]{1,6}$' allowed='a number of seconds above 0' ;;
	*) pattern='^[1-9][0-9]{0,8}$' allowed='a whole number from 1 to 999999999' ;;
	esac
	[[ $value =~ $pattern ]] || die "$name must be $allowed, not '$value'"
	case $name in
	--seed) ((${#value} < 20)) || [[ x$value < x18446744073709551616 ]] ;;
	--budget | --time-limit) [[ $value == *[1-9]* ]] ;;
	esac || die "$name must be $allowed, not '$value'"
	name=${name#--}
	printf -v "${name//-/_}" %s "$value"
}

problem='' header='' stored='' sides='' holds=''

# Reads the row of `problem`, and checks the options that only yutnori has.
use_problem() {
	[[ -z $problem ]] || find_problem "$problem"
	[[ -z $sides$holds || $header == yutnori ]] || die "--sides and --holds are for --problem yutnori"
}

# The command that runs the solver on this problem, as a user would type it.
solver_command() {
	if [[ ./solver -ef $solver ]]; then printf ./solver; else printf %q "$solver"; fi
	[[ -z $header || $header == grid ]] || printf ' --problem %s' "$problem"
}

stop() {
	[[ -z ${running-} ]] || { kill "$running" 2>/dev/null && wait "$running" 2>/dev/null; } || true
	exit "$1"
}

# Sets `scratch` to a folder that goes when the script does.
make_scratch() {
	scratch=$(mktemp -d "${TMPDIR:-/tmp}/solver.XXXXXX") || die "cannot make a scratch folder"
	[[ $scratch == /* ]] || scratch=$PWD/$scratch
	trap 'rm -rf "$scratch"' EXIT
	trap 'stop 130' INT
	trap 'stop 143' TERM HUP
}

# Brings the solver and the toolbox up to date.
build() {
	[[ -z ${SOLVER_BIN-} ]] || return 0
	MAKEFLAGS='' make -s --no-print-directory -j2 -C "$root" tools >&2 ||
		die "the build failed; it needs make and a C compiler"
}

# run_toolbox COMMAND [KEY=VALUE]... [-- SOLUTION]: returns its exit status. It runs in the
# background because a shell acts on a signal only while it waits.
run_toolbox() {
	local status=0
	"$toolbox" "$1" script="$script" solver="$solver" scratch="${scratch-}" problem="$problem" \
		header="$header" stored="$stored" sides="$sides" holds="$holds" "${@:2}" &
	running=$!
	wait "$running" || status=$?
	running=''
	return "$status"
}
