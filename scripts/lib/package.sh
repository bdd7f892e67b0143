# shellcheck shell=bash
# Lays out a problem package of the ICPC and Kattis legacy format. Needs common.sh, a scratch
# folder, and a problem.

# flatten FILE: prints a C file with the project's headers in place of their #include lines,
# each once. `sources` gains the C file that goes with each header.
flatten() {
	local line path=$1
	path=$(cd "${path%/*}" && pwd)/${path##*/}
	[[ $seen != *"|$path|"* ]] || return 0
	seen+="|$path|"
	[[ $path != *.h || ! -f ${path%.h}.c ]] || sources+=("${path%.h}.c")
	while IFS= read -r line; do
		if [[ $line == '#include "'* ]]; then
			line=${line#*\"}
			flatten "${path%/*}/${line%\"}"
		else
			printf '%s\n' "$line"
		fi
	done <"$path"
}

# Prints the problem's plain model, as one file.
print_model() {
	local game=${header:?} seen='' i
	game=${game%% *}
	local sources=("${root:?}/scripts/src/games/$game.c")
	echo "#define GAME $(LC_ALL=C tr 'a-z-' 'A-Z_' <<<"$game")_GAME"
	echo "#define HEADER \"$header\""
	for ((i = 0; i < ${#sources[@]}; i++)); do
		flatten "${sources[i]}"
	done
}

# with_model FILE: that program of scripts/package/, in one file with the model.
with_model() {
	cat "${scratch:?}/model.c"
	grep -v '^#include "' "$root/scripts/package/$1"
}

print_accepted() {
	if [[ -n ${parts?} ]]; then
		"$root/scripts/submission" "${problem:?}"
	else
		printf '#ifndef ONLINE_JUDGE\n#define ONLINE_JUDGE\n#endif\n#define DEFAULT_HEADER "%s"\n' "$header"
		cat "$root/solver.c"
	fi
}

# write_package FOLDER CASES SAMPLE: CASES holds NAME.in and NAME.ans, and SAMPLE is one NAME.
write_package() {
	local bits name
	mkdir -p "$1"/{data/sample,input_validators,submissions/{accepted,wrong_answer}}
	mv "$2" "$1/data/secret"
	mv "$1/data/secret/$3".{in,ans} "$1/data/sample"
	{
		echo "name: ${title:?}"
		echo "validation: default"
		[[ $header != team-yut ]] || echo "validator_flags: case_sensitive space_change_sensitive"
	} >"$1/problem.yaml"

	print_accepted >"$1/submissions/accepted/solution.c"
	print_model >"$scratch/model.c"
	with_model validate.c >"$1/input_validators/validate.c"
	run_toolbox mistakes >"$scratch/mistakes"
	while read -r bits name; do
		{
			echo "/* Wrong on purpose: $name. */"
			echo "#define MISTAKE $bits"
			with_model wrong.c
		} >"$1/submissions/wrong_answer/$name.c"
	done <"$scratch/mistakes"
}
