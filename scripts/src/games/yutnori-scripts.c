/* Writes one random script of yutnori. Users keep seeds, so what one gives must never change. */
#include "yut.h"

/* Writes and returns a piece that the rules allow for this result, or gives DEFAULT_PIECE. */
static int write_piece(Random *random, const Yut *game, int result) {
	enum { UNNAMED_PERCENT = 10 };
	const int piece = random_between(random, 1, game->pieces);
	if (!yut_may_name(game, piece, result))
		return DEFAULT_PIECE;
	if (random_chance(random, UNNAMED_PERCENT))
		return DEFAULT_PIECE;
	printf(" %d", piece);
	return piece;
}

/* Also writes "long" at times, where that is allowed. */
static Choice write_choice(Random *random, const Yut *game, int result) {
	enum { LONG_PERCENT = 50 };
	Choice choice = {.result = result, .piece = write_piece(random, game, result)};
	int mover = choice.piece;
	if (mover == DEFAULT_PIECE)
		mover = yut_first_movable(game, result);
	if (yut_may_go_long(game, mover, result))
		choice.goes_long = random_chance(random, LONG_PERCENT);
	if (choice.goes_long)
		printf(" long");
	return choice;
}

static void write_use(Random *random, Yut *game) {
	const int result = game->held[random_between(random, 0, game->held_count - 1)];
	printf("use %s", THROW_NAMES[result]);
	yut_use(game, write_choice(random, game, result));
}

static void write_throw(Random *random, Yut *game, int backdo_percent) {
	enum { HOLD_PERCENT = 25 };
	int result = BACKDO;
	if (!random_chance(random, backdo_percent))
		result = random_between(random, DO, MO);
	printf("%s", THROW_NAMES[result]);
	if (random_chance(random, HOLD_PERCENT)) {
		printf(" hold");
		yut_throw(game, (Choice){.result = result, .piece = KEEP});
	} else {
		yut_throw(game, write_choice(random, game, result));
	}
}

/* Writes a move that is allowed next, and plays it. */
static void write_move(Random *random, Yut *game, int backdo_percent) {
	enum { USE_PERCENT = 40 };
	bool is_use = game->held_count > 0;
	if (is_use && game->throws_left > 0)
		is_use = random_chance(random, USE_PERCENT);
	if (is_use)
		write_use(random, game);
	else
		write_throw(random, game, backdo_percent);
}

/* Only the solver knows what a random throw comes to, so a script can only end with one. */
static void write_ending(Random *random, const Yut *game) {
	enum { AUTOPLAY_PERCENT = 15, RANDOM_PERCENT = 25 };
	if (random_chance(random, AUTOPLAY_PERCENT)) {
		printf("autoplay");
	} else if (game->throws_left > 0 && random_chance(random, RANDOM_PERCENT)) {
		printf("random");
		write_piece(random, game, DO);
	} else {
		printf("p%d", game->player);
	}
}

/* Starts a game on any board, and writes its header. */
static void write_header(const Variant *variant, Random *random, Yut *game, Watch *watch) {
	enum { LARGEST_SEED = 999999 };
	const int sides = random_between(random, SQUARE, MOST_SIDES);
	const int players = random_between(random, FEWEST_PLAYERS, MOST_PLAYERS);
	const int pieces = random_between(random, FEWEST_PIECES, MOST_PIECES);
	const int seed = random_between(random, 0, LARGEST_SEED);
	const char *house_rules = variant->header + strcspn(variant->header, " ");
	printf("yutnori sides=%d players=%d pieces=%d seed=%d%s\n", sides, players, pieces, seed,
		house_rules);
	yut_start(game, sides, players, pieces, watch);
	set_house_rules(game, variant);
}

void write_yutnori_with(const Variant *variant, Random *random, OtherEntry *write_other) {
	enum { LEAST_BACKDO_PERCENT = 5, MOST_BACKDO_PERCENT = 40 }; /* mistakes hide in back-dos */
	enum { MOST_ENTRIES = 150 };
	Yut game;
	Watch watch = {0};
	write_header(variant, random, &game, &watch);
	int backdo_percent = random_between(random, LEAST_BACKDO_PERCENT, MOST_BACKDO_PERCENT);
	if (applies("backdos=off", variant))
		backdo_percent = 0;
	const int entries = random_between(random, 1, MOST_ENTRIES);
	int last_player = 0;
	for (int i = 0; i < entries && !game.winner; i++) {
		if (i == 0)
			printf("p%d: ", game.player);
		else if (game.player != last_player)
			printf("\np%d: ", game.player);
		else
			printf(", ");
		last_player = game.player;
		bool is_written = false;
		if (write_other)
			is_written = write_other(random, &game, i == 0);
		if (!is_written)
			write_move(random, &game, backdo_percent);
	}
	if (!game.winner) {
		putchar('\n');
		write_ending(random, &game);
	}
	putchar('\n');
}

void write_yutnori(const Variant *variant, Random *random) {
	write_yutnori_with(variant, random, NULL);
}
