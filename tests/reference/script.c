/* Reads the entries of a script, and plays them on the tools' plain models. */
#include "reference.h"

#include "../../scripts/src/games/yut.h"

#include <stdlib.h>
#include <string.h>

enum { WORD_BITS = 64 };

/* The index-th group of so many bits in a word, counted from its top. */
static int bits_of(uint64_t word, int bits, int index) {
	return (int)((word << (bits * index)) >> (WORD_BITS - bits));
}

/* == Ownership == */

static void roll(Ownership *game) {
	enum { DIE_BITS = 2 };
	int dice[PLAYERS];
	for (int player = 0; player < PLAYERS; player++)
		dice[player] = bits_of(draw_word(), DIE_BITS, 0) + 1;
	play_round(game, dice);
}

/* Takes the title "A B C D", as far as it is there. True if all of it is. */
static bool accept_title(void) {
	static const char *const NAMES[PLAYERS] = {"A", "B", "C", "D"};
	for (int player = 0; player < PLAYERS; player++)
		if (!accept_word(NAMES[player]))
			return false;
	return true;
}

void ownership_entry(Ownership *game) {
	if (accept_word("autoplay")) {
		while (!is_ownership_over(game))
			roll(game);
	} else if (accept_word("roll")) {
		int count = 1;
		if (number_on_this_line())
			count = read_number(1, LARGEST_NUMBER);
		for (int i = 0; i < count && !is_ownership_over(game); i++)
			roll(game);
	} else if (!accept_title()) {
		int dice[PLAYERS];
		for (int player = 0; player < PLAYERS; player++)
			dice[player] = read_number(1, DIE_FACES);
		play_round(game, dice);
	}
}

/* == Yutnori == */

/* A fair stick takes one bit of the word, and any other a quarter of it. */
static bool falls_flat(Sticks sticks, uint64_t word, int stick) {
	enum { STICK_BITS = WORD_BITS / STICKS_IN_A_THROW };
	if (sticks.flat == FAIR_FLAT)
		return bits_of(word, 1, stick) == 1;
	return bits_of(word, STICK_BITS, stick) * 100 < sticks.flat * (1 << STICK_BITS);
}

static int draw_throw(Sticks sticks) {
	enum { MARKED_STICK = STICKS_IN_A_THROW - 1 };
	const uint64_t word = draw_word();
	int flats = 0;
	for (int stick = 0; stick < STICKS_IN_A_THROW; stick++)
		if (falls_flat(sticks, word, stick))
			flats++;
	if (sticks.has_backdos && flats == 1 && falls_flat(sticks, word, MARKED_STICK))
		return BACKDO;
	return flats == 0 ? MO : flats;
}

static int read_throw(void) {
	for (int result = 0; result < THROW_KINDS; result++)
		if (accept_word(THROW_NAMES[result]))
			return result;
	if (accept_word("back-do"))
		return BACKDO;
	if (accept_word("back_do"))
		return BACKDO;
	reject("not a throw");
}

static Choice read_choice(const Yut *game, int result) {
	Choice choice = {.result = result, .piece = DEFAULT_PIECE};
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
	play_use(game, choice);
}

/* 0 unless the next word is p1 to p4. */
static int accept_player(void) {
	static const char *const NAMES[] = {"p1", "p2", "p3", "p4"};
	for (int player = 1; player <= MOST_PLAYERS; player++)
		if (accept_word(NAMES[player - 1]))
			return player;
	return 0;
}

/* False if no station's name is next. */
static bool accept_station(const Yut *game, Station *at) {
	const char *word = next_word();
	if (!word)
		return false;
	char *rest = NULL;
	if (equals(word, "start")) {
		*at = make_station(START, 0);
	} else if (equals(word, "end")) {
		*at = make_station(END, 0);
	} else if (equals(word, "C")) {
		*at = make_station(CENTRE, 0);
	} else if (equals(word, "home")) {
		*at = yut_corner(game->sides);
	} else if (word[0] == 'R') {
		*at = make_station(RIM, (int)strtol(word + 1, NULL, 10));
	} else if (word[0] == 'S') {
		const int spoke = (int)strtol(word + 1, &rest, 10);
		*at = make_station(*rest, spoke);
	} else {
		return false;
	}
	return accept_word(word);
}

static void read_position_field(Yut *game) {
	const int player = accept_player();
	if (player) {
		Station at;
		for (int piece = 1; accept_station(game, &at); piece++)
			yut_place(game, player, piece, at);
	} else if (accept_word("next")) {
		game->player = read_number(1, game->players);
	} else if (accept_word("throws")) {
		game->throws = read_number(0, LARGEST_NUMBER);
	} else if (accept_word("winner")) {
		if (!accept_word("none"))
			reject("not a field");
	} else {
		reject("not a field");
	}
}

static void read_position(Yut *game) {
	yut_clear(game);
	while (is_field())
		read_position_field(game);
}

/* False once the game is won, since later entries are only read. */
static bool must_play_throw(const Yut *game) {
	if (game->winner)
		return false;
	if (game->throws_left == 0)
		reject("no throw is left");
	return true;
}

static void read_throw_entry(Yut *game, Sticks sticks) {
	if (accept_word("nak")) {
		if (must_play_throw(game))
			play_foul(game);
	} else if (accept_word("random")) {
		Choice choice = read_choice(game, DO);
		if (must_play_throw(game)) {
			choice.result = draw_throw(sticks);
			play_throw(game, choice);
		}
	} else {
		const Choice choice = read_choice(game, read_throw());
		if (must_play_throw(game))
			play_throw(game, choice);
	}
}

static void autoplay(Yut *game, Sticks sticks) {
	while (!game->winner && game->held_count > 0)
		play_use(game, (Choice){.result = game->held[0], .piece = DEFAULT_PIECE});
	while (!game->winner)
		play_throw(game, (Choice){.result = draw_throw(sticks), .piece = DEFAULT_PIECE});
}

void yutnori_entry(Yut *game, Sticks sticks) {
	const int named_player = accept_player();
	if (named_player) {
		if (!game->winner && named_player != game->player)
			reject("another player's turn");
	} else if (accept_word("use")) {
		read_use(game);
	} else if (accept_word("position")) {
		read_position(game);
	} else if (accept_word("autoplay")) {
		autoplay(game, sticks);
	} else {
		read_throw_entry(game, sticks);
	}
}
