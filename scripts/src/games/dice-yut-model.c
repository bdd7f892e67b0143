/* Plays 17825. */
#include "dice-yut.h"

/* The score, the next cell, and the fork. */
const Table DICE_TABLE = {{
	/* the rim */
	[START] = {0, 1, NONE},
	[1] = {2, 2, NONE},
	[2] = {4, 3, NONE},
	[3] = {6, 4, NONE},
	[4] = {8, R10, NONE},
	[R10] = {10, 6, I13},
	[6] = {12, 7, NONE},
	[7] = {14, 8, NONE},
	[8] = {16, 9, NONE},
	[9] = {18, R20, NONE},
	[R20] = {20, 11, I22},
	[11] = {22, 12, NONE},
	[12] = {24, 13, NONE},
	[13] = {26, 14, NONE},
	[14] = {28, R30, NONE},
	[R30] = {30, 16, I28},
	[16] = {32, 17, NONE},
	[17] = {34, 18, NONE},
	[18] = {36, 19, NONE},
	[19] = {38, R40, NONE},
	[R40] = {40, FINISH, NONE},
	/* inward from R10 */
	[I13] = {13, I16, NONE},
	[I16] = {16, I19, NONE},
	[I19] = {19, I25, NONE},
	/* inward from R20 */
	[I22] = {22, I24, NONE},
	[I24] = {24, I25, NONE},
	/* inward from R30 */
	[I28] = {28, I27, NONE},
	[I27] = {27, I26, NONE},
	[I26] = {26, I25, NONE},
	/* from the centre */
	[I25] = {25, I30, NONE},
	[I30] = {30, I35, NONE},
	[I35] = {35, R40, NONE},
	[FINISH] = {0, FINISH, NONE},
}};

int right_landing(int cell, int die) {
	for (int step = 0; step < die; step++) {
		if (step == 0 && DICE_TABLE.at[cell].fork != NONE)
			cell = DICE_TABLE.at[cell].fork;
		else
			cell = DICE_TABLE.at[cell].next;
	}
	return cell;
}

enum { USUAL_PIECES = 4, MOST_PIECES = 5 };

typedef struct {
	int cell;
	int route;
	int spare_steps; /* with which it finished */
} Token;

typedef struct {
	Slips slips;
	Table table;
	int unseen[CELLS]; /* the PAIRs that do not collide there */
	int dice[DICE], turns, pieces;
	/* By die and cell. A cell of NONE is a move that may not be made, and a route of NONE stays as
	 * it was. */
	Token landing[HIGHEST_DIE + 1][CELLS];

	bool prunes;
	int hope[DICE + 1][CELLS]; /* by turn and cell */

	Token token[MOST_PIECES];
	int stop[DICE]; /* where the move of each turn so far stopped; FINISH if there was none */
	int best; /* total so far */
} DiceSearch;

static bool errs(const DiceSearch *search, Slips slips) { return (search->slips & slips) != 0; }

/* == The board, with its mistakes == */

static void apply_edit(DiceSearch *search, const Mistake *mistake) {
	if (mistake->slips & EDITS_SCORE)
		search->table.at[mistake->cell].score = mistake->value;
	if (mistake->slips & EDITS_NEXT)
		search->table.at[mistake->cell].next = mistake->value;
	if (mistake->slips & EDITS_FORK)
		search->table.at[mistake->cell].fork = mistake->value;
	if (mistake->slips & MISSES_COLLISION)
		for (int cell = 0; cell < CELLS; cell++)
			if (mistake->places & BIT(cell))
				search->unseen[cell] |= mistake->value;
}

static void edit_landing(DiceSearch *search, const Mistake *mistake) {
	if (!(mistake->slips & EDITS_LANDING))
		return;
	for (int die = 1; die <= HIGHEST_DIE; die++)
		if (mistake->places & BIT(die))
			search->landing[die][mistake->cell].cell = mistake->value;
}

static Route route_from(int fork) {
	if (fork == R10)
		return BY_R10;
	if (fork == R20)
		return BY_R20;
	return BY_R30;
}

/* Only the first step of a move turns inward. */
static bool may_turn(const DiceSearch *search, int step) {
	if (errs(search, NEVER_TURNS))
		return false;
	if (errs(search, TURNS_IN_PASSING))
		return true;
	return step == 1;
}

