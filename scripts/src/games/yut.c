#include "yut.h"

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

static void add_station(Text *text, const char *before, Station at) {
	if (at.kind == 'R')
		text_add(text, "%sR%d", before, at.number);
	else if (at.kind == 'a' || at.kind == 'b')
		text_add(text, "%sS%d%c", before, at.number, at.kind);
	else if (at.kind == 'C')
		text_add(text, "%sC", before);
	else
		text_add(text, "%s%s", before, at.kind == 's' ? "start" : "end");
}

static void trace_station(const Yut *game, const char *before, Station at) {
	if (!game->trace)
		return;
	Text name = {0};
	add_station(&name, before, at);
	fputs(text_of(&name), stdout);
	text_free(&name);
}

static int spoke_from_centre(const Yut *game, const Token *token, bool first) {
	const int n = game->sides;
	const int straight_on =
		n == 4 && token->length > 1 ? token->path[token->length - 2].number + 2 : n - 1;
	if (first && game->mistakes & LEAVES_CENTRE_SIDEWAYS)
		return n - 1;
	if (first)
		return game->mistakes & KEEPS_LINE_AT_CENTRE ? straight_on : n;
	if (game->mistakes & PASSES_CENTRE_HOMEWARD)
		return n;
	return game->mistakes & SQUARE_LIKE_THE_REST ? n - 1 : straight_on;
}

static Station spoke_to_rim(const Yut *game, int spoke) {
	if (spoke < game->sides && game->mistakes & SPOKE_ENDS_GAME)
		return (Station){'e', 0};
	const bool skips = spoke < game->sides && game->mistakes & SPOKE_SKIPS_CORNER;
	return (Station){'R', 5 * spoke + skips};
}

/* The table of steps in docs/rules.md, row by row. */
static Station step(const Yut *game, const Token *token, bool first) {
	const int n = game->sides;
	const Station at = last_station(token);
	const bool inward = at.number <= n - 2;
	switch (at.kind) {
	case 's':
		return (Station){'R', 1};
	case 'R':
		for (int corner = 1; corner <= n - 2; corner++)
			if ((first || game->mistakes & CUTS_IN_PASSING) && at.number == 5 * corner)
				return (Station){'a', corner};
		return at.number == 5 * n ? (Station){'e', 0} : (Station){'R', at.number + 1};
	case 'a':
		return inward ? (Station){'b', at.number} : spoke_to_rim(game, at.number);
	case 'b':
		return inward ? (Station){'C', 0} : (Station){'a', at.number};
	default:
		return (Station){'b', spoke_from_centre(game, token, first)};
	}
}

/* Gives a token the path of one that has come along the rim, then inward from a corner. */
static void rewrite_path(Token *token, int rim_station, bool inward) {
	token->path[0] = (Station){'R', rim_station};
	token->path[1] = (Station){'a', rim_station / 5};
	token->path[2] = (Station){'b', rim_station / 5};
	token->path[3] = (Station){'C', 0};
	token->length = inward ? 4 : 1;
}

static void step_back(const Yut *game, Token *token) {
	const Station at = last_station(token);
	if (game->mistakes & REMEMBERS_ONE_STEP && on_board(token->last_left)) {
		token->path[token->length++] = token->last_left;
		token->last_left = at;
		return;
	}
	if (at.kind == 'R' && game->mistakes & BACKS_ALONG_RIM)
		rewrite_path(token, at.number, false);
	if (at.kind == 'C' && game->mistakes & (BACKS_TO_FIRST_SPOKE | BACKS_TO_LAST_SPOKE))
		rewrite_path(
			token, game->mistakes & BACKS_TO_FIRST_SPOKE ? 5 : 5 * (game->sides - 2), true);

	if (token->length > 1)
		token->length--;
	else if (--token->path[0].number == 0)
		token->path[0].number = 5 * game->sides;
	token->last_left = at;
}

static void walk(const Yut *game, Token *token, int result) {
	trace_station(game, " walk=", last_station(token));
	if (token->length > COUNT(token->path) - MO - 1) { /* only a mistake makes so long a path */
		token->path[0] = token->path[token->length - 2];
		token->path[1] = token->path[token->length - 1];
		token->length = 2;
	}
	if (result == BACKDO) {
		step_back(game, token);
		trace_station(game, ",", last_station(token));
	}
	for (int i = 0; i < result && last_station(token).kind != 'e'; i++) {
		Station next = step(game, token, i == 0 && !game->ignores_forks);
		if (game->mistakes & FINISHES_ON_HOME && next.kind == 'R' && next.number == 5 * game->sides)
			next = (Station){'e', 0};
		token->last_left = last_station(token);
		token->path[token->length++] = next;
		trace_station(game, ",", next);
	}
}

