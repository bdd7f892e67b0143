/* Throws, stations, and the way that one piece takes, with no regard for the others. */
#include "yut.h"

/* == Throws == */

const char *const THROW_NAMES[THROW_KINDS] = {"backdo", "do", "gae", "geol", "yut", "mo"};

void yut_add_sticks(Text *text, Random *random, int steps, char flat, char round) {
	int flats_left = steps == MO ? 0 : steps;
	for (int sticks_left = STICKS_IN_A_THROW; sticks_left > 0; sticks_left--) {
		const bool is_flat = random_between(random, 1, sticks_left) <= flats_left;
		if (is_flat) {
			text_put(text, &flat, 1);
			flats_left--;
		} else {
			text_put(text, &round, 1);
		}
	}
	text_put(text, "\n", 1);
}

int yut_scan_sticks(Scan *scan, char flat, char round, int *fallen) {
	const char flat_word[] = {flat, '\0'};
	const char round_word[] = {round, '\0'};
	int flats = 0;
	*fallen = 0;
	for (int stick = 0; stick < STICKS_IN_A_THROW; stick++) {
		*fallen <<= 1;
		if (scan_if(scan, flat_word)) {
			flats++;
			*fallen |= 1;
		} else {
			scan_literal(scan, round_word);
		}
	}
	scan_literal(scan, "\n");
	return flats > 0 ? flats : MO;
}

/* == A game == */

void yut_start(Yut *game, int sides, int players, int pieces, Watch *watch) {
	*game = (Yut){.sides = sides, .players = players, .pieces = pieces, .watch = watch};
	game->player = 1;
	game->throws_left = 1;
}

void set_house_rules(Yut *game, const Variant *variant) {
	game->bonus_once = applies("bonus=once", variant);
	game->free_forks = applies("forks=free", variant);
	game->home_finishes = applies("home=reach", variant);
}

void yut_clear(Yut *game) {
	memset(game->tokens, 0, sizeof game->tokens);
	game->player = 1;
	game->winner = 0;
	game->throws_left = 1;
	game->throws = 0;
	game->held_count = 0;
}

/* == Stations == */

Station yut_corner(int corner) { return make_station(RIM, SIDE_STEPS * corner); }

const char *yut_name_station(Station at, char buffer[STATION_NAME_BYTES]) {
	switch (at.kind) {
	case START:
		return "start";
	case END:
		return "end";
	case CENTRE:
		return "C";
	case RIM:
		snprintf(buffer, STATION_NAME_BYTES, "R%d", at.number);
		return buffer;
	default:
		snprintf(buffer, STATION_NAME_BYTES, "S%d%c", at.number, at.kind);
		return buffer;
	}
}

bool yut_is_on_spoke(Station at) { return at.kind == OUTER || at.kind == INNER; }

bool yut_is_corner(Station at) { return at.kind == RIM && at.number % SIDE_STEPS == 0; }

bool yut_is_home(const Yut *game, Station at) {
	return yut_share_station(at, yut_corner(game->sides));
}

/* Spokes from 1 to this one lead to the centre, and the other two lead away from it. */
static int last_inward_spoke(const Yut *game) { return game->sides - 2; }

bool yut_is_on_way_in(const Yut *game, Station at) {
	return yut_is_on_spoke(at) && at.number <= last_inward_spoke(game);
}

bool yut_is_fork(const Yut *game, Station at) {
	if (yut_is_corner(at))
		return at.number / SIDE_STEPS <= last_inward_spoke(game);
	return at.kind == CENTRE;
}

/* == Pieces == */

bool yut_came_by_centre(const Token *token) {
	for (int i = 0; i < token->length; i++)
		if (token->path[i].kind == CENTRE)
			return true;
	return false;
}

bool yut_can_move(const Yut *game, int piece, int result) {
	const Station at = yut_station(game, game->player, piece);
	if (result == BACKDO)
		return yut_is_on_board(at);
	return at.kind != END;
}

int yut_first_movable(const Yut *game, int result) {
	for (int piece = 1; piece <= game->pieces; piece++)
		if (yut_can_move(game, piece, result))
			return piece;
	return DEFAULT_PIECE;
}