/* Where a piece is after one more step. `step` counts those of its move, from 1. */
static Token after_step(const DiceSearch *search, Token at, int step) {
	if (at.cell == NONE)
		return at;
	const int inward = search->table.at[at.cell].fork;
	if (at.cell == FINISH && errs(search, EXACT_FINISH))
		at.cell = NONE;
	else if (at.cell == FINISH)
		at.spare_steps++;
	else if (inward != NONE && may_turn(search, step))
		at = (Token){.cell = inward, .route = route_from(at.cell)};
	else
		at.cell = search->table.at[at.cell].next;
	return at;
}

static void find_landings(DiceSearch *search, int from) {
	Token at = {.cell = from, .route = NONE};
	for (int die = 1; die <= HIGHEST_DIE; die++) {
		at = after_step(search, at, die);
		search->landing[die][from] = at;
	}
}

/* == Pruning == */

/* An expected answer comes from trying every game; only a search for mistakes is pruned. Let each
 * die cost TOLL, and let a piece's hope be the most that it could gain alone, taking the dice that
 * it likes. No die serves two pieces, so the rest of a game is worth at most their hopes and the
 * tolls. */
enum { TOLL = 24 };

static void find_hopes(DiceSearch *search) {
	for (int cell = 0; cell < CELLS; cell++)
		search->hope[search->turns][cell] = 0;
	for (int turn = search->turns - 1; turn >= 0; turn--) {
		const int *later = search->hope[turn + 1];
		for (int cell = 0; cell < CELLS; cell++) {
			const int to = search->landing[search->dice[turn]][cell].cell;
			int taking = 0;
			if (to != NONE)
				taking = search->table.at[to].score - TOLL + later[to];
			search->hope[turn][cell] = taking > later[cell] ? taking : later[cell];
		}
	}
}

/* True if no way to play the rest of this game can beat the best total. */
static bool is_hopeless(const DiceSearch *search, int turn, int total) {
	int most = total + TOLL * (search->turns - turn);
	for (int i = 0; i < search->pieces; i++)
		most += search->hope[turn][search->token[i].cell];
	return most <= search->best;
}

/* == What slips change ==
 * In a right game each slip_ function is false. */

static bool slip_collides_at_finish(const DiceSearch *search, Token mover, Token standing) {
	if (standing.cell != FINISH)
		return false;
	if (errs(search, FINISH_FOR_EACH_ROUTE) && mover.route != standing.route)
		return false;
	if (errs(search, COLLIDES_PAST_FINISH))
		return mover.spare_steps == standing.spare_steps;
	return errs(search, FINISH_HOLDS_ONE);
}

static bool slip_collides_by_score(const DiceSearch *search, Token mover, Token standing) {
	const TableRow *at = search->table.at;
	return errs(search, COLLIDES_BY_SCORE) && at[mover.cell].score == at[standing.cell].score;
}

/* For two pieces on one cell. */
static bool slip_misses_collision(const DiceSearch *search, Token mover, Token standing) {
	if (errs(search, NEVER_COLLIDES))
		return true;
	if (search->unseen[mover.cell] & PAIR(mover.route, standing.route))
		return true;
	const bool only_one_by_rim = (mover.route == BY_RIM) != (standing.route == BY_RIM);
	return errs(search, TWO_FORTIES) && mover.cell == R40 && only_one_by_rim;
}

/* True if R40 still counts as taken, because a piece once stopped there. */
static bool slip_finds_40_taken(const DiceSearch *search, int turn, Token to) {
	if (to.cell != R40 || !errs(search, LEAVES_40_TAKEN))
		return false;
	for (int earlier = 0; earlier < turn; earlier++)
		if (search->stop[earlier] == R40)
			return true;
	return false;
}

/* == The rules == */

/* A piece may not stop on another, except at the finish. */
static bool collide(const DiceSearch *search, Token mover, Token standing) {
	if (mover.cell == FINISH)
		return slip_collides_at_finish(search, mover, standing);
	if (mover.cell != standing.cell)
		return slip_collides_by_score(search, mover, standing);
	return !slip_misses_collision(search, mover, standing);
}

static bool is_blocked(const DiceSearch *search, int turn, int mover, Token to) {
	if (to.cell == NONE)
		return true;
	for (int other = 0; other < search->pieces; other++)
		if (other != mover && collide(search, to, search->token[other]))
			return true;
	return slip_finds_40_taken(search, turn, to);
}