static bool came_by_centre(const Token *token) {
	for (int i = 0; i < token->length; i++)
		if (token->path[i].kind == 'C')
			return true;
	return false;
}

static bool are_together(const Yut *game, const Token *a, const Token *b) {
	const Station at = last_station(a);
	const int corner = 5 * (game->sides - 1);
	if (!meet(at, last_station(b)))
		return false;
	const bool apart = (game->mistakes & CORNER_KEPT_APART && at.number == corner) ||
		(game->mistakes & LAST_SIDE_KEPT_APART && at.number >= corner && at.number < corner + 5);
	return !apart || came_by_centre(a) == came_by_centre(b);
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
		if (!are_together(game, token, mover))
			continue;
		if (!own && game->mistakes & HOME_UNCAUGHT && last_station(token).number == 5 * game->sides)
			continue;
		if (game->trace && met == 0)
			printf(" %s=p%d", own ? "stack" : "capture", player);
		if (game->trace)
			printf("%c%d", met ? ',' : ':', piece);
		met++;
		*token = *mover;
		if (!own)
			*token = (Token){.length = 0};
	}
	return met > 0 && !own;
}

static bool goes_along(const Yut *game, const Token *token, const Token *mover) {
	if (game->mistakes & START_IS_A_STACK && token->length == 0 && mover->length == 0)
		return true;
	return !(game->mistakes & STACK_SPLITS) && are_together(game, token, mover);
}

int yut_move(Yut *game, int piece, int result) {
	Token *own = game->tokens[game->player];
	Token mover = own[piece];
	int load[5];
	int count = 0;
	for (int other = 1; other <= game->pieces; other++)
		if (other == piece || goes_along(game, &own[other], &mover))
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

static void settle(Yut *game, const char *verb, int result, int piece, int earned) {
	if (game->trace)
		printf(" player=%d %s=%s", game->player, verb, THROW_NAMES[result]);
	if (piece == DEFAULT_PIECE || (piece != KEEP && !is_movable(game, piece, result)))
		piece = first_movable(game, result);
	if (piece == KEEP)
		game->held[game->held_count++] = result;
	if (piece > 0)
		earned += yut_move(game, piece, result);
	else if (game->trace)
		printf(" %s", piece == KEEP ? "held" : "void");
	if (game->mistakes & ONE_EXTRA_THROW && earned > 1)
		earned = 1;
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
	settle(game, "throw", result, piece, result == YUT || result == MO);
}

int yut_oldest_held(const Yut *game, int result) {
	for (int index = 0; index < game->held_count; index++)
		if (game->held[index] == result)
			return index;
	return -1;
}

void yut_use(Yut *game, int index, int piece) {
	const int result = game->held[index];
	game->held_count--;
	for (int i = index; i < game->held_count; i++)
		game->held[i] = game->held[i + 1];
	settle(game, "use", result, piece, 0);
}

void yut_answer(const Yut *game, Text *answer) {
	static const char *const PLAYERS[] = {"none", "1", "2", "3", "4"};
	text_clear(answer);
	text_add(answer, "winner=%s throws=%d", PLAYERS[game->winner], game->throws);
	text_add(answer, " next=%s", PLAYERS[game->winner ? 0 : game->player]);
	for (int player = 1; player <= game->players; player++) {
		text_add(answer, " p%d", player);
		for (int piece = 1; piece <= game->pieces; piece++)
			add_station(answer, piece == 1 ? "=" : ",", yut_station(game, player, piece));
	}
	text_add(answer, "\n");
}

void yut_add_sticks(Text *text, Random *random, int steps, char flat, char round) {
	int flats = steps % MO;
	for (int left = 4; left > 0; left--) {
		const bool is_flat = random_between(random, 1, left) <= flats;
		flats -= is_flat;
		text_put(text, is_flat ? &flat : &round, 1);
	}
	text_put(text, "\n", 1);
}

int yut_scan_sticks(Scan *scan, char flat, char round) {
	int flats = 0;
	for (int i = 0; i < 4; i++) {
		if (scan_if(scan, (char[]){flat, '\0'}))
			flats++;
		else
			scan_literal(scan, (char[]){round, '\0'});
	}
	scan_literal(scan, "\n");
	return flats > 0 ? flats : MO;
}
