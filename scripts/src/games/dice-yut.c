/* 17825, by trying every game. */
#include "game.h"

enum {
	ROUTES_APART = 1 << 0,
	TWO_FORTIES = 1 << 1,
	FOUR_FORTIES = 1 << 2,
	COLLIDES_BY_SCORE = 1 << 3,
	FINISH_HOLDS_ONE = 1 << 4,
	FORKS_AT_INNER_30 = 1 << 5,
	TURNS_IN_PASSING = 1 << 6
};

#define APART                                                                                      \
	"routes-apart",                                                                                \
		"you keep the cells from 25 to 40 apart for each route; all routes share them, so pieces " \
		"there collide"

static const Mistake MISTAKES[] = {
	{ROUTES_APART | FOUR_FORTIES, APART, NULL},
	{ROUTES_APART, APART, NULL},
	{TWO_FORTIES, "two-forties",
		"you keep 40 as two cells; the rim and the way from the centre share one", NULL},
	{COLLIDES_BY_SCORE, "collides-by-score",
		"you judge a collision by score; six scores name two different cells each", NULL},
	{FINISH_HOLDS_ONE, "finish-holds-one",
		"you let only one piece finish; the finish holds any number", NULL},
	{FORKS_AT_INNER_30, "forks-at-inner-30",
		"you take the 30 after the centre for a fork; only the rim's 30 turns inward", NULL},
	{TURNS_IN_PASSING, "turns-in-passing",
		"you turn at a fork in passing; only a move that starts there turns inward", NULL},
	{0, NULL, NULL, NULL},
};

enum { DICE = 10, PIECES = 4, RIM = 0, FINISHED = 0 };

/* The scores along each route: the rim, then the three that start at its 10, 20 and 30. */
static const int ROUTES[4][22] = {
	{0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, FINISHED},
	{10, 13, 16, 19, 25, 30, 35, 40, FINISHED},
	{20, 22, 24, 25, 30, 35, 40, FINISHED},
	{30, 28, 27, 26, 25, 30, 35, 40, FINISHED},
};

typedef struct {
	int route, index;
} Place;

typedef struct {
	Mistakes mistakes;
	int dice[DICE];
	Place piece[PIECES];
} Search;

static int score(Place place) {
	return place.index < COUNT(ROUTES[0]) ? ROUTES[place.route][place.index] : FINISHED;
}

static bool has_finished(Place place) { return place.index > 0 && score(place) == FINISHED; }

static Place advance(Place place, int die, Mistakes mistakes) {
	for (int step = 0; step < die && !has_finished(place); step++) {
		const int here = score(place);
		const bool forks = place.route == RIM ? here == 10 || here == 20 || here == 30
											  : here == 30 && mistakes & FORKS_AT_INNER_30;
		if (forks && (step == 0 || mistakes & TURNS_IN_PASSING))
			place = (Place){here / 10, 0};
		place.index++;
	}
	return place;
}

static bool collide(Place a, Place b, Mistakes mistakes) {
	if (has_finished(a))
		return has_finished(b) && mistakes & FINISH_HOLDS_ONE;
	if (score(a) != score(b))
		return false;
	if (a.route == b.route || mistakes & COLLIDES_BY_SCORE)
		return true;
	const bool both_inside = a.route != RIM && b.route != RIM;
	if (score(a) == 40)
		return !(mistakes & FOUR_FORTIES) && (both_inside || !(mistakes & TWO_FORTIES));
	return both_inside && !(mistakes & ROUTES_APART);
}

/* The most that the dice from `turn` on can score; far below 0 if they cannot all be played. */
static int best_from(Search *search, int turn) {
	if (turn == DICE)
		return 0;
	int best = -1000;
	for (int i = 0; i < PIECES; i++) {
		const Place from = search->piece[i];
		const Place to = advance(from, search->dice[turn], search->mistakes);
		bool allowed = !has_finished(from);
		for (int other = 0; other < PIECES && allowed; other++)
			allowed = other == i || !collide(to, search->piece[other], search->mistakes);
		if (allowed) {
			search->piece[i] = to;
			const int total = score(to) + best_from(search, turn + 1);
			best = total > best ? total : best;
			search->piece[i] = from;
		}
		if (from.index == 0) /* the rest are waiting too */
			break;
	}
	return best;
}

static Outcome play(const Rules *rules, const char *text, Mistakes mistakes, Text *answer) {
	(void)rules;
	Search search = {.mistakes = mistakes};
	Scan scan = {text, true};
	for (int turn = 0; turn < DICE; turn++)
		search.dice[turn] = scan_number(&scan, 1, 5, turn + 1 < DICE ? ' ' : '\n');
	if (!scan_is_done(&scan))
		return ILLEGAL;
	const int best = best_from(&search, 0);
	text_clear(answer);
	text_add(answer, "%d\n", best);
	return best < 0 ? UNFORESEEN : ANSWERED;
}

/* Fives reach the forks and the finish, which is where mistakes hide. */
static void generate(const Rules *rules, Random *random, int level, Text *text) {
	(void)rules;
	(void)level;
	const int fives = 20 * random_between(random, 0, 4); /* a percentage */
	for (int turn = 0; turn < DICE; turn++) {
		const int die = random_chance(random, fives) ? 5 : random_between(random, 1, 5);
		text_add(text, "%d%c", die, turn + 1 < DICE ? ' ' : '\n');
	}
}

/* Lowers one die to 1, 2, 3 or 4. */
static bool simplify(const char *text, int step, Text *simpler) {
	text_set(simpler, text);
	if (step < 4 * DICE)
		simpler->bytes[2 * (step % DICE)] = (char)('1' + step / DICE);
	return step < 4 * DICE;
}

const Game DICE_YUT_GAME = {
	.name = "dice-yut",
	.play = play,
	.mistakes = MISTAKES,
	.generate = generate,
	.samples = 1200,
	.size = size_in_lines,
	.simplify = simplify,
	.case_lines = one_line,
	.cases_per_run = 1,
	.answer_lines = 1,
};
