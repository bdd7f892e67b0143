/* Runs the solution on the stored cases, then on generated ones, until one fails. */
#define _POSIX_C_SOURCE 200809L

#include "hunt.h"
#include "task.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct {
	List stored;
	Random random;
	Trial trial;
	long tried;
	double start, shown_at;
} hunt;

static void show_status(const char *status) {
	if (isatty(STDERR_FILENO))
		fprintf(stderr, "\r\033[K%s", status);
}

void try_case(const char *text, Trial *trial) {
	text_set(&trial->input, text);
	if (task.game->play(&task.rules, text, 0, &trial->expected) != ANSWERED)
		die("a case came out illegal; this is a fault in the tools");
	try_solution(trial, task.game->comparison);
}

bool replace_failure(Trial *failure, const char *text) {
	static Trial trial;
	if (strcmp(text, text_of(&failure->input)) == 0)
		return true;
	try_case(text, &trial);
	if (trial.verdict != AC)
		copy_trial(failure, &trial);
	return trial.verdict != AC;
}

static int smaller_first(const void *a, const void *b) {
	const char *left = *(char *const *)a;
	const char *right = *(char *const *)b;
	const long difference =
		task.game->size(&task.rules, left) - task.game->size(&task.rules, right);
	return difference ? (difference > 0) - (difference < 0) : strcmp(left, right);
}

/* The simplest comes first. Then, for each mistake from the commonest on, comes the smallest
 * case that catches it, unless an earlier one does. */
static void order_by_catch(List *cases) {
	qsort(cases->item, (size_t)cases->count, sizeof *cases->item, smaller_first);
	int placed = 1;
	for (const Mistake *mistake = task.game->mistakes; mistake->bits; mistake++) {
		if (!can_be_made(mistake, &task.rules))
			continue;
		int index = 0;
		while (index < cases->count && !exposes(cases->item[index], mistake->bits))
			index++;
		if (index < placed || index == cases->count)
			continue;
		char *catcher = cases->item[index];
		memmove(&cases->item[placed + 1], &cases->item[placed],
			(size_t)(index - placed) * sizeof catcher);
		cases->item[placed++] = catcher;
	}
}

/* Nobody is accused unless the solver and the plain model agree. */
static void confirm(const Trial *failure) {
	static Text answer;
	ask_solver_about((const char *[]){"--strict", NULL}, text_of(&failure->input), &answer);
	if (strcmp(text_of(&answer), text_of(&failure->expected)) != 0)
		die("the solver and the plain model disagree; this is a fault in the tools");
}

static int explain_failure(void) {
	Diagnosis diagnosis = {NULL, 0};
	show_status("found a failure; looking for its cause");
	if (hunt.tried > 1 || !is_garbled(&hunt.trial, task.game->comparison)) {
		diagnosis = diagnose(&hunt.stored, &hunt.random, &hunt.trial);
		show_status("shrinking it");
		shrink(&hunt.trial, diagnosis.bits, &hunt.random);
	}
	show_status("");
	confirm(&hunt.trial);
	report(&hunt.trial, hunt.tried, diagnosis);
	return 1;
}

static bool passes(const char *text) {
	try_case(text, &hunt.trial);
	note_evidence(&hunt.trial);
	hunt.tried++;
	if (seconds_now() - hunt.shown_at > 0.1) {
		char status[80];
		hunt.shown_at = seconds_now();
		snprintf(status, sizeof status, "%ld cases, %.0f of %g seconds", hunt.tried,
			hunt.shown_at - hunt.start, number_option("budget"));
		show_status(status);
	}
	return hunt.trial.verdict == AC;
}

int stress_command(void) {
	static List names;
	static Text text;
	const long count = (long)number_option("count");
	hunt.random = seeded_random();
	hunt.shown_at = hunt.start = seconds_now();
	load_stored_cases(&hunt.stored, &names);
	if (hunt.stored.count > 0)
		order_by_catch(&hunt.stored);

	for (int i = 0; i < hunt.stored.count && hunt.tried < count; i++)
		if (!passes(hunt.stored.item[i]))
			return explain_failure();
	while (hunt.tried < count && seconds_now() - hunt.start < number_option("budget")) {
		text_clear(&text);
		task.game->generate(&task.rules, &hunt.random, ANY_SIZE, &text);
		if (!passes(text_of(&text)))
			return explain_failure();
	}

	show_status("");
	fprintf(stderr, "no mistake found in %ld cases (problem %s, seed %s)\n", hunt.tried,
		task.problem, text_option("seed"));
	if (hunt.tried < hunt.stored.count)
		fprintf(stderr, "but --count cut the stored cases short: %ld of %d were not tried\n",
			hunt.stored.count - hunt.tried, hunt.stored.count);
	return 0;
}
