/* The row of 17825: its mistakes, and its cases. */
#include "../game.h"
#include "../../system/speech.h"
#include "model.h"

#define GIVES_UP                                                                                   \
	"blocked-move-gives-up",                                                                       \
		MESSAGE(                                                                                   \
			"when a move is blocked you give up the other pieces too; go on to the next piece")
#define NEVER_LEAVES                                                                               \
	"stays-on-40",                                                                                 \
		MESSAGE(                                                                                   \
			"a piece on R40 never leaves it; any die takes that piece to the finish, and frees "   \
			"the cell")
#define FINISHED_STOPS                                                                             \
	"finished-piece-gives-up",                                                                     \
		MESSAGE("at a finished piece you give up the other pieces too; go on to the next piece")

static const Mistake MISTAKES[] = {
	{.slips = SPENDS_ON_FINISHED,
		"die-for-a-finished-piece",
		MESSAGE("you spend a die on a finished piece; each die must move a piece that has not "
				"finished (a judge's own tests may let this by)")},
	{.slips = TWO_FORTIES,
		"two-forties",
		MESSAGE("you keep 40 as two cells; the rim and the way from the centre share one, R40")},
	{.slips = COLLIDES_BY_SCORE,
		"collides-by-score",
		MESSAGE("you judge a collision by score; six scores name two different cells each")},
	{.slips = FINISH_HOLDS_ONE,
		"finish-holds-one",
		MESSAGE("you let only one piece finish; the finish holds any number")},
	{.slips = EDITS_FORK,
		"forks-at-inner-30",
		MESSAGE(
			"you take the 30 after the centre, I30, for a fork; only the rim's 30 turns inward"),
		.cell = I30,
		.value = I28},
	{.slips = TURNS_IN_PASSING,
		"turns-in-passing",
		MESSAGE("you turn at a fork in passing; only a move that starts there turns inward")},
	{.slips = BLOCKED_FORFEITS,
		"blocked-move-forfeits",
		MESSAGE("you let a blocked move forfeit its die; the die must move another piece")},
	{.slips = BLOCKED_GIVES_UP | TRIES_EVERY_PIECE, GIVES_UP},
	{.slips = BLOCKED_GIVES_UP, GIVES_UP},
	{.slips = FINISHED_GIVES_UP | TRIES_EVERY_PIECE, FINISHED_STOPS},
	{.slips = FINISHED_GIVES_UP, FINISHED_STOPS},
	{.slips = STAYS_ON_40, NEVER_LEAVES},
	{.slips = LEAVES_40_TAKEN, NEVER_LEAVES},
	{.slips = EDITS_NEXT, NEVER_LEAVES, .cell = R40, .value = R40},
	{.slips = ENDS_ON_40,
		"ends-on-40",
		MESSAGE("you finish a piece when it stops on R40; it stays there, in the way, until it "
				"moves again")},
	{.slips = NINE_DICE, "nine-dice", MESSAGE("you play only nine dice; there are ten")},
	{.slips = THREE_PIECES, "three-pieces", MESSAGE("you move only three pieces; there are four")},
	{.slips = FIVE_PIECES, "five-pieces", MESSAGE("you move five pieces; there are four")},
	{.slips = NEVER_COLLIDES,
		"never-collides",
		MESSAGE("you let a piece stop on another; only the finish holds more than one")},
	{.slips = NEVER_TURNS,
		"never-turns",
		MESSAGE("you never turn inward; a move that starts on R10, R20 or R30 does")},
	{.slips = EXACT_FINISH,
		"exact-finish",
		MESSAGE("you refuse a move that goes past the finish; its spare steps are dropped")},
	{0},
};

enum { HIGHEST_SCORE = 48 }; /* that an edit gives a cell */

static const int SHARED_CELLS[] = {I25, I30, I35, R40};

typedef struct {
	int count;
	Mistake *item;
} Edits;

static void add_edit(Edits *edits, Mistake edit) {
	edits->item = grown(edits->item, edits->count, sizeof edit);
	edits->item[edits->count++] = edit;
}

