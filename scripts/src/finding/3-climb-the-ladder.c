#include "3-climb-the-ladder.h"

#include "../system/system.h"

enum { MOST_HANGS = 4 }; /* in one rule's games; more would only take time */

/* The stored games of a rule that need no broken rule. With `rung`, only those of that rung. */
static Samples games_of(const Study *study, int rule, const Rung *rung, RuleSet broken) {
	Samples games = {0};
	for (int i = 0; i < study->stored.count; i++) {
		Sample *sample = study->stored.item[i];
		const bool is_of_rule = sample->rung && sample->rung->rule == rule;
		const bool is_of_rung = !rung || sample->rung == rung;
		if (is_of_rule && is_of_rung && !(sample->rules & broken))
			add_to(&games, sample);
	}
	return games;
}

/* How the solution stands with a rule, by the games that have been run. */
static RuleResult result_of(const Study *study, int rule, RuleSet broken) {
	RuleResult result = {.standing = NO_SUCH_RULE};
	int rungs = 0;
	bool has_gap = false; /* a rung has no game to go by, or a game has not been run */
	for (const Rung *rung = study->task.game->ladder->rungs; rung->part; rung++) {
		if (rung->rule != rule || games_of(study, rule, rung, 0).count == 0)
			continue;
		const Samples games = games_of(study, rule, rung, broken);
		const int wrong_before = result.wrong;
		if (games.count == 0)
			has_gap = true;
		for (int i = 0; i < games.count; i++) {
			if (games.item[i]->yours == NOT_RUN)
				has_gap = true;
			else
				result.games++;
			if (games.item[i]->failure)
				result.wrong++;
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

/* `foreseen` are the rules that an earlier climb found broken. */
static Climb climb_once(Study *study, bool may_run, RuleSet foreseen) {
	const Ladder *ladder = study->task.game->ladder;
	Climb climb = {.first_broken = NONE};
	for (int rule = 0; ladder && ladder->rules[rule].name; rule++) {
		const RuleSet later_rules = ~(RuleSet)(BIT(rule + 1) - 1);
		const RuleSet unusable = climb.broken | (foreseen & later_rules);
		if (may_run) {
			const Samples games = games_of(study, rule, NULL, unusable);
			show_progress(said("found a failure; trying the rule '%s'", ladder->rules[rule].name));
			run_samples(study, &games, (Stop){.hangs = MOST_HANGS});
		}
		climb.rule[rule] = result_of(study, rule, unusable);
		if (climb.rule[rule].standing != BREAKS)
			continue;
		climb.broken |= (RuleSet)BIT(rule);
		if (climb.first_broken == NONE)
			climb.first_broken = rule;
	}
	return climb;
}

/* A few games need a later rule too. If that is broken, they say nothing about their own. */
Climb climb_ladder(Study *study, bool may_run) {
	const Climb first = climb_once(study, may_run, 0);
	return climb_once(study, may_run, first.broken);
}

void withdraw_blame(Climb *climb, RuleSet rules) {
	climb->first_broken = NONE;
	for (int rule = MOST_RULES - 1; rule >= 0; rule--) {
		if (climb->broken & rules & BIT(rule))
			climb->rule[rule].standing = UNTRIED;
		else if (climb->broken & BIT(rule))
			climb->first_broken = rule;
	}
	climb->broken &= ~rules;
}

void move_blame(const Study *study, Climb *climb, const char *name) {
	int rule = 0;
	while (!equals(study->task.game->ladder->rules[rule].name, name))
		rule++;
	RuleResult all = {.standing = BREAKS};
	for (int other = 0; other < MOST_RULES; other++) {
		all.games += climb->rule[other].games;
		all.wrong += climb->rule[other].wrong;
	}
	withdraw_blame(climb, climb->broken);
	climb->rule[rule] = all;
	climb->broken = (RuleSet)BIT(rule);
	climb->first_broken = rule;
}

void withdraw_praise(const Study *study, Climb *climb, const Mistake *mistake) {
	for (int i = 0; i < study->stored.count; i++) {
		const Sample *game = study->stored.item[i];
		if (!game->rung || game->failure)
			continue;
		RuleResult *result = &climb->rule[game->rung->rule];
		if (result->standing == HOLDS &&
			exposes(&study->task, game->text, game->right, mistake, NO_HURRY))
			result->standing = UNTRIED;
	}
}

void check_blame_on_scale(const Study *study, Climb *climb) {
	const RuleSet scale = rules_of_scale(&study->task);
	const Samples failures = failures_of(study);
	for (int i = 0; i < failures.count; i++) {
		if (!(failures.item[i]->rules & (scale | climb->broken))) {
			withdraw_blame(climb, scale);
			return;
		}
	}
}

bool shows_first_broken(const Task *task, const Climb *climb, RuleSet rules) {
	if (climb->first_broken == NONE)
		return true;
	const RuleSet scale = rules_of_scale(task);
	const RuleSet first = (RuleSet)BIT(climb->first_broken);
	RuleSet allowed = first | scale;
	for (int rule = 0; rule < MOST_RULES; rule++)
		if (climb->rule[rule].standing == HOLDS)
			allowed |= (RuleSet)BIT(rule);
	const bool needs_first = (rules & first) != 0;
	const bool is_first_of_scale = (scale & first) != 0;
	const bool needs_only_allowed = (rules & ~allowed) == 0;
	return (needs_first || is_first_of_scale) && needs_only_allowed;
}
