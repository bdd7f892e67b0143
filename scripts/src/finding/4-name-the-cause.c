#include "4-name-the-cause.h"

#include "../system/system.h"

enum { ROUNDS = 10 };
enum { FRESH_TESTS = 10 }; /* for each mistake */
enum { MOST_TIE_BREAKS = 24 }; /* in a round */
enum { POOL_SIZE = 3000, POOL_MOVES = 150000 }; /* the pool stops growing at either */
enum { MOST_HANGS = 8 };
enum { WIDER = 60 }; /* cases of each kind that are added to the evidence if no cause is found */

/* Only a slow solution meets these. */
static const double STORED_SECONDS = 20;
static const double INQUIRY_SECONDS = 40;
static const double WIDENING_SECONDS = 10;

typedef struct {
	Study *study;
	Samples failures;
	Samples pool; /* cases that may be worth a run; made only as they are wanted */
	long pool_moves;
	Stop stop;
} Inquiry;

static int random_level(Study *study) {
	return random_between(&study->random, ANY_SIZE, study->task.game->levels - 1);
}

/* Half of the pool's cases are much like some failure. */
static void try_to_grow_pool(Inquiry *inquiry) {
	Study *study = inquiry->study;
	const int roll = random_between(&study->random, 0, 2 * inquiry->failures.count - 1);
	const int level = random_level(study);
	const Sample *model = NULL;
	if (roll < inquiry->failures.count)
		model = inquiry->failures.item[roll];
	Sample *sample = make_sample(study, model, level);
	if (sample) {
		add_to(&inquiry->pool, sample);
		inquiry->pool_moves += sample->moves;
	}
}

/* Grows the pool as far as that index, if it can. NULL if it cannot. */
static Sample *from_pool(Inquiry *inquiry, int index) {
	for (int tries = 0; index >= inquiry->pool.count; tries++) {
		const bool is_full = inquiry->pool.count == POOL_SIZE || inquiry->pool_moves > POOL_MOVES;
		if (is_full || tries == POOL_SIZE)
			return NULL;
		try_to_grow_pool(inquiry);
	}
	return inquiry->pool.item[index];
}

/* True if both theories foresee a result for the sample, and not the same one. */
static bool tells_apart(const Task *task, const Theory *a, const Theory *b, const Sample *sample) {
	const Signature first = foresee_with(task, a, sample->text);
	Signature second = sample->right;
	if (b->count > 0)
		second = foresee_with(task, b, sample->text);
	return first != second && first != ANYTHING && second != ANYTHING;
}

/* Adds up to so many cases, not yet run, on which two theories differ. */
static void add_telling(
	Inquiry *inquiry, const Theory *a, const Theory *b, int most, Samples *wanted) {
	int added = 0;
	for (int i = 0; added < most; i++) {
		Sample *sample = from_pool(inquiry, i);
		if (!sample)
			return;
		if (sample->yours == NOT_RUN && tells_apart(&inquiry->study->task, a, b, sample)) {
			add_to(wanted, sample);
			added++;
		}
	}
}

static bool any_tells_apart(
	const Task *task, const Theory *a, const Theory *b, const Samples *samples) {
	for (int i = 0; i < samples->count; i++)
		if (tells_apart(task, a, b, samples->item[i]))
			return true;
	return false;
}

static Theory without(const Theory *theory, int index) {
	Theory rest = *theory;
	rest.count--;
	rest.mistake[index] = rest.mistake[rest.count];
	return rest;
}

static bool say_the_same(const Theory *a, const Theory *b) {
	int shared = 0;
	for (int i = 0; i < a->count; i++)
		for (int j = 0; j < b->count; j++)
			if (share_cause(a->mistake[i], b->mistake[j]))
				shared++;
	return a->count == b->count && shared == a->count;
}

