/* The mistakes that solutions of the stacking game are known to make. */
#include "grid-row.h"

/* Causes that several mistakes share. */
static const char TOO_EARLY[] = MESSAGE("you give up too early; turns up to 1000 count");
static const char EXACT[] =
	MESSAGE("you end only on a stack of exactly four; five or six end it too");
static const char SIX[] = MESSAGE("you miss a stack of six; three pieces can land on three");
static const char SWAPPED[] = MESSAGE(
	"you swap rows and columns; a piece is row, then column, and direction 1 (right) "
	"changes its column");
static const char WRAPPED[] = MESSAGE(
	"your index -1 wraps round the board; the top and left edges turn a piece back, as "
	"blue does");
static const char NOT_STORED[] =
	MESSAGE("you do not store the new direction after a bounce; the piece keeps it");
static const char NOT_STORED_AT_EDGE[] =
	MESSAGE("you do not store the new direction after a bounce off the edge; the piece keeps it");
static const char NOT_STORED_AT_BLUE[] =
	MESSAGE("you do not store the new direction after a bounce off blue; the piece keeps it");
static const char FOLLOWING[] =
	MESSAGE("you give riders the direction of the piece that carries them; each keeps its own");
static const char EMPTIED[] =
	MESSAGE("you empty the cell that a piece leaves; the pieces below it stay there");
static const char STUCK_AT_EDGE[] = MESSAGE(
	"you do not reverse a piece that is stuck between the edge and blue; it stays, "
	"reversed");

