/* Moves and turns: stacks, captures, the throws that a player has left, and who wins. */
#include "yut.h"

/* == Places == */

int yes_or_no_place(bool is_yes) { return is_yes ? 1 : 0; }

/* The place of a situation that has those two for each number. */
static int numbered_yes_or_no_place(int number, bool is_yes) {
	return 2 * number + yes_or_no_place(is_yes);
}

/* The rim, then the spokes' stations in pairs, then the centre. */
static int station_place(Station at) {
	enum { FIRST_SPOKE_PLACE = MOST_SIDES * SIDE_STEPS + 1 };
	if (yut_is_on_spoke(at))
		return FIRST_SPOKE_PLACE + numbered_yes_or_no_place(at.number - 1, at.kind == INNER);
	if (at.kind == CENTRE)
		return CENTRE_PLACE;
	return at.number;
}

static int piece_place(int player, int piece) { return MOST_PIECES * (player - 1) + piece - 1; }

/* == Questions == */

static int count_on(const Yut *game, int player, Station at) {
	int count = 0;
	for (int piece = 1; piece <= game->pieces; piece++)
		if (yut_share_station(yut_station(game, player, piece), at))
			count++;
	return count;
}

static bool is_taken(const Yut *game, Station at) {
	for (int player = 1; player <= game->players; player++)
		if (count_on(game, player, at) > 0)
			return true;
	return false;
}

static bool is_past_first_side(Station at) { return at.kind == RIM && at.number > SIDE_STEPS; }

/* == Situations ==
 * Each function notes those of one part of a move, and returns the slips that happen in them. */

static Slips watch_stop(const Yut *game, Station at) {
	const int place = station_place(at);
	if (yut_is_home(game, at))
		return encounter(game->watch, ON_HOME, place);
	if (yut_is_on_way_in(game, at))
		return encounter(game->watch, ON_WAY_IN, place);
	if (yut_is_on_spoke(at))
		return encounter(game->watch, ON_WAY_OUT, place);
	if (at.kind == CENTRE)
		return encounter(game->watch, ON_CENTRE, place);
	return encounter_if(is_past_first_side(at), game->watch, ON_RIM, place);
}

static Slips watch_departure(const Yut *game, Choice choice, const Token *token) {
	Watch *watch = game->watch;
	const Station from = yut_last_station(token);
	const int corner = from.number / SIDE_STEPS;
	if (choice.goes_long)
		return encounter(watch, LONG_WAY, corner);
	if (from.kind == START) {
		const Slips slips = encounter(watch, ENTER, piece_place(game->player, choice.piece));
		return slips | encounter_if(token->caught_on.kind != 0, watch, ENTERS_AGAIN, choice.piece);
	}
	if (from.kind == CENTRE) {
		const int spoke = token->path[token->length - 2].number;
		return encounter(watch, FROM_CENTRE, spoke);
	}
	if (yut_is_on_way_in(game, from))
		return encounter(watch, FROM_WAY_IN, station_place(from));
	if (yut_is_on_spoke(from))
		return encounter(watch, FROM_WAY_OUT, station_place(from));
	if (yut_is_fork(game, from)) {
		const int situation = corner == 1 ? FROM_FIRST_CORNER : FROM_LATER_CORNER;
		return encounter(watch, situation, corner);
	}
	if (yut_share_station(from, yut_corner(game->sides - 1))) {
		const int route = yes_or_no_place(yut_came_by_centre(token));
		return encounter(watch, FROM_LAST_CORNER, route);
	}
	if (is_past_first_side(from) && !yut_is_home(game, from))
		return encounter(watch, FROM_RIM, station_place(from));
	return 0;
}

/* For a station that a move passes, just after `before`. */
static Slips watch_passing(const Yut *game, Station before, Station at, int steps_left) {
	Slips slips = encounter_if(is_taken(game, at), game->watch, PAST_PIECE, 0);
	if (at.kind == CENTRE)
		slips |= encounter(
			game->watch, PAST_CENTRE, numbered_yes_or_no_place(before.number, steps_left > 1));
	else if (yut_is_fork(game, at))
		slips |= encounter(game->watch, PAST_CORNER, at.number / SIDE_STEPS);
	return slips;
}

