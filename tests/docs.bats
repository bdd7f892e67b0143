#!/usr/bin/env bats
# Runs the examples in the README and docs/.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# In a ```console block, a line that starts with "$ " is a command, with any here-document
# that it opens. The lines after it are all that it prints; "..." stands for any text.
split_examples() {
	awk '
		/^```/ { inside = $0 == "```console"; next }
		!inside { next }
		here { print >command; here = $0 != "EOF"; next }
		/^\$ / {
			close(command); close(wanted)
			command = sprintf("example-%03d.sh", ++count); wanted = command ".out"
			print substr($0, 3) >command; printf "" >wanted
			here = /<<EOF/
			next
		}
		{ print >wanted }' "$1"
}

check_examples() {
	local example pattern got
	ln -s "$solver" solver
	ln -s "$root/scripts" "$root/tests" "$root/inputs" .
	split_examples "$1"
	for example in example-*.sh; do
		[ -f "$example" ]
		got=$(bash "$example" 2>&1 </dev/null | sed 's/ *$//')
		pattern=$(sed -e 's/[][\\*?]/\\&/g' -e 's/\.\.\./*/g' "$example.out")
		# shellcheck disable=SC2053 # a pattern on purpose
		[[ $got == $pattern ]] || { cat "$example" && diff "$example.out" - <<<"$got" && false; }
	done
}

@test "README.md" { check_examples "$root/README.md"; }
@test "docs/input.md" { check_examples "$root/docs/input.md"; }
@test "docs/output.md" { check_examples "$root/docs/output.md"; }
@test "docs/rules.md" { check_examples "$root/docs/rules.md"; }
@test "docs/tools.md" { check_examples "$root/docs/tools.md"; }
@test "docs/quickstart.ko.md" { check_examples "$root/docs/quickstart.ko.md"; }

@test "an example with the wrong output fails" {
	printf '%s\n' '```console' '$ echo 1' 2 '```' >page.md
	try check_examples page.md
	exits 1
}

@test "the man page names every option in the help" {
	for option in $("$solver" --help | grep -oE -- '--[a-z]+'); do
		holds "$root/docs/solver.1" "Fl -${option#--}"
	done
}
