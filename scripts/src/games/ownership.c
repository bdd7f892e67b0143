/* Ownership, in which four players claim the cells of a ring. A case is its rounds, one to a line.
 */
#include "ownership.h"
#include "games.h"

/* The situations. Where no comment says otherwise, a place is a player. */
enum {
	CLAIM, /* a player and a die */
	TAKEN,
	LATER_ROUND, /* a cell */
	TAKEN_EARLIER,
	WRAP, /* a cell */
	OWN_CELL,
	ON_ZERO,
	FROM_ZERO, /* a die */
	FULL,
	LATE_MOVE, /* it has just one place */
	LATE_CLAIM /* the round, in tens */
};

enum { SHORT_GAME = 10 }; /* rounds; a move after those is late */

#define STANDS_STILL BIT(0)
#define GOES_FURTHER BIT(1)
#define NO_CLAIM BIT(2)
#define STEALS BIT(3)
#define COUNTS_AGAIN BIT(4)
#define OWNS_CELL_0 BIT(5)
#define ENDS_ROUND BIT(6)
#define ENDS_GAME BIT(7)
#define RING_OF_15 BIT(8)
#define SKIPS_CELL_0 BIT(9)
#define LAST_TO_FIRST BIT(10)
#define PLAYS_ON BIT(11) /* after the end; harmless by itself */

enum { CELLS_TO_OWN = RING_CELLS - 1 }; /* all but cell 0 */
enum { LAST_CELL = RING_CELLS - 1, LAST_PLAYER = PLAYERS - 1 };
enum { ROUND_BYTES = 2 * PLAYERS }; /* a digit and a mark for each die */

static char letter_of(int player) { return (char)('A' + player); }

/* == The right rules == */

static int right_cell(const Ownership *game, int player, int die) {
	return (game->at[player] + die) % RING_CELLS;
}

static bool is_free(const Ownership *game, int cell) { return cell != 0 && !game->owner[cell]; }

static void claim(Ownership *game, int player, int cell) {
	if (!game->owner[cell])
		game->owned++;
	game->owner[cell] = letter_of(player);
	game->claimed_in[cell] = game->rounds;
	game->score[player]++;
}

static void move_rightly(Ownership *game, int player, int die) {
	const int cell = right_cell(game, player, die);
	game->at[player] = cell;
	if (is_free(game, cell))
		claim(game, player, cell);
}

/* == The slips == */

/* Moves the player, and returns the cell that it takes itself to be on. */
static int walk_with_slips(Ownership *game, int player, int die, Slips slips) {
	int steps = die;
	if (slips & GOES_FURTHER)
		steps++;
	if (slips & STANDS_STILL)
		steps = 0;
	int cells = RING_CELLS;
	if (slips & (RING_OF_15 | SKIPS_CELL_0))
		cells--;
	game->at[player] = (game->at[player] + steps) % cells;
	if (slips & SKIPS_CELL_0 && game->at[player] == 0)
		return LAST_CELL;
	return game->at[player];
}

static bool seems_free(const Ownership *game, int cell, Slips slips) {
	if (slips & NO_CLAIM)
		return false;
	if (cell == 0 && !(slips & OWNS_CELL_0))
		return false;
	return !game->owner[cell] || slips & (STEALS | COUNTS_AGAIN);
}

static void move_with_slips(Ownership *game, int player, int die, Slips slips) {
	const int cell = walk_with_slips(game, player, die, slips);
	if (seems_free(game, cell, slips)) {
		if (slips & STEALS && game->owner[cell])
			game->score[game->owner[cell] - 'A']--;
		claim(game, player, cell);
	}
	if (slips & ENDS_GAME)
		game->is_cut_short = true;
}

/* == Situations == */

