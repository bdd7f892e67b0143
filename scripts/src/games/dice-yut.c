/* The row of 17825: its mistakes, every way to get one entry of its board wrong, and its cases. */
#include "dice-yut.h"
#include "games.h"

/* Causes that several mistakes share. */
static const char GIVES_UP[] =
	MESSAGE("when a move is blocked you give up the other pieces too; go on to the next piece");
static const char NEVER_LEAVES[] = MESSAGE(
	"a piece on R40 never leaves it; any die takes that piece to the finish, and frees "
	"the cell");
static const char FINISHED_STOPS[] =
	MESSAGE("at a finished piece you give up the other pieces too; go on to the next piece");
static const char PAST_FINISH[] = MESSAGE(
	"you let finished pieces block each other if they overshoot by as many steps; the "
	"finish holds any number");

static const Mistake MISTAKES[] = {
	{.slips = SPENDS_ON_FINISHED,
		.name = "die-for-a-finished-piece",
		.cause =
			MESSAGE("you spend a die on a finished piece; each die must move a piece that has not "
					"finished (a judge's own tests may let this by)")},
	{.slips = TWO_FORTIES,
		.name = "two-forties",
		.cause = MESSAGE(
			"you keep 40 as two cells; the rim and the way from the centre share one, R40")},
	{.slips = COLLIDES_BY_SCORE,
		.name = "collides-by-score",
		.cause =
			MESSAGE("you judge a collision by score; six scores name two different cells each")},
	{.slips = FINISH_HOLDS_ONE,
		.name = "finish-holds-one",
		.cause = MESSAGE("you let only one piece finish; the finish holds any number")},
	{.slips = COLLIDES_PAST_FINISH | BEST_STARTS_AT_0,
		.name = "collides-past-the-finish",
		.cause = PAST_FINISH},
	{.slips = COLLIDES_PAST_FINISH | FINISH_FOR_EACH_ROUTE | BEST_STARTS_AT_0,
		.name = "collides-past-the-finish",
		.cause = PAST_FINISH},
	{.slips = COLLIDES_PAST_FINISH, .name = "collides-past-the-finish", .cause = PAST_FINISH},
	{.slips = COLLIDES_PAST_FINISH | FINISH_FOR_EACH_ROUTE,
		.name = "collides-past-the-finish",
		.cause = PAST_FINISH},
	{.slips = EDITS_FORK,
		.name = "forks-at-inner-30",
		.cause = MESSAGE(
			"you take the 30 after the centre, I30, for a fork; only the rim's 30 turns inward"),
		.cell = I30,
		.value = I28},
	{.slips = TURNS_IN_PASSING,
		.name = "turns-in-passing",
		.cause =
			MESSAGE("you turn at a fork in passing; only a move that starts there turns inward")},
	{.slips = BLOCKED_FORFEITS,
		.name = "blocked-move-forfeits",
		.cause =
			MESSAGE("you let a blocked move forfeit its die; the die must move another piece")},
	{.slips = BLOCKED_GIVES_UP | TRIES_EVERY_PIECE,
		.name = "blocked-move-gives-up",
		.cause = GIVES_UP},
	{.slips = BLOCKED_GIVES_UP, .name = "blocked-move-gives-up", .cause = GIVES_UP},
	{.slips = FINISHED_GIVES_UP | TRIES_EVERY_PIECE,
		.name = "finished-piece-gives-up",
		.cause = FINISHED_STOPS},
	{.slips = FINISHED_GIVES_UP, .name = "finished-piece-gives-up", .cause = FINISHED_STOPS},
	{.slips = STAYS_ON_40, .name = "stays-on-40", .cause = NEVER_LEAVES},
	{.slips = LEAVES_40_TAKEN, .name = "stays-on-40", .cause = NEVER_LEAVES},
	{.slips = EDITS_NEXT, .name = "stays-on-40", .cause = NEVER_LEAVES, .cell = R40, .value = R40},
	{.slips = ENDS_ON_40,
		.name = "ends-on-40",
		.cause =
			MESSAGE("you finish a piece when it stops on R40; it stays there, in the way, until it "
					"moves again")},
	{.slips = NINE_DICE,
		.name = "nine-dice",
		.cause = MESSAGE("you play only nine dice; there are ten")},
	{.slips = THREE_PIECES,
		.name = "three-pieces",
		.cause = MESSAGE("you move only three pieces; there are four")},
	{.slips = FIVE_PIECES,
		.name = "five-pieces",
		.cause = MESSAGE("you move five pieces; there are four")},
	{.slips = NEVER_COLLIDES,
		.name = "never-collides",
		.cause = MESSAGE("you let a piece stop on another; only the finish holds more than one")},
	{.slips = NEVER_TURNS,
		.name = "never-turns",
		.cause = MESSAGE("you never turn inward; a move that starts on R10, R20 or R30 does")},
	{.slips = EXACT_FINISH,
		.name = "exact-finish",
		.cause =
			MESSAGE("you refuse a move that goes past the finish; its spare steps are dropped")},
	{0},
};

