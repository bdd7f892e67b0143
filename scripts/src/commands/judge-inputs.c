/* Works out which files the user means judge to run, and which hold their answers. */
#include "commands.h"

/* == The answers of an input == */

/* The project's inputs/ that a real path is, or is in; else NULL. */
static const char *inputs_above(const char *path) {
	for (; !equals(folder_of(path), path); path = folder_of(path))
		if (equals(base_of(path), "inputs") && is_project(folder_of(path)))
			return path;
	return NULL;
}

/* By its first bytes, since on some disks every file may be run. */
static bool holds_program(const char *path) {
	static const char *const STARTS[] = {
		"\177ELF", "\xCF\xFA\xED\xFE", "\xCA\xFE\xBA\xBE", "MZ", "#!"};
	Text start = {0};
	load_ends(path, strlen(STARTS[0]), 0, &start);
	bool is_code = false;
	for (int i = 0; i < COUNT(STARTS); i++)
		if (starts_with(text_of(&start), STARTS[i]))
			is_code = true;
	text_free(&start);
	return is_code;
}

/* .ans comes first, since an editor leaves the last run's output in .out. */
static const char *with_answer_suffix(const char *path) {
	const char *answer = kept("%s.ans", stem_of(path));
	const char *output = kept("%s.out", stem_of(path));
	if (is_file(answer))
		return answer;
	if (is_file(output) && !holds_program(output))
		return output;
	return NULL;
}

static const char *at_or_with_suffix(const char *path) {
	if (is_file(path))
		return path;
	return with_answer_suffix(path);
}

/* Takes a real path. NULL if the file has none. */
static const char *find_expected_file(const char *input) {
	const char *inputs = inputs_above(input);
	if (inputs)
		return at_or_with_suffix(kept("%s/expected%s", folder_of(inputs), input + strlen(inputs)));
	if (ends_with(input, ".in"))
		return with_answer_suffix(input);
	return NULL;
}

/* As output1.txt for input1.txt, and out/1 for in/1. It is the name itself if that has no such
 * word. */
static const char *output_name(const char *name) {
	static const char *const WORDS[][2] = {
		{"input", "output"}, {"Input", "Output"}, {"INPUT", "OUTPUT"}, {"/in/", "/out/"}};
	const char *path = kept("/%s", name);
	for (int i = 0; i < COUNT(WORDS); i++)
		path = replaced(path, WORDS[i][0], WORDS[i][1]);
	return path + 1;
}

/* == A folder == */

static void add_input(Inputs *inputs, Input input) {
	inputs->item = grown(inputs->item, inputs->count, sizeof input);
	inputs->item[inputs->count] = input;
	inputs->count++;
}

static bool is_input(const char *name, bool is_in_inputs, bool goes_by_suffix) {
	const char *suffix = suffix_of(name);
	if (is_in_inputs)
		return !equals(base_of(name), "options");
	if (goes_by_suffix)
		return ends_with(name, ".in");
	if (language_of(name) || equals(suffix, ".ans") || equals(suffix, ".out") ||
		equals(suffix, ".md"))
		return false;
	return !equals(output_name(name), name);
}

/* Takes a real path. */
static Inputs inputs_of_folder(const char *folder) {
	const List files = list_files(folder);
	const bool is_in_inputs = inputs_above(folder) != NULL;
	bool goes_by_suffix = false;
	for (int i = 0; i < files.count; i++)
		if (ends_with(files.item[i], ".in"))
			goes_by_suffix = true;

	Inputs inputs = {0};
	for (int i = 0; i < files.count; i++) {
		const char *name = files.item[i];
		if (!is_input(name, is_in_inputs, goes_by_suffix))
			continue;
		const char *path = join_path(folder, name);
		const char *answers = find_expected_file(path);
		if (!answers && !equals(output_name(name), name))
			answers = at_or_with_suffix(join_path(folder, output_name(name)));
		if (answers) {
			add_input(&inputs, (Input){name, path, answers, .is_whole = true});
		} else {
			complain("%s has no expected file", name);
			inputs.unpaired++;
		}
	}
	speak_to(stdout);
	if (inputs.count + inputs.unpaired == 0)
		die("no cases in %s: it needs pairs such as 1.in and 1.ans (or 1.out), input1.txt and "
			"output1.txt, or in/1 and out/1",
			folder);
	if (inputs.count == 0)
		die("no input in %s has an expected file", folder);
	return inputs;
}

