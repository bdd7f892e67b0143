/* Reads the entries of a yutnori script. */
#include "reference.h"

static int draw_throw(void) {
	static const int BY_STICKS[16] = {
		MO, BACKDO, DO, GAE, DO, GAE, GAE, GEOL, DO, GAE, GAE, GEOL, GAE, GEOL, GEOL, YUT};
	return BY_STICKS[draw_word() >> 60];
}

static int read_throw(void) {
	for (int result = 0; result < THROW_KINDS; result++)
		if (accept_word(THROW_NAMES[result]))
			return result;
	if (accept_word("back-do") || accept_word("back_do"))
		return BACKDO;
	reject("not a throw");
}

static int read_piece(const Yut *game, int result) {
	if (accept_word("hold"))
		return KEEP;
	if (!number_on_this_line())
		return DEFAULT_PIECE;
	const int piece = read_number(1, game->pieces);
	if (!game->winner && !yut_may_name(game, piece, result))
		reject("that piece cannot move");
	return piece;
}

static void read_use(Yut *game) {
	const int result = read_throw();
	const int piece = read_piece(game, result);
	if (game->winner)
		return;
	const int oldest = yut_oldest_held(game, result);
	if (oldest < 0)
		reject("not held");
	yut_use(game, oldest, piece);
}

static bool read_check(const Yut *game) {
	static const char *const CHECKS[] = {"p1", "p2", "p3", "p4"};
	for (int player = 1; player <= 4; player++) {
		if (accept_word(CHECKS[player - 1])) {
			if (!game->winner && player != game->player)
				reject("another player's go");
			return true;
		}
	}
	return false;
}

void yutnori_entry(Yut *game) {
	if (accept_word("use")) {
		read_use(game);
	} else if (accept_word("autoplay")) {
		while (!game->winner && game->held_count > 0)
			yut_use(game, 0, DEFAULT_PIECE);
		while (!game->winner)
			yut_throw(game, draw_throw(), DEFAULT_PIECE);
	} else if (!read_check(game)) {
		const bool drawn = accept_word("random");
		const int result = drawn ? DO : read_throw();
		const int piece = read_piece(game, result);
		if (!game->winner && game->owed == 0)
			reject("no throw is owed");
		if (!game->winner)
			yut_throw(game, drawn ? draw_throw() : result, piece);
	}
}
