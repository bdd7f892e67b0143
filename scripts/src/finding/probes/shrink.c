/* Finds a small case that the solution fails, and that shows the first rule that it breaks. Its
 * limits are counts, so its result depends on the machine only if time runs out. */
#include "../finding.h"

enum { MOST_MOVES = 250000 }; /* played by the model */
enum { MOST_RUNS = 300, MOST_HANGS = 6, BATCH = 6, MOST_HANGS_IN_A_BATCH = 2 };

typedef struct {
	Inquiry *inquiry;
	const Standings *rules;
	const Theory *guide; /* NULL if the solution itself must be run */
	const Run *failure; /* the one to start from */
	const char *best;
	long size;
	int patience;
	Tests batch; /* smaller cases that wait for a run */
	long moves;
	int runs, hangs;
} Shrinking;

/* True if `a` is a failure, and of the same kind as `b`. */
static bool fails_alike(const Run *a, const Run *b) {
	if (!a || a->verdict != b->verdict)
		return false;
	return a->verdict != RE || a->result.code == b->result.code;
}

/* The list must not be empty. */
static Test *smallest_of(const Task *task, const Tests *tests) {
	Test *smallest = tests->item[0];
	for (int i = 1; i < tests->count; i++)
		if (size_of_case(task, tests->item[i]->text) < size_of_case(task, smallest->text))
			smallest = tests->item[i];
	return smallest;
}

static void adopt(Shrinking *shrinking, const char *text) {
	shrinking->best = kept("%s", text);
	shrinking->size = size_of_case(&shrinking->inquiry->evidence.task, text);
}

/* Runs the cases that wait. True if one of them is the new best. */
static bool run_batch(Shrinking *shrinking) {
	Tests alike = {0};
	run_tests(shrinking->inquiry, &shrinking->batch, (Stop){.hangs = MOST_HANGS_IN_A_BATCH});
	for (int i = 0; i < shrinking->batch.count; i++) {
		Test *test = shrinking->batch.item[i];
		shrinking->runs++;
		if (test->yours == signature_of_hang())
			shrinking->hangs++;
		if (fails_alike(test->failure, shrinking->failure))
			add_test(&alike, test);
	}
	shrinking->batch.count = 0;
	if (alike.count == 0)
		return false;
	adopt(shrinking, smallest_of(&shrinking->inquiry->evidence.task, &alike)->text);
	return true;
}

/* True if the best has changed. */
static bool consider(Shrinking *shrinking, const char *text) {
	const Task *task = &shrinking->inquiry->evidence.task;
	Watch watch = {.patience = shrinking->patience};
	const Signature right = foresee(task, text, &watch);
	shrinking->moves += watch.moves;
	if (right == ANYTHING || right == signature_of_hang())
		return false;
	if (!shows_first_broken(task, shrinking->rules, rules_needed(task, watch.situations)))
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
	Test *test = test_of(shrinking->inquiry, text);
	if (test->yours == NOT_RUN || fails_alike(test->failure, shrinking->failure))
		add_test(&shrinking->batch, test);
	if (shrinking->batch.count != BATCH)
		return false;
	return run_batch(shrinking);
}

static const char *choose_smaller(void *context, const char *text) {
	Shrinking *shrinking = context;
	const bool has_done_enough = shrinking->moves >= MOST_MOVES || shrinking->runs >= MOST_RUNS ||
		shrinking->hangs >= MOST_HANGS;
	if (has_done_enough || is_out_of_time(shrinking->inquiry))
		return NULL;
	const bool has_changed = text ? consider(shrinking, text) : run_batch(shrinking);
	return has_changed ? shrinking->best : NULL;
}

/* The result has been run. With a guide, the solution may have passed it. */
static Test *shrink_from(
	Inquiry *inquiry, const Standings *rules, const Theory *guide, const Test *start) {
	const Game *game = inquiry->evidence.task.game;
	Shrinking shrinking = {.inquiry = inquiry,
		.rules = rules,
		.guide = guide,
		.failure = start->failure,
		.patience = NO_HURRY};
	if (rules->broken != 0)
		shrinking.patience = patience_for_rule(game->ladder, first_rule(rules->broken));
	adopt(&shrinking, start->text);
	cut_down(game, start->text, choose_smaller, &shrinking);
	return run_case(inquiry, shrinking.best);
}

/* The smallest failure. One that shows the first broken rule is preferred, and then one that is
 * like the first failure. */
static const Test *choose_start(const Evidence *evidence, const Standings *rules) {
	const Tests failures = failures_of(evidence);
	Tests showing = {0};
	Tests alike = {0};
	for (int i = 0; i < failures.count; i++)
		if (shows_first_broken(&evidence->task, rules, failures.item[i]->rules))
			add_test(&showing, failures.item[i]);
	if (showing.count == 0)
		showing = failures;
	for (int i = 0; i < showing.count; i++)
		if (fails_alike(showing.item[i]->failure, evidence->first_failure))
			add_test(&alike, showing.item[i]);
	return smallest_of(&evidence->task, alike.count > 0 ? &alike : &showing);
}

/* With a cause to go by, the model stands in for the solution, and few runs are needed. */
void shrink_example(Inquiry *inquiry, const Diagnosis *so_far) {
	Evidence *evidence = &inquiry->evidence;
	show_progress(said("found a failure; making it smaller"));
	const Test *start = choose_start(evidence, &so_far->rules);
	if (so_far->cause.count > 0)
		evidence->smallest = shrink_from(inquiry, &so_far->rules, &so_far->cause, start)->failure;
	if (!evidence->smallest)
		evidence->smallest = shrink_from(inquiry, &so_far->rules, NULL, start)->failure;
}
