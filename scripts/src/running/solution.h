/* Runs the user's solution on cases, side by side, in whatever way it wants its input. */
#ifndef SOLUTION_H
#define SOLUTION_H

#include "languages.h"
#include "trial.h"

typedef struct {
	double seconds; /* of CPU, for a run */
	bool is_strict; /* the user chose that limit; otherwise it only tells a hang from slowness */
	bool may_shorten; /* once a run has hung */
	long megabytes;
	int jobs;
} Limits;

/* How a case reaches the solution. */
typedef struct {
	bool on_stdin, in_files, counted;
} Delivery;

typedef struct {
	Program program;
	Limits limits;
	Delivery delivery;
	const char *folder[MOST_PROCESSES]; /* of each job, once it has one */

	/* What its runs have shown so far. */
	int runs;
	double slowest; /* of the runs that ended by themselves */
	bool has_hung;
	bool reads_its_input; /* it has given two different outputs */
	Text first_output;
	int file_probes, race_probes; /* how many more it may take to be sure */
	bool was_silenced;
} Solution;

void prepare_solution(
	Solution *solution, const char *const *words, const char *header, Limits limits);

/* When to stop short. All zeros runs every trial. */
typedef struct {
	int failures, hangs; /* after so many */
	double deadline; /* on the clock of seconds_now */
} Stop;

/* Runs trials in order, and returns how many it ran. But for a deadline, which those are and how
 * they end does not depend on the number of jobs. */
int try_solution(Solution *solution, Trial *trials, int count, Stop stop);

/* Runs trials of other problems, which say nothing of the solution's habits. */
void try_foreign(Solution *solution, Trial *trials, int count, double seconds);
/* Runs a trial with another build of the solution, free of the memory limit. */
void try_build(Solution *solution, const List *command, Trial *trial);

#endif