static Slips watch_way(const Yut *game, const Token *token, const Token *moved) {
	Slips slips = 0;
	Station before = yut_last_station(token);
	for (int i = token->length; i < moved->length; i++) {
		const Station at = moved->path[i];
		const int steps_left = moved->length - 1 - i;
		const bool joins_rim = before.kind == OUTER && at.kind == RIM && !yut_is_home(game, at);
		if (steps_left > 0)
			slips |= watch_passing(game, before, at, steps_left);
		if (joins_rim)
			slips |= encounter(game->watch, JOINS_RIM, steps_left);
		before = at;
	}
	return slips;
}

static Slips watch_finish(const Yut *game, Choice choice, const Token *token, const Token *moved) {
	const int steps = moved->length - token->length;
	const int before_home = moved->length - 3; /* the path ends with that, home and the end */
	const bool is_by_spoke = before_home >= 0 && moved->path[before_home].kind == OUTER;
	if (steps > choice.result && game->home_finishes)
		return encounter(
			game->watch, REACHES_HOME, numbered_yes_or_no_place(choice.result, is_by_spoke));
	const int place = numbered_yes_or_no_place(yes_or_no_place(steps == 1), is_by_spoke);
	const Slips slips =
		encounter(game->watch, FINISH, numbered_yes_or_no_place(steps, is_by_spoke));
	return slips | encounter_if(steps == choice.result, game->watch, EXACT_FINISH, place);
}

static Slips watch_backdo(const Yut *game, const Token *token, Station to) {
	enum { FROM_ELSEWHERE, FROM_RIM_JUNCTION, FROM_THE_CENTRE }; /* places */
	Watch *watch = game->watch;
	const Station from = yut_last_station(token);
	int origin = FROM_ELSEWHERE;
	if (from.kind == CENTRE)
		origin = FROM_THE_CENTRE;
	else if (yut_is_corner(from) && !yut_is_fork(game, from))
		origin = FROM_RIM_JUNCTION;
	const bool has_two_ways_in = origin != FROM_ELSEWHERE;

	Slips slips = encounter_if(token->has_backed, watch, BACK_AGAIN, origin);
	if (is_taken(game, to)) {
		const bool is_own = count_on(game, game->player, to) > 0;
		slips |= encounter(watch, BACK_ONTO_PIECE, yes_or_no_place(is_own));
	}
	if (token->has_joined && has_two_ways_in)
		slips |= encounter(watch, BACK_AFTER_JOINING, yes_or_no_place(from.kind == CENTRE));

	if (has_two_ways_in)
		return slips | encounter(watch, BACK_AT_JUNCTION, station_place(to));
	if (yut_is_on_spoke(from))
		return slips | encounter(watch, BACK_ON_SPOKE, station_place(from));
	const int situation = from.number == 1 ? BACK_FROM_R1 : BACK_ON_RIM;
	return slips | encounter(watch, situation, yes_or_no_place(yut_is_fork(game, to)));
}

/* A stack of `load` pieces stops on `other`, which is one of that player's. */
static Slips watch_landing_on(
	const Yut *game, int load, const Token *moved, int player, const Token *other) {
	Watch *watch = game->watch;
	const Station to = yut_last_station(moved);
	const int waiting = count_on(game, player, to);
	const bool is_other_route =
		yut_came_by_centre(other) != yut_came_by_centre(moved) || other->length != moved->length;
	if (player == game->player) {
		const Slips slips = encounter(watch, JOINS_STACK, MOST_PIECES * load + waiting);
		return slips | encounter_if(is_other_route, watch, JOINS_OTHER_ROUTE, station_place(to));
	}
	Slips slips = encounter(watch, CAPTURE, station_place(to));
	slips |= encounter_if(waiting > 1, watch, CAPTURE_OF_STACK, player);
	slips |= encounter_if(load > 1, watch, CAPTURE_BY_STACK, game->player);
	slips |= encounter_if(is_other_route, watch, CAPTURE_OF_OTHER_ROUTE, station_place(to));
	return slips;
}

