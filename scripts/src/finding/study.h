/* All that is known of how a solution does: the cases in hand, and its results on them. */
#ifndef STUDY_H
#define STUDY_H

#include "../games/games.h"
#include "../running/running.h"

typedef struct {
	const char *text;
	const Rung *rung; /* that it was picked for, or NULL */
	Situations situations;
	RuleSet rules;
	int moves;
	Signature right, yours;
	Run *failure; /* if it has been run, and was not passed */
} Sample;

typedef struct {
	int count;
	Sample **item;
} Samples;

typedef struct {
	Task task;
	Solution *solution;
	Random random; /* for finding the fault; the hunt has its own */
	Samples all, stored;
	int catchers; /* so many stored cases, from the first on, catch every named mistake */
	Samples evidence; /* those that have been run, in that order */
	Run *chatter; /* the first that had more than an answer in its output */
} Study;

/* Unless it is there already. */
void add_to(Samples *samples, Sample *sample);
/* The one sample with that text, or NULL if it is no legal case. */
Sample *sample_of(Study *study, const char *text);
/* A random case, or with `model` one that is much like that. NULL if it comes out illegal. */
Sample *make_sample(Study *study, const Sample *model, int level);

/* Remembers a run that has been run. */
Sample *record_run(Study *study, const Run *run);
/* Keeps the run as the study's chatter, if it is the first that prints too much. */
void note_chatter(Study *study, const Run *run);
/* Runs those that have not been run, unless it stops short. */
void run_samples(Study *study, const Samples *samples, Stop stop);
/* The sample of a legal case. It is run, unless it has been. */
Sample *run_case(Study *study, const char *text);

Samples failures_of(const Study *study);
/* NULL if there is none. */
Sample *smallest_of(const Study *study, const Samples *samples);

#endif
