#include "task.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OPTIONS = 8 };

static const Game *const GAMES[] = {&GRID_GAME, &OWNERSHIP_GAME, &YUTNORI_GAME, &DICE_YUT_GAME,
	&SOLO_YUT_GAME, &TEAM_YUT_GAME, &YUT_STICKS_GAME};

Task task;
static char **settings;

const char *text_option(const char *key) {
	const char *value = "";
	for (char **word = settings; *word && strcmp(*word, "--") != 0; word++)
		if (starts_with(*word, key) && (*word)[strlen(key)] == '=')
			value = *word + strlen(key) + 1;
	return value;
}

double number_option(const char *key) { return strtod(text_option(key), NULL); }
Random seeded_random(void) { return (Random){strtoull(text_option("seed"), NULL, 10)}; }

const Game *game_of_header(const char *line) {
	for (int i = 0; i < COUNT(GAMES); i++)
		if (starts_with(line, GAMES[i]->name) && strcspn(line, " \n") == strlen(GAMES[i]->name))
			return GAMES[i];
	return NULL;
}

void read_task(char **arguments) {
	settings = arguments;
	while (*arguments && strcmp(*arguments, "--") != 0)
		arguments++;
	task.command = *arguments && arguments[1] ? (const char *const *)arguments + 1 : NULL;
	task.problem = text_option("problem");
	task.rules =
		(Rules){text_option("header"), (int)number_option("sides"), number_option("holds") > 0};
	task.game = game_of_header(task.rules.header);
	task.solver = text_option("solver");
	task.scratch = text_option("scratch");
	if (*text_option("script"))
		script_name = text_option("script");
}

void ask_solver(const char *const *options, const char *path, Text *output) {
	const char *command[MOST_OPTIONS + 6] = {task.solver, "--header", task.rules.header};
	int count = 3;
	while (*options)
		command[count++] = *options++;
	command[count++] = "--";
	command[count] = path;

	Path answers;
	const Setup setup = {
		.input = "/dev/null", .output = join_path(answers, task.scratch, "answers")};
	const Run run = run_command(command, setup);
	if (run.ending == EXITED && run.code == 1)
		exit(2);
	if (run.ending != EXITED || run.code != 0)
		die("the solver failed (%s)", describe_ending(run));
	load_file(answers, output);
}

void ask_solver_about(const char *const *options, const char *text, Text *output) {
	Path question;
	save_file(join_path(question, task.scratch, "question"), text, strlen(text));
	ask_solver(options, question, output);
}
