#!/usr/bin/env bats
# What solver.c promises about itself.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

sections() {
	sed -n 's,^/\* == \(.*\) ==$,\1,p' "$root/solver.c"
}

# with_what_it_uses SECTION: prints the file with only that section, and those that it may use.
with_what_it_uses() {
	awk -v wanted="$1" '
		/^\/\* == / { name[++count] = substr($0, 7, length($0) - 9); in_banner = 1 }
		in_banner { banner[count] = banner[count] substr($0, 3); in_banner = !/\*\/$/ }
		{ text[count + 0] = text[count + 0] $0 "\n" }
		END {
			used[wanted] = used["Basics"] = 1
			for (i = count; i >= 1; i--) {
				if (!(name[i] in used) || !sub(/.*Uses: /, "", banner[i])) continue
				sub(/\..*/, "", banner[i])
				for (j = split(banner[i], list, /, +/); j > 0; j--) used[list[j]] = 1
				for (j = 1; j < i && ("every section above" in used); j++) used[name[j]] = 1
			}
			for (i = 0; i <= count; i++) if (i == 0 || name[i] in used) printf "%s", text[i]
		}' "$root/solver.c"
}

@test "it is ASCII, and below 128,000 bytes" {
	[ "$(wc -c <"$root/solver.c")" -lt 128000 ]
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
		"${CC:-cc}" -std=c99 -DONLINE_JUDGE -Werror=implicit-function-declaration -fsyntax-only part.c
	done < <(sections)
}

@test "the rules hold no global, and call nothing but memset and memcpy" {
	sed '/^\/\* == Platform ==/,$d' "$root/solver.c" | sed 's/^static \(inline \)\{0,1\}\([^=]*(.*\)$/\2/' >rules.c
	"${CC:-cc}" -std=c99 -DONLINE_JUDGE -fno-stack-protector -U_FORTIFY_SOURCE -c rules.c
	nm rules.o >symbols
	holds symbols advise
	[ "$(grep -E ' [BbDdCU] ' symbols | grep -cvE 'mem(set|cpy|move)|bzero|GLOBAL_OFFSET')" -eq 0 ]
}

@test "a judge's build never calls poll" {
	nm "$solver" >usual
	grep -qE ' _*(interceptor_)?poll' usual
	"${CC:-cc}" -DONLINE_JUDGE -E "$root/solver.c" >judge.i
	lacks judge.i poll
}