/* Rivals that no case tells from the leader are the same mistake in other words. */
static void add_tie_breaks(Inquiry *inquiry, const Theories *exact, Samples *wanted) {
	const Theory *leader = &exact->item[0];
	const int before = wanted->count;
	for (int i = 1; i < exact->count && wanted->count - before < MOST_TIE_BREAKS; i++) {
		const Theory *rival = &exact->item[i];
		if (!say_the_same(leader, rival) &&
			!any_tells_apart(&inquiry->study->task, leader, rival, wanted))
			add_telling(inquiry, leader, rival, 1, wanted);
	}
}

static void drop_refuted(const Study *study, Theories *exact) {
	int count = 0;
	for (int i = 0; i < exact->count; i++) {
		weigh(study, &exact->item[i]);
		if (exact->item[i].errors == 0) {
			exact->item[count] = exact->item[i];
			count++;
		}
	}
	exact->count = count;
}

/* With `models`, the cases are much like each of those in turn. */
static void run_random_cases(Study *study, int count, const Samples *models, Stop stop) {
	Samples samples = {0};
	for (int i = 0; i < count; i++) {
		int level = ANY_SIZE;
		if (i % 2 == 0)
			level = random_level(study);
		const Sample *model = NULL;
		if (models)
			model = models->item[i % models->count];
		Sample *sample = make_sample(study, model, level);
		if (sample)
			add_to(&samples, sample);
	}
	run_samples(study, &samples, stop);
}

/* Beside a ladder's games, only those that catch a named mistake are worth their time. */
static void run_stored_cases(Study *study) {
	Samples samples = {0};
	for (int i = 0; i < study->stored.count; i++) {
		Sample *sample = study->stored.item[i];
		const bool is_catcher = i < study->catchers;
		if (!has_ladder(study->task.game) || sample->rung || is_catcher)
			add_to(&samples, sample);
	}
	run_samples(
		study, &samples, (Stop){.hangs = MOST_HANGS, .deadline = seconds_now() + STORED_SECONDS});
}

/* Many mixes of mistakes give one result for every case, so such results tell none apart. */
static bool results_vary(const Samples *evidence) {
	for (int i = 1; i < evidence->count; i++)
		if (evidence->item[i]->yours != evidence->item[0]->yours)
			return true;
	return false;
}

/* Adds cases that test each of a theory's mistakes by itself. */
static void add_fresh_tests(Inquiry *inquiry, const Theory *theory, Samples *wanted) {
	for (int i = 0; i < theory->count; i++) {
		const Theory rest = without(theory, i);
		add_telling(inquiry, theory, &rest, FRESH_TESTS, wanted);
	}
}

/* Fits theories and tests the best by turns, until one has passed every test that there is. */
static Theory find_cause(Study *study) {
	const Theory none = {0};
	run_stored_cases(study);
	Inquiry inquiry = {
		.study = study, .stop = {.hangs = MOST_HANGS, .deadline = seconds_now() + INQUIRY_SECONDS}};
	run_random_cases(study, study->task.game->random_checks, NULL, inquiry.stop);
	if (!results_vary(&study->evidence))
		return none;

	Theory tested = none;
	Theories exact = {0};
	for (int round = 0; round < ROUNDS && seconds_now() < inquiry.stop.deadline; round++) {
		inquiry.failures = failures_of(study);
		drop_refuted(study, &exact);
		if (exact.count == 0)
			fit_theories(study, &exact);
		if (exact.count == 0)
			return none;

		const Theory leader = exact.item[0];
		Samples wanted = {0};
		if (!say_the_same(&leader, &tested))
			add_fresh_tests(&inquiry, &leader, &wanted);
		tested = leader;
		add_tie_breaks(&inquiry, &exact, &wanted);
		if (wanted.count == 0)
			return leader;
		run_samples(study, &wanted, inquiry.stop);
	}
	return none;
}

/* Runs more cases, in the hope of small failures and of what they share. */
static void widen_evidence(Study *study) {
	const Stop stop = {.hangs = MOST_HANGS, .deadline = seconds_now() + WIDENING_SECONDS};
	run_samples(study, &study->stored, stop);
	run_random_cases(study, WIDER, NULL, stop);
	const Samples failures = failures_of(study);
	run_random_cases(study, WIDER, &failures, stop);
}

