/* judge: works out which cases the user means, and has them judged. */
#include "../base/base.h"
#include "../games/games.h"
#include "../running/running.h"
#include "../system/system.h"
#include "judging.h"
#include "options.h"

static const double USUAL_SECONDS = 2;

/* "inputs/..." is the project's own, wherever the user is. */
static const char *find_place(const char *word) {
	if (kind_of_path(word) == MISSING && starts_with(join_path(word, ""), "inputs/"))
		word = project_path(word);
	if (kind_of_path(word) == MISSING)
		die("no such folder or file: %s", word);
	return word;
}

/* A folder named for a problem, such as inputs/17780, needs no --problem. Nor does a file in one of
 * the project's own. */
static const Problem *guess_problem(const char *place) {
	const char *path = real_path(place);
	if (!path)
		return NULL;
	if (is_folder(path))
		return find_problem(base_of(path));
	if (inputs_above(path))
		return find_problem(base_of(folder_of(path)));
	return NULL;
}

/* Returns how many inputs of the folder have no expected file. */
static int judge_place(Judging *judging, const char *folder) {
	const char *stored = real_path(stored_folder(judging->task.problem));
	const bool is_stored = judging->knows_problem && stored && equals(folder, stored);
	const bool needs_plain_cases = judging->solution || !is_usual(&judging->task);
	if (is_stored && judging->task.game->is_script && needs_plain_cases) {
		/* Scripts are stored as people write them; a solution gets them plain, one to a file. */
		const Cases cases = load_stored_cases(&judging->task);
		write_cases(&judging->task, &cases, scratch_path("cases"), ".ans");
		return judge_folder(judging, scratch_path("cases"));
	}
	return judge_folder(judging, folder);
}

/* True for a file of inputs/ whose expected file holds a trace, a picture or an error. */
static bool expects_more_than_answers(const Judging *judging, const char *input) {
	const char *inputs = inputs_above(input);
	if (!inputs)
		return false;
	const char *folder = folder_of(input);
	const bool is_problems_own = equals(folder_of(folder), inputs) && find_problem(base_of(folder));
	if (is_file(join_path(folder, "options")) && !is_problems_own)
		return true;
	return !holds_cases(judging->task.variant.header, input);
}

static void judge_whole_file(Judging *judging, const char *input, const char *expected) {
	Pairs pair = {.folder = folder_of(input)};
	list_add(&pair.names, base_of(input));
	list_add(&pair.answers, expected);
	judge_pairs(judging, &pair);
}

/* A file that is given with no EXPECTED. */
static void judge_file(Judging *judging, const char *path) {
	const char *input = NULL;
	const char *expected = NULL;
	if (is_file(path))
		input = real_path(path);
	if (input)
		expected = find_expected_file(input);
	if (!expected || (judging->solution && expects_more_than_answers(judging, input))) {
		judge_batch(judging, path, NULL);
		return;
	}
	/* The solver is held to a golden file's every line, and gets its folder's options. */
	const bool is_golden = inputs_above(input) || is_file(join_path(folder_of(input), "options"));
	const bool needs_every_line = is_golden && !judging->solution;
	if (needs_every_line || !can_judge_as_batch(&judging->task, path, expected))
		judge_whole_file(judging, input, expected);
	else
		judge_batch(judging, path, expected);
}

/* Returns the folder or file that the words name, or NULL if there are none. */
static const char *check_words(const Options *options) {
	const List *words = &options->words;
	for (int i = 0; i < words->count; i++)
		if (language_of(words->item[i]) && !is_folder(words->item[i]))
			die("put -- before a solution, and the options before that: judge -- %s",
				words->item[i]);
	if (words->count == 0)
		return NULL;
	const char *place = find_place(words->item[0]);
	if (is_folder(place) && words->count > 1)
		die("give one folder, and put -- before a solution");
	if (words->count > 2)
		die("give one file of cases, and at most one of answers");
	return place;
}

static int judge(const Options *options) {
	const char *place = check_words(options);
	const Problem *problem = options->problem;
	if (!problem && place)
		problem = guess_problem(place);
	if (!problem && !place && options->solution)
		problem = problem_from(options);
	if (!place && problem)
		place = stored_folder(problem);
	if (!place)
		place = project_path("inputs");

	Judging judging = {.knows_problem = problem != NULL};
	if (!problem)
		problem = problem_from(options);
	judging.task = task_from(options, problem);
	judging.limits = limits_from(options, USUAL_SECONDS);
	judging.limits.is_strict = true;
	if (options->solution)
		judging.solution = build_solution(options->solution, judging.limits);
	int unpaired = 0;
	if (is_folder(place))
		unpaired = judge_place(&judging, real_path(place));
	else if (options->words.count > 1)
		judge_batch(&judging, place, options->words.item[1]);
	else
		judge_file(&judging, place);
	const int status = finish_tally(&judging);
	if (status == 0 && unpaired > 0)
		die("%d not judged, because an expected file is missing", unpaired);
	return status;
}

const Command JUDGE = {
	.name = "judge",
	.run = judge,
	.options = "--problem --time-limit --memory-limit --jobs --sides --holds --rules",
	.takes_solution = true,
	.usage = {"[OPTION...] [FOLDER] [-- SOLUTION]", "[OPTION...] FILE [EXPECTED] [-- SOLUTION]"},
	.summary = MESSAGE("give a verdict for each case of a folder or a file"),
	.about = {MESSAGE(
				  "Runs the solver, or SOLUTION, on each case, and prints AC, WA, TLE, MLE or RE "
				  "for it. The default problem is 17837, and the default time limit is 2 seconds."),
		MESSAGE("FOLDER is inputs/ or a folder in it, or any folder of pairs: NAME.in with "
				"NAME.ans or NAME.out, input1.txt with output1.txt, or in/NAME with out/NAME. "
				"Without one, the cases are the problem's stored ones; for the solver with no "
				"--problem, all of inputs/."),
		MESSAGE("FILE holds cases in any form that the solver reads. Their answers are in "
				"EXPECTED; or under expected/, for a file of inputs/; or in NAME.ans or NAME.out "
				"beside NAME.in. With none of those, the solver gives them.")},
	.statuses = MESSAGE("Exit status: 0 all accepted, 1 some not, 2 a usage, build or file error."),
};
