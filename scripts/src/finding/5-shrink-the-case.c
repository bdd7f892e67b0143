/* It cuts parts away from the smallest failure so far. Its limits are counts, so that its result
 * does not depend on the machine. */
#include "5-shrink-the-case.h"

#include "../system/system.h"

enum { MOST_MOVES = 250000 }; /* played by the model */
enum { MOST_RUNS = 300, MOST_HANGS = 6, BATCH = 6, MOST_HANGS_IN_A_BATCH = 2 };

static const double MOST_SECONDS = 20; /* only a slow solution meets this */

typedef struct {
	Study *study;
	const Climb *climb;
	const Theory *guide; /* NULL if the solution itself must be run */
	const Run *failure; /* the one to start from */
	const char *best;
	long size;
	int patience;
	Samples batch; /* smaller cases that wait for a run */
	long moves;
	int runs, hangs;
	double deadline;
} Shrinking;

/* True if `a` is a failure, and of the same kind as `b`. */
static bool fails_alike(const Run *a, const Run *b) {
	if (!a || a->verdict != b->verdict)
		return false;
	return a->verdict != RE || a->result.code == b->result.code;
}

static bool is_within_limits(const Shrinking *shrinking) {
	return shrinking->moves < MOST_MOVES && shrinking->runs < MOST_RUNS &&
		shrinking->hangs < MOST_HANGS && seconds_now() < shrinking->deadline;
}

static void adopt(Shrinking *shrinking, const char *text) {
	shrinking->best = kept("%s", text);
	shrinking->size = size_of_case(&shrinking->study->task, text);
}

/* Runs the cases that wait. True if one of them is the new best. */
static bool run_batch(Shrinking *shrinking) {
	Samples alike = {0};
	run_samples(shrinking->study, &shrinking->batch, (Stop){.hangs = MOST_HANGS_IN_A_BATCH});
	for (int i = 0; i < shrinking->batch.count; i++) {
		Sample *sample = shrinking->batch.item[i];
		shrinking->runs++;
		if (sample->yours == signature_of_hang())
			shrinking->hangs++;
		if (fails_alike(sample->failure, shrinking->failure))
			add_to(&alike, sample);
	}
	shrinking->batch.count = 0;
	if (alike.count == 0)
		return false;
	adopt(shrinking, smallest_of(shrinking->study, &alike)->text);
	return true;
}

/* True if the best has changed. */
static bool consider(Shrinking *shrinking, const char *text) {
	const Task *task = &shrinking->study->task;
	Watch watch = {.patience = shrinking->patience};
	const Signature right = foresee(task, text, &watch);
	shrinking->moves += watch.moves;
	if (right == ANYTHING || right == signature_of_hang())
		return false;
	if (!shows_first_broken(task, shrinking->climb, rules_needed(task, watch.situations)))
		return false;
	if (size_of_case(task, text) >= shrinking->size)
		return false;
	if (shrinking->guide) {
		const Signature mistaken = foresee_with(task, shrinking->guide, text);
		if (mistaken == right || mistaken == ANYTHING)
			return false;
		adopt(shrinking, text);
		return true;
	}
	Sample *sample = sample_of(shrinking->study, text);
	if (sample->yours == NOT_RUN || fails_alike(sample->failure, shrinking->failure))
		add_to(&shrinking->batch, sample);
	if (shrinking->batch.count != BATCH)
		return false;
	return run_batch(shrinking);
}

static const char *choose_smaller(void *context, const char *text) {
	Shrinking *shrinking = context;
	if (!is_within_limits(shrinking))
		return NULL;
	const bool has_changed = text ? consider(shrinking, text) : run_batch(shrinking);
	return has_changed ? shrinking->best : NULL;
}

/* The result has been run. With a guide, the solution may have passed it. */
static Sample *shrink_from(Study *study, const Climb *climb, const Theory *guide, Sample *start) {
	const Ladder *ladder = study->task.game->ladder;
	Shrinking shrinking = {
		.study = study, .climb = climb, .guide = guide, .failure = start->failure};
	shrinking.patience = NO_HURRY;
	if (climb->first_broken != NONE)
		shrinking.patience = patience_for_rule(ladder, climb->first_broken);
	shrinking.deadline = seconds_now() + MOST_SECONDS;
	adopt(&shrinking, start->text);
	cut_down(study->task.game, start->text, choose_smaller, &shrinking);
	return run_case(study, shrinking.best);
}

/* The smallest failure. One that shows the first broken rule is preferred, and then one that is
 * like `first`. */
static Sample *choose_start(const Study *study, const Climb *climb, const Run *first) {
	const Samples failures = failures_of(study);
	Samples showing = {0};
	Samples alike = {0};
	for (int i = 0; i < failures.count; i++)
		if (shows_first_broken(&study->task, climb, failures.item[i]->rules))
			add_to(&showing, failures.item[i]);
	if (showing.count == 0)
		showing = failures;
	for (int i = 0; i < showing.count; i++)
		if (fails_alike(showing.item[i]->failure, first))
			add_to(&alike, showing.item[i]);
	if (alike.count > 0)
		return smallest_of(study, &alike);
	return smallest_of(study, &showing);
}

const Run *shrink_the_case(
	Study *study, const Climb *climb, const Theory *cause, const Run *first) {
	show_progress(said("found a failure; making it smaller"));
	Sample *start = choose_start(study, climb, first);
	if (cause->count > 0) {
		const Sample *guided = shrink_from(study, climb, cause, start);
		if (guided->failure)
			return guided->failure;
	}
	return shrink_from(study, climb, NULL, start)->failure;
}