Theory name_the_cause(Study *study, Climb *climb) {
	show_progress(said("found a failure; looking for its cause"));
	const Theory cause = find_cause(study);
	for (int i = 0; i < cause.count; i++)
		withdraw_praise(study, climb, cause.mistake[i]);
	if (cause.count == 1 && cause.mistake[0]->true_rule)
		move_blame(study, climb, cause.mistake[0]->true_rule);
	const RuleSet broken_in_small_games = climb->broken & ~rules_of_scale(&study->task);
	if (cause.count == 0 && broken_in_small_games == 0) {
		widen_evidence(study);
		check_blame_on_scale(study, climb);
	}
	return cause;
}

/* A mistake that would have spoilt many answers which were right is hardly the solution's. */
static int count_spoilt(const Study *study, const Mistake *mistake) {
	int spoilt = 0;
	for (int i = 0; i < study->evidence.count; i++) {
		const Sample *sample = study->evidence.item[i];
		if (!sample->failure &&
			exposes(&study->task, sample->text, sample->right, mistake, NO_HURRY))
			spoilt++;
	}
	return spoilt;
}

/* How many of the wrong answers a mistake gives; 0 unless that is more than half. */
static int count_majority(const Task *task, const Samples *wrong, const Mistake *mistake) {
	enum { SCREENING = 8 }; /* it is dropped if it gives none of the first so many */
	const Theory theory = {.count = 1, .mistake = {mistake}};
	int misses = 0;
	for (int i = 0; i < wrong->count; i++) {
		if (foresee_with(task, &theory, wrong->item[i]->text) != wrong->item[i]->yours)
			misses++;
		const bool has_missed_half = 2 * misses >= wrong->count;
		const bool fails_screening = i + 1 == SCREENING && misses == SCREENING;
		if (has_missed_half || fails_screening)
			return 0;
	}
	return wrong->count - misses;
}

static int count_giving(const Samples *samples, Signature answer) {
	int count = 0;
	for (int i = 0; i < samples->count; i++)
		if (samples->item[i]->yours == answer)
			count++;
	return count;
}

/* Very many mistakes give the same answer, such as -1, so that one tells little. */
static Samples without_commonest_answer(const Samples *samples) {
	Signature commonest = NOT_RUN;
	int most = 0;
	for (int i = 0; i < samples->count; i++) {
		const int count = count_giving(samples, samples->item[i]->yours);
		if (count > most) {
			commonest = samples->item[i]->yours;
			most = count;
		}
	}
	Samples others = {0};
	for (int i = 0; i < samples->count; i++)
		if (samples->item[i]->yours != commonest)
			add_to(&others, samples->item[i]);
	return others;
}

const char *suggest_cause(const Study *study) {
	enum { LEAST_POSSIBLE_HITS = 3, HITS_FOR_A_SPOILT_ANSWER = 3 };
	const Mistakes mistakes = list_mistakes(&study->task);
	Samples wrong = {0};
	for (int i = 0; i < study->evidence.count; i++)
		if (study->evidence.item[i]->failure && study->evidence.item[i]->failure->verdict == WA)
			add_to(&wrong, study->evidence.item[i]);
	const Samples telling = without_commonest_answer(&wrong);
	const Mistake *best = NULL;
	int most = 0;
	for (int i = 0; i < mistakes.count; i++) {
		if (count_majority(&study->task, &telling, mistakes.item[i]) == 0)
			continue;
		const int hits = count_majority(&study->task, &wrong, mistakes.item[i]);
		if (hits <= most || hits < LEAST_POSSIBLE_HITS)
			continue;
		if (hits >= HITS_FOR_A_SPOILT_ANSWER * count_spoilt(study, mistakes.item[i])) {
			best = mistakes.item[i];
			most = hits;
		}
	}
	if (!best)
		return NULL;
	return said("possible cause: %s (this gives %d of your %d wrong answers)",
		cause_of(&study->task, best), most, wrong.count);
}