bool yut_has_move(const Yut *game, int result) {
	return yut_first_movable(game, result) != DEFAULT_PIECE;
}

bool yut_may_name(const Yut *game, int piece, int result) {
	if (yut_station(game, game->player, piece).kind == END)
		return false;
	return yut_can_move(game, piece, result) || !yut_has_move(game, result);
}

bool yut_may_go_long(const Yut *game, int piece, int result) {
	if (!game->free_forks || result == BACKDO)
		return false;
	return yut_is_fork(game, yut_station(game, game->player, piece));
}

/* == Paths == */

static void add_to_path(Token *token, Station at) {
	token->path[token->length] = at;
	token->length++;
}

/* Gives a token the path of one that has come along the rim. */
static void come_along_rim(Token *token, Station to) {
	token->length = 0;
	for (int number = 1; number <= to.number; number++)
		add_to_path(token, make_station(RIM, number));
}

/* The same, and then in along a spoke as far as its OUTER or INNER station, or the CENTRE. */
static void come_along_spoke(Token *token, int spoke, char last_kind) {
	come_along_rim(token, yut_corner(spoke));
	add_to_path(token, make_station(OUTER, spoke));
	if (last_kind != OUTER)
		add_to_path(token, make_station(INNER, spoke));
	if (last_kind == CENTRE)
		add_to_path(token, make_station(CENTRE, 0));
}

void yut_place(Yut *game, int player, int piece, Station at) {
	Token *token = &game->tokens[player][piece];
	if (at.kind == RIM) {
		come_along_rim(token, at);
	} else if (yut_is_on_way_in(game, at)) {
		come_along_spoke(token, at.number, at.kind);
	} else if (yut_is_on_board(at)) {
		come_along_spoke(token, 1, CENTRE);
		if (yut_is_on_spoke(at))
			add_to_path(token, make_station(INNER, at.number));
		if (at.kind == OUTER)
			add_to_path(token, at);
	} else if (at.kind == END) {
		add_to_path(token, at);
	}
}

/* == The right rules == */

/* What a step does on a fork. Only the first step of a move can do more than pass. */
typedef enum { PASSES, TURNS_OFF, GOES_LONG } ForkWay;

static Station exit_to_home(const Yut *game) { return make_station(INNER, game->sides); }

/* Towards the corner before home. */
static Station exit_to_side(const Yut *game) { return make_station(INNER, game->sides - 1); }

/* For a token that passes the centre. On the square it goes straight on. */
static Station exit_in_passing(const Yut *game, const Token *token) {
	const bool came_by_second_spoke =
		token->length > 1 && token->path[token->length - 2].number == 2;
	if (game->sides == SQUARE && came_by_second_spoke)
		return exit_to_home(game);
	return exit_to_side(game);
}

/* The table of steps in docs/rules.md, row by row. */
static Station right_step(const Yut *game, const Token *token, ForkWay way) {
	const Station at = yut_last_station(token);
	switch (at.kind) {
	case START:
		return make_station(RIM, 1);
	case RIM:
		if (way == TURNS_OFF && yut_is_fork(game, at))
			return make_station(OUTER, at.number / SIDE_STEPS);
		if (yut_is_home(game, at))
			return make_station(END, 0);
		return make_station(RIM, at.number + 1);
	case OUTER:
		if (yut_is_on_way_in(game, at))
			return make_station(INNER, at.number);
		return yut_corner(at.number);
	case INNER:
		if (yut_is_on_way_in(game, at))
			return make_station(CENTRE, 0);
		return make_station(OUTER, at.number);
	default:
		if (way == TURNS_OFF)
			return exit_to_home(game);
		if (way == GOES_LONG)
			return exit_to_side(game);
		return exit_in_passing(game, token);
	}
}

/* Undoes the last step. With none to undo, it goes back along the rim, and from R1 to home. */
static void right_step_back(const Yut *game, Token *token) {
	if (token->length > 1)
		token->length--;
	else if (token->path[0].number > 1)
		token->path[0].number--;
	else
		token->path[0].number = yut_corner(game->sides).number;
}

/* == The slips ==
 * A function that is given the `right` value returns it, unless a slip changes it. */

