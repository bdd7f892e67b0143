# shellcheck shell=bash
# Turns the user's SOLUTION into a command. Needs common.sh, and a scratch folder.

is_source() {
	[[ $1 =~ \.(c|cc|cpp|cxx|py|java|js)$ ]]
}

# prepare_solution WORD...: sets the arrays `solution` and `about`, which is for the toolbox.
prepare_solution() {
	(($# > 0)) || die "name a solution after --; see --help"
	solution=("$@") about=(time_limit="${time_limit:?}" memory_limit="${memory_limit-}")
	if is_source "$1" && [[ ${2-} == -* && ! -x $1 ]]; then
		die "the order of the arguments is wrong: options such as $2 go before the solution, $1"
	elif (($# == 1)) && is_source "$1"; then
		prepare_source "$1"
	else
		prepare_command
	fi
}

prepare_command() {
	local found
	found=$(type -P -- "${solution[0]}") && [[ -f $found && -x $found ]] && return
	[[ -f ${solution[0]} && -x ${solution[0]} ]] ||
		die "cannot run '${solution[0]}': give a command, or one .c, .cpp, .py, .java or .js file"
	solution[0]=./${solution[0]}
}

# A copy is built and run, in a folder deep enough for a name such as ../../input.txt.
prepare_source() {
	local original=$1 language=${1##*.} folder=${scratch:?}/work/1/2/3/4/5/6
	[[ $original == /* ]] || original=$PWD/$original
	[[ -f $original && -r $original ]] || die "no such file: $original"
	[[ $language != cc && $language != cxx ]] || language=cpp
	local source=$folder/solution.$language
	mkdir -p "$folder"
	copy_as_utf8 "$original" >"$source" || die "cannot write $source"
	case $language in
	c) prepare_native "${CC:-cc}" '' ;;
	cpp) prepare_native "${CXX:-c++}" -std=gnu++{20,17,14} '' ;;
	py) prepare_python ;;
	java) prepare_java ;;
	js) prepare_javascript ;;
	esac
	about+=(language="$language" source="$source" folder="$folder")
}

# Drops a byte-order mark, and a Python comment that names the old encoding. Text that is not
# UTF-8 is taken for CP949.
copy_as_utf8() {
	local encoding encodings=(UTF-8 CP949 ISO-8859-1)
	[[ $(od -An -N2 -tx1 <"$1") != *f[ef]\ f[ef]* ]] || encodings=(UTF-16)
	for encoding in "${encodings[@]}"; do
		! iconv -f "$encoding" -t UTF-8 <"$1" >"$scratch/decoded" 2>/dev/null || break
		cat <"$1" >"$scratch/decoded"
	done
	LC_ALL=C sed -e $'1s/^\xEF\xBB\xBF//' -e '1,2s/^#.*coding[:=].*/#/' "$scratch/decoded"
}

# builds COMMAND...: keeps the compiler's words for cannot_build.
builds() {
	"$@" >"$scratch/compiler.log" 2>&1
}

cannot_build() {
	make_safe <"$scratch/compiler.log" >&2
	die "cannot build $original"
}

# prepare_native COMPILER STANDARD...: the newest standard that the code builds under. COMPILER
# may hold flags, which have the last word.
prepare_native() {
	local compiler standard extra=()
	read -r -a compiler <<<"$1"
	solution=("$scratch/solution")
	[[ $OSTYPE != darwin* ]] || extra+=('-Wl,-stack_size,0x10000000')
	if grep -qE '(scanf|freopen|printf)_s' "$source" && ! compile_native "${@:2}"; then
		extra+=(-include "${root:?}/scripts/compat/visual-studio.h")
		compile_native "${@:2}" || cannot_build
		echo "note: scanf_s and its kin were supplied; they are Visual Studio's, and a judge's gcc lacks them" >&2
	fi
	[[ -x ${solution[0]} ]] || compile_native "${@:2}" || cannot_build
}

compile_native() {
	for standard in "$@"; do
		! builds "${compiler[0]}" -O2 ${standard:+"$standard"} -DONLINE_JUDGE \
			${compiler[1]+"${compiler[@]:1}"} -iquote "${original%/*}" -idirafter "$root/scripts/compat" \
			${extra[@]+"${extra[@]}"} -o "${solution[0]}" "$source" -lm || return 0
	done
	return 1
}

# It is run past any launcher script, which can take longer than the solution itself.
prepare_python() {
	builds python3 -c 'import sys
compile(open(sys.argv[1], "rb").read(), sys.argv[2], "exec")
open(sys.argv[3], "w").write(sys.executable)' "$source" "$original" "$scratch/python" || cannot_build
	export PYTHONUTF8=1 PYTHONPATH=${original%/*}${PYTHONPATH:+:$PYTHONPATH}
	solution=("$(<"$scratch/python")" -B "$source")
}

prepare_javascript() {
	if ! builds node --check "$source"; then
		mv "$source" "${source%.js}.mjs"
		source=${source%.js}.mjs
		builds node --check "$source" || cannot_build
	fi
	solution=(node --stack-size=60000 ${memory_limit:+"--max-old-space-size=$memory_limit"} "$source")
}

# Java needs a UTF-8 locale for a name in Hangul, whatever the user's own is.
prepare_java() {
	local name=Main classes=$scratch/classes wanted
	LC_ALL=$(locale -a 2>/dev/null | grep -iE '^(C|en_US)\.utf-?8$' | head -n 1) || LC_ALL=C.UTF-8
	export LC_ALL
	mkdir "$classes"
	if ! compile_java -XDrawDiagnostics; then # which names the public class in any language
		wanted=$(sed -n 's/.*class\.public\.should\.be\.in\.file: \(.*, \)\{0,1\}//p' "$scratch/compiler.log")
		name=${wanted:-Main}
		compile_java || cannot_build
	fi
	find_main_class
	solution=(java -DONLINE_JUDGE=1 -Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8 -Xss256m
		-XX:+UseSerialGC -XX:-UsePerfData ${memory_limit:+"-Xmx${memory_limit}m"} -XX:InitialRAMPercentage=0.1
		-cp "$classes" "$name")
}

compile_java() {
	rm -f "$classes"/*.java
	cp "$source" "$classes/$name.java"
	builds javac -encoding UTF-8 -d "$classes" "$@" "$classes/$name.java"
}

# Sets `name` to the class with a main method; if there are several, to the one of that name.
find_main_class() {
	local class found=''
	while IFS= read -r class; do
		LC_ALL=C grep -q main "$classes/$class" || continue
		javap "$classes/$class" | grep 'static .*void main(' >/dev/null || continue
		class=${class#./}
		[[ -n $found && ${class##*/} != "$name.class" ]] || found=${class%.class}
	done < <(cd "$classes" && find . -name '*.class' | sort)
	[[ -n $found ]] || die "$original has no main method"
	name=$found
}