static Token landing_of(const DiceSearch *search, int turn, Token from) {
	Token to = search->landing[search->dice[turn]][from.cell];
	if (to.route == NONE)
		to.route = from.route;
	return to;
}

static void try_turn(DiceSearch *search, int turn, int total);

/* Makes a move, tries the rest of the game, and takes the move back. */
static void try_move(DiceSearch *search, int turn, int total, int mover, Token to) {
	const Token from = search->token[mover];
	search->stop[turn] = to.cell;
	search->token[mover] = to;
	if (to.cell == R40 && errs(search, ENDS_ON_40))
		search->token[mover].cell = FINISH;
	try_turn(search, turn + 1, total + search->table.at[to.cell].score);
	search->token[mover] = from;
}

/* Tries the rest of the game with this turn's die unused, which only a slip allows. */
static void try_without_die(DiceSearch *search, int turn, int total) {
	search->stop[turn] = FINISH;
	try_turn(search, turn + 1, total);
}

/* Gives the die to a piece, unless that has finished or is blocked. False if a slip then gives up
 * the pieces after it. */
static bool try_piece(DiceSearch *search, int turn, int total, int mover) {
	const Token from = search->token[mover];
	if (from.cell == FINISH || (from.cell == R40 && errs(search, STAYS_ON_40))) {
		if (errs(search, SPENDS_ON_FINISHED))
			try_without_die(search, turn, total);
		return !errs(search, FINISHED_GIVES_UP);
	}
	const Token to = landing_of(search, turn, from);
	if (is_blocked(search, turn, mover, to)) {
		if (errs(search, BLOCKED_FORFEITS))
			try_without_die(search, turn, total);
		return !errs(search, BLOCKED_GIVES_UP);
	}
	try_move(search, turn, total, mover, to);
	return true;
}

/* Tries every way to play from this turn on, and keeps the best total. */
static void try_turn(DiceSearch *search, int turn, int total) {
	if (turn == search->turns) {
		if (total > search->best)
			search->best = total;
		return;
	}
	if (search->prunes && is_hopeless(search, turn, total))
		return;
	for (int mover = 0; mover < search->pieces; mover++) {
		const bool tries_more = try_piece(search, turn, total, mover);
		if (!tries_more)
			break;
		/* The pieces after one that waits at the start are there too, and are just like it. */
		if (search->token[mover].cell == START && !errs(search, TRIES_EVERY_PIECE))
			break;
	}
}

/* == One case == */

static void set_up_board(DiceSearch *search, const Watch *watch) {
	search->table = DICE_TABLE;
	memset(search->unseen, 0, sizeof search->unseen);
	for (int i = 0; i < watch->count; i++)
		apply_edit(search, watch->mistake[i]);
	for (int cell = 0; cell < CELLS; cell++)
		find_landings(search, cell);
	for (int i = 0; i < watch->count; i++)
		edit_landing(search, watch->mistake[i]);
}

/* Sets all but the dice. */
static void set_up(DiceSearch *search, const Watch *watch) {
	search->slips = slips_everywhere(watch);
	set_up_board(search, watch);
	search->turns = DICE;
	search->pieces = USUAL_PIECES;
	search->best = NONE;
	for (int i = 0; i < MOST_PIECES; i++)
		search->token[i] = (Token){.cell = START, .route = BY_RIM};

	if (errs(search, NINE_DICE))
		search->turns--;
	if (errs(search, THREE_PIECES))
		search->pieces--;
	if (errs(search, FIVE_PIECES))
		search->pieces++;
	if (errs(search, BEST_STARTS_AT_0))
		search->best = 0;

	search->prunes = watch->count > 0 || watch->patience > 0;
	if (search->prunes)
		find_hopes(search);
}

Outcome play_dice_yut(const Variant *variant, const char *text, Watch *watch, Text *answer) {
	(void)variant;
	DiceSearch search;
	Scan scan = {text, true};
	for (int turn = 0; turn < DICE; turn++)
		search.dice[turn] = scan_number(&scan, 1, HIGHEST_DIE, turn + 1 < DICE ? ' ' : '\n');
	if (!scan_is_done(&scan))
		return ILLEGAL;
	set_up(&search, watch);
	try_turn(&search, 0, 0);
	text_clear(answer);
	text_add(answer, "%d\n", search.best);
	if (search.best == NONE) /* no game used every die */
		return UNFORESEEN;
	return ANSWERED;
}