static Station slip_at_centre(const Yut *game, const Token *token, ForkWay way, Station right) {
	if (way == TURNS_OFF && game->slips & LEAVES_CENTRE_SIDEWAYS)
		return exit_to_side(game);
	if (way == TURNS_OFF && game->slips & KEEPS_LINE_AT_CENTRE)
		return exit_in_passing(game, token);
	if (way == PASSES && game->slips & PASSES_CENTRE_HOMEWARD)
		return exit_to_home(game);
	if (way == PASSES && game->slips & SQUARE_LIKE_THE_REST)
		return exit_to_side(game);
	return right;
}

static Station slip_in_step(const Yut *game, const Token *token, ForkWay way, Station right) {
	const Station at = yut_last_station(token);
	if (at.kind == CENTRE)
		return slip_at_centre(game, token, way, right);
	if (game->slips & CUTS_IN_PASSING && yut_is_fork(game, at))
		return right_step(game, token, TURNS_OFF);
	if (game->slips & FINISHES_ON_HOME && yut_is_home(game, right))
		return make_station(END, 0);

	const bool joins_rim = at.kind == OUTER && at.number == game->sides - 1;
	if (joins_rim && game->slips & SPOKE_ENDS_GAME)
		return make_station(END, 0);
	if (joins_rim && game->slips & SPOKE_SKIPS_CORNER)
		return make_station(RIM, right.number + 1);
	return right;
}

static int slip_in_count(const Yut *game, int right) {
	int steps = right;
	if (game->slips & ONE_LONG)
		steps++;
	if (game->slips & ONE_SHORT)
		steps--;
	return steps;
}

/* Before a back-do, gives the token the path that a slip takes it to have come by. */
static void slip_in_path(const Yut *game, Token *token) {
	const Station at = yut_last_station(token);
	if (at.kind == RIM && game->slips & BACKS_ALONG_RIM)
		come_along_rim(token, at);
	else if (at.kind == CENTRE && game->slips & BACKS_TO_FIRST_SPOKE)
		come_along_spoke(token, 1, CENTRE);
	else if (at.kind == CENTRE && game->slips & BACKS_TO_LAST_SPOKE)
		come_along_spoke(token, last_inward_spoke(game), CENTRE);
}

/* Keeps room for one more move. Only a mistake makes a path so long that it must be cut. */
static void keep_room_in_path(Token *token) {
	enum { LONGEST_MOVE = MO + 2 }; /* with ONE_LONG, and home=reach */
	if (token->length + LONGEST_MOVE < LONGEST_PATH)
		return;
	token->path[0] = token->path[token->length - 2];
	token->path[1] = token->path[token->length - 1];
	token->length = 2;
}

/* == Walking == */

static void walk_back(const Yut *game, Token *token) {
	const Station from = yut_last_station(token);
	if (game->slips & REMEMBERS_ONE_STEP && yut_is_on_board(token->last_left)) {
		add_to_path(token, token->last_left);
	} else {
		slip_in_path(game, token);
		right_step_back(game, token);
	}
	token->last_left = from;
}

static ForkWay way_of_first_step(const Yut *game, Choice choice) {
	if (choice.goes_long)
		return GOES_LONG;
	if (game->slips & IGNORES_FORK)
		return PASSES;
	return TURNS_OFF;
}

static void walk_forward(const Yut *game, Token *token, Choice choice) {
	const int steps = slip_in_count(game, choice.result);
	ForkWay way = way_of_first_step(game, choice);
	for (int i = 0; i < steps && yut_last_station(token).kind != END; i++) {
		const Station right = right_step(game, token, way);
		const Station next = slip_in_step(game, token, way, right);
		token->last_left = yut_last_station(token);
		add_to_path(token, next);
		way = PASSES;
	}
	const bool finishes = game->home_finishes && !(game->slips & STAYS_ON_HOME);
	if (finishes && yut_is_home(game, yut_last_station(token)))
		add_to_path(token, make_station(END, 0));
}

void yut_walk(const Yut *game, Token *token, Choice choice) {
	keep_room_in_path(token);
	if (game->slips & NOT_MOVED)
		return;
	token->has_backed = choice.result == BACKDO;
	if (choice.result == BACKDO)
		walk_back(game, token);
	else
		walk_forward(game, token, choice);
}