/* == A file == */

/* True for a file of inputs/ whose expected file holds a trace, a picture or an error. */
static bool expects_more_than_answers(const Task *task, const char *input) {
	const char *inputs = inputs_above(input);
	if (!inputs)
		return false;
	const char *folder = folder_of(input);
	const bool is_problems_own = equals(folder_of(folder), inputs) && find_problem(base_of(folder));
	if (is_file(join_path(folder, "options")) && !is_problems_own)
		return true;
	return !holds_cases(task->variant.header, input);
}

/* For a file that is given with no EXPECTED. */
static Input input_of_file(const Task *task, const char *path, bool has_solution) {
	const char *real = is_file(path) ? real_path(path) : NULL;
	const char *answers = real ? find_expected_file(real) : NULL;
	if (!answers || (has_solution && expects_more_than_answers(task, real)))
		return (Input){.name = path, .path = path};
	/* The solver is held to a golden file's every line, and gets its folder's options. */
	const bool is_golden = inputs_above(real) || is_file(join_path(folder_of(real), "options"));
	const bool needs_every_line = is_golden && !has_solution;
	if (needs_every_line || !has_answer_for_each_case(task, path, answers))
		return (Input){base_of(real), real, answers, .is_whole = true};
	return (Input){.name = path, .path = path, .answers = answers};
}

/* == The user's words == */

const char *find_place(const List *words) {
	for (int i = 0; i < words->count; i++)
		if (language_of(words->item[i]) && !is_folder(words->item[i]))
			die("put -- before a solution, and the options before that: %s -- %s", "judge",
				words->item[i]);
	if (words->count == 0)
		return NULL;
	const char *place = words->item[0];
	/* "inputs/..." is the project's own, wherever the user is. */
	if (kind_of_path(place) == MISSING && starts_with(join_path(place, ""), "inputs/"))
		place = project_path(place);
	if (kind_of_path(place) == MISSING)
		die("no such folder or file: %s", place);
	if (is_folder(place) && words->count > 1)
		die("give one folder, and put -- before a solution");
	if (words->count > 2)
		die("give one file of cases, and at most one of answers");
	return place;
}

/* A folder named for a problem, such as inputs/17780, needs no --problem. Nor does a file in one of
 * the project's own. */
const Problem *guess_problem(const char *place) {
	const char *path = real_path(place);
	if (!path)
		return NULL;
	if (is_folder(path))
		return find_problem(base_of(path));
	if (inputs_above(path))
		return find_problem(base_of(folder_of(path)));
	return NULL;
}

Inputs find_inputs(
	const Options *options, const Task *task, const char *place, bool knows_problem) {
	const bool has_solution = options->solution != NULL;
	if (!is_folder(place)) {
		Inputs one = {0};
		if (options->words.count > 1)
			add_input(
				&one, (Input){.name = place, .path = place, .answers = options->words.item[1]});
		else
			add_input(&one, input_of_file(task, place, has_solution));
		return one;
	}
	const char *folder = real_path(place);
	const char *stored = real_path(stored_folder(task->problem));
	const bool is_stored = knows_problem && stored && equals(folder, stored);
	if (is_stored && task->game->is_script && (has_solution || !is_usual(task))) {
		/* Scripts are stored as people write them; a solution gets them plain, one to a file. */
		const Cases cases = load_stored_cases(task);
		folder = scratch_path("cases");
		write_cases(task, &cases, folder, ".ans");
	}
	return inputs_of_folder(folder);
}
