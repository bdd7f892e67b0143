/* generate: prints cases. Users keep seeds, so what a seed gives must never change. */
#include "../games/grid.h"
#include "commands.h"

enum { SEARCH_SECONDS = 10 }; /* without a find */
enum { BATCH = 4096 };

/* As one batch that the solver reads under that problem. */
static void write_plain_cases(const Task *task, uint64_t seed, long count) {
	Text text = {0};
	Random random = {seed};
	const bool needs_restart = task->game->is_script && !task->game->reads_header;
	for (long i = 0; i < count && !ferror(stdout); i++) {
		text_clear(&text);
		if (i > 0 && needs_restart)
			text_add(&text, "restart\n");
		task->game->generate(&task->variant, &random, ANY_SIZE, &text);
		fputs(text_of(&text), stdout);
	}
	text_free(&text);
}

/* Has the solver play a batch as far as that turn. False if that takes too long. */
static bool play_boards(const Task *task, const Board *boards, long turn, Text *answers) {
	Text text = {0};
	text_add(&text, "%s limit=%ld\n", task->variant.header, turn);
	for (int i = 0; i < BATCH; i++)
		write_board(&text, &boards[i]);
	const Setup setup = {.input = scratch_path("input"),
		.output = scratch_path("output"),
		.errors = scratch_path("errors"),
		.seconds = SEARCH_SECONDS};
	save_file(setup.input, text_of(&text), text.length);
	text_free(&text);
	const Result run = run_alone((const char *[]){solver_path(), NULL}, setup);
	if (!ran_out_of_time(run) && !succeeded(run))
		die("the solver failed; this is a fault in the tools");
	load_file(setup.output, answers);
	return !ran_out_of_time(run);
}

/* Prints at most so many of the boards whose answer is that turn, and returns how many. */
static long print_finds(const Board *boards, const char *answers, long turn, long most) {
	long found = 0;
	for (int i = 0; i < BATCH && found < most; i++) {
		if (strtol(answers, NULL, 10) == turn) {
			print_board(&boards[i]);
			found++;
		}
		answers = next_line(answers);
	}
	return found;
}

/* Prints so many grid games that end on that turn, and returns the exit status. */
static int search(const Task *task, uint64_t seed, long count, long turn) {
	Board *boards = allocate(BATCH, sizeof *boards);
	Text answers = {0};
	Random random = {seed};
	double last_find = seconds_now();
	for (long tried = 0; count > 0; tried += BATCH) {
		for (int i = 0; i < BATCH; i++)
			boards[i] = random_judge_board(&random);
		bool is_in_time = seconds_now() - last_find <= SEARCH_SECONDS;
		if (is_in_time)
			is_in_time = play_boards(task, boards, turn, &answers);
		if (!is_in_time) {
			complain("gave up after %ld games; too few end on turn %ld", tried, turn);
			text_free(&answers);
			return 1;
		}
		const long found = print_finds(boards, text_of(&answers), turn, count);
		count -= found;
		if (found > 0)
			last_find = seconds_now();
	}
	text_free(&answers);
	return 0;
}

/* The game that a word names, or NULL if there is no word. */
static const Game *named_game(const Options *options) {
	const List *words = &options->words;
	for (int i = 0; i < words->count; i++) {
		const Problem *problem = find_problem(words->item[i]);
		if (!problem)
			die("unexpected '%s'; see --help", words->item[i]);
		if (!problem->game->print_workload || !equals(words->item[i], problem->game->name))
			die("put --problem before a problem's ID: generate --problem %s", words->item[i]);
	}
	if (words->count > 1)
		die("name one game");
	if (words->count == 0 && !options->problem)
		die("give --problem ID, or name a game: grid, ownership or yutnori");
	return words->count == 0 ? NULL : game_of_header(words->item[0]);
}

static int generate(const Options *options) {
	const Game *const grid = game_of_header("grid");
	const Game *game = named_game(options);
	const long count = options->count ? options->count : 1;
	const Task task = task_from(options, game ? find_problem(game->name) : NULL);
	if (game && task.game != game)
		die("problem %s is not the game %s", task.problem->id, game->name);
	if (options->ends_on && task.game != grid)
		die("--ends-on is for grid only");

	if (options->ends_on)
		return search(&task, options->seed, count, options->ends_on);
	const bool names_a_variant = options->problem || options->sides || options->holds;
	if (!game || (task.game != grid && names_a_variant)) {
		write_plain_cases(&task, options->seed, count);
		return 0;
	}
	Random random = {options->seed};
	for (long i = 0; i < count && !ferror(stdout); i++)
		game->print_workload(&task.variant, &random);
	return 0;
}

const Command GENERATE = {
	.name = "generate",
	.run = generate,
	.options = "--problem --seed --count --sides --holds --rules --ends-on",
	.usage = {"--problem ID [OPTION...]", "grid|ownership|yutnori [OPTION...]"},
	.summary = MESSAGE("print random cases"),
	.about = {MESSAGE(
		"Prints cases that `solver --strict` accepts; by default one. A seed gives the same ones "
		"on every machine. With --problem they are plain, as a solution reads them. With a game's "
		"name, scripts have headers and many kinds of move.")},
	.statuses = MESSAGE("Exit status: 0 done, 1 --ends-on gave up (10 seconds without a find), 2 a "
						"usage or file error."),
};
