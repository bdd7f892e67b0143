/* Makes large inputs, and answers them without the solver. */
#include "../src/commands/options.h"
#include "../src/system/system.h"
#include "shapes.h"

#include <string.h>

/* workload SHAPE: prints cases of a shape from shapes.c or games/workload.c. */
static int workload(const Options *options) {
	const Shape *shape = find_any_shape(only_word(options));
	if (!shape)
		die("no shape is called '%s'", only_word(options));
	const Task task = task_from(options, problem_from(options));
	const Variant variant = {.header = options->problem ? task.variant.header : ""};
	write_shape(shape, &variant, options->seed, options->count);
	return 0;
}

/* The end of what one run of a solution reads, from `start` on. */
static const char *end_of_run(const Game *game, const char *start) {
	if (game->is_script)
		return start + strlen(start);
	return skip_lines(start, game->case_lines(start) * game->cases_per_run);
}

/* answer: answers a batch of a judged problem with the plain model. */
static int answer(const Options *options) {
	const Task task = task_from(options, problem_from(options));
	Text input = {0};
	Text one = {0};
	Text result = {0};
	text_read(&input, stdin);
	const char *start = text_of(&input);
	while (*start) {
		const char *end = end_of_run(task.game, start);
		text_clear(&one);
		text_put(&one, start, (size_t)(end - start));
		const bool is_solved = solve(&task, text_of(&one), &result);
		if (!is_solved)
			die("standard input has a case that is not in the plain form");
		fputs(text_of(&result), stdout);
		start = end;
	}
	text_free(&input);
	text_free(&one);
	text_free(&result);
	return 0;
}

const Command WORKLOAD = {
	.name = "workload", .run = workload, .options = "--problem --rules --seed --count"};
const Command ANSWER = {.name = "answer", .run = answer, .options = "--problem --rules"};