/* == Edits == */

enum { HIGHEST_SCORE = 48 }; /* that an edit gives a cell */
enum { NEAR_SCORE = 10 }; /* a wrong score is most often within so much of the right one */
enum { ALL_PAIRS = (1 << (ROUTES * ROUTES)) - 1 };

static const int SHARED_CELLS[] = {I25, I30, I35, R40};

typedef struct {
	int count;
	Mistake *item;
} Edits;

static void add_edit(Edits *edits, Mistake edit) {
	edits->item = grown(edits->item, edits->count, sizeof edit);
	edits->item[edits->count] = edit;
	edits->count++;
}

/* == Edits of collisions ==
 * An edit that is about one route keeps that route in its `cell` field. */

static void add_missed(Edits *edits, const char *name, Places cells, int route, int pairs) {
	add_edit(edits,
		(Mistake){.slips = MISSES_COLLISION,
			.name = name,
			.places = cells,
			.cell = route,
			.value = pairs});
}

/* A mover that came by this route, and a standing piece that came by any other. */
static int pairs_with_mover(int route) {
	int pairs = 0;
	for (int other = BY_RIM; other < ROUTES; other++)
		if (other != route)
			pairs |= PAIR(route, other);
	return pairs;
}

/* The other way round. */
static int pairs_with_standing(int route) {
	int pairs = 0;
	for (int other = BY_RIM; other < ROUTES; other++)
		if (other != route)
			pairs |= PAIR(other, route);
	return pairs;
}

/* Every route, or just one, has its own copy of some of the shared cells. */
static void add_copies(Edits *edits, Places cells) {
	int mixed_pairs = 0;
	for (int route = BY_RIM; route < ROUTES; route++)
		mixed_pairs |= pairs_with_mover(route);
	add_missed(edits, "routes-apart", cells, NONE, mixed_pairs);
	for (int route = BY_R10; route < ROUTES; route++)
		add_missed(
			edits, "one-route", cells, route, pairs_with_mover(route) | pairs_with_standing(route));
}

/* A solution that compares routes one by one can leave out a comparison, or half of one. */
static void add_gaps(Edits *edits, int cell) {
	const int first = cell == R40 ? BY_RIM : BY_R10;
	for (int route = first; route < ROUTES; route++) {
		add_missed(edits, "one-route", BIT(cell), route, pairs_with_mover(route));
		add_missed(edits, "one-route", BIT(cell), route, pairs_with_standing(route));
		add_missed(
			edits, "one-route", BIT(cell), route, pairs_with_mover(route) | PAIR(route, route));
		for (int other = first; other < ROUTES; other++) {
			add_missed(edits, "one-route", BIT(cell), route, PAIR(route, other));
			if (other > route)
				add_missed(
					edits, "one-route", BIT(cell), route, PAIR(route, other) | PAIR(other, route));
		}
	}
}

