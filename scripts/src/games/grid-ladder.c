/* The rules of the stacking game, in the order in which a solution is tried on them. */
#include "grid-row.h"

enum {
	RULE_STEP,
	RULE_CARRY,
	RULE_RIDERS,
	RULE_RIDERS_WAIT,
	RULE_END,
	RULE_RED,
	RULE_EDGE,
	RULE_BLUE,
	RULE_BOUNCE,
	RULE_STUCK,
	RULE_BLUE_START,
	RULE_SIZE,
	RULE_LIMIT
};

static const Rule RULES[] = {
	{.name = MESSAGE("step"),
		.says = MESSAGE(
			"in number order, each piece steps one cell (1 right, 2 left, 3 up, 4 down) and "
			"lands on any pieces there; turns count from 1")},
	{.name = MESSAGE("carry"), .says = MESSAGE("a piece takes along all that lie on it")},
	{.name = MESSAGE("riders"),
		.says = MESSAGE(
			"a stack keeps its order; a piece in it moves its own way, takes those above it, "
			"and leaves those below")},
	{.name = MESSAGE("riders"),
		.says =
			MESSAGE("a piece that lies on another loses its move, and a stack keeps its order")},
	{.name = MESSAGE("end"),
		.says = MESSAGE(
			"the game ends at the very move that makes a stack of four or more, on any cell")},
	{.name = MESSAGE("red"),
		.says = MESSAGE("on red the load lands upside down, on top of any pieces there")},
	{.name = MESSAGE("edge"),
		.says = MESSAGE(
			"at the edge a piece turns round, steps the other way, and keeps its new direction")},
	{.name = MESSAGE("blue"),
		.says = MESSAGE(
			"before blue a piece turns round, steps the other way, and keeps its new direction")},
	{.name = MESSAGE("bounce"),
		.says = MESSAGE(
			"a bounce turns only the mover; then comes an ordinary move, with its riders, red "
			"and the end")},
	{.name = MESSAGE("stuck"),
		.says = MESSAGE("a piece that is blocked both ways stays where it is, reversed")},
	{.name = MESSAGE("blue-start"),
		.says = MESSAGE("a piece that starts on blue moves like any other")},
	{.name = MESSAGE("size"),
		.says = MESSAGE(
			"a board has up to 12 rows and up to 10 pieces, which may be more than its rows"),
		.is_scale = true},
	{.name = MESSAGE("limit"),
		.says = MESSAGE("turn 1000 still counts; a game that lasts longer, or for ever, is -1"),
		.is_scale = true},
	{0},
};

