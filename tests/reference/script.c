/* Reads the entries of a script, and plays them on the tools' plain models. */
#include "reference.h"

#include <stdlib.h>
#include <string.h>

static void roll(Ring *ring) {
	int dice[PLAYERS];
	for (int player = 0; player < PLAYERS; player++)
		dice[player] = (int)(draw_word() >> 62) + 1;
	play_ring_round(ring, dice);
}

void ownership_entry(Ring *ring) {
	if (accept_word("autoplay")) {
		while (!is_ring_over(ring))
			roll(ring);
	} else if (accept_word("roll")) {
		const int count = number_on_this_line() ? read_number(1, 1000000000) : 1;
		for (int i = 0; i < count && !is_ring_over(ring); i++)
			roll(ring);
	} else if (!(accept_word("A") && accept_word("B") && accept_word("C") && accept_word("D"))) {
		int dice[PLAYERS];
		for (int player = 0; player < PLAYERS; player++)
			dice[player] = read_number(1, 4);
		play_ring_round(ring, dice);
	}
}

static int draw_throw(Sticks sticks) {
	const uint64_t word = draw_word();
	int flats = 0;
	bool is_flat = false; /* in the end, the marked stick */
	for (int stick = 0; stick < 4; stick++) {
		if (sticks.flat == 50)
			is_flat = word >> (63 - stick) & 1;
		else
			is_flat = (int)(word >> (48 - 16 * stick) & 65535) * 100 < sticks.flat * 65536;
		flats += is_flat;
	}
	if (flats == 1 && is_flat && sticks.has_backdos)
		return BACKDO;
	return flats == 0 ? MO : flats;
}

static int read_throw(void) {
	for (int result = 0; result < THROW_KINDS; result++)
		if (accept_word(THROW_NAMES[result]))
			return result;
	if (accept_word("back-do") || accept_word("back_do"))
		return BACKDO;
	reject("not a throw");
}

static Choice read_choice(const Yut *game, int result) {
	Choice choice = {result, DEFAULT_PIECE, false};
	if (accept_word("hold"))
		choice.piece = KEEP;
	else if (number_on_this_line())
		choice.piece = read_number(1, game->pieces);
	if (choice.piece > 0 && !game->winner && !yut_may_name(game, choice.piece, result))
		reject("that piece cannot move");
	choice.goes_long = accept_word("long");
	return choice;
}

static void read_use(Yut *game) {
	const Choice choice = read_choice(game, read_throw());
	if (game->winner)
		return;
	if (yut_oldest_held(game, choice.result) == NONE)
		reject("not held");
	yut_use(game, choice);
}

/* 0 unless the next word is p1 to p4. */
static int accept_player(void) {
	static const char *const NAMES[] = {"p1", "p2", "p3", "p4"};
	for (int player = 1; player <= 4; player++)
		if (accept_word(NAMES[player - 1]))
			return player;
	return 0;
}

static bool accept_station(const Yut *game, Station *at) {
	const char *word = next_word() ? next_word() : "";
	char *rest = NULL;
	if (equals(word, "start") || equals(word, "end") || equals(word, "C")) {
		*at = (Station){word[0], 0};
	} else if (equals(word, "home")) {
		*at = (Station){'R', (unsigned char)(5 * game->sides)};
	} else if (word[0] == 'R' || word[0] == 'S') {
		at->number = (unsigned char)strtol(word + 1, &rest, 10);
		at->kind = *(*rest ? rest : word);
	} else {
		return false;
	}
	return accept_word(word);
}

static void read_position(Yut *game) {
	yut_clear(game);
	while (is_field()) {
		const int player = accept_player();
		Station at;
		for (int piece = 1; player && accept_station(game, &at); piece++)
			yut_place(game, player, piece, at);
		if (player)
			continue;
		if (accept_word("next"))
			game->player = read_number(1, game->players);
		else if (accept_word("throws"))
			game->throws = read_number(0, 1000000000);
		else if (!accept_word("winner") || !accept_word("none"))
			reject("not a field");
	}
}

static void read_throw_entry(Yut *game, Sticks sticks) {
	const bool is_foul = accept_word("nak");
	const bool is_drawn = !is_foul && accept_word("random");
	Choice choice = {DO, DEFAULT_PIECE, false};
	if (!is_foul)
		choice = read_choice(game, is_drawn ? DO : read_throw());
	if (game->winner)
		return;
	if (game->owed == 0)
		reject("no throw is owed");
	if (is_drawn)
		choice.result = draw_throw(sticks);
	if (is_foul)
		yut_foul(game);
	else
		yut_throw(game, choice);
}

void yutnori_entry(Yut *game, Sticks sticks) {
	const int checked = accept_player();
	if (checked) {
		if (!game->winner && checked != game->player)
			reject("another player's go");
	} else if (accept_word("use")) {
		read_use(game);
	} else if (accept_word("position")) {
		read_position(game);
	} else if (accept_word("autoplay")) {
		while (!game->winner && game->held_count > 0)
			yut_use(game, (Choice){game->held[0], DEFAULT_PIECE, false});
		while (!game->winner)
			yut_throw(game, (Choice){draw_throw(sticks), DEFAULT_PIECE, false});
	} else {
		read_throw_entry(game, sticks);
	}
}
