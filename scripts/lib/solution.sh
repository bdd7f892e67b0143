# shellcheck shell=bash
# Turns the user's SOLUTION into a command. Needs common.sh, and a scratch folder.

# prepare_solution WORD...: sets the array `solution`.
prepare_solution() {
	(($# > 0)) || die "name a solution after --; see --help"
	solution=("$@")
	local file=$1 program=${scratch:?}/solution
	[[ $file == /* ]] || file=$PWD/$file
	case $#:$1 in
	1:*.c) compile "$file" "${CC:-cc}" -O2 -DONLINE_JUDGE -o "$program" "$file" -lm ;;
	1:*.cpp | 1:*.cc) compile "$file" "${CXX:-c++}" -O2 -DONLINE_JUDGE -o "$program" "$file" ;;
	1:*.py) prepare_python "$file" ;;
	1:*.java) prepare_java "$file" ;;
	*) prepare_command ;;
	esac
	[[ ! -e $program ]] || solution=("$program")
}

prepare_command() {
	local found
	found=$(type -P -- "${solution[0]}") && [[ -f $found && -x $found ]] && return
	[[ ! -f ${solution[0]} || ! -x ${solution[0]} ]] || {
		solution[0]=./${solution[0]}
		return
	}
	die "cannot run '${solution[0]}': give a command, or one .c, .cpp, .py or .java file"
}

# compile FILE COMMAND...: shows the compiler's words only if it fails.
compile() {
	[[ -f $1 ]] || die "no such file: $1"
	"${@:2}" >"$scratch/compiler.log" 2>&1 && return
	cat "$scratch/compiler.log" >&2
	die "cannot build $1"
}

prepare_python() {
	compile "$1" python3 -c 'import sys; compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")' "$1"
	# Past any launcher script, which can take longer than the solution itself.
	solution=("$(python3 -c 'import sys; print(sys.executable)')" -B "$1")
}

# javac wants the file named after its public class, which for a judge is Main.
prepare_java() {
	local name class classes=$scratch/classes
	[[ -f $1 ]] || die "no such file: $1"
	name=$(LC_ALL=C sed -n -E 's/^(.*[;}])?public +(final +)?class +([A-Za-z0-9_]+).*/\3/p' "$1")
	name=${name%%$'\n'*}
	mkdir "$classes"
	cp "$1" "$classes/${name:=Main}.java"
	compile "$1" javac -encoding UTF-8 -d "$classes" "$classes/$name.java"
	while IFS= read -r class; do
		if javap "$classes/$class" | grep -q 'static void main('; then
			class=${class#./}
			solution=(java -DONLINE_JUDGE=1 -XX:-UsePerfData -cp "$classes" "${class%.class}")
			return
		fi
	done < <(cd "$classes" && find . -name '*.class')
	die "$1 has no main method"
}
