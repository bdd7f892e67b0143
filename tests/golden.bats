#!/usr/bin/env bats
# Each file under inputs/ against the same path under expected/.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# solve_all TREE: leaves the solver's output for each input, and then any message, at the same path
# under got/. Prints each input with its exit status, and complains if that does not fit the message.
solve_all() (
	got=$PWD/got
	rm -rf "$got" && cd "$1/inputs" || exit
	find . -type d | while IFS= read -r folder; do
		options=()
		[[ ! -f $folder/options ]] || eval "options=($(<"$folder/options"))"
		mkdir -p "$got/$folder"
		find "$folder" -maxdepth 1 -type f ! -name options ! -name '.*' |
			EACH_OUTPUT=$got run_on_each "$tools/solver-each" "${options[@]}"
	done 2>&1 | got=$got LC_ALL=C awk '
		$1 != "exit" { message = message $0 "\n"; next }
		{
			input = substr($0, length("exit " $2 " ./") + 1); file = ENVIRON["got"] "/" input
			if (message) { printf "%s", message >>file; close(file) }
			if (($2 message) !~ /^(0$|1solver:)/) print input ": exit " $2 ", with " message >"/dev/stderr"
			print "inputs/" input, $2
			message = ""
		}'
)

# check_golden TREE
check_golden() {
	quietly solve_all "$1" >statuses && [ -s statuses ] && diff -r -a -u -x '.*' "$1/expected" got
}

# check_release LIST, after check_golden. Each line of the list is an input of an earlier release, its
# checksum, and the checksum of the answers and exit status that it had then.
check_release() {
	cut -d ' ' -f 1 "$1" >released
	rm -rf answers && mkdir answers
	LC_ALL=C awk 'NR == FNR { status[$1] = $2; next }
		{
			got = "got/" substr($0, 8); answers = sprintf("answers/%04d", FNR)
			while ((getline line <got) > 0) if (line !~ /^( |solver: )/) print line >answers
			print status[$0] >answers
			close(got); close(answers)
		}' statuses released
	paste -d ' ' released <(cd "$root" && xargs cksum <"$scratch/released" | cut -d ' ' -f 1,2) \
		<(cksum answers/* | cut -d ' ' -f 1,2) | diff "$1" -
}

@test "every golden file gives its expected file, and those of earlier releases are unchanged" {
	check_golden "$root"
	[ "$(wc -l <"$root/tests/released.txt")" -gt 400 ]
	check_release "$root/tests/released.txt"
	sed -n '1s/ [0-9]* [0-9]*$/ 1 4/p' "$root/tests/released.txt" >altered
	try check_release altered
	exits 1
}

@test "the golden check fails on a changed byte, and on a missing file" {
	mkdir inputs expected
	cp "$five" inputs/a.txt
	try check_golden .
	holds out "Only in got: a.txt"
	exits 1
	printf '5\r\n' >expected/a.txt
	try check_golden .
	exits 1
	echo 5 >expected/a.txt
	check_golden .
	touch expected/b.txt
	try check_golden .
	holds out "Only in ./expected: b.txt"
}

@test "no two stored cases of a problem are the same" {
	for problem in $(problem_ids); do
		[[ ! -d $root/inputs/$problem ]] || [ -z "$(cksum "$root/inputs/$problem"/*.txt | cut -d ' ' -f 1,2 | sort | uniq -d)" ]
	done
}

@test "the plain reference confirms the expected answers and traces" {
	cd "$root/inputs"
	GLOBIGNORE='grid/*largest-limit*' # the reference would play 10^9 turns
	inputs=({grid,ownership,yutnori}/*.txt)
	lines "${inputs[@]}" | all_exit 0 "$tools/reference" | diff <(cd ../expected && cat "${inputs[@]}") -
	cat 17837/*.txt | "$tools/reference" | diff <(cat ../expected/17837/*.txt) -
	{ echo grid carry=bottom && cat 17780/*.txt; } | "$tools/reference" | diff <(cat ../expected/17780/*.txt) -
	for input in trace/{grid,ownership,yutnori}-*.txt; do
		"$tools/reference" --trace <"$input" | diff "../expected/$input" -
	done
}

@test "the plain models confirm the judged problems' answers, and that each input is in the exact form" {
	for problem in 17837:grid '17780:grid carry=bottom' 17825:dice-yut 24467:solo-yut 15778:team-yut 2490:yut-sticks; do
		cat "$root/inputs/${problem%:*}"/*.txt >cases
		model_answers "${problem#*:}" <cases | diff <(cat "$root/expected/${problem%:*}"/*.txt) -
		"$solver" --problem "${problem%:*}" --strict --plain cases | cmp - cases
	done
}
