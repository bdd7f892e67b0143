/* A beam search: it takes the mistakes that explain most, and adds a second to each, and so on. */
#include "4-fit-mistakes.h"

#include "../system/system.h"

#include <stdlib.h>
#include <string.h>

enum { BEAM_WORK = 12000 }; /* theories tried at one depth, roughly */
enum { LEAST_BEAM = 8, MOST_BEAM = 24 };
enum { SCREENING = 12 }; /* a mistake must remove one of so many errors, or is dropped */

/* A fit that exists is found far sooner. No further theory is extended after this. */
static const double MOST_SECONDS = 8;

Signature foresee_with(const Task *task, const Theory *theory, const char *text) {
	Watch watch = {.count = theory->count, .patience = NO_HURRY};
	memcpy(watch.mistake, theory->mistake, sizeof watch.mistake);
	return foresee(task, text, &watch);
}

/* Adds one sample to the theory's counts. */
static void weigh_on(const Study *study, Theory *theory, const Sample *sample) {
	const Signature foreseen = foresee_with(&study->task, theory, sample->text);
	if (foreseen == ANYTHING) {
		if (sample->failure)
			theory->unknown++;
	} else if (foreseen != sample->yours) {
		theory->errors++;
	} else if (sample->failure) {
		theory->hits++;
	}
}

void weigh(const Study *study, Theory *theory) {
	theory->hits = 0;
	theory->errors = 0;
	theory->unknown = 0;
	for (int i = 0; i < study->evidence.count; i++)
		weigh_on(study, theory, study->evidence.item[i]);
}

bool share_cause(const Mistake *a, const Mistake *b) {
	return a == b || (a->cause && b->cause && equals(a->name, b->name));
}

/* Two forms of one mistake cannot both be made, nor two edits of one entry. */
static bool can_add(const Theory *theory, const Mistake *mistake) {
	for (int i = 0; i < theory->count; i++) {
		const Mistake *other = theory->mistake[i];
		const bool same_entry = other->slips == mistake->slips && other->cell == mistake->cell &&
			other->where == mistake->where && other->places == mistake->places;
		if (same_entry || share_cause(other, mistake))
			return false;
	}
	return true;
}

static bool is_same(const Theory *a, const Theory *b) {
	int shared = 0;
	for (int i = 0; i < a->count; i++)
		for (int j = 0; j < b->count; j++)
			if (a->mistake[i] == b->mistake[j])
				shared++;
	return shared == a->count;
}

static int unexplained(const Theory *theory) { return theory->errors + theory->unknown; }

/* Keeps the best `room`, in order. Of two that do as well, the earlier stays ahead. */
static void offer(Theories *list, int room, const Theory *theory) {
	for (int i = 0; i < list->count; i++)
		if (is_same(&list->item[i], theory))
			return;
	int place = list->count;
	while (place > 0 && unexplained(&list->item[place - 1]) > unexplained(theory))
		place--;
	if (place >= room)
		return;
	if (list->count < room)
		list->count++;
	for (int i = list->count - 1; i > place; i--)
		list->item[i] = list->item[i - 1];
	list->item[place] = *theory;
}

typedef struct {
	const Sample *sample;
	bool is_error; /* of the theory that is being extended */
	int age; /* its index in the evidence */
} Clue;

/* A wrong theory is found out soonest on what its base gets wrong, and a short game is quickest. */
static int most_telling_first(const void *a, const void *b) {
	const Clue *left = a;
	const Clue *right = b;
	if (left->is_error != right->is_error)
		return left->is_error ? -1 : 1;
	if (left->sample->moves != right->sample->moves)
		return left->sample->moves - right->sample->moves;
	return left->age - right->age;
}

/* All the evidence, with the most telling first. */
static Clue *list_clues(const Study *study, const Theory *base) {
	Clue *clues = allocate(study->evidence.count, sizeof *clues);
	for (int i = 0; i < study->evidence.count; i++) {
		const Sample *sample = study->evidence.item[i];
		const Signature foreseen = foresee_with(&study->task, base, sample->text);
		const bool is_error = foreseen != ANYTHING && foreseen != sample->yours;
		clues[i] = (Clue){.sample = sample, .is_error = is_error, .age = i};
	}
	qsort(clues, (size_t)study->evidence.count, sizeof *clues, most_telling_first);
	return clues;
}

typedef struct {
	const Study *study;
	Mistakes mistakes;
	int width; /* of the next beam */
	Theories *exact; /* those with no error */
	Theories next; /* the best of the others, which are the next beam */
} Fitting;

/* The most errors that the base may have with that mistake added, and still be of use. */
static int tolerance(const Fitting *fitting, const Theory *base, const Mistake *mistake) {
	const bool must_be_last =
		base->count + 1 == MOST_MISTAKES || (mistake->is_minor && base->count > 0);
	if (must_be_last || fitting->exact->count > 0)
		return 0;
	int to_beat = base->errors;
	if (fitting->next.count == fitting->width) {
		const int worst = unexplained(&fitting->next.item[fitting->width - 1]);
		if (worst < to_beat)
			to_beat = worst;
	}
	return to_beat - 1;
}

/* Weighs a new theory clue by clue. False as soon as it is seen to be of no use. */
static bool proves_useful(const Study *study, const Clue *clues, Theory *theory, int most_errors) {
	for (int seen = 0; seen < study->evidence.count; seen++) {
		const bool fails_screening = seen == SCREENING && theory->errors == SCREENING;
		if (theory->errors > most_errors || fails_screening)
			return false;
		weigh_on(study, theory, clues[seen].sample);
	}
	return theory->errors <= most_errors && theory->hits > 0;
}

/* Tries the base with each further mistake, and keeps the theories that do well. */
static void extend(Fitting *fitting, const Theory *base) {
	const Study *study = fitting->study;
	const Clue *clues = list_clues(study, base);
	for (int index = 0; index < fitting->mistakes.count; index++) {
		const Mistake *mistake = fitting->mistakes.item[index];
		exit_if_interrupted();
		check_news(0);
		if (!can_add(base, mistake))
			continue;
		Theory theory = {.count = base->count + 1};
		memcpy(theory.mistake, base->mistake, sizeof theory.mistake);
		theory.mistake[base->count] = mistake;
		if (!proves_useful(study, clues, &theory, tolerance(fitting, base, mistake)))
			continue;
		if (theory.errors == 0)
			offer(fitting->exact, MOST_THEORIES, &theory);
		else
			offer(&fitting->next, fitting->width, &theory);
	}
}

void fit_theories(const Study *study, Theories *exact) {
	Fitting fitting = {.study = study, .mistakes = list_mistakes(&study->task), .exact = exact};
	fitting.width = BEAM_WORK / fitting.mistakes.count;
	if (fitting.width < LEAST_BEAM)
		fitting.width = LEAST_BEAM;
	if (fitting.width > MOST_BEAM)
		fitting.width = MOST_BEAM;
	Theories beam = {.count = 1}; /* the theory of no mistakes */
	weigh(study, &beam.item[0]);
	exact->count = 0;
	const double deadline = seconds_now() + MOST_SECONDS;
	while (beam.count > 0 && exact->count == 0) {
		fitting.next.count = 0;
		for (int i = 0; i < beam.count && seconds_now() < deadline; i++)
			extend(&fitting, &beam.item[i]);
		beam = fitting.next;
		fitting.width = (fitting.width + 1) / 2;
	}
}
