#!/usr/bin/env bats
# What solver.c promises about itself.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

sections() {
	sed -n 's,^/\* == \(.*\) ==$,\1,p' "$root/solver.c"
}

# builds SECTION FILE. The vector headers take most of the time, so only the kernel's own sections are given them.
builds() {
	local flag=-DONLINE_JUDGE
	[[ $1 != Grid\ [lb]* ]] || flag=-UONLINE_JUDGE
	"${CC:-cc}" -std=c99 "$flag" -Werror=implicit-function-declaration -fsyntax-only "$2"
}

# with_what_it_uses SECTION: prints the file with only that section, and those that it may use.
with_what_it_uses() {
	awk -v wanted="$1" '
		/^\/\* == / { name[++count] = substr($0, 7, length($0) - 9); in_banner = 1 }
		in_banner { banner[count] = banner[count] substr($0, 3); in_banner = !/\*\/$/ }
		{ text[count + 0] = text[count + 0] $0 "\n" }
		END {
			used[wanted] = used["Types"] = used["Basics"] = 1
			for (i = count; i >= 1; i--) {
				if (!(name[i] in used) || !sub(/.*Uses: /, "", banner[i])) continue
				sub(/\..*/, "", banner[i])
				for (j = split(banner[i], list, /, +/); j > 0; j--) used[list[j]] = 1
				for (j = 1; j < i && ("every section above" in used); j++) used[name[j]] = 1
			}
			for (i = 0; i <= count; i++) if (i == 0 || name[i] in used) printf "%s", text[i]
		}' "$root/solver.c"
}

@test "it is ASCII" {
	[ "$(LC_ALL=C tr -d '\t\n -~' <"$root/solver.c" | wc -c)" -eq 0 ]
}

@test "its opening list of sections is true" {
	sed -n '1,/\*\//s/^ \*   //p' "$root/solver.c" | sed -e 's, \*/,,' -e 's/;$//' | tr ';' '\n' | sed 's/^ //' |
		diff - <(sections)
}

@test "each section builds with only the sections that its banner names" {
	while IFS= read -r section; do
		with_what_it_uses "$section" >part.c
		holds part.c "== $section =="
		builds "$section" part.c
	done < <(sections)
}

@test "no other game, and nothing that every game needs, may use yutnori's rules" {
	for section in Rows Grid Ownership Dice-yut Solo-yut Team-yut Yut-sticks; do
		with_what_it_uses "$section" >part.c
		lacks part.c '== Yutnori'
	done
}

@test "the driver names no game, but in its table and as the default of --play" {
	sed -n '/^\/\* == Headers ==/,$p' "$root/solver.c" | grep -v _GAME, >driver
	[ "$(grep -ciE 'grid|owners|\<ring|yut|dice|sticks|throw|17[0-9]{3}' driver)" -eq 1 ]
	holds driver 'option.play ? "yutnori"'
}

# is_pure FILE: its rules, the batch kernel among them, have no variable and call nothing outside.
is_pure() {
	sed -e '/^\/\* == Platform ==/,$d' -e 's/^static \(inline \)\{0,1\}\([^=]*(.*\)$/\2/' "$1" >rules.c
	"${CC:-cc}" -std=c99 -w -fno-stack-protector -U_FORTIFY_SOURCE -fno-pic -c rules.c
	nm rules.o >symbols
	holds symbols advise
	! grep -E ' [BbDdCU] ' symbols | grep -vE 'mem(set|cpy|move)|bzero|GLOBAL_OFFSET|__cpu_(model|indicator)'
}

@test "the rules hold no global, and call nothing but memset and memcpy" {
	is_pure "$root/solver.c"
	[[ $(uname -m) == x86_64 ]] || return 0
	holds symbols wide_play_lap
	sed 's/w##_play_lap(Group.*{/& static int laps; k += laps++; puts("lap");/' "$root/solver.c" >faulty.c
	try is_pure faulty.c
	exits 1
	holds out laps
	holds out puts
}

@test "the list of the tools' sources, for a build without make, is whole" {
	(cd "$root" && find scripts/src -name '*.c' | LC_ALL=C sort) | diff - "$root/scripts/src/sources.txt"
}

@test "each layer of the tools includes only those below it, and only the lowest asks for the system" {
	above=commands
	for layer in finding running games system base; do
		[ "$(grep -rE "#include \"(\.\./)+($above)/" "$root/scripts/src/$layer" | wc -l)" -eq 0 ]
		above+="|$layer"
	done
	[ "$(grep -rlE '_WIN32|__APPLE__|__linux__|unistd' "$root/scripts/src" | sed 's,.*/,,' | sort | paste -s -d ' ' -)" = 'posix-children.c posix.c windows.c' ]
}

# uses_between OBJECT...: a line "USER USED" for each two of which one needs the other.
uses_between() {
	nm -A "$@" | awk '{ sub(/:.*/, "", $1) }
		$(NF - 1) == "U" { needs[$1, $NF] = 1 } $(NF - 1) ~ /[TDRBS]/ { home[$NF] = $1 }
		END { for (pair in needs) if (split(pair, part, SUBSEP) && part[2] in home) print part[1], home[part[2]] }'
}

@test "no files of the tools use one another in a circle" {
	# shellcheck disable=SC2046 # the names have no blanks
	(cd "$tools" && uses_between $(sed 's/c$/o/' "$root/scripts/src/sources.txt")) >uses
	holds uses 'scripts/src/commands/stress.o scripts/src/finding/report.o'
	quietly tsort uses >order
	echo 'void b(void); void a(void) { b(); }' >a.c
	echo 'void a(void); void b(void) { a(); }' >b.c
	"${CC:-cc}" -c a.c b.c
	try quietly tsort <(uses_between a.o b.o)
	exits 1
}

@test "diagnose runs nothing and asks no clock, and the report neither runs the solution nor diagnoses" {
	running='run_(solution|tests|case|alone)|find_other_|observe_|seconds_now'
	for pair in "probes/shrink:$running" 'diagnose:rules_of_scale'; do
		nm -u "$tools/scripts/src/finding/${pair%:*}.o" | grep -qE "${pair#*:}"
	done
	nm -u "$tools/scripts/src/finding/diagnose.o" >used
	[ "$(grep -cE "$running|ask_solver|is_out_of_time" used)" -eq 0 ]
	nm -u "$tools"/scripts/src/finding/{report,details}.o >used
	[ "$(grep -cE "$running|diagnose|find_obstacle" used)" -eq 0 ]
}

@test "a judge's build never calls poll" {
	nm "$solver" >usual
	grep -qE ' _*(interceptor_)?poll' usual
	"${CC:-cc}" -DONLINE_JUDGE -E "$root/solver.c" >judge.i
	lacks judge.i poll
}
