/* The parts of judge: a folder of cases, a file of cases, and the tally that both keep. */
#ifndef JUDGING_H
#define JUDGING_H

#include "../games/games.h"
#include "../running/running.h"
#include "judge-pairs.h"

typedef struct {
	Task task;
	bool knows_problem; /* else the task is only the default */
	Limits limits;
	Solution *solution; /* NULL if the solver is judged */

	long count[VERDICTS], total;
	bool has_repeated; /* the first failure has been run again */
} Judging;

enum { MOST_OFFERED = 200 }; /* cases that the meeting chooses from */
enum { CASE_MEGABYTES = 64, PIPE_MEGABYTES = 256 };

/* Each of these exits 2 if there is too much to read. */
void copy_for_judging(const char *path, const char *copy, int megabytes);
/* Loads one case, or a file of answers. */
void load_for_judging(const char *path, Text *text);

/* Each input is given whole, in one run. */
void judge_pairs(Judging *judging, const Pairs *pairs);
/* Takes a real path. Returns how many inputs have no expected file. */
int judge_folder(Judging *judging, const char *folder);
/* Gives each case of a file a run of its own. `expected_path` may be NULL. */
void judge_batch(Judging *judging, const char *path, const char *expected_path);
/* True if the solver reads that file, and the other has just one answer for each case. */
bool can_judge_as_batch(const Task *task, const char *path, const char *expected_path);

/* How many runs are worth running at once. */
int batch_room(const Judging *judging);
/* Runs the solution on them all. */
void judge_runs(Judging *judging, Run *runs, int count);
/* Prints a line for a case, and what explains its failure. */
void tally_case(Judging *judging, const char *name, const Run *run);
/* Prints the summary, and returns the exit status. */
int finish_tally(Judging *judging);

#endif
