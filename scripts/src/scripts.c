#include "scripts.h"

#include "games/yut.h"

#include <stdio.h>

void write_ownership(Random *random) {
	printf("ownership seed=%d\n", random_between(random, 0, 999999));
	for (int rounds = random_between(random, 1, 20); rounds > 0; rounds--) {
		if (random_chance(random, 5)) {
			printf("roll %d\n", random_between(random, 1, 3));
			continue;
		}
		for (int player = 0; player < 4; player++)
			printf("%d%c", random_between(random, 1, 4), player < 3 ? ',' : '\n');
	}
	if (random_chance(random, 10))
		puts("autoplay");
}

/* Writes a piece that the rules allow for this result, or none, and returns it. */
static int write_piece(Random *random, const Yut *game, int result) {
	const int piece = random_between(random, 1, game->pieces);
	if (!yut_may_name(game, piece, result) || random_chance(random, 10))
		return DEFAULT_PIECE;
	printf(" %d", piece);
	return piece;
}

static void write_move(Random *random, Yut *game, int backdo_percent) {
	if (game->held_count > 0 && (game->owed == 0 || random_chance(random, 40))) {
		const int result = game->held[random_between(random, 0, game->held_count - 1)];
		const int oldest = yut_oldest_held(game, result);
		printf("use %s", THROW_NAMES[result]);
		yut_use(game, oldest, write_piece(random, game, result));
		return;
	}
	const int result =
		random_chance(random, backdo_percent) ? BACKDO : random_between(random, DO, MO);
	printf("%s", THROW_NAMES[result]);
	if (random_chance(random, 25)) {
		printf(" hold");
		yut_throw(game, result, KEEP);
	} else {
		yut_throw(game, result, write_piece(random, game, result));
	}
}

/* Only the solver knows what a random throw comes to, so a script ends with one. */
static void write_ending(Random *random, const Yut *game) {
	if (random_chance(random, 15)) {
		printf("autoplay");
	} else if (game->owed > 0 && random_chance(random, 25)) {
		printf("random");
		write_piece(random, game, DO);
	} else {
		printf("p%d", game->player);
	}
}

void write_yutnori(Random *random) {
	static Yut game;
	const int sides = random_between(random, 4, 8);
	const int players = random_between(random, 2, 4);
	yut_start(&game, sides, players, random_between(random, 2, 5));
	printf("yutnori sides=%d players=%d pieces=%d seed=%d\n", sides, players, game.pieces,
		random_between(random, 0, 999999));
	const int backdo_percent = random_between(random, 5, 40); /* where mistakes hide */
	int last_player = 0;
	for (int left = random_between(random, 1, 150); left > 0 && !game.winner; left--) {
		if (game.player != last_player)
			printf("%sp%d: ", last_player ? "\n" : "", game.player);
		else
			printf(", ");
		last_player = game.player;
		write_move(random, &game, backdo_percent);
	}
	if (!game.winner) {
		putchar('\n');
		write_ending(random, &game);
	}
	putchar('\n');
}
