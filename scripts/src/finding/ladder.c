#include "ladder.h"

#include "../system/speech.h"

enum { MOST_HANGS = 4 }; /* in one rule's games; more would only take time */

static Samples games_of(const Study *study, int rule, const Rung *rung, RuleSet broken) {
	Samples games = {0};
	for (int i = 0; i < study->stored.count; i++) {
		Sample *sample = study->stored.item[i];
		if (sample->rung && sample->rung->rule == rule && (!rung || sample->rung == rung) &&
			!(sample->rules & broken))
			add_to(&games, sample);
	}
	return games;
}

static Result result_of(const Study *study, int rule, RuleSet broken) {
	Result result = {NO_SUCH_RULE, 0, 0, {0}};
	int rungs = 0;
	bool has_gap = false;
	for (const Rung *rung = study->task.game->ladder->rungs; rung->part; rung++) {
		if (rung->rule != rule || games_of(study, rule, rung, 0).count == 0)
			continue;
		const Samples games = games_of(study, rule, rung, broken);
		const int wrong_before = result.wrong;
		has_gap |= games.count == 0;
		for (int i = 0; i < games.count; i++) {
			has_gap |= games.item[i]->yours == NOT_RUN;
			result.games += games.item[i]->yours != NOT_RUN;
			result.wrong += games.item[i]->failure != NULL;
		}
		if (result.wrong > wrong_before)
			list_add(&result.wrong_rungs, name_rung(&study->task, rung));
		rungs++;
	}
	if (result.wrong_rungs.count == rungs)
		result.wrong_rungs.count = 0;
	if (result.wrong > 0)
		result.standing = BREAKS;
	else if (rungs > 0)
		result.standing = has_gap ? UNTRIED : HOLDS;
	return result;
}

Climb climb_ladder(Study *study, bool may_run) {
	const Ladder *ladder = study->task.game->ladder;
	Climb climb = {.first_broken = NONE};
	for (int rule = 0; ladder && ladder->rules[rule].name; rule++) {
		if (may_run) {
			const Samples games = games_of(study, rule, NULL, climb.broken);
			show_progress(said("found a failure; trying the rule '%s'", ladder->rules[rule].name));
			run_samples(study, &games, (Stop){.hangs = MOST_HANGS});
		}
		climb.rule[rule] = result_of(study, rule, climb.broken);
		if (climb.rule[rule].standing != BREAKS)
			continue;
		climb.broken |= (RuleSet)BIT(rule);
		if (climb.first_broken == NONE)
			climb.first_broken = rule;
	}
	return climb;
}

void check_blame_on_scale(const Study *study, Climb *climb) {
	const RuleSet scale = rules_of_scale(&study->task);
	const Samples failures = failures_of(study);
	bool is_elsewhere = false;
	for (int i = 0; i < failures.count; i++)
		is_elsewhere |= !(failures.item[i]->rules & (scale | climb->broken));
	if (!is_elsewhere)
		return;
	for (int rule = 0; rule < MOST_RULES; rule++)
		if (scale & climb->broken & BIT(rule))
			climb->rule[rule].standing = UNTRIED;
	climb->broken &= ~scale;
	if (climb->broken == 0)
		climb->first_broken = NONE;
}

bool shows_first_broken(const Task *task, const Climb *climb, RuleSet rules) {
	if (climb->first_broken == NONE)
		return true;
	const RuleSet scale = rules_of_scale(task);
	const RuleSet first = (RuleSet)BIT(climb->first_broken);
	RuleSet allowed = first | scale;
	for (int rule = 0; rule < MOST_RULES; rule++)
		allowed |= (RuleSet)(climb->rule[rule].standing == HOLDS) << rule;
	return (rules & first || scale & first) && !(rules & ~allowed);
}
