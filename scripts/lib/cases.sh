# shellcheck shell=bash
# The one way of pairing inputs with expected files and running them, for scripts/judge,
# scripts/export and the golden tests. Folders are absolute paths without links.
# Needs `root`, `solver`, `tools` and `scratch`.

is_ours() {
	[[ $1/ == "${root:?}/inputs/"* ]]
}

# list_cases FOLDER: its inputs, in order, each closed by a NUL.
list_cases() {
	if is_ours "$1"; then
		find -L "$1" -type f ! -name options ! -name '.*' -print0
	else
		find -L "$1" -type f -name '*.in' -print0
	fi | LC_ALL=C sort -z
}

# find_expected INPUT: sets `expected`, or fails if there is no such file.
find_expected() {
	local twin=$1
	if is_ours "$1"; then
		twin=$root/expected/${1#"$root/inputs/"}
		expected=$twin
		[[ ! -f $expected ]] || return 0
	fi
	for expected in "${twin%.*}.out" "${twin%.*}.ans"; do
		[[ ! -f $expected ]] || return 0
	done
	return 1
}

# read_options FOLDER: sets the array `options` from its `options` file, which holds the
# solver's arguments, quoted as in a shell.
read_options() {
	local word
	options=()
	[[ -s $1/options ]] || return 0
	while IFS= read -r word; do
		options+=("$word")
	done < <(tr -d '\r' <"$1/options" | xargs printf '%s\n')
}

# run_case SECONDS INPUT COMMAND...: leaves $scratch/output and $scratch/errors, and sets
# `ending` (the exit status, `signal` or `timeout`), `seconds`, `cpu`, `peak_kb` and `how`.
run_case() {
	local result
	result=$("${tools:?}/timed" "$1" "$2" "${scratch:?}/output" "$scratch/errors" "${@:3}") || return
	# shellcheck disable=SC2034 # for the caller
	read -r ending seconds cpu peak_kb how <<<"$result"
}

# run_solver SECONDS INPUT [OPTION...]: as run_case, with the folder's options. An expected
# file may end with an error message, so standard error is added to the output, and `wanted`
# is set to the exit status that goes with it.
run_solver() {
	read_options "${2%/*}"
	run_case "$1" "$2" "${solver:?}" "${@:3}" ${options[@]+"${options[@]}"} || return
	[[ ! -s $scratch/errors ]] || cat "$scratch/errors" >>"$scratch/output"
	wanted=0
	# shellcheck disable=SC2034 # for the caller
	! grep -q '^solver: ' "$expected" || wanted=1
}
