#!/usr/bin/env bats
# Runs the examples in the README and docs/.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# In a ```console block, a line that starts with "$ " is a command, with any here-document
# that it opens. The lines after it are all that it prints; "..." stands for any text. It must
# exit 0, or 1 if it ends with "# exits 1".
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
	local example pattern got wanted
	ln -s "$solver" solver
	ln -s "$root/scripts" "$root/tests" "$root/inputs" "$root/expected" .
	split_examples "$1"
	for example in example-*.sh; do
		[ -f "$example" ]
		CC="${CC:-cc} -O0" bash "$example" >printed 2>&1 </dev/null && status=0 || status=$?
		got=$(sed 's/ *$//' printed)
		wanted=0
		[[ $(head -n 1 "$example") != *'# exits 1' ]] || wanted=1
		((status == wanted)) || { cat "$example" && echo "exit $status" && return 1; }
		pattern=$(sed -e 's/[][\\*?]/\\&/g' -e 's/\.\.\./*/g' "$example.out")
		# shellcheck disable=SC2053 # a pattern on purpose
		[[ $got == $pattern ]] || { cat "$example" && diff "$example.out" - <<<"$got"; return 1; }
	done
}

@test "README.md" { check_examples "$root/README.md"; }
@test "docs/input.md" { check_examples "$root/docs/input.md"; }
@test "docs/output.md" { check_examples "$root/docs/output.md"; }
@test "docs/rules.md" { check_examples "$root/docs/rules.md"; }
@test "docs/play.md" { check_examples "$root/docs/play.md"; }
@test "docs/stress.md" { check_examples "$root/docs/stress.md"; }
@test "docs/tools.md" { check_examples "$root/docs/tools.md"; }
@test "docs/quickstart.ko.md" { check_examples "$root/docs/quickstart.ko.md"; }

# shellcheck disable=SC2016 # the marks of a block of code
@test "docs/adapters.md" {
	needs javac
	cp "$root/tests/samples/team/Game.java" .
	{
		sed '/^public class/q' "$root/scripts/adapters/Check.java"
		sed -n '/^```java$/,/^```$/p' "$root/docs/adapters.md" | grep -v '^```'
		sed -n '/The next three are needed/,$p' "$root/scripts/adapters/Check.java"
	} >Check.java
	check_examples "$root/docs/adapters.md"
}

@test "an example with the wrong output fails" {
	printf '%s\n' '```console' '$ echo 1' 2 '```' >page.md
	try check_examples page.md
	exits 1
}

@test "an example with the wrong exit status fails" {
	printf '%s\n' '```console' '$ echo 1; exit 3' 1 '```' >page.md
	try check_examples page.md
	exits 1
}

@test "the help, the man page and docs/input.md have the same options" {
	options() { grep -oE -- '(^|[ `])--?[a-z]+' | tr -d ' `' | sort -u; }
	"$solver" --help | grep '^  -' | cut -c 1-24 | options >wanted
	[ "$(wc -l <wanted)" -ge 12 ]
	grep '^\.It Fl' "$root/docs/solver.1" | sed 's/Fl /-/g' | options | diff wanted -
	grep '^| `-' "$root/docs/input.md" | cut -d '|' -f 2 | options | diff wanted -
}

@test "the man page of solver-tools has every option of its commands" {
	sed 's/Fl /-/g' "$root/docs/solver-tools.1" >page
	for command in export generate judge stress; do
		for option in $("$tools/solver-tools" "$command" --help | grep -oE -- '^  --[a-z-]+'); do
			holds page "$option"
		done
	done
}

@test "the pages on the tools have every option of the scripts" {
	cat "$root"/docs/{stress,tools,performance}.md >pages
	for script in bench export generate judge stress; do
		for option in $("$root/scripts/$script" --help | grep -oE -- '--[a-z][a-z-]+'); do
			holds pages "$option"
		done
	done
}
