/* One try of one way, on the few cases of a meeting. */
#ifndef ATTEMPT_H
#define ATTEMPT_H

#include "../games/games.h"
#include "behaviour.h"
#include "jobs.h"
#include "pace.h"

enum { MEETING_CASES = 3 };

static const double SLOW_SECONDS = 1; /* after which a quicker command is tried */

typedef struct {
	int count;
	Trial item[MEETING_CASES];
} Trials;

/* What all the attempts of a meeting share. */
typedef struct {
	Jobs *jobs;
	const Task *task;
	const Limits *limits;
	const Trials *cases;
	Pace pace;
	bool quicker_has_failed;
	bool has_hidden_module; /* a neighbour has the name of a module that was imported */
	const char *outside; /* an absolute path that the solution may need, or NULL */
} Venue;

typedef struct {
	Way way;
	Trials trials; /* fewer than the cases, if it was given up */
	Behaviour behaviour;
	int score; /* higher is better */
	bool was_cut_short; /* a run was stopped early, since it seemed to lead nowhere */
} Attempt;

/* Runs the cases in this way, and adds to the way what the runs show: the files that are opened,
 * and where the answer is. `rival` is the best attempt so far, or NULL. */
Attempt *try_way(Venue *venue, const Way *way, const Attempt *rival);
/* Runs one trial in just this way. It does not wait long for a way that is worse than `rival`. */
void try_once(Venue *venue, const Way *way, const Attempt *rival, Trial *trial);

/* A new trial of one of the cases. */
Trial *copy_of_case(const Venue *venue, int index);
bool is_perfect(const Venue *venue, const Attempt *attempt);

#endif
