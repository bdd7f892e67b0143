/* judge: runs the solver or a solution on each case, and prints the verdicts. */
#include "commands.h"

static const double USUAL_SECONDS = 2;

typedef struct {
	Task task;
	Limits limits;
	Solution *solution; /* NULL if the solver is judged */
	long count[VERDICTS], total;
	bool has_repeated; /* the first failure has been run again */
} Judging;

/* == Running the solver == */

#define BLANKS " \t\n"

/* Reads a word, quoted as in a shell, and returns what follows it. */
static const char *read_word(const char *at, Text *word, const char *path) {
	text_clear(word);
	while (*at && !strchr(BLANKS, *at)) {
		if (*at == '\'' || *at == '"') {
			const char *start = at + 1;
			const char *close = strchr(start, *at);
			if (!close)
				die("%s: a quote is not closed", path);
			text_put(word, start, (size_t)(close - start));
			at = close + 1;
			continue;
		}
		const bool is_escape = at[0] == '\\' && at[1] != '\0';
		if (is_escape)
			at++;
		text_put(word, at, 1);
		at++;
	}
	return at;
}

static bool takes_value(const char *option) {
	return equals(option, "--header") || equals(option, "--problem") || equals(option, "--case") ||
		equals(option, "--lang");
}

/* True for a word with a dash first, and more than dashes. */
static bool is_option(const char *word) {
	const size_t dashes = strspn(word, "-");
	return dashes > 0 && word[dashes] != '\0';
}

/* A folder's `options` file holds arguments for the solver, and comments. */
static void add_folder_options(const char *folder, List *command) {
	const char *path = join_path(folder, "options");
	if (!is_file(path))
		return;
	Text text = {0};
	Text word = {0};
	load_file(path, &text);
	tidy(&text);
	bool is_value = false;
	const char *at = text_of(&text);
	while (*at) {
		if (strchr(BLANKS, *at)) {
			at++;
			continue;
		}
		if (*at == '#' || starts_with(at, "//")) {
			at = next_line(at);
			continue;
		}
		at = read_word(at, &word, path);
		const char *argument = kept("%s", text_of(&word));
		if (!is_value && !is_option(argument))
			die("%s: '%s' is no option of the solver's; the file may not name an input", path,
				argument);
		is_value = !is_value && takes_value(argument);
		list_add(command, argument);
	}
	text_free(&text);
	text_free(&word);
}

/* An expected file may end with the solver's message, and then the solver must exit 1. */
static void run_solver_on_file(const Judging *judging, const char *input, Run *run) {
	List command = {0};
	list_add_all(
		&command, (const char *[]){solver_path(), "--header", judging->task.variant.header, NULL});
	if (starts_with(text_of(&run->expected), "#1 ")) /* as a contest's sample_output.txt does */
		list_add(&command, "--numbered");
	add_folder_options(folder_of(input), &command);
	const Setup setup = {.input = input,
		.output = scratch_path("output"),
		.errors = scratch_path("errors"),
		.seconds = judging->limits.seconds,
		.megabytes = judging->limits.megabytes};
	run->result = run_alone(command.item, setup);
	load_output(run, setup.output);
	load_errors(run, setup.errors);
	text_add(&run->output, "%s", text_of(&run->errors));

	const char *expected = text_of(&run->expected);
	const int status = run->result.ending == EXITED ? run->result.code : NONE;
	if (status == BAD_USAGE_STATUS)
		die("the options for %s are wrong: %.*s", input, line_length(text_of(&run->errors)),
			text_of(&run->errors));
	const bool expects_message =
		starts_with(expected, "solver: ") || strstr(expected, "\nsolver: ");
	if (status == BAD_INPUT_STATUS && expects_message)
		run->result.code = 0;
}

/* With no expected file, the answers of the whole input face each case's own. */
static void run_solver(const Judging *judging, const Group *group, Run *run) {
	if (group->input->is_whole) {
		run_solver_on_file(judging, group->input->path, run);
	} else if (group->input->answers) {
		text_set(&run->output, group->solved);
	} else {
		const char *header = run->game->reads_header ? "" : group->header;
		ask_solver_about(judging->task.variant.header, "",
			kept("%s\n%s", header, text_of(&run->input)), &run->output);
	}
	run->wants_every_word = true;
	judge_run(run);
}

