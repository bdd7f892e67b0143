/* The command line, read once. options.c reads it, options-help.c prints the help, and
 * options-meaning.c turns it into a task and limits. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "../games/games.h"
#include "../running/running.h"

typedef struct {
	const Problem *problem; /* NULL if none is named */
	const char *rules;
	int sides;
	bool holds;
	uint64_t seed;
	long count, ends_on; /* these and the next three are 0 if they are not given */
	double time_limit;
	long memory_limit, jobs;
	double budget;
	bool oj, package, help;
	List words; /* that are no options */
	const char *const *solution; /* the words after "--", or NULL */
} Options;

typedef struct {
	const char *name;
	int (*run)(const Options *options); /* returns the exit status */
	const char *options; /* the names of those that it takes, besides --lang and --help */
	bool takes_solution, solution_needs_no_dashes;
	/* Its help. The commands that only the project's own scripts use have none. */
	const char *usage[4], *summary, *about[4], *statuses;
} Command;

/* Exits 2 if they are wrong. */
Options read_options(const Command *command, const char *const *arguments);
/* Obeys any --lang among the options, before anything is said. */
void read_language(const char *const *arguments);
void print_help(const Command *command);

/* Exits 2 unless just one word is no option. */
const char *only_word(const Options *options);
/* The task of that problem, with the options that change its cases. */
Task task_from(const Options *options, const Problem *problem);
const Problem *problem_from(const Options *options);
/* `seconds` is the time limit if none is given. */
Limits limits_from(const Options *options, double seconds);

#endif
