/* One run of a program on one case, and its verdict. */
#ifndef TRIAL_H
#define TRIAL_H

#include "../games/games.h"
#include "../system/system.h"

typedef enum { AC, MLE, RE, TLE, WA, VERDICTS } Verdict;

extern const char *const VERDICT_NAMES[VERDICTS];

typedef struct {
	/* The caller fills these in. */
	const Game *game; /* says how its output is compared */
	Text input, expected;
	bool wants_every_word; /* even in a game whose solutions may print their answer in any form */
	bool is_numbered; /* then "#1" or "Case 1:" at the start of a line is no part of an answer */

	Text output, errors; /* tidy, and cut if they are very long */
	Text answer; /* the essence of the output; if there is more than an answer, of its end */
	bool prints_more; /* than an answer */
	Result run;
	double limit; /* that it ran under, in seconds */
	Verdict verdict; /* on `answer`, so a judge must look at `prints_more` too */
} Trial;

void load_output(Trial *trial, const char *path);
void load_errors(Trial *trial, const char *path);
/* Works out the rest from the streams and the run. */
void judge_trial(Trial *trial);
Verdict strict_verdict(const Trial *trial);
/* True if `answer` has the form of an answer, right or wrong. */
bool gives_an_answer(const Trial *trial);
/* True if the output starts with the expected answer, whatever follows. */
bool starts_rightly(const Trial *trial);
/* True for a run with no crash and within its limits, right or wrong. */
bool ends_normally(const Trial *trial);
/* True for a hang, and for a run that printed without end. */
bool never_ended(const Trial *trial);
bool are_same_case(const Trial *a, const Trial *b);
bool end_alike(const Trial *a, const Trial *b);
/* The last that its standard error names, such as IndexError; or NULL. */
const char *name_exception(const Trial *trial);

/* `is_strict` says whether the user set the time limit, or may. */
const char *describe_ending(const Trial *trial, bool is_strict);
/* How a wrong output was understood; NULL if that is plain to see. */
const char *describe_reading(const Trial *trial);

void copy_trial(Trial *to, const Trial *from);
void free_trial(Trial *trial);

#endif
