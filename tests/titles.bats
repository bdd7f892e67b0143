#!/usr/bin/env bats
# A skipped line never swallows data. One record of a valid batch is damaged as people damage them,
# and the result must be the right answers or an error.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# Writes a file damaged-N for each way to damage the first two records of the second case.
# The first case has $1 lines.
damage_records() {
	awk -v first="$(($1 + 1))" '
		function save(record, i) {
			file = "damaged-" ++count
			for (i = 1; i <= NR; i++) print (i == at ? record : line[i]) >file
			close(file)
		}
		{ line[NR] = $0 }
		END {
			labels = split("Case #1: |Case 1: |입력: |1. |1) |- |* |> |throw 1 |x=|=", label, "|")
			remarks = split(" (5칸)| ok| <- here| -> 190|.| !| 맞음", remark, "|")
			typos = split("x|NaN|?|-|O|l|7|=|:|", typo, "|")
			for (at = first; at <= first + 1 && at <= NR; at++) {
				record = line[at]
				for (j = 1; j <= labels; j++) save(label[j] record)
				for (j = 1; j <= remarks; j++) save(record remark[j])
				save("\"" record "\""); save("=\"" record "\""); save("**" record "**"); save("<" record ">")
				for (cell = 1; cell <= length(record) && cell <= 10; cell++)
					if (substr(record, cell, 1) != " ")
						for (j = 1; j <= typos; j++)
							# A count that is mistyped as another number may be a valid case.
							# NaN stands for a whole cell, never for a digit inside one.
							if ((typo[j] != "7" || length(record) > 3) && (typo[j] != "NaN" || record ~ / /)) save(substr(record, 1, cell - 1) typo[j] substr(record, cell + 1))
			}
		}' batch
}

# survives PROBLEM CASE: the case stands between two copies of itself.
survives() {
	rm -f damaged-*
	printf '%s\n' "$2" "$2" "$2" >./batch
	"$solver" --problem "$1" batch >wanted
	damage_records "$(wc -l <<<"$2")"
	[ -f damaged-40 ]
	lines batch damaged-* | run_on_each "$tools/solver-each" --problem "$1" >said 2>&1
	holds said 'exit 0 batch'
	awk 'NR == FNR { wanted = wanted $0 "\n"; next }
		$1 != "exit" { got = got $0 "\n"; next }
		$2 == 0 && got != wanted { system("diff batch " $3); failed = 1 }
		{ got = "" }
		END { exit failed }' wanted said
}

@test "grid" {
	survives 17837 "$("$solver" --plain "$five")"
	survives 17837 "$("$solver" --plain "$five" | paste -s -d ' ' -)"
}

@test "dice-yut" {
	survives 17825 '1 2 3 4 1 2 3 4 1 2'
	survives 17825 1234123412
}

@test "solo-yut" {
	for throw in 1111 0000 0011; do
		survives 24467 "$(echo "$throw" && printf '0111\n%.0s' {1..9} && { [[ $throw == 0011 ]] || echo 0111; })"
	done
}

@test "team-yut" { survives 15778 $'2\nA FBBF\nc BBBB'; }

@test "yut-sticks" {
	survives 2490 '0 1 1 0'
	survives 2490 0,0,0,0
	for line in '0101 B' '="0101"' 'Case #1: 0101'; do
		try "$solver" --problem 2490 <<<"$line"$'\n0 1 1 1'
		fails_with 1 "may hold a case's data"
	done
}

@test "ordinary titles are still skipped" {
	for problem in 17837 17825 24467 15778 2490; do
		plain_cases "$problem" 1 1 >case
		printf '%s\n' '예제 입력 1111' 'input_0000.txt' 'Case #1111' 'Sample 1' '답: 190' '2024-03-15' 'saved 2024111213' \
			'the first throw is 1111 in this very sample' '1. Sample' '=====' 'TRUE' 'Case #2: WIN' | cat - case >titled
		"$solver" --problem "$problem" titled | cmp - <("$solver" --problem "$problem" case)
	done
}

@test "a problem's number on the first line is a title, or gets its --problem named" {
	for problem in 17837 17780 17825 24467 2490; do
		plain_cases "$problem" 1 1 >case
		{ echo "$problem" && cat case; } >titled
		"$solver" --problem "$problem" titled | cmp - <("$solver" --problem "$problem" case)
		try "$solver" --problem "$([[ $problem == 17837 ]] && echo 17780 || echo 17837)" titled
		fails_with 1 "give --problem $problem"
	done
	try "$solver" --problem 15778 <<<$'15778\nA FBBF'
	fails_with 1 "move 2 of 15778"
}