static Slips watch_landings(const Yut *game, int load, const Token *moved) {
	const Station to = yut_last_station(moved);
	Slips slips = 0;
	for (int player = 1; player <= game->players; player++) {
		for (int piece = 1; piece <= game->pieces; piece++) {
			const Token *other = &game->tokens[player][piece];
			if (yut_share_station(yut_last_station(other), to))
				slips |= watch_landing_on(game, load, moved, player, other);
		}
	}
	return slips;
}

/* What an earlier move has left behind may spoil a move that starts where the ways part. */
static Slips watch_sequel(const Yut *game, const Token *token, Station to) {
	const Station from = yut_last_station(token);
	const int place = yut_is_corner(from) || from.kind != RIM ? station_place(from) : 0;
	Slips slips = encounter_if(token->has_joined, game->watch, AFTER_JOINING, place);
	const bool goes_past_corner = is_past_first_side(to) && !is_past_first_side(from);
	if (token->caught_on.kind && (goes_past_corner || yut_is_fork(game, from))) {
		const bool was_on_rim = token->caught_on.kind == RIM;
		const int pair = numbered_yes_or_no_place(yes_or_no_place(was_on_rim), goes_past_corner);
		slips |= encounter(game->watch, AFTER_CAPTURE, pair);
	}
	if (token->has_backed)
		slips |= encounter(game->watch, from.kind == RIM ? AFTER_BACKDO : AFTER_RETRACING, place);
	return slips;
}

/* `moved` is the mover as it is after the move, if nothing slips. */
static Slips watch_yut_move(const Yut *game, Choice choice, const Token *moved) {
	const Token *token = &game->tokens[game->player][choice.piece];
	const Station from = yut_last_station(token);
	const Station to = yut_last_station(moved);
	const int load = from.kind == START ? 1 : count_on(game, game->player, from);
	Slips slips = watch_stop(game, to);
	slips |= watch_landings(game, load, moved);
	if (load > 1) {
		slips |= encounter(game->watch, MOVES_STACK, station_place(from));
		slips |= encounter_if(to.kind == END, game->watch, FINISHES_STACK, load);
	}
	if (choice.result == BACKDO)
		return slips | watch_backdo(game, token, to);

	slips |= encounter(game->watch, STEPS, choice.result);
	slips |= watch_departure(game, choice, token);
	slips |= watch_sequel(game, token, to);
	slips |= watch_way(game, token, moved);
	if (to.kind == END)
		slips |= watch_finish(game, choice, token, moved);
	return slips;
}

Station shown_station(const Yut *game, int player, int piece) {
	const Station at = yut_station(game, player, piece);
	Slips slips = watch_stop(game, at);
	slips |=
		encounter_if(yut_is_on_board(at), game->watch, PIECE_SHOWN, piece_place(player, piece));
	if (slips & UNSHOWN)
		return make_station(START, 0);
	return at;
}

/* == One move == */

/* True if a slip makes two stations of this one: one for each route that leads there. */
static bool is_split_by_slip(const Yut *game, Station at) {
	const int past_last_corner = at.number - yut_corner(game->sides - 1).number;
	if (game->slips & LAST_SIDE_KEPT_APART)
		return past_last_corner >= 0 && past_last_corner < SIDE_STEPS;
	if (game->slips & CORNER_KEPT_APART)
		return past_last_corner == 0;
	return false;
}

static inline bool are_together(const Yut *game, const Token *a, const Token *b) {
	const Station at = yut_last_station(a);
	if (!yut_share_station(at, yut_last_station(b)))
		return false;
	if (is_split_by_slip(game, at))
		return yut_came_by_centre(a) == yut_came_by_centre(b);
	return true;
}