/* The rule, the part, the situation, the slip, and the condition. */
static const Rung RUNGS[] = {
	{RULE_STEP, "alone", STEP, NOT_MOVED, NULL},
	{RULE_STEP, "order", STEP_ON_LATER, NOT_MOVED, NULL},
	{RULE_STEP, "turns", STEP_IN_LATER_TURN, NOT_MOVED, NULL},
	{RULE_CARRY, "one", CARRY_ONE, LEAVES_RIDERS, NULL},
	{RULE_CARRY, "two", CARRY_TWO, LEAVES_RIDERS, NULL},
	{RULE_RIDERS, "top", RIDER_ON_TOP, OTHER_RULE, IN_17837},
	{RULE_RIDERS, "middle", RIDER_IN_MIDDLE, LEAVES_RIDERS, IN_17837},
	{RULE_RIDERS_WAIT, "top", RIDER_ON_TOP, OTHER_RULE, IN_17780},
	{RULE_RIDERS_WAIT, "middle", RIDER_IN_MIDDLE, OTHER_RULE, IN_17780},
	{RULE_END, "right", END_RIGHT, END_UNSEEN, NULL},
	{RULE_END, "left", END_LEFT, END_UNSEEN, NULL},
	{RULE_END, "top", END_TOP, END_UNSEEN, NULL},
	{RULE_END, "bottom", END_BOTTOM, END_UNSEEN, NULL},
	{RULE_END, "five", END_FIVE, EXACTLY_FOUR | CHECKS_EVERY_CELL, NULL},
	{RULE_END, "six", END_SIX, END_UNSEEN, NULL},
	{RULE_END, "some-pieces", END_OF_SOME, WANTS_ALL_PIECES, NULL},
	{RULE_END, "mid-turn", END_IN_MID_TURN, CHECKS_AFTER_TURN, IN_17837},
	{RULE_END, "last-piece", END_BY_LAST_PIECE, ENDS_A_TURN_LATE, NULL},
	{RULE_RED, "alone", RED_ALONE, NOT_MOVED, NULL},
	{RULE_RED, "load", RED_LOAD, STAYS_UPRIGHT, NULL},
	{RULE_RED, "on-others", RED_ON_OTHERS, UNDERNEATH, NULL},
	{RULE_RED, "from-above", RED_FROM_ABOVE, STAYS_UPRIGHT, IN_17837},
	{RULE_RED, "leaving", RED_LEFT, FLIPS, NULL},
	{RULE_RED, "end", RED_END, END_UNSEEN, NULL},
	{RULE_RED, "in-a-row", PAIR_WITH_RED, PAIR_TURNS, NULL},
	{RULE_EDGE, "right", EDGE_RIGHT, FORGETS_DIRECTION, NULL},
	{RULE_EDGE, "left", EDGE_LEFT, FORGETS_DIRECTION, NULL},
	{RULE_EDGE, "top", EDGE_TOP, FORGETS_DIRECTION, NULL},
	{RULE_EDGE, "bottom", EDGE_BOTTOM, FORGETS_DIRECTION, NULL},
	{RULE_EDGE, "in-a-row", PAIR_WITH_EDGE, PAIR_TURNS, NULL},
	{RULE_BLUE, "right", BLUE_RIGHT, FORGETS_DIRECTION, NULL},
	{RULE_BLUE, "left", BLUE_LEFT, FORGETS_DIRECTION, NULL},
	{RULE_BLUE, "up", BLUE_UP, FORGETS_DIRECTION, NULL},
	{RULE_BLUE, "down", BLUE_DOWN, FORGETS_DIRECTION, NULL},
	{RULE_BLUE, "in-a-row", PAIR_WITH_BLUE, PAIR_TURNS, NULL},
	{RULE_BOUNCE, "riders", BOUNCE_WITH_RIDERS, RIDERS_TURN, NULL},
	{RULE_BOUNCE, "mover", BOUNCE_WITH_RIDERS, FORGETS_DIRECTION, NULL},
	{RULE_BOUNCE, "from-above", BOUNCE_FROM_ABOVE, WHOLE_STACK, IN_17837},
	{RULE_BOUNCE, "red", BOUNCE_ON_RED, STAYS_UPRIGHT, NULL},
	{RULE_BOUNCE, "end-off-edge", END_OFF_EDGE, END_UNSEEN, NULL},
	{RULE_BOUNCE, "end-off-blue", END_OFF_BLUE, END_UNSEEN, NULL},
	{RULE_BOUNCE, "in-a-row", PAIR_WITH_BOUNCE, PAIR_TURNS, NULL},
	{RULE_STUCK, "blue-blue", STUCK_BLUE_BLUE, GOES_BACK, NULL},
	{RULE_STUCK, "blue-edge", STUCK_BLUE_EDGE, GOES_BACK, NULL},
	{RULE_STUCK, "edge-blue", STUCK_EDGE_BLUE, GOES_BACK, NULL},
	{RULE_STUCK, "blue-blue-reversed", STUCK_BLUE_BLUE, FORGETS_DIRECTION, IN_17837},
	{RULE_STUCK, "blue-edge-reversed", STUCK_BLUE_EDGE, FORGETS_DIRECTION, IN_17837},
	{RULE_STUCK, "edge-blue-reversed", STUCK_EDGE_BLUE, FORGETS_DIRECTION, IN_17837},
	{RULE_STUCK, "in-a-stack", STUCK_IN_STACK, FLIPS, IN_17837},
	{RULE_STUCK, "with-riders", STUCK_IN_STACK, RIDERS_TURN, NULL},
	{RULE_STUCK, "in-a-row", PAIR_WITH_STUCK, PAIR_TURNS, NULL},
	{RULE_BLUE_START, "leaving", ON_BLUE, NOT_MOVED, NULL},
	{RULE_BLUE_START, "in-the-way", BLOCKED_BY_TAKEN_BLUE, GOES_ON, NULL},
	{RULE_SIZE, "large", LARGE, 0, NULL},
	{RULE_SIZE, "board", FAR_SIDE, NOT_MOVED, NULL},
	{RULE_SIZE, "pieces", LAST_PIECE, NOT_MOVED, NULL},
	{RULE_SIZE, "crowd", CROWD, NOT_MOVED, NULL},
	{RULE_LIMIT, "long", LONG_GAME, 0, NULL},
	{RULE_LIMIT, "999", ENDS_ON_999, STOPS_AT_998, NULL},
	{RULE_LIMIT, "1000", ENDS_ON_1000, STOPS_AT_999, NULL},
	{RULE_LIMIT, "1001", ENDS_ON_1001, PLAYS_1001, NULL},
	{RULE_LIMIT, "never", NEVER_ENDS, PRINTS_1001, NULL},
	{RULE_LIMIT, "frozen", FROZEN, LOOPS_FOR_EVER, NULL},
	{0},
};