/* == Running a solution == */

static void meet_on_first_cases(const Judging *judging, Reader *reader) {
	enum { MOST_OFFERED = 200 };
	MeetingRuns *cases = allocate(1, sizeof *cases);
	Group group;
	Run run = {0};
	for (int i = 0; i < MOST_OFFERED && read_group(reader, &group, &run); i++)
		offer_case(cases, &run);
	free_run(&run);
	rewind_reader(reader);
	if (cases->count > 0)
		meet_solution(judging->solution, &judging->task, cases);
}

/* The first failure is run again. */
static void run_and_repeat(Judging *judging, Run *runs, int count) {
	run_solution(judging->solution, FOR_A_VERDICT, runs, count, (Stop){0});
	for (int i = 0; i < count && !judging->has_repeated; i++) {
		if (runs[i].verdict == AC)
			continue;
		judging->has_repeated = true;
		const Run *other = find_other_result(judging->solution, &runs[i]);
		if (other)
			note("%s", describe_two_answers((TwoAnswers){&runs[i], other}, true));
	}
}

/* == Verdicts == */

enum { MOST_LINES = 16, MOST_INPUT_LINES = 10, MOST_ERROR_LINES = 8 };

/* Shows both from the first line that differs. */
static void add_difference(Text *text, const char *expected, const char *output) {
	long line = 1;
	while (*expected && *output && start_with_same_line(expected, output)) {
		line++;
		expected = next_line(expected);
		output = next_line(output);
	}
	say(text, "    --- expected\n    +++ output\n    @@ line %ld @@\n", line);
	add_lines(text, "    -", expected, MOST_LINES);
	add_lines(text, "    +", output, MOST_LINES);
}

static void add_streams(Text *text, const Judging *judging, const Run *run) {
	Text input = {0};
	text_copy(&input, &run->input);
	tidy(&input);
	say(text, "    input:\n");
	add_lines(text, "      ", text_of(&input), MOST_INPUT_LINES);
	text_free(&input);
	/* The solver's standard error counts as output, so a difference has shown it. */
	const bool is_shown = !judging->solution && run->verdict == WA;
	if (run->errors.length > 0 && !is_shown) {
		say(text, "    standard error:\n");
		add_last_lines(text, "      ", text_of(&run->errors), MOST_ERROR_LINES);
	}
}

/* Prints a line for a case, and what explains its failure. */
static void give_verdict(Judging *judging, const char *name, const Run *run) {
	Text text = {0};
	const Verdict verdict = strict_verdict(run);
	judging->count[verdict]++;
	judging->total++;
	print_notes();
	text_add(
		&text, "%-3s %6.3fs  %s\n", VERDICT_NAMES[verdict], run->result.seconds, made_safe(name));
	if (verdict == WA) {
		add_difference(&text, text_of(&run->expected), text_of(&run->output));
		if (describe_reading(run))
			add_lines(&text, "    ", describe_reading(run), 1);
	} else if (verdict != AC) {
		text_add(&text, "    %s\n", describe_ending(run, true));
	}
	if (verdict != AC)
		add_streams(&text, judging, run);
	print_text(text_of(&text), stdout);
	text_free(&text);
	if (is_terminal(stdout))
		fflush(stdout);
}

/* Makes a run stand for just one of its cases, if each has its own word of the output. */
static void narrow(const Group *group, int member, Run *run) {
	const char *words = text_of(&run->answer);
	const bool has_word_for_each = count_lines(words) == run->game->cases_per_run;
	const bool is_separable = ends_normally(run) && has_word_for_each && !run->prints_more;
	text_set(&run->expected, group->expected[member]);
	if (!is_separable)
		return;
	const char *word = skip_lines(words, member);
	text_clear(&run->output);
	text_put(&run->output, word, (size_t)(next_line(word) - word));
	judge_run(run);
}

static void print_detail(const char *line) { print_text(kept("    %s\n", line), stdout); }