/* A piece takes along those of its player that are with it. */
static bool goes_along(const Yut *game, const Token *token, const Token *mover) {
	const bool are_at_start = token->length == 0 && mover->length == 0;
	if (game->slips & START_IS_A_STACK && are_at_start)
		return true;
	if (game->slips & STACK_SPLITS)
		return false;
	return are_together(game, token, mover);
}

static void send_to_start(Token *token) { *token = (Token){.caught_on = yut_last_station(token)}; }

/* The player's own pieces where the mover has stopped join it, and take its route. */
static void join_stack(Yut *game, Token *mover) {
	for (int piece = 1; piece <= game->pieces; piece++) {
		Token *token = &game->tokens[game->player][piece];
		if (!are_together(game, token, mover))
			continue;
		if (game->slips & KEEPS_WAITING_ROUTE)
			*mover = *token;
		mover->has_joined = true;
		*token = *mover;
		if (game->slips & CAPTURES_OWN)
			send_to_start(token);
	}
}

/* Another player's pieces where the mover has stopped go back to start. Returns how many. */
static int capture_stack(Yut *game, int player, const Token *mover) {
	if (game->slips & NO_CAPTURE)
		return 0;
	int captured = 0;
	for (int piece = 1; piece <= game->pieces; piece++) {
		Token *token = &game->tokens[player][piece];
		if (!are_together(game, token, mover))
			continue;
		send_to_start(token);
		captured++;
		if (game->slips & CAPTURES_ONE)
			break;
	}
	return captured;
}

/* Sets game->slips. A trial walk shows which situations the move is in. */
static void find_slips_of_move(Yut *game, Choice choice) {
	Token trial = game->tokens[game->player][choice.piece];
	game->slips = slips_everywhere(game->watch);
	yut_walk(game, &trial, choice);
	game->slips |= watch_yut_move(game, choice, &trial);
	game->slips |= game->extra_slips;
	game->extra_slips = 0;
}

bool yut_move(Yut *game, Choice choice) {
	find_slips_of_move(game, choice);
	Token *own = game->tokens[game->player];
	Token mover = own[choice.piece];
	bool is_carried[MOST_PIECES + 1] = {false};
	for (int piece = 1; piece <= game->pieces; piece++)
		is_carried[piece] = piece == choice.piece || goes_along(game, &own[piece], &mover);

	yut_walk(game, &mover, choice);
	int captured = 0;
	for (int player = 1; player <= game->players; player++) {
		if (player == game->player)
			join_stack(game, &mover);
		else
			captured += capture_stack(game, player, &mover);
	}
	for (int piece = 1; piece <= game->pieces; piece++)
		if (is_carried[piece])
			own[piece] = mover;
	return captured > 0;
}

/* == Turns == */

/* Counts a move, and starts the next player's turn if this one is over. */
static void end_move(Yut *game) {
	game->watch->moves++;
	if (game->throws_left > 0 || game->held_count > 0 || game->winner)
		return;
	const bool is_last_player = game->player == game->players;
	const int situation = is_last_player ? FIRST_PLAYER_AGAIN : NEXT_PLAYER;
	const Slips slips =
		encounter(game->watch, situation, MOST_PLAYERS * game->players + game->player);
	game->throws_left = 1;
	if (slips & EARNS_MORE)
		return;
	if (is_last_player)
		game->player = 1;
	else
		game->player++;
}

/* The first player with every piece at the end wins. */
static void look_for_win(Yut *game) {
	if (yut_has_move(game, DO))
		return;
	const int place = numbered_yes_or_no_place(game->player, game->throws_left > 0);
	const Slips slips = encounter(game->watch, WIN, place);
	if (slips & NO_WIN)
		return;
	game->winner = game->player;
}

