#!/usr/bin/env bats
# Each file under inputs/ against the same path under expected/.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"
# shellcheck source=scripts/lib/cases.sh
. "$root/scripts/lib/cases.sh"

# check_golden FOLDER: reports every file that differs, not only the first.
check_golden() {
	local input count=0 failures=0
	while IFS= read -r -d '' input; do
		count=$((count + 1))
		if ! find_expected "$input"; then
			echo "$input has no expected file"
		elif run_solver 60 "$input" && diff -a -u "$expected" output; then
			[[ $ending != "$wanted" ]] || continue
			echo "$input: $how"
		fi
		failures=$((failures + 1))
	done < <(list_cases "$1")
	((count > 0 && failures == 0))
}

@test "every golden file gives its expected file and exit status" {
	# In a plain shell, since bats makes each command of a long loop slow.
	bash -c "$(declare -f check_golden); . \"\$root/scripts/lib/cases.sh\"; check_golden \"\$root/inputs\""
}

@test "the golden check fails on a changed byte, and on a missing file" {
	here=$(pwd -P)
	mkdir inputs expected
	cp "$five" inputs/a.txt
	root=$here try check_golden "$here/inputs"
	holds out "no expected file"
	exits 1
	printf '5\r\n' >expected/a.txt
	root=$here try check_golden "$here/inputs"
	exits 1
	echo 5 >expected/a.txt
	root=$here check_golden "$here/inputs"
}

@test "no expected file lacks its input" {
	diff <(cd "$root/inputs" && find . -type f ! -name options ! -name '.*' | sed 's/\.[^./]*$//' | sort) \
		<(cd "$root/expected" && find . -type f ! -name '.*' | sed 's/\.[^./]*$//' | sort)
}

@test "the plain reference confirms the expected answers and traces" {
	cd "$root/inputs"
	for input in 17837/*.txt grid/*.txt ownership/*.txt yutnori/*.txt; do
		[[ $input != *largest-limit* ]] || continue # the reference would play 10^9 turns
		"$tools/reference" <"$input" | diff "../expected/$input" -
	done
	for input in 17780/*.txt; do
		{ echo grid carry=bottom && cat "$input"; } | "$tools/reference" | diff "../expected/$input" -
	done
	for input in trace/*.txt; do
		"$tools/reference" --trace <"$input" | diff "../expected/$input" -
	done
}

@test "the judges' folders hold only single, legal cases" {
	for input in "$root"/inputs/{17837,17780}/*.txt; do
		"$solver" --strict "$input" >answers
		[ "$(wc -l <answers)" -eq 1 ]
	done
}
