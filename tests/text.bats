#!/usr/bin/env bats
# Seeded properties of the reader.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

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
	lines "$root"/inputs/{saved,errors}/*.txt | run_on_each "$tools/solver-sip" >out 2>&1
	grep -av '^exit [01] ' out | diff <(cat "$root"/expected/{saved,errors}/*.txt) -
}

@test "damaged input ends with exit 0 and no message, or exit 1 and one line" {
	every_game 3 1 >sample-0
	for form in 1 2 3; do
		"$tools/disguise" "$form" <sample-0 >"sample-$form"
	done
	for form in 0 1 2 3; do
		# shellcheck disable=SC2046 # a word for each seed
		"$tools/damage" $(seq $((form + 1)) 4 300) <"sample-$form"
	done
	lines damaged-* | run_on_each "$tools/solver-each" >out 2>err
	# A message becomes M, and a status its digits. Some systems' grep counts only up to 255.
	LC_ALL=C sed -e 's/^solver: <stdin>:.*/M/' -e 's/^exit \([0-9]*\) .*/\1/' err | paste -s -d ' ' - | grep -qxE '((0|M 1) ?){150}((0|M 1) ?){150}'
	refused=$(grep -ac '^exit 1 ' err)
	((refused > 100 && refused < 300))
}

@test "a game's word is found anywhere in a long title" {
	for width in {20..70}; do
		printf -v blanks "%${width}s" ''
		try "$solver" <<<"${blanks// /-}autoplay${blanks// /-}"
		fails_with 1 "belongs under the header"
	done
}

@test "each of a spreadsheet's error cells is refused, in either case" {
	for cell in N/A 'REF!' 'VALUE!' 'DIV/0!' 'NAME?' 'NUM!' 'NULL!' n/a; do
		try "$solver" --problem ownership <<<"\"#$cell\",2,3,4"
		fails_with 1 "error cell"
	done
}