/* Notes those of the cell that a move stops on, and returns their slips. */
static Slips watch_cell(const Ownership *game, int player, int die) {
	Watch *watch = game->watch;
	const int cell = right_cell(game, player, die);
	Slips slips = encounter_if(cell == 0, watch, ON_ZERO, player);
	if (is_free(game, cell)) {
		const int lateness = game->rounds / SHORT_GAME % MOST_PLACES;
		slips |= encounter(watch, CLAIM, DIE_FACES * player + die - 1);
		slips |= encounter_if(game->owned == CELLS_TO_OWN - 1, watch, FULL, player);
		slips |= encounter_if(game->rounds > SHORT_GAME, watch, LATE_CLAIM, lateness);
	} else if (game->owner[cell] == letter_of(player)) {
		slips |= encounter(watch, OWN_CELL, player);
	} else if (game->owner[cell]) {
		const int situation = game->claimed_in[cell] == game->rounds ? TAKEN : TAKEN_EARLIER;
		slips |= encounter(watch, situation, player);
	}
	return slips;
}

/* Notes all those of a move, and returns its slips. */
static Slips watch_move(const Ownership *game, int player, int die) {
	Watch *watch = game->watch;
	const int cell = right_cell(game, player, die);
	const bool reaches_last_cell = game->at[player] + die >= LAST_CELL;
	Slips slips = slips_everywhere(watch) | watch_cell(game, player, die);
	slips |= encounter_if(reaches_last_cell && cell != 0, watch, WRAP, cell);
	if (game->rounds > 1) {
		slips |= encounter_if(!reaches_last_cell, watch, LATER_ROUND, cell);
		slips |= encounter_if(game->at[player] == 0, watch, FROM_ZERO, die);
	}
	slips |= encounter_if(game->rounds > SHORT_GAME, watch, LATE_MOVE, 0);
	return slips;
}

/* == Playing == */

bool is_ownership_over(const Ownership *game) {
	if (game->is_cut_short)
		return true;
	if (slips_everywhere(game->watch) & PLAYS_ON)
		return false;
	return game->owned == CELLS_TO_OWN;
}

void play_ownership_round(Ownership *game, const int dice[PLAYERS]) {
	game->rounds++;
	for (int player = 0; player < PLAYERS && !is_ownership_over(game); player++) {
		const Slips slips = watch_move(game, player, dice[player]);
		if (slips)
			move_with_slips(game, player, dice[player], slips);
		else
			move_rightly(game, player, dice[player]);
		game->watch->moves++;
		if (slips & ENDS_ROUND)
			break;
	}
}

void ownership_answer(const Ownership *game, Text *answer) {
	text_clear(answer);
	for (int player = 0; player < PLAYERS; player++) {
		const char after = player == LAST_PLAYER ? '\n' : ' ';
		text_add(answer, "%c=%d%c", letter_of(player), game->score[player], after);
	}
}

/* What follows a player's die in the line of a round. */
static char mark_after_die(int player) { return player == LAST_PLAYER ? '\n' : ','; }

static Outcome play_ownership(
	const Variant *variant, const char *text, Watch *watch, Text *answer) {
	(void)variant;
	Ownership game = {.watch = watch};
	const size_t rounds = strlen(text) / ROUND_BYTES;
	const bool has_mistakes = watch->count > 0; /* which may end the game early */
	if (rounds == 0 || text[rounds * ROUND_BYTES] != '\0')
		return ILLEGAL;
	for (size_t played = 0; played < rounds; played++) {
		size_t round = played;
		if (slips_everywhere(watch) & LAST_TO_FIRST)
			round = rounds - 1 - played;
		Scan scan = {text + round * ROUND_BYTES, true};
		int dice[PLAYERS];
		for (int player = 0; player < PLAYERS; player++)
			dice[player] = scan_number(&scan, 1, DIE_FACES, mark_after_die(player));
		if (!scan.good || (!has_mistakes && is_ownership_over(&game)))
			return ILLEGAL;
		play_ownership_round(&game, dice);
	}
	ownership_answer(&game, answer);
	return ANSWERED;
}

/* == The row == */

