# Small solutions of 2490, whose cases are few and short.
# shellcheck disable=SC2034 # for the test files

# shellcheck source=tests/helpers.bash
. "${BASH_SOURCE[0]%/*}/helpers.bash"

# one_case: a folder for judge, whose answer is A B C.
one_case() {
	mkdir cases
	printf '%s\n' '0 1 1 1' '0 0 1 1' '0 0 0 1' >cases/a.in
	printf '%s\n' A B C >cases/a.ans
}

# passes FILE [NOTE]: with that one note, or none.
passes() {
	[[ -d cases ]] || one_case
	mkdir -p temporary
	TMPDIR=$PWD/temporary judge --problem 2490 cases -- "$1"
	accepts_all
	is_empty_folder temporary
	if [[ ${2-} ]]; then fails_with 0 "$2"; else [ ! -s err ]; fi
}

# write_c FILE BEFORE [SCANF]: BEFORE is the start of main.
write_c() {
	cat >"$1" <<-END
		#include <stdio.h>
		int main(void) {
			int a, b, c, d;
			$2
			while (${3:-scanf}("%d %d %d %d", &a, &b, &c, &d) == 4)
				printf("%c\\n", "DCBAE"[a + b + c + d]);
			return 0;
		}
	END
}

# java_class HEAD [BEFORE]
java_class() {
	cat <<-END
		$1 {
			static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }
			public static void main(String[] 인자) throws Exception {
				${2-}
				deep(500000);
				java.util.Scanner in = new java.util.Scanner(System.in);
				while (in.hasNextLine())
					System.out.println("EABCD".charAt(in.nextLine().replaceAll("[^0]", "").length()));
			}
		}
	END
}

answer_in_python="print('EABCD'[line.count('0')])"
answer_in_javascript="for (const line of text.trim().split('\\n')) console.log('EABCD'[line.split('0').length - 1]);"