static void add_collisions(Edits *edits) {
	for (int cell = START + 1; cell < FINISH; cell++)
		add_missed(edits, "no-collision", BIT(cell), NONE, ALL_PAIRS);
	for (int subset = 1; subset < (1 << COUNT(SHARED_CELLS)); subset++) {
		Places cells = 0;
		for (int i = 0; i < COUNT(SHARED_CELLS); i++)
			if (subset & (1 << i))
				cells |= BIT(SHARED_CELLS[i]);
		add_copies(edits, cells);
	}
	for (int i = 0; i < COUNT(SHARED_CELLS); i++)
		add_gaps(edits, SHARED_CELLS[i]);
}

/* == Edits of scores, steps and landings == */

static void add_scores(Edits *edits, int cell) {
	const int right = DICE_TABLE.at[cell].score;
	for (int score = 0; score <= HIGHEST_SCORE; score++) {
		if (score == right)
			continue;
		const bool is_far = abs(score - right) > NEAR_SCORE;
		add_edit(edits,
			(Mistake){.slips = EDITS_SCORE,
				.name = "score",
				.cell = cell,
				.value = score,
				.is_minor = is_far});
	}
}

static void add_steps(Edits *edits, int cell) {
	if (DICE_TABLE.at[cell].fork != NONE)
		add_edit(
			edits, (Mistake){.slips = EDITS_FORK, .name = "fork", .cell = cell, .value = NONE});
	for (int to = FINISH; to >= START; to--) {
		if (to == DICE_TABLE.at[cell].next)
			continue;
		add_edit(edits, (Mistake){.slips = EDITS_NEXT, .name = "next", .cell = cell, .value = to});
		/* No move passes START, so there an edit of `fork` is the same as one of `next`. */
		if (to != DICE_TABLE.at[cell].fork && cell != START)
			add_edit(
				edits, (Mistake){.slips = EDITS_FORK, .name = "fork", .cell = cell, .value = to});
	}
}

static void add_landing(Edits *edits, int cell, int die, int to) {
	if (to >= START && to <= FINISH)
		add_edit(edits,
			(Mistake){.slips = EDITS_LANDING,
				.name = "landing",
				.places = BIT(die),
				.cell = cell,
				.value = to,
				.is_minor = true});
}

/* A landing near the right one is the likelier slip. */
static void add_landings(Edits *edits, int cell) {
	for (int die = 1; die <= HIGHEST_DIE; die++) {
		for (int distance = 1; distance < CELLS; distance++) {
			add_landing(edits, cell, die, right_landing(cell, die) + distance);
			add_landing(edits, cell, die, right_landing(cell, die) - distance);
		}
	}
}

/* Up to one with no slips. Of two that give the same answers, the earlier is the one to name. */
static const Mistake *list_dice_edits(void) {
	static Edits edits; /* a cache: the list is made once */
	if (edits.count > 0)
		return edits.item;
	add_collisions(&edits);
	for (int cell = START + 1; cell <= FINISH; cell++)
		add_scores(&edits, cell);
	for (int cell = START; cell < FINISH; cell++)
		add_steps(&edits, cell);
	for (int cell = START; cell < FINISH; cell++)
		add_landings(&edits, cell);
	add_edit(&edits, (Mistake){0});
	return edits.item;
}

/* == An edit in words == */

/* As the trace names it. */
static const char *name_cell(int cell) {
	if (cell == START)
		return "start";
	if (cell == FINISH)
		return "finish";
	return kept("%c%d", cell <= R40 ? 'R' : 'I', DICE_TABLE.at[cell].score);
}

static const char *name_cells(Places cells) {
	List names = {0};
	for (int cell = START; cell < CELLS; cell++)
		if ((cells & BIT(cell)) && cell != R40)
			list_add(&names, name_cell(cell));
	if (cells & BIT(R40)) /* a piece comes to it last */
		list_add(&names, name_cell(R40));
	return list_joined(&names, ", ");
}

