# shellcheck shell=bash
# Times two programs, and prints a row that compares them. Needs common.sh, a scratch folder,
# and `label`, which names the row.

progress() {
	[[ ! -t 2 ]] || printf '\r\033[K%s' "$*" >&2
}

finding() {
	progress
	echo "bench: $*" >&2
	exit 1
}

# run_once COMMAND...: from $scratch/input to $scratch/output. Sets `ending`, which is 0 if all
# went well, `cpu`, `peak_kb` and `how`.
run_once() {
	: "${scratch:?}"
	run_toolbox time input="$scratch/input" output="$scratch/output" errors=/dev/null \
		time_limit="${time_limit:?}" -- "$@" >"$scratch/run"
	read -r ending cpu peak_kb how <"$scratch/run"
}

# measure SIDE RUNS COMMAND...: adds the best run's CPU time and memory to $scratch/SIDE, and
# leaves the output in $scratch/SIDE.out.
measure() {
	local run
	for ((run = 1; run <= $2; run++)); do
		progress "${label:?}: ${3##*/}, run $run of $2"
		run_once "${@:3}"
		[[ $ending == 0 ]] || finding "$label: ${3##*/} stopped ($how)"
		echo "$cpu $peak_kb"
	done >"$scratch/runs"
	sort -n "$scratch/runs" | sed -n 1p >>"$scratch/$1"
	mv "$scratch/output" "$scratch/$1.out"
}

keep_best_runs() {
	local side
	for side in left right; do
		sort -n "$scratch/$side" | sed -n 1p >"$scratch/best"
		mv "$scratch/best" "$scratch/$side"
	done
}

check_answers() {
	cmp -s "$scratch/left.out" "$scratch/right.out" ||
		finding "$label: the answers differ; scripts/stress can find a small case"
}

print_heading() {
	printf '%-42s %18s %18s %7s\n' "$@" ratio
}

# Prints what has been measured since the last row: times add up, and memory is the peak.
print_row() {
	progress
	paste "$scratch/left" "$scratch/right" | awk -v label="$label" '
		{ a += $1; b += $3; if ($2 > m) m = $2; if ($4 > n) n = $4 }
		END { printf "%-42s %7.3f s %5.1f MB %7.3f s %5.1f MB %6.1fx\n",
			label, a, m / 1024, b, n / 1024, b / (a > 0 ? a : 1e-6) }'
	rm "$scratch/left" "$scratch/right"
}
