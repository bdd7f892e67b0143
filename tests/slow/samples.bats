#!/usr/bin/env bats
# stress and judge say of each sample solution what its table says.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/../helpers.bash"

# check_sample SOLUTION PROBLEM VERDICT
check_sample() {
	echo "$1 should be: $3"
	stress --count 8 --problem "$2" -- "$1"
	mv err report
	case $3 in
	right*) [ "$status" -eq 0 ] ;;
	wrong*) holds report breaks: ;;
	*) [ "$status" -eq 1 ] && [ -s out ] && holds report 'cannot test: ' && lacks report breaks: ;;
	esac || { cat report && return 1; }

	judge --problem "$2" "few-$2" -- "$1"
	case $3 in
	right) exits 0 && lacks report note: && lacks err note: ;;
	right*) exits 0 && holds report note: && holds err note: ;;
	wrong*) exits 1 && lacks out 'cannot test' ;;
	*) exits 1 && holds out 'cannot test: ' ;;
	esac
}

few_cases() {
	plain_cases yut-sticks 1 9 >few-2490
	plain_cases ownership 1 6 >few-ownership
	cat "$five" "$root"/inputs/17837/{ends-on-turn-1,never-ends,would-end-on-turn-1001}.txt >few-17837
}

@test "each habit is served, or is said to be beyond us, and nothing beside a source changes" {
	needs python3 node javac c++
	few_cases
	cp -R "$root/tests/samples/habits" habits
	while IFS=$'\t' read -r folder solution problem verdict _; do
		check_sample "habits/$folder/$solution" "$problem" "$verdict"
	done < <(sed 1d habits/EXPECTED.tsv)
	diff -r "$root/tests/samples/habits" habits
}

@test "solutions are run as people save them" {
	needs python3 node javac c++
	few_cases
	while IFS=$'\t' read -r solution _ verdict; do
		[[ $verdict != 'the same' ]] || verdict='right, with a note'
		check_sample "$root/tests/samples/solutions/$solution" 17837 "$verdict"
	done < <(sed 1d "$root/tests/samples/solutions/EXPECTED.tsv")
}