static const char *explain_collision(const Mistake *edit) {
	static const int FORKS[ROUTES] = {[BY_R10] = R10, [BY_R20] = R20, [BY_R30] = R30};
	const char *cells = name_cells(edit->places);
	const int route = edit->cell;
	if (edit->value == ALL_PAIRS)
		return said("you let pieces share %s; a piece may not stop on another", cells);
	if (route == NONE)
		return said(
			"you keep %s apart for each route; all routes share the same cells, so pieces there "
			"collide",
			cells);
	if (route == BY_RIM)
		return said("you miss a collision on %s for a piece that came along the rim", cells);
	return said("you miss a collision on %s for a piece that turned inward at %s", cells,
		name_cell(FORKS[route]));
}

static const char *explain_landing(const Mistake *edit) {
	int die = 1;
	while (edit->places != BIT(die))
		die++;
	return said("from %s a %d takes you to %s, not to %s", name_cell(edit->cell), die,
		name_cell(edit->value), name_cell(right_landing(edit->cell, die)));
}

static const char *explain_step(const Mistake *edit) {
	const char *cell = name_cell(edit->cell);
	const char *first_step = name_cell(right_landing(edit->cell, 1));
	if (edit->slips == EDITS_NEXT)
		return said("you step from %s to %s, not to %s", cell, name_cell(edit->value),
			name_cell(DICE_TABLE.at[edit->cell].next));
	if (edit->value == NONE)
		return said(
			"you do not turn inward at %s; a move that starts there steps to %s", cell, first_step);
	return said("in a move that starts on %s you step to %s, not to %s", cell,
		name_cell(edit->value), first_step);
}

static const char *explain_dice_edit(const Mistake *edit) {
	if (edit->slips == MISSES_COLLISION)
		return explain_collision(edit);
	if (edit->slips == EDITS_SCORE)
		return said("you score %s as %d", name_cell(edit->cell), edit->value);
	if (edit->slips == EDITS_LANDING)
		return explain_landing(edit);
	return explain_step(edit);
}

/* == Cases == */

/* Fives reach the forks and the finish, which is where mistakes hide. */
static void generate(const Variant *variant, Random *random, int level, Text *text) {
	static const int PERCENT_FIVES[] = {0, 20, 40, 60, 80};
	(void)variant;
	(void)level;
	const int percent_fives = PERCENT_FIVES[random_between(random, 0, COUNT(PERCENT_FIVES) - 1)];
	for (int turn = 0; turn < DICE; turn++) {
		int die = HIGHEST_DIE;
		if (!random_chance(random, percent_fives))
			die = random_between(random, 1, HIGHEST_DIE);
		text_add(text, "%d%c", die, turn + 1 < DICE ? ' ' : '\n');
	}
}

/* In a case's text each die is one digit, and one character follows it. */
static void set_die(Text *text, int turn, int die) { text->bytes[2 * turn] = (char)('0' + die); }

static void vary(const Variant *variant, Random *random, const char *text, Text *varied) {
	enum { PERCENT_ONE_MORE = 60 };
	(void)variant;
	text_set(varied, text);
	do {
		const int turn = random_between(random, 0, DICE - 1);
		set_die(varied, turn, random_between(random, 1, HIGHEST_DIE));
	} while (random_chance(random, PERCENT_ONE_MORE));
}

/* Lowers one die to 1, 2, 3 or 4. */
static bool simplify(const char *text, int step, Text *simpler) {
	const int die = 1 + step / DICE;
	text_set(simpler, text);
	if (die >= HIGHEST_DIE)
		return false;
	set_die(simpler, step % DICE, die);
	return true;
}

const Game DICE_GAME = {
	.name = "dice-yut",
	.play = play_dice_yut,
	.model_files = "dice-yut-model.c",
	.mistakes = MISTAKES,
	.list_edits = list_dice_edits,
	.explain_edit = explain_dice_edit,
	.suspects = MESSAGE(
		"no change to our board gives your totals. The usual suspects, which we have not checked: "
		"state that is not put back after a recursive call; a list that is shared, not copied; a "
		"search that stops too early; a move that is scored but not allowed"),
	.generate = generate,
	.random_checks = 30,
	.vary = vary,
	.size = size_in_lines,
	.simplify = simplify,
	.case_lines = one_line,
	.cases_per_run = 1,
	.answer_lines = 1,
	.could_be_answer = is_whole_number,
};