static void add_edits_of(Edits *edits, int cell) {
	if (cell != START && cell != FINISH)
		add_edit(edits, (Mistake){.slips = NO_COLLISION, "no-collision", .cell = cell});
	for (int score = 0; score <= HIGHEST_SCORE; score++)
		if (cell != START && score != DICE_TABLE.score[cell])
			add_edit(edits, (Mistake){.slips = EDITS_SCORE, "score", .cell = cell, .value = score});
	if (DICE_TABLE.fork[cell] != NONE)
		add_edit(edits, (Mistake){.slips = EDITS_FORK, "fork", .cell = cell, .value = NONE});
	for (int to = FINISH; to >= START && cell != FINISH;
		 to--) { /* of two that fit, the first is named */
		if (to == DICE_TABLE.next[cell])
			continue;
		add_edit(edits, (Mistake){.slips = EDITS_NEXT, "next", .cell = cell, .value = to});
		if (to != DICE_TABLE.fork[cell] && cell != START) /* every move from there starts there */
			add_edit(edits, (Mistake){.slips = EDITS_FORK, "fork", .cell = cell, .value = to});
	}
}

/* Every way to get one entry of the table wrong. */
static const Mistake *list_edits(void) {
	static Edits edits;
	if (edits.count > 0)
		return edits.item;
	for (int subset = 1; subset < 1 << COUNT(SHARED_CELLS); subset++) {
		Places cells = 0;
		for (int i = 0; i < COUNT(SHARED_CELLS); i++)
			cells |= subset >> i & 1 ? BIT(SHARED_CELLS[i]) : 0;
		add_edit(&edits, (Mistake){.slips = ROUTES_APART, "routes-apart", .places = cells});
	}
	for (int cell = START; cell < CELLS; cell++)
		add_edits_of(&edits, cell);
	add_edit(&edits, (Mistake){0});
	return edits.item;
}

/* As the trace names it. */
static const char *name_cell(int cell) {
	if (cell == START || cell == FINISH)
		return cell == START ? "start" : "finish";
	return kept("%c%d", cell <= R40 ? 'R' : 'I', DICE_TABLE.score[cell]);
}

static const char *explain_apart(Places cells) {
	List names = {0};
	for (int i = 0; i < COUNT(SHARED_CELLS); i++)
		if (cells & BIT(SHARED_CELLS[i]))
			list_add(&names, name_cell(SHARED_CELLS[i]));
	return said(
		"you keep %s apart for each route; all routes share the same cells, so pieces there "
		"collide",
		list_joined(&names, ", "));
}

static const char *explain_edit(const Mistake *edit) {
	const char *cell = name_cell(edit->cell);
	const int next = DICE_TABLE.next[edit->cell];
	const int fork = DICE_TABLE.fork[edit->cell];
	if (edit->slips == ROUTES_APART)
		return explain_apart(edit->places);
	if (edit->slips == NO_COLLISION)
		return said("you let pieces share %s; a piece may not stop on another", cell);
	if (edit->slips == EDITS_SCORE)
		return said("you score %s as %d", cell, edit->value);
	if (edit->slips == EDITS_NEXT)
		return said(
			"you step from %s to %s, not to %s", cell, name_cell(edit->value), name_cell(next));
	if (edit->value == NONE)
		return said("you do not turn inward at %s; a move that starts there steps to %s", cell,
			name_cell(fork));
	return said("in a move that starts on %s you step to %s, not to %s", cell,
		name_cell(edit->value), name_cell(fork == NONE ? next : fork));
}

/* Fives reach the forks and the finish, which is where mistakes hide. */
static void generate(const Variant *variant, Random *random, int level, Text *text) {
	(void)variant;
	(void)level;
	const int fives = 20 * random_between(random, 0, 4); /* a percentage */
	for (int turn = 0; turn < DICE; turn++) {
		const int die = random_chance(random, fives) ? 5 : random_between(random, 1, HIGHEST_DIE);
		text_add(text, "%d%c", die, turn + 1 < DICE ? ' ' : '\n');
	}
}

static void vary(const Variant *variant, Random *random, const char *text, Text *varied) {
	(void)variant;
	text_set(varied, text);
	do {
		const int turn = random_between(random, 0, DICE - 1);
		varied->bytes[2 * turn] = (char)random_between(random, '1', '0' + HIGHEST_DIE);
	} while (random_chance(random, 60));
}

/* Lowers one die to 1, 2, 3 or 4. */
static bool simplify(const char *text, int step, Text *simpler) {
	text_set(simpler, text);
	if (step < 4 * DICE)
		simpler->bytes[2 * (step % DICE)] = (char)('1' + step / DICE);
	return step < 4 * DICE;
}

const Game DICE_GAME = {
	.name = "dice-yut",
	.folder = "dice",
	.play = play_dice,
	.mistakes = MISTAKES,
	.list_edits = list_edits,
	.explain_edit = explain_edit,
	.name_situation = name_cell,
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
