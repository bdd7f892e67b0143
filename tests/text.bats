#!/usr/bin/env bats
# Seeded properties of the reader.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# Prints the exit status of each of 300 damaged samples.
solve_damaged() {
	for seed in {1..300}; do
		"$tools/damage" "$seed" <"sample-$((seed % 4))" >damaged
		try "$solver" damaged
		if ((status == 0)); then [ ! -s err ]; else fails_with 1 "solver: damaged:" >&2; fi
		echo "$status"
	done
}

@test "any mix of accepted forms gives the same answers, wherever a read ends" {
	every_game 1 3 >clean
	every_answer 1 3 >wanted
	for seed in {1..30}; do
		"$tools/disguise" "$seed" <clean >"form-$seed"
		"$solver" "form-$seed" | cmp - wanted
		"$tools/solver-sip" "form-$seed" | cmp - wanted
	done
}

@test "accepted forms hold across many full buffers" {
	every_game 2 200 >clean
	every_answer 2 200 >wanted
	for seed in 1 2 3; do
		"$tools/disguise" "$seed" <clean | "$solver" | cmp - wanted
	done
	awk '{ printf "%s\r\n", $0 }' clean | "$solver" | cmp - wanted
}

@test "saved forms and errors come out the same when read a byte at a time" {
	try run_on_each "$tools/solver-sip" "$root"/inputs/{saved,errors}/*.txt
	exits 1
	cat "$root"/expected/{saved,errors}/*.txt | diff - out
}

@test "damaged input ends with exit 0 and no message, or exit 1 and one line" {
	every_game 3 1 >sample-0
	for form in 1 2 3; do
		"$tools/disguise" "$form" <sample-0 >"sample-$form"
	done
	in_plain_shell solve_damaged >statuses
	refused=$(grep -c 1 statuses)
	((refused > 100 && refused < 300))
}

@test "a game's word is found anywhere in a long title" {
	for width in {20..70}; do
		rule=$(printf "%${width}s" '' | tr ' ' -)
		try "$solver" <<<"${rule}autoplay$rule"
		fails_with 1 "belongs under the header"
	done
}

@test "each of a spreadsheet's error cells is refused, in either case" {
	for cell in N/A 'REF!' 'VALUE!' 'DIV/0!' 'NAME?' 'NUM!' 'NULL!' n/a; do
		try "$solver" --problem ownership <<<"\"#$cell\",2,3,4"
		fails_with 1 "error cell"
	done
}
