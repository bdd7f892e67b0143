/* What a game's model says of a case: its answer, and the rules of the ladder that it needs. */
#include "games.h"

Signature signature_of_answer(const char *answer) {
	const Signature real_result = 2; /* a bit that neither NOT_RUN nor ANYTHING has */
	return hash_of(answer) | real_result;
}

/* An answer ends with a line end, so none is like these. */
Signature signature_of_hang(void) { return signature_of_answer("hang"); }
Signature signature_of_crash(void) { return signature_of_answer("crash"); }

static Signature signature_of_outcome(const Task *task, Outcome outcome, const char *answer) {
	if (outcome == ENDLESS)
		return signature_of_hang();
	if (outcome == CRASHES)
		return signature_of_crash();
	if (outcome != ANSWERED)
		return ANYTHING;
	Text compared = {0};
	extract_answer(task->game->comparison, answer, &compared);
	const Signature signature = signature_of_answer(text_of(&compared));
	text_free(&compared);
	return signature;
}

Signature foresee(const Task *task, const char *text, Watch *watch) {
	Text answer = {0};
	const Outcome outcome = task->game->play(&task->variant, text, watch, &answer);
	const Signature signature = signature_of_outcome(task, outcome, text_of(&answer));
	text_free(&answer);
	return signature;
}

bool exposes(
	const Task *task, const char *text, Signature right, const Mistake *mistake, int patience) {
	Watch watch = {.count = 1, .mistake = {mistake}, .patience = patience};
	const Signature mistaken = foresee(task, text, &watch);
	return mistaken != ANYTHING && mistaken != right;
}

bool has_games(const Task *task, const Rung *rung) {
	return rung->slip != 0 && applies(rung->only_under, &task->variant);
}

const char *name_rung(const Task *task, const Rung *rung) {
	return kept("%s/%s", task->game->ladder->rules[rung->rule].name, rung->part);
}

RuleSet rules_needed(const Task *task, Situations situations) {
	RuleSet rules = BIT(0); /* no game can do without the first */
	if (!has_ladder(task->game))
		return 0;
	for (const Rung *rung = task->game->ladder->rungs; rung->part; rung++)
		if ((situations & BIT(rung->situation)) && applies(rung->only_under, &task->variant))
			rules |= RULE(rung->rule);
	return rules;
}

RuleSet rules_of_scale(const Task *task) {
	RuleSet rules = 0;
	const Ladder *ladder = task->game->ladder;
	for (int rule = 0; ladder && ladder->rules[rule].name; rule++)
		if (ladder->rules[rule].is_scale)
			rules |= RULE(rule);
	return rules;
}

int patience_for_rule(const Ladder *ladder, int rule) {
	if (ladder->rules[rule].is_scale)
		return NO_HURRY;
	return 2 * ladder->most_moves; /* a mistake may make a game longer */
}

int first_rule(RuleSet rules) {
	for (int rule = 0; rule < MOST_RULES; rule++)
		if (rules & RULE(rule))
			return rule;
	return NONE;
}

int last_rule(RuleSet rules) {
	int rule = NONE;
	for (; rules != 0; rules >>= 1)
		rule++;
	return rule;
}

int count_bits(uint64_t bits) {
	int count = 0;
	for (; bits != 0; bits &= bits - 1)
		count++;
	return count;
}
