/* What a script asks of the toolbox. The scripts check their arguments, and pass them on as
 * key=value words. */
#ifndef TASK_H
#define TASK_H

#include "files.h"
#include "games/game.h"
#include "process.h"

typedef struct {
	const char *problem; /* its ID, or "" if none is known */
	const Game *game; /* its game, or NULL */
	Rules rules;
	const char *solver, *scratch;
	const char *const *command; /* the user's solution, or NULL */
} Task;

extern Task task;

void read_task(char **arguments);
/* "" or 0 for a key that was not given. */
const char *text_option(const char *key);
double number_option(const char *key);
Random seeded_random(void);

/* The game whose header starts this line, or NULL. */
const Game *game_of_header(const char *line);

/* Runs the solver on a file under the task's header, and gives its output. If it refuses the file,
 * passes on its message and exits 2. `options` ends with NULL. */
void ask_solver(const char *const *options, const char *path, Text *output);
void ask_solver_about(const char *const *options, const char *text, Text *output);

/* The commands. Each returns its exit status. */
int stress_command(void);
int judge_folder_command(void);
int judge_batch_command(void);
int generate_command(void);
int workload_command(void);
int split_command(void);

#endif