/* A capture earns a throw, unless it is by yut or mo under bonus=once. */
static bool capture_earns_throw(Yut *game, int result, bool is_thrown) {
	if (result < YUT)
		return true;
	const bool right = !game->bonus_once;

	game->slips |=
		encounter(game->watch, CAPTURE_BY_YUT, numbered_yes_or_no_place(result, is_thrown));
	if (game->slips & ONE_EXTRA_THROW && is_thrown)
		return false;
	if (game->slips & OTHER_BONUS)
		return !right;
	return right;
}

static int slip_in_earning(const Yut *game, int right) {
	int earned = right;
	if (game->slips & EARNS_LESS && earned > 0)
		earned--;
	if (game->slips & EARNS_MORE)
		earned++;
	return earned;
}

/* Sets game->slips for a result that moves no piece. */
static void find_slips_without_move(Yut *game, int situation, int place) {
	game->slips = game->extra_slips | encounter(game->watch, situation, place);
	game->extra_slips = 0;
}

/* Holds the result, or moves by it, or drops it if no piece can move. True if it captures. */
static bool spend_result(Yut *game, Choice choice, bool is_thrown) {
	if (choice.piece == KEEP) {
		find_slips_without_move(game, HOLD, choice.result);
		game->held[game->held_count] = (unsigned char)choice.result;
		game->held_count++;
		return false;
	}
	if (!yut_has_move(game, choice.result)) {
		find_slips_without_move(game, BACK_VOID, yes_or_no_place(is_thrown));
		return false;
	}
	if (choice.piece == DEFAULT_PIECE || !yut_can_move(game, choice.piece, choice.result))
		choice.piece = yut_first_movable(game, choice.result);
	return yut_move(game, choice);
}

/* Plays a result that is just thrown, or was held. Yut and mo earn a throw only when thrown. */
static void play_result(Yut *game, Choice choice, bool is_thrown) {
	int earned = 0;
	if (choice.result == BACKDO && slips_everywhere(game->watch) & BACKDO_IS_DO)
		choice.result = DO;
	if (is_thrown && choice.result >= YUT) {
		earned++;
		game->extra_slips |= encounter(game->watch, EXTRA_THROW, choice.result);
	}
	const bool has_captured = spend_result(game, choice, is_thrown);
	if (has_captured) {
		const bool earns_throw = capture_earns_throw(game, choice.result, is_thrown);
		if (earns_throw)
			earned++;
	}
	game->throws_left += slip_in_earning(game, earned);
	look_for_win(game);
	end_move(game);
}

void yut_throw(Yut *game, Choice choice) {
	game->throws_left--;
	game->throws++;
	play_result(game, choice, true);
}

void yut_foul(Yut *game) {
	game->throws_left--;
	game->throws++;
	end_move(game);
}

int yut_oldest_held(const Yut *game, int result) {
	for (int index = 0; index < game->held_count; index++)
		if (game->held[index] == result)
			return index;
	return NONE;
}

void yut_use(Yut *game, Choice choice) {
	const int index = yut_oldest_held(game, choice.result);
	const int place = numbered_yes_or_no_place(choice.result, game->throws_left > 0);
	game->extra_slips = encounter(game->watch, USE, place);
	game->extra_slips |= encounter_if(index > 0, game->watch, USE_OUT_OF_ORDER, 0);
	game->held_count--;
	for (int i = index; i < game->held_count; i++)
		game->held[i] = game->held[i + 1];
	play_result(game, choice, false);
}

void yut_answer(const Yut *game, Text *answer) {
	text_clear(answer);
	if (game->winner)
		text_add(answer, "winner=%d throws=%lld next=none", game->winner, game->throws);
	else
		text_add(answer, "winner=none throws=%lld next=%d", game->throws, game->player);
	for (int player = 1; player <= game->players; player++) {
		text_add(answer, " p%d", player);
		for (int piece = 1; piece <= game->pieces; piece++) {
			char buffer[STATION_NAME_BYTES];
			const char *name = yut_name_station(shown_station(game, player, piece), buffer);
			text_put(answer, piece == 1 ? "=" : ",", 1);
			text_put(answer, name, strlen(name));
		}
	}
	text_add(answer, "\n");
}