const Mistake GRID_MISTAKES[] = {
	{.slips = PLAYS_1001,
		.name = "plays-1001",
		.cause = MESSAGE("you play turn 1001; the last turn is 1000")},
	{.slips = STOPS_AT_999,
		.name = "stops-at-999",
		.cause = MESSAGE("you stop before turn 1000, which still counts")},
	{.slips = STOPS_AT_998, .name = "gives-up-early", .cause = TOO_EARLY},
	{.slips = STOPS_AT_500, .name = "gives-up-early", .cause = TOO_EARLY},
	{.slips = STOPS_AT_100, .name = "gives-up-early", .cause = TOO_EARLY},
	{.slips = PLAYS_1001,
		.name = "starts-1001",
		.cause = MESSAGE("you let the first piece move in turn 1001; the last turn is 1000"),
		.where = BIT(ENDS_ON_1001),
		.places = BIT(BY_FIRST_PIECE)},
	{.slips = OTHER_RULE,
		.name = "bottom-only",
		.cause = MESSAGE(
			"you play the rule of 17780; in 17837 a piece moves even if it lies on another"),
		.only_under = IN_17837,
		.if_alone = MESSAGE("if you meant that problem, give --problem 17780")},
	{.slips = OTHER_RULE,
		.name = "riders-move",
		.cause =
			MESSAGE("you play the rule of 17837; in 17780 only the bottom piece of a stack moves"),
		.only_under = IN_17780,
		.if_alone = MESSAGE("if you meant that problem, give --problem 17837")},
	{.slips = STAYS_UPRIGHT,
		.name = "red-never-turns",
		.cause = MESSAGE("you never turn the load over on red")},
	{.slips = STAYS_UPRIGHT,
		.name = "red-after-bounce",
		.cause = MESSAGE(
			"after a bounce you do not turn the load over on red; a bounce is followed by an "
			"ordinary move"),
		.where = BIT(BOUNCE_ON_RED)},
	{.slips = FLIPS_TARGET,
		.name = "reverses-destination",
		.cause = MESSAGE(
			"on red you turn over the pieces that were there too; only the load is turned over")},
	{.slips = UNDERNEATH,
		.name = "red-underneath",
		.cause = MESSAGE("on red you put the load underneath; it is turned over, then goes on top"),
		.where = ONTO_RED},
	{.slips = STAYS_UPRIGHT,
		.name = "red-only-from-bottom",
		.cause = MESSAGE(
			"on red you do not turn the load over if a piece stays behind; it is always turned "
			"over"),
		.where = BIT(RED_FROM_ABOVE),
		.only_under = IN_17837},
	{.slips = FORGETS_DIRECTION, .name = "direction-not-stored", .cause = NOT_STORED},
	{.slips = FORGETS_IF_MOVED, .name = "direction-not-stored", .cause = NOT_STORED},
	{.slips = FORGETS_DIRECTION,
		.name = "direction-not-stored-at-edge",
		.cause = NOT_STORED_AT_EDGE,
		.where = AT_EDGE},
	{.slips = FORGETS_IF_MOVED,
		.name = "direction-not-stored-at-edge",
		.cause = NOT_STORED_AT_EDGE,
		.where = AT_EDGE},
	{.slips = FORGETS_DIRECTION,
		.name = "direction-not-stored-at-blue",
		.cause = NOT_STORED_AT_BLUE,
		.where = AT_BLUE},
	{.slips = FORGETS_IF_MOVED,
		.name = "direction-not-stored-at-blue",
		.cause = NOT_STORED_AT_BLUE,
		.where = AT_BLUE},
	{.slips = RIDERS_TURN,
		.name = "riders-turn",
		.cause = MESSAGE(
			"when a piece bounces you reverse its riders too; only that piece changes direction")},
	{.slips = RIDERS_FOLLOW, .name = "riders-follow", .cause = FOLLOWING},
	{.slips = RIDERS_FOLLOW, .name = "riders-follow", .cause = FOLLOWING, .where = AT_BOUNCE},
	{.slips = EMPTIES_CELL, .name = "cell-emptied", .cause = EMPTIED, .only_under = IN_17837},
	{.slips = EMPTIES_CELL | LOST_CRASHES,
		.name = "cell-emptied",
		.cause = EMPTIED,
		.only_under = IN_17837},
	{.slips = EMPTIES_CELL | LOST_TAKES_ALL,
		.name = "cell-emptied",
		.cause = EMPTIED,
		.only_under = IN_17837},
	{.slips = EMPTIES_CELL | LOST_GOES_ALONE,
		.name = "cell-emptied",
		.cause = EMPTIED,
		.only_under = IN_17837},
	{.slips = FORGETS_DIRECTION,
		.name = "stuck-piece-keeps-direction",
		.cause =
			MESSAGE("you do not reverse a piece that is blocked both ways; it stays, reversed"),
		.where = WHEN_STUCK,
		.only_under = IN_17837},
	{.slips = FORGETS_DIRECTION,
		.name = "stuck-at-edge-keeps-direction",
		.cause = STUCK_AT_EDGE,
		.where = BIT(STUCK_EDGE_BLUE),
		.only_under = IN_17837},
	{.slips = FORGETS_DIRECTION,
		.name = "stuck-at-edge-keeps-direction",
		.cause = STUCK_AT_EDGE,
		.where = BIT(STUCK_BLUE_EDGE),
		.only_under = IN_17837},
	{.slips = FORGETS_DIRECTION,
		.name = "stuck-at-edge-keeps-direction",
		.cause = STUCK_AT_EDGE,
		.where = BIT(STUCK_EDGE_BLUE) | BIT(STUCK_BLUE_EDGE),
		.only_under = IN_17837},
	{.slips = EDGE_UNSEEN_BEHIND,
		.name = "edge-behind-blue",
		.cause = MESSAGE(
			"after a bounce off blue you do not look for the edge behind; it blocks the piece, "
			"as blue does")},
	{.slips = CRASHES_BEHIND_BLUE,
		.name = "crash-behind-blue",
		.cause = MESSAGE(
			"after a bounce off blue you do not look for the edge behind, and crash there; it "
			"blocks the piece, as blue does")},
	{.slips = EXACTLY_FOUR | CHECKS_EVERY_CELL, .name = "exactly-four", .cause = EXACT},
	{.slips = EXACTLY_FOUR, .name = "exactly-four", .cause = EXACT},
	{.slips = MISSES_SIX | CHECKS_EVERY_CELL, .name = "misses-six", .cause = SIX},
	{.slips = MISSES_SIX, .name = "misses-six", .cause = SIX},
	{.slips = WANTS_ALL_PIECES,
		.name = "wants-all-pieces",
		.cause = MESSAGE(
			"you end only when all K pieces are in one stack; any stack of four or more ends "
			"the game")},
	{.slips = WANTS_FIVE,
		.name = "wants-five",
		.cause = MESSAGE("you end only on a stack of five or more; four are enough"),
		.true_rule = "end"},
	{.slips = ENDS_ON_THREE,
		.name = "ends-on-three",
		.cause = MESSAGE("you end on a stack of three; it takes four"),
		.true_rule = "end"},
	{.slips = CHECKS_AFTER_TURN,
		.name = "checks-after-turn",
		.cause = MESSAGE(
			"you look for a stack of four only when a turn is over; the game ends at the move "
			"that makes it"),
		.only_under = IN_17837},
	{.slips = ENDS_A_TURN_LATE,
		.name = "sees-the-end-late",
		.cause = MESSAGE("you see the end one move late, so a stack that the last piece makes "
						 "counts for the next turn"),
		.where = BIT(END_BY_LAST_PIECE)},
	{.slips = END_UNSEEN,
		.name = "no-check-after-edge",
		.cause = MESSAGE(
			"you do not look for a stack of four after a bounce off the edge; any move can end "
			"the game"),
		.where = AT_EDGE},
	{.slips = END_UNSEEN,
		.name = "no-check-after-blue",
		.cause = MESSAGE(
			"you do not look for a stack of four after a bounce off blue; any move can end the "
			"game"),
		.where = AT_BLUE},
	{.slips = END_UNSEEN,
		.name = "no-check-after-bounce",
		.cause = MESSAGE(
			"you do not look for a stack of four after a bounce; any move can end the game"),
		.where = AT_BOUNCE},
	{.slips = END_UNSEEN,
		.name = "no-check-on-red",
		.cause = MESSAGE("you do not look for a stack of four on red; any move can end the game"),
		.where = ONTO_RED},
	{.slips = END_UNSEEN,
		.name = "no-end-on-last-lines",
		.cause = MESSAGE(
			"you miss a stack of four on the last row or column; it ends the game on any cell"),
		.where = BIT(END_BOTTOM) | BIT(END_RIGHT)},
	{.slips = END_UNSEEN,
		.name = "no-end-on-last-row",
		.cause = MESSAGE("you miss a stack of four on the last row; it ends the game on any cell"),
		.where = BIT(END_BOTTOM)},
	{.slips = END_UNSEEN,
		.name = "no-end-on-last-column",
		.cause =
			MESSAGE("you miss a stack of four on the last column; it ends the game on any cell"),
		.where = BIT(END_RIGHT)},
	{.slips = NOT_MOVED,
		.name = "waits-after-bounce",
		.cause = MESSAGE(
			"you only turn a piece round when its way is blocked; it then steps the other way, "
			"in the same move"),
		.where = AT_BOUNCE},
	{.slips = STAYS_ON_BLUE,
		.name = "start-on-blue",
		.cause = MESSAGE("you never move a piece that starts on blue; it moves like any other")},
	{.slips = REVERSES_BY_TWO,
		.name = "reverses-by-two",
		.cause = MESSAGE(
			"you reverse a direction by (d + 2) % 4; the order is right, left, up, down, so "
			"its opposite is its neighbour")},
	{.slips = UP_FOR_DOWN,
		.name = "up-for-down",
		.cause = MESSAGE("you swap up and down; direction 3 is up, towards row 1, and 4 is down")},
	{.slips = SWAPS_PLACES, .name = "row-for-column", .cause = SWAPPED},
	{.slips = SWAPS_STEPS, .name = "row-for-column", .cause = SWAPPED},
	{.slips = SWAPS_PLACES | SWAPS_STEPS, .name = "row-for-column", .cause = SWAPPED},
	{.slips = WHOLE_STACK,
		.name = "whole-stack",
		.cause = MESSAGE(
			"you move the whole stack, with the pieces below; a piece takes only those that "
			"lie on it"),
		.only_under = IN_17837},
	{.slips = WRAPS_AROUND, .name = "index-wraps", .cause = WRAPPED},
	{.slips = NEGATIVE_INDEX, .name = "index-wraps", .cause = WRAPPED},
	{.slips = COUNTS_FROM_2,
		.name = "one-turn-too-many",
		.cause =
			MESSAGE("you count one turn too many; the answer is the turn in which the game ends")},
	{.slips = COUNTS_FROM_0,
		.name = "one-turn-too-few",
		.cause = MESSAGE("you count one turn too few; the first is turn 1")},
	{.slips = PRINTS_1001,
		.name = "prints-1001",
		.cause = MESSAGE("you do not print -1 for a game that goes past turn 1000")},
	{.slips = NO_LAST_TURN,
		.name = "no-limit",
		.cause = MESSAGE("you do not stop after turn 1000; a game that lasts longer is -1")},
	{.slips = LOOPS_FOR_EVER,
		.name = "hangs-when-frozen",
		.cause = MESSAGE(
			"you hang when no piece can move; such a game still ends at turn 1000, with -1"),
		.where = BIT(FROZEN)},
	{0},
};
