#include "8-add-hints.h"

#include "../system/system.h"
#include "4-name-the-cause.h"

#include <stdlib.h>

enum { MOST_SHARED = 5 };

/* For a game whose answers are totals: which way they are wrong. NULL if none is. */
static const char *compare_totals(const Study *study) {
	const Samples failures = failures_of(study);
	int high = 0;
	int low = 0;
	for (int i = 0; i < failures.count; i++) {
		const Run *run = failures.item[i]->failure;
		if (run->verdict != WA || !gives_an_answer(run))
			continue;
		const long yours = strtol(text_of(&run->answer), NULL, 10);
		const long right = strtol(text_of(&run->expected), NULL, 10);
		if (yours > right)
			high++;
		else
			low++;
	}
	const int count = study->evidence.count;
	if (high > 0 && low > 0)
		return said(
			"your total is too high in %d of %d cases, and too low in %d", high, count, low);
	if (high > 0)
		return said("your total is too high in %d of %d cases, and never too low", high, count);
	if (low > 0)
		return said("your total is too low in %d of %d cases, and never too high", low, count);
	return NULL;
}

/* By its rung. NULL if it has none with games. */
static const char *name_situation(const Task *task, int situation) {
	for (const Rung *rung = task->game->ladder->rungs; rung->part; rung++)
		if (rung->situation == situation && has_games(task, rung))
			return name_rung(task, rung);
	return NULL;
}

static int count_meeting(const Samples *samples, int situation) {
	int count = 0;
	for (int i = 0; i < samples->count; i++)
		if (samples->item[i]->situations & BIT(situation))
			count++;
	return count;
}

/* The one that fewest games meet, which says most. The set must not be empty. */
static int find_rarest(const Study *study, Situations situations) {
	int rarest = 0;
	int fewest = INT32_MAX;
	for (int situation = 0; situation < MOST_SITUATIONS; situation++) {
		if (!(situations & BIT(situation)))
			continue;
		const int count = count_meeting(&study->evidence, situation);
		if (count < fewest) {
			rarest = situation;
			fewest = count;
		}
	}
	return rarest;
}

/* The situations that all the failing games meet, or NULL. */
static const char *name_what_failures_share(const Study *study) {
	const Samples failures = failures_of(study);
	Situations shared = ~(Situations)0;
	for (int i = 0; i < failures.count; i++)
		shared &= failures.item[i]->situations;
	List names = {0};
	while (shared != 0 && names.count < MOST_SHARED) {
		const int rarest = find_rarest(study, shared);
		shared &= ~BIT(rarest);
		const char *name = name_situation(&study->task, rarest);
		if (name && !list_has(&names, name))
			list_add(&names, name);
	}

	if (names.count == 0)
		return NULL;
	return said(
		"the fault needs a rarer situation than the rules' own games; every failing game meets: %s",
		list_joined(&names, ", "));
}

/* These are the last resort, since they would only distract from a cause, a value or a line. */
static void add_guesses(const Study *study, Finding *finding) {
	const Game *game = study->task.game;
	if (finding->cause.count > 0 || finding->values)
		return;
	const char *possible = suggest_cause(study);
	remark(finding, possible);
	if (finding->spots.count > 0)
		return;
	const char *totals = game->suspects ? compare_totals(study) : NULL;
	if (totals) {
		remark(finding, totals);
		remark(finding, translated(game->suspects));
	} else if (!possible && has_ladder(game) && finding->climb.first_broken == NONE) {
		remark(finding, name_what_failures_share(study));
	}
}

void add_hints(const Study *study, Finding *finding) {
	add_guesses(study, finding);
	if (study->chatter)
		remark(finding,
			said("you print more than the answer; is there debugging output left? We went by "
				 "the end of your output"));
}

void add_hint_on_exit_status(Finding *finding) {
	const Run *run = finding->run;
	const bool is_right = !run->prints_more && starts_rightly(run);
	const bool has_bad_status = run->verdict == RE && !never_ended(run);
	if (is_right && has_bad_status)
		remark(finding,
			said("your answer is right, but a judge also needs exit status 0; look at how the "
				 "program ends"));
}

void add_hint_on_chatter(Finding *finding, long tried) {
	remark(finding,
		said("you print more than the answer; is there debugging output left? The answer at "
			 "the end was right in all %ld cases",
			tried));
}
