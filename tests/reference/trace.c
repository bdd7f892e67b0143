/* Prints the solver's trace of a script. The models know nothing of traces, so each line is worked
 * out from the game before a move and the game after it. */
#include "reference.h"

#include "../../scripts/src/games/yut.h"

#include <stdio.h>

bool tracing;

/* == Ownership == */

void play_round(Ownership *game, const int dice[PLAYERS]) {
	const Ownership before = *game;
	const int moves_before = game->watch->moves;
	play_ownership_round(game, dice);
	if (!tracing)
		return;
	const int movers = game->watch->moves - moves_before;
	for (int player = 0; player < movers; player++) {
		const int cell = game->at[player];
		printf(
			" round=%d player=%c die=%d cell=%d ", game->rounds, 'A' + player, dice[player], cell);
		if (game->score[player] > before.score[player])
			printf("claimed\n");
		else if (game->owner[cell])
			printf("owner=%c\n", game->owner[cell]);
		else
			printf("owner=-\n");
	}
}

/* == Yutnori == */

static bool has_moved(const Yut *before, const Yut *after, int piece) {
	const Station from = yut_station(before, before->player, piece);
	const Station to = yut_station(after, before->player, piece);
	return from.kind != to.kind || from.number != to.number;
}

/* Prints the pieces that moved, and returns one of them; or 0 if none did. */
static int print_movers(const Yut *before, const Yut *after) {
	int mover = 0;
	for (int piece = 1; piece <= before->pieces; piece++) {
		if (has_moved(before, after, piece)) {
			printf("%s%d", mover ? "," : " pieces=", piece);
			mover = piece;
		}
	}
	return mover;
}

static void print_walk(const Token *before, const Token *after, int result) {
	char buffer[STATION_NAME_BYTES];
	printf(" walk=%s", yut_name_station(yut_last_station(before), buffer));
	if (result == BACKDO) {
		printf(",%s", yut_name_station(yut_last_station(after), buffer));
		return;
	}
	for (int i = before->length; i < after->length; i++)
		printf(",%s", yut_name_station(after->path[i], buffer));
}

/* Prints one player's pieces that stood where the move stopped. */
static void print_pieces_met(const Yut *before, int player, Station stop) {
	const char *meeting = player == before->player ? "stack" : "capture";
	bool is_first = true;
	for (int piece = 1; piece <= before->pieces; piece++) {
		if (!yut_share_station(yut_station(before, player, piece), stop))
			continue;
		if (is_first)
			printf(" %s=p%d:%d", meeting, player, piece);
		else
			printf(",%d", piece);
		is_first = false;
	}
}

static void print_move(const Yut *before, const Yut *after, int result) {
	const int mover = print_movers(before, after);
	if (mover == 0) {
		printf(" void");
		return;
	}
	const Token *moved = &after->tokens[before->player][mover];
	print_walk(&before->tokens[before->player][mover], moved, result);
	for (int player = 1; player <= before->players; player++)
		print_pieces_met(before, player, yut_last_station(moved));
}

static int throws_earned(const Yut *before, const Yut *after) {
	if (after->player != before->player)
		return 0;
	const int spent = (int)(after->throws - before->throws);
	return after->throws_left - (before->throws_left - spent);
}

/* `verb` is "throw" or "use". */
static void print_entry(const Yut *before, const Yut *after, const char *verb, Choice choice) {
	printf(" player=%d %s=%s", before->player, verb, THROW_NAMES[choice.result]);
	if (choice.piece == KEEP)
		printf(" held");
	else
		print_move(before, after, choice.result);
	const int earned = throws_earned(before, after);
	if (after->winner)
		printf("\n end: winner=%d", after->winner);
	else if (earned > 0)
		printf(" extra=%d", earned);
	printf("\n");
}

void play_throw(Yut *game, Choice choice) {
	const Yut before = *game;
	yut_throw(game, choice);
	if (tracing)
		print_entry(&before, game, "throw", choice);
}

void play_use(Yut *game, Choice choice) {
	const Yut before = *game;
	yut_use(game, choice);
	if (tracing)
		print_entry(&before, game, "use", choice);
}

void play_foul(Yut *game) {
	if (tracing)
		printf(" player=%d throw=nak void\n", game->player);
	yut_foul(game);
}