static void give_verdicts(Judging *judging, const Group *group, const Run *whole) {
	const Input *input = group->input;
	if (input->is_whole) {
		give_verdict(judging, input->name, whole);
		return;
	}
	const Task *task = &judging->task;
	Run one = {0};
	for (int member = 0; member < group->count; member++) {
		const long number = group->first_number + member;
		copy_run(&one, whole);
		if (whole->game->cases_per_run > 1)
			narrow(group, member, &one);
		give_verdict(judging, said("case %ld", number), &one);
		const char *expected = text_of(&one.expected);
		if (!ends_normally(&one))
			print_detail(kept("%s %s", translated("expected:"), made_safe(first_line(expected))));
		if (strict_verdict(&one) == AC)
			continue;
		if (is_file(input->path)) /* a pipe cannot be read again */
			print_detail(kept(
				"%s --case %ld --trace %s", solver_command(task), number, shell_word(input->name)));
		else if (equals(group->header, task->variant.header) || whole->game->reads_header)
			print_detail(trace_command(task, group->text[member]));
	}
	free_run(&one);
}

/* Says if the failures have nothing to do with the rules. */
static void explain_failures(const Judging *judging) {
	const long *count = judging->count;
	const Testability testability = observe_testability(judging->solution);
	const Obstacle obstacle = find_obstacle(&testability);
	if (obstacle.count > 0)
		print_sentence(describe_obstacle(&obstacle, true));
	const bool only_broke_limits = count[TLE] + count[MLE] == judging->total;
	if (judging->total == 1 || count[AC] > 0 || only_broke_limits)
		return;
	const Problem *other = find_other_problem(&judging->task, judging->solution, (Stop){0});
	if (other)
		print_sentence(describe_other_problem(other));
}

static void print_summary(const Judging *judging) {
	const long *count = judging->count;
	Text line = {0};
	say(&line, "%ld of %ld accepted", count[AC], judging->total);
	for (int verdict = AC + 1; verdict < VERDICTS; verdict++)
		if (count[verdict] > 0)
			text_add(&line, ", %ld %s", count[verdict], VERDICT_NAMES[verdict]);
	print_text(kept("%s\n", text_kept(&line)), stdout);
}

/* == The whole == */

/* Every case goes this way, from a file or a folder. */
static void judge_inputs(Judging *judging, const Inputs *inputs) {
	enum { RUNS_FOR_A_JOB = 4 };
	const int room = judging->solution ? RUNS_FOR_A_JOB * judging->limits.jobs : 1;
	Group *groups = allocate(room, sizeof *groups);
	Run *runs = allocate(room, sizeof *runs);
	Reader *reader = open_reader(&judging->task, inputs);
	if (judging->solution)
		meet_on_first_cases(judging, reader);
	for (;;) {
		int count = 0;
		while (count < room && read_group(reader, &groups[count], &runs[count]))
			count++;
		if (count == 0)
			return;
		if (judging->solution)
			run_and_repeat(judging, runs, count);
		else
			run_solver(judging, &groups[0], &runs[0]);
		for (int i = 0; i < count; i++)
			give_verdicts(judging, &groups[i], &runs[i]);
	}
}

static int judge(const Options *options) {
	const char *place = find_place(&options->words);
	const Problem *problem = options->problem;
	if (!problem && place)
		problem = guess_problem(place);
	if (!problem && !place && options->solution)
		problem = default_problem();
	if (!place)
		place = problem ? stored_folder(problem) : project_path("inputs");

	Judging judging = {
		.task = task_from(options, problem), .limits = limits_from(options, USUAL_SECONDS)};
	judging.limits.is_strict = true;
	if (options->solution)
		judging.solution = build_solution(options->solution, judging.limits);
	const Inputs inputs = find_inputs(options, &judging.task, place, problem != NULL);
	judge_inputs(&judging, &inputs);

	const bool has_failures = judging.count[AC] < judging.total;
	if (judging.solution && has_failures)
		explain_failures(&judging);
	if (!judging.solution && !inputs.item[0].answers)
		print_sentence(
			said("there is no expected file and no solution, so this checked only that the file "
				 "can be read"));
	print_summary(&judging);
	if (!has_failures && inputs.unpaired > 0)
		die("%d not judged, because an expected file is missing", inputs.unpaired);
	return has_failures ? 1 : 0;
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