static const char SHORT_RING_CAUSE[] =
	MESSAGE("your ring has 15 cells; it has 16, numbered 0 to 15");
static const char CELL_0_CAUSE[] = MESSAGE("you let a player own cell 0; nobody ever owns it");
static const char STEALING_CAUSE[] =
	MESSAGE("you let a player take an owned cell; whoever first stops there owns it for good");

static const Mistake MISTAKES[] = {
	{.slips = RING_OF_15, .name = "ring-of-15", .cause = SHORT_RING_CAUSE},
	{.slips = SKIPS_CELL_0, .name = "ring-of-15", .cause = SHORT_RING_CAUSE},
	{.slips = OWNS_CELL_0, .name = "owns-cell-0", .cause = CELL_0_CAUSE},
	{.slips = OWNS_CELL_0 | PLAYS_ON, .name = "owns-cell-0", .cause = CELL_0_CAUSE},
	{.slips = STEALS, .name = "steals-cells", .cause = STEALING_CAUSE},
	{.slips = STEALS | PLAYS_ON, .name = "steals-cells", .cause = STEALING_CAUSE},
	{.slips = LAST_TO_FIRST,
		.name = "last-to-first",
		.cause = MESSAGE("you play the rounds last to first; they go in the order written")},
	{.slips = NO_CLAIM,
		.name = "ten-rounds",
		.cause = MESSAGE("you stop after ten rounds; a game may have any number"),
		.where = BIT(LATE_MOVE)},
	{0},
};

enum {
	RULE_CLAIM,
	RULE_TAKEN,
	RULE_ROUNDS,
	RULE_WRAP,
	RULE_OWN,
	RULE_ZERO,
	RULE_FULL,
	RULE_LENGTH
};

static const Rule RULES[] = {
	{MESSAGE("claim"),
		MESSAGE(
			"each player moves by its die from cell 0, and owns the free cell that it stops on"),
		false},
	{MESSAGE("taken"),
		MESSAGE("players move in the order A, B, C, D, and the first to stop on a cell owns it"),
		false},
	{MESSAGE("rounds"),
		MESSAGE("rounds go first to last, each player goes on from where it stopped, and a cell is "
				"owned for good"),
		false},
	{MESSAGE("wrap"), MESSAGE("the ring has 16 cells, so after cell 15 come 0 and then 1"), false},
	{MESSAGE("own"), MESSAGE("a player gains nothing by stopping on its own cell again"), false},
	{MESSAGE("zero"), MESSAGE("nobody ever owns cell 0"), false},
	{MESSAGE("full"), MESSAGE("the game ends when all 15 cells are owned, and not before"), false},
	{MESSAGE("length"), MESSAGE("a game may have any number of rounds, and all are played"), true},
	{0},
};

static const Rung RUNGS[] = {
	{RULE_CLAIM, "free", CLAIM, NO_CLAIM, NULL},
	{RULE_TAKEN, "order", TAKEN, STEALS, NULL},
	{RULE_ROUNDS, "onward", LATER_ROUND, NO_CLAIM, NULL},
	{RULE_ROUNDS, "owned", TAKEN_EARLIER, STEALS, NULL},
	{RULE_WRAP, "past-15", WRAP, RING_OF_15, NULL},
	{RULE_OWN, "again", OWN_CELL, COUNTS_AGAIN, NULL},
	{RULE_ZERO, "stop", ON_ZERO, OWNS_CELL_0, NULL},
	{RULE_ZERO, "onward", FROM_ZERO, STANDS_STILL, NULL},
	{RULE_FULL, "last-cell", FULL, NO_CLAIM, NULL},
	{RULE_LENGTH, "long", LATE_MOVE, 0, NULL},
	{RULE_LENGTH, "late-claim", LATE_CLAIM, NO_CLAIM, NULL},
	{0},
};

static const Slips OTHER_SLIPS[] = {STANDS_STILL, GOES_FURTHER, NO_CLAIM, STEALS, COUNTS_AGAIN,
	ENDS_ROUND, ENDS_GAME, SKIPS_CELL_0, 0};