static const Slips OTHER_SLIPS[] = {NOT_MOVED, OTHER_RULE, WHOLE_STACK, LEAVES_RIDERS, FLIPS,
	FLIPS_TARGET, UNDERNEATH, OVERWRITES, EMPTIES_CELL, EMPTIES_CELL | LOST_GOES_ALONE,
	FORGETS_DIRECTION, TURNS_ROUND, RIDERS_TURN, RIDERS_FOLLOW, GOES_ON, GOES_BACK, END_UNSEEN,
	ENDS_TURN, LEAVES_COPY, LEAVES_RIDER_COPY, SWAPS_TOP_TWO, 0};

const Ladder GRID_LADDER = {
	.rules = RULES,
	.rungs = RUNGS,
	.other_slips = OTHER_SLIPS,
	.most_moves = 48,
	.draft = draft_grid,
	/* A piece that steps off the top of a stack cannot come back without a bounce, and a load
	 * that moves onto an empty cell is followed by the last pieces. */
	.tolerated = BIT(END_OF_SOME) | BIT(END_BY_LAST_PIECE),
};

#define WHITE_ROW "0 0 0 0 0 0 0\n"

const Following GRID_FOLLOWING = {
	.easy_case = "7 6\n" WHITE_ROW WHITE_ROW WHITE_ROW WHITE_ROW WHITE_ROW WHITE_ROW WHITE_ROW
				 "6 2 1\n1 4 4\n7 2 3\n3 6 2\n5 4 3\n3 2 1\n",
	.play_out = play_out_grid,
	.rules_of_the_end = BIT(RULE_END) | BIT(RULE_LIMIT),
	.ending_rule = "end",
	.slips_of_the_end = END_UNSEEN | CHECKS_AFTER_TURN | LOOPS_FOR_EVER | EXACTLY_FOUR |
		MISSES_SIX | CHECKS_EVERY_CELL | WANTS_ALL_PIECES | WANTS_FIVE | ENDS_ON_THREE |
		COUNTS_FROM_2 | COUNTS_FROM_0 | PRINTS_1001 | PLAYS_1001 | STOPS_AT_999 | STOPS_AT_998 |
		STOPS_AT_500 | STOPS_AT_100 | NO_LAST_TURN | ENDS_A_TURN_LATE,
};
