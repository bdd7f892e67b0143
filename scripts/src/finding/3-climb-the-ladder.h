/* Tries a solution on a game's rules, one at a time. This needs no guess about its mistake. */
#ifndef CLIMB_THE_LADDER_H
#define CLIMB_THE_LADDER_H

#include "study.h"

typedef enum { NO_SUCH_RULE, HOLDS, BREAKS, UNTRIED } Standing;

typedef struct {
	Standing standing;
	int games, wrong; /* of those that were run */
	List wrong_rungs; /* their names; none if every rung has a wrong game */
} RuleResult;

typedef struct {
	RuleResult rule[MOST_RULES];
	RuleSet broken;
	int first_broken; /* or NONE */
} Climb;

/* A game that needs a broken rule says nothing, so it is left out. With `may_run` false, so is one
 * that has not been run. */
Climb climb_ladder(Study *study, bool may_run);

/* Makes these rules UNTRIED. */
void withdraw_blame(Climb *climb, RuleSet rules);
/* Makes the rule of that name the only one that is broken, and counts every game as its own. */
void move_blame(const Study *study, Climb *climb, const char *name);
/* A rule whose games this mistake gets wrong does not hold, even if another mistake hid it there.
 */
void withdraw_praise(const Study *study, Climb *climb, const Mistake *mistake);

/* The games of a rule of scale need nearly every other rule, so a rare slip in any of those fails
 * them too. This takes back their blame if the solution also fails some small, short game. */
void check_blame_on_scale(const Study *study, Climb *climb);

/* True if a case with these rules needs the first broken one, and else only those that hold. */
bool shows_first_broken(const Task *task, const Climb *climb, RuleSet rules);

#endif
