/* Yut, with a list of stations for each piece. */
#include "yutnori.h"

#include <stdio.h>

const char *const THROW_NAMES[THROW_KINDS] = {"backdo", "do", "gae", "geol", "yut", "mo"};

void yut_start(Yut *game, int sides, int players, int pieces) {
	*game = (Yut){.sides = sides, .players = players, .pieces = pieces, .player = 1, .owed = 1};
}

static Station last_station(const Token *token) {
	return token->length ? token->path[token->length - 1] : (Station){'s', 0};
}

Station yut_station(const Yut *game, int player, int piece) {
	return last_station(&game->tokens[player][piece]);
}

static bool on_board(Station at) { return at.kind != 's' && at.kind != 'e'; }

static bool meet(Station a, Station b) {
	return on_board(a) && a.kind == b.kind && a.number == b.number;
}

static void print_station(const char *before, Station at) {
	if (at.kind == 'R')
		printf("%sR%d", before, at.number);
	else if (at.kind == 'a' || at.kind == 'b')
		printf("%sS%d%c", before, at.number, at.kind);
	else
		printf("%s%s", before, at.kind == 'C' ? "C" : at.kind == 's' ? "start" : "end");
}

/* The table of steps in docs/rules.md, row by row. */
static Station step(const Token *token, int n, bool first) {
	const Station at = last_station(token);
	const bool inward = at.number <= n - 2;
	switch (at.kind) {
	case 's':
		return (Station){'R', 1};
	case 'R':
		for (int corner = 1; corner <= n - 2; corner++)
			if (first && at.number == 5 * corner)
				return (Station){'a', corner};
		return at.number == 5 * n ? (Station){'e', 0} : (Station){'R', at.number + 1};
	case 'a':
		return inward ? (Station){'b', at.number} : (Station){'R', 5 * at.number};
	case 'b':
		return inward ? (Station){'C', 0} : (Station){'a', at.number};
	default:
		if (first)
			return (Station){'b', n};
		if (n == 4)
			return (Station){'b', token->path[token->length - 2].number + 2};
		return (Station){'b', n - 1};
	}
}

static void walk(const Yut *game, Token *token, int result) {
	if (game->trace)
		print_station(" walk=", last_station(token));
	if (result == BACKDO && token->length > 1)
		token->length--;
	else if (result == BACKDO && --token->path[0].number == 0)
		token->path[0].number = 5 * game->sides;
	if (result == BACKDO && game->trace)
		print_station(",", last_station(token));
	for (int i = 0; i < result && last_station(token).kind != 'e'; i++) {
		const Station next = step(token, game->sides, i == 0);
		token->path[token->length++] = next;
		if (game->trace)
			print_station(",", next);
	}
}

static bool is_movable(const Yut *game, int piece, int result) {
	const Station at = yut_station(game, game->player, piece);
	return result == BACKDO ? on_board(at) : at.kind != 'e';
}

/* 0 if there is none. */
static int first_movable(const Yut *game, int result) {
	int piece = 1;
	while (piece <= game->pieces && !is_movable(game, piece, result))
		piece++;
	return piece <= game->pieces ? piece : 0;
}

bool yut_may_name(const Yut *game, int piece, int result) {
	return is_movable(game, piece, DO) &&
		(is_movable(game, piece, result) || !first_movable(game, result));
}

/* Stacks on, or captures, the pieces of one player where the mover has stopped. */
static bool land_on(Yut *game, int player, const Token *mover) {
	const bool own = player == game->player;
	int met = 0;
	for (int piece = 1; piece <= game->pieces; piece++) {
		Token *token = &game->tokens[player][piece];
		if (!meet(last_station(token), last_station(mover)))
			continue;
		if (game->trace && met == 0)
			printf(" %s=p%d", own ? "stack" : "capture", player);
		if (game->trace)
			printf("%c%d", met ? ',' : ':', piece);
		met++;
		*token = *mover;
		if (!own)
			token->length = 0;
	}
	return met > 0 && !own;
}

/* Returns how many throws the move earns. */
static int move(Yut *game, int piece, int result) {
	Token *own = game->tokens[game->player];
	Token mover = own[piece];
	int load[5];
	int count = 0;
	for (int other = 1; other <= game->pieces; other++)
		if (other == piece || meet(last_station(&own[other]), last_station(&mover)))
			load[count++] = other;
	for (int i = 0; game->trace && i < count; i++)
		printf("%s%d", i ? "," : " pieces=", load[i]);
	walk(game, &mover, result);
	int earned = 0;
	for (int player = 1; player <= game->players; player++)
		earned += land_on(game, player, &mover);
	for (int i = 0; i < count; i++)
		own[load[i]] = mover;
	return earned;
}

static void play(Yut *game, const char *verb, int result, int piece, int earned) {
	if (game->trace)
		printf(" player=%d %s=%s", game->player, verb, THROW_NAMES[result]);
	if (piece == DEFAULT_PIECE || (piece != KEEP && !is_movable(game, piece, result)))
		piece = first_movable(game, result);
	if (piece == KEEP)
		game->held[game->held_count++] = result;
	if (piece > 0)
		earned += move(game, piece, result);
	else if (game->trace)
		printf(" %s", piece == KEEP ? "held" : "void");
	game->owed += earned;
	if (!first_movable(game, DO))
		game->winner = game->player;
	if (game->trace && game->winner)
		printf("\n end: winner=%d", game->winner);
	else if (game->trace && earned)
		printf(" extra=%d", earned);
	if (game->trace)
		printf("\n");
	if (game->owed == 0 && game->held_count == 0) {
		game->player = game->player % game->players + 1;
		game->owed = 1;
	}
}

void yut_throw(Yut *game, int result, int piece) {
	game->owed--;
	game->throws++;
	play(game, "throw", result, piece, result == YUT || result == MO);
}

void yut_use(Yut *game, int index, int piece) {
	const int result = game->held[index];
	game->held_count--;
	for (int i = index; i < game->held_count; i++)
		game->held[i] = game->held[i + 1];
	play(game, "use", result, piece, 0);
}

void yut_answer(const Yut *game) {
	static const char *const PLAYERS[] = {"none", "1", "2", "3", "4"};
	printf("winner=%s throws=%d", PLAYERS[game->winner], game->throws);
	printf(" next=%s", PLAYERS[game->winner ? 0 : game->player]);
	for (int player = 1; player <= game->players; player++) {
		printf(" p%d", player);
		for (int piece = 1; piece <= game->pieces; piece++)
			print_station(piece == 1 ? "=" : ",", yut_station(game, player, piece));
	}
	printf("\n");
}