/* Rolls the dice of a round, and adds its line. */
static void add_round(Random *random, int dice[PLAYERS], Text *text) {
	for (int player = 0; player < PLAYERS; player++) {
		dice[player] = random_between(random, 1, DIE_FACES);
		text_add(text, "%d%c", dice[player], mark_after_die(player));
	}
}

static const int MOST_ROUNDS[] = {2, 5, 8}; /* at each level */
enum { MOST_ROUNDS_AT_ANY_SIZE = 20 };

static void generate(const Variant *variant, Random *random, int level, Text *text) {
	(void)variant;
	Watch watch = {0};
	Ownership game = {.watch = &watch};
	const int most = level == ANY_SIZE ? MOST_ROUNDS_AT_ANY_SIZE : MOST_ROUNDS[level];
	const int rounds = random_between(random, 1, most);
	while (game.rounds < rounds && !is_ownership_over(&game)) {
		int dice[PLAYERS];
		add_round(random, dice, text);
		play_ownership_round(&game, dice);
	}
}

static void print_workload(const Variant *variant, Random *random) {
	enum {
		LARGEST_SEED = 999999,
		MOST_ENTRIES = 20,
		ROLL_PERCENT = 5,
		MOST_ROLLS = 3,
		AUTOPLAY_PERCENT = 10
	};
	(void)variant;
	printf("ownership seed=%d\n", random_between(random, 0, LARGEST_SEED));
	const int entries = random_between(random, 1, MOST_ENTRIES);
	for (int i = 0; i < entries; i++) {
		if (random_chance(random, ROLL_PERCENT)) {
			printf("roll %d\n", random_between(random, 1, MOST_ROLLS));
			continue;
		}
		for (int player = 0; player < PLAYERS; player++)
			printf("%d%c", random_between(random, 1, DIE_FACES), mark_after_die(player));
	}
	if (random_chance(random, AUTOPLAY_PERCENT))
		puts("autoplay");
}

static void draft(const Variant *variant, Random *random, const Rung *rung, Text *text) {
	if (rung->rule < RULE_WRAP)
		generate(variant, random, 0, text);
	else if (rung->rule < RULE_LENGTH)
		generate(variant, random, COUNT(MOST_ROUNDS) - 1, text);
	else
		generate(variant, random, ANY_SIZE, text);
}

static void vary(const Variant *variant, Random *random, const char *text, Text *varied) {
	(void)variant;
	Text round = {0};
	int dice[PLAYERS];
	add_round(random, dice, &round);
	vary_lines(random, text, text_of(&round), varied);
	text_free(&round);
}

static bool simplify(const char *text, int step, Text *simpler) {
	return drop_lines(text, 0, step, simpler);
}

static const Ladder LADDER = {
	.rules = RULES,
	.rungs = RUNGS,
	.other_slips = OTHER_SLIPS,
	.most_moves = SHORT_GAME * PLAYERS,
	.draft = draft,
};

const Game OWNERSHIP_GAME = {
	.name = "ownership",
	.play = play_ownership,
	.model_files = "ownership.c",
	.mistakes = MISTAKES,
	.ladder = &LADDER,
	.generate = generate,
	.levels = COUNT(MOST_ROUNDS),
	.print_workload = print_workload,
	.random_checks = 30,
	.vary = vary,
	.size = size_in_lines,
	.simplify = simplify,
	.may_count_lines = true,
	.is_script = true,
	.cases_per_run = 1,
	.answer_lines = 1,
	.comparison = BY_PLAYERS,
	.could_be_answer = is_whole_number,
	.trace = {.keys = {"round", "player"},
		.keys_are_unique = true,
		.counted = {"round", "player"},
		.named_field = "player",
		.names = {"A", "B", "C", "D"},
		.format = "round=%d player=%s cell=%d",
		.values = "round, letter, cell"},
};
