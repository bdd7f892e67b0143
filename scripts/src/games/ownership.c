/* The ring game. A case is its rounds, one to a line. */
#include "game.h"

#include <string.h>

enum {
	RING_OF_15 = 1 << 0,
	SKIPS_CELL_0 = 1 << 1,
	OWNS_CELL_0 = 1 << 2,
	STEALS = 1 << 3,
	LAST_TO_FIRST = 1 << 4,
	NEVER_ENDS = 1 << 5 /* harmless by itself */
};

#define SHORT_RING "ring-of-15", "your ring has 15 cells; it has 16, numbered 0 to 15"
#define CELL_0 "owns-cell-0", "you let a player own cell 0; nobody ever owns it"
#define STOLEN                                                                                     \
	"steals-cells",                                                                                \
		"you let a player take an owned cell; whoever first stops there owns it for good"

static const Mistake MISTAKES[] = {
	{RING_OF_15, SHORT_RING, NULL},
	{SKIPS_CELL_0, SHORT_RING, NULL},
	{OWNS_CELL_0, CELL_0, NULL},
	{OWNS_CELL_0 | NEVER_ENDS, CELL_0, NULL},
	{STEALS, STOLEN, NULL},
	{STEALS | NEVER_ENDS, STOLEN, NULL},
	{LAST_TO_FIRST, "last-to-first",
		"you play the rounds last to first; they go in the order written", NULL},
	{0, NULL, NULL, NULL},
};

enum { PLAYERS = 4, CELLS = 16, ROUND_BYTES = 8 };

typedef struct {
	Mistakes mistakes;
	int walked[PLAYERS];
	char owner[CELLS]; /* a letter, or 0 */
	int owned;
} Ring;

static bool is_over(const Ring *ring) {
	return ring->owned == CELLS - 1 && !(ring->mistakes & NEVER_ENDS);
}

static void move(Ring *ring, int player, int die) {
	const int cells = ring->mistakes & (RING_OF_15 | SKIPS_CELL_0) ? CELLS - 1 : CELLS;
	int cell = (ring->walked[player] + die) % cells;
	ring->walked[player] = cell;
	if (cell == 0 && ring->mistakes & SKIPS_CELL_0)
		cell = cells;
	if (cell == 0 && !(ring->mistakes & OWNS_CELL_0))
		return;
	ring->owned += !ring->owner[cell];
	if (!ring->owner[cell] || ring->mistakes & STEALS)
		ring->owner[cell] = (char)('A' + player);
}

static bool play_round(Ring *ring, const char *line) {
	Scan scan = {line, true};
	for (int player = 0; player < PLAYERS; player++) {
		const int die = scan_number(&scan, 1, 4, player + 1 < PLAYERS ? ',' : '\n');
		if (!is_over(ring))
			move(ring, player, die);
	}
	return scan.good;
}

static Outcome play(const Rules *rules, const char *text, Mistakes mistakes, Text *answer) {
	(void)rules;
	Ring ring = {.mistakes = mistakes};
	const size_t rounds = strlen(text) / ROUND_BYTES;
	if (rounds == 0 || text[rounds * ROUND_BYTES])
		return ILLEGAL;
	for (size_t i = 0; i < rounds; i++) {
		const size_t round = mistakes & LAST_TO_FIRST ? rounds - 1 - i : i;
		if ((!mistakes && is_over(&ring)) || !play_round(&ring, text + round * ROUND_BYTES))
			return ILLEGAL;
	}

	text_clear(answer);
	for (int player = 0; player < PLAYERS; player++) {
		int count = 0;
		for (int cell = 0; cell < CELLS; cell++)
			count += ring.owner[cell] == 'A' + player;
		text_add(answer, "%c=%d%c", 'A' + player, count, player + 1 < PLAYERS ? ' ' : '\n');
	}
	return ANSWERED;
}

static const int MOST_ROUNDS[] = {2, 5, 8};

static void generate(const Rules *rules, Random *random, int level, Text *text) {
	(void)rules;
	Ring ring = {0};
	int rounds = random_between(random, 1, level == ANY_SIZE ? 20 : MOST_ROUNDS[level]);
	for (; rounds > 0 && !is_over(&ring); rounds--) {
		for (int player = 0; player < PLAYERS; player++)
			text_add(text, "%d%c", random_between(random, 1, 4), player + 1 < PLAYERS ? ',' : '\n');
		play_round(&ring, text_of(text) + text->length - ROUND_BYTES);
	}
}

const Game OWNERSHIP_GAME = {
	.name = "ownership",
	.play = play,
	.mistakes = MISTAKES,
	.generate = generate,
	.levels = COUNT(MOST_ROUNDS),
	.samples = 600,
	.size = size_in_lines,
	.simplify = simplify_lines,
	.cases_per_run = 1,
	.answer_lines = 1,
	.comparison = BY_LAST_FOUR_NUMBERS,
	.trace = {.keys = {"round", "player"},
		.keys_are_unique = true,
		.format = "round=%d player=%s cell=%d",
		.values = "round, letter, cell"},
};
