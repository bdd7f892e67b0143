# shellcheck shell=bash disable=SC2034 # its variables are for the caller
# What every script needs: its bearings, errors, option values, a scratch folder, the build.
# The caller sets `root` to the top of the tree.

# The tests set these two to try other builds; nothing is built then.
solver=${SOLVER_BIN:-${root:?}/solver}
tools=${SOLVER_TOOLS:-$root/.build}

die() {
	printf '%s: %s\n' "${0##*/}" "$*" >&2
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
	--problem) pattern='^(17837|17780)$' allowed='17837 or 17780' ;;
	--seed) pattern='^[0-9]{1,20}$' allowed='a whole number below 2^64' ;;
	--count | --ends-on) pattern='^[1-9][0-9]{0,8}$' allowed='a whole number from 1 to 999999999' ;;
	*) pattern='^([0-9]{0,6}\.)?[0-9]{1,6}$' allowed='a number of seconds above 0' ;;
	esac
	[[ $value =~ $pattern ]] || die "$name must be $allowed, not '$value'"
	case $name in
	--seed) ((${#value} < 20)) || [[ x$value < x18446744073709551616 ]] ;;
	*) [[ $value == *[1-9]* ]] ;;
	esac || die "$name must be $allowed, not '$value'"
	name=${name#--}
	printf -v "${name//-/_}" %s "$value"
}

header_of_problem() {
	if [[ $1 == 17780 ]]; then echo 'grid carry=bottom'; else echo grid; fi
}

# Sets `scratch` to a folder that goes when the script does.
make_scratch() {
	scratch=$(mktemp -d "${TMPDIR:-/tmp}/solver.XXXXXX") || die "cannot make a scratch folder"
	trap 'rm -rf "$scratch"' EXIT
	trap 'exit 130' INT
	trap 'exit 143' TERM HUP
}

# build TARGET...: brings the solver and the named helper programs up to date.
build() {
	[[ -z ${SOLVER_BIN-} ]] || return 0
	MAKEFLAGS='' make -s --no-print-directory -j4 -C "$root" solver "${@/#/.build/}" >&2 ||
		die "the build failed; it needs make and a C compiler"
}
