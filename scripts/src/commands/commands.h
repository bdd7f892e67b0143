/* The commands. Each has a file, which gives one Command; main.c lists them. */
#ifndef COMMANDS_H
#define COMMANDS_H

#include "../finding/finding.h"

/* == options.c: the command line == */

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
	bool takes_solution, takes_no_words;
	/* Its help. The commands that only the project's own scripts use have none. */
	const char *usage[4], *summary, *about[4], *statuses;
} Command;

/* Does all the work of a main. `commands` ends with NULL. */
int run_command_line(const Command *const *commands, int argc, char **argv);

/* Exits 2 unless just one word is no option. */
const char *only_word(const Options *options);
/* The task of that problem, with the options that change its cases. NULL is the default problem. */
Task task_from(const Options *options, const Problem *problem);
/* `seconds` is the time limit if none is given. */
Limits limits_from(const Options *options, double seconds);

/* == stress.c == */

extern const Command STRESS;

Limits limits_of_stress(const Options *options);
/* All of stress, once the solution is built. Its probes share so many seconds. */
int stress_solution(const Options *options, const Task *task, Solution *solution, double allowance);

/* == judge.c, with judge-inputs.c to find its files, and judge-cases.c to read them == */

extern const Command JUDGE;

typedef struct {
	const char *name; /* as it is shown */
	const char *path;
	const char *answers; /* a path; NULL if the solver is to give them */
	bool is_whole; /* it gets one run as it is; otherwise each of its cases gets one */
} Input;

typedef struct {
	int count;
	Input *item;
	int unpaired; /* inputs of the folder that are left out, since they have no answers */
} Inputs;

/* The folder or file that the words name, or NULL if there are none. Exits 2 if they are wrong. */
const char *find_place(const List *words);
/* The problem that a place is named for, or NULL. */
const Problem *guess_problem(const char *place);
/* `knows_problem` is false if the task is only the default. */
Inputs find_inputs(const Options *options, const Task *task, const char *place, bool knows_problem);

enum { MOST_IN_A_RUN = 3 };

/* What one run stands for: a whole input, or some of its cases. */
typedef struct {
	const Input *input;
	int count; /* of cases; if that is too few, the last is repeated to fill the run */
	long first_number;
	const char *header;
	const char *text[MOST_IN_A_RUN], *expected[MOST_IN_A_RUN];
	const char *solved; /* the solver's answers */
} Group;

/* Goes through the inputs, a run at a time. */
typedef struct Reader Reader;

Reader *open_reader(const Task *task, const Inputs *inputs);
/* False if there is no more. */
bool read_group(Reader *reader, Group *group, Run *run);
void rewind_reader(Reader *reader);
/* True if the solver reads that file, and the other has just one answer for each case. */
bool has_answer_for_each_case(const Task *task, const char *path, const char *answers);

/* == generate.c == */

extern const Command GENERATE;

/* == submission.c == */

extern const Command SUBMISSION;

/* The whole C file. */
const char *make_submission(const Problem *problem);

/* == export.c, with package.c and statement.c == */

extern const Command EXPORT;

void write_package(const Task *task, const Cases *cases, const char *folder);

/* The cases that a statement shows: a few short ones with different answers, which show as much of
 * the game as they can. */
Cases choose_samples(const Task *task, const Cases *cases);
/* In English. */
const char *statement_title(const Task *task);
/* As LaTeX and as a web page, in English and Korean. The limits that it states are those that
 * `cases` reach. */
void write_statements(
	const Task *task, const Cases *cases, const Cases *samples, const char *folder);

#endif
