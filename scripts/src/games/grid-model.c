/* The stacking game, with an array for each cell. The right rules start at "The rules of one move".
 */
#include "grid.h"

enum { MARGIN = 1, WIDTH = JUDGE_N + 2 * MARGIN }; /* a mistake can take a piece off the board */
enum { ROOM = 2 * JUDGE_K }; /* in a cell; a mistake can put a piece there twice */
enum { TALL = 4 }; /* a stack of so many ends the game */

typedef struct {
	unsigned char colour, height, stack[ROOM];
} Cell;

/* Where a piece is, and which way it faces. */
typedef struct {
	int row, column, direction;
} Pose;

/* What a move does to a piece, in the order of the ladder's rules. */
typedef enum {
	STEPPED,
	CARRIED,
	STEPPED_ON_RED,
	CARRIED_ON_RED,
	BOUNCED_OFF_EDGE,
	BOUNCED_OFF_BLUE,
	CARRIED_BACK,
	GOT_STUCK,
	HAPPENINGS
} Happening;

typedef struct {
	Watch *watch;
	Slips always; /* those that happen in every move */
	Slips slips; /* all that happen in this move */
	bool bottom_only; /* the rule of 17780 */
	Outcome outcome;
	int n, k, turn, mover;
	Happening last_happening[JUDGE_K];
	bool has_moved, checks_later; /* in this turn */
	Pose pose[JUDGE_K];
	Cell cell[WIDTH][WIDTH];
} Play;

/* What a piece is about to do. */
typedef struct {
	int piece;
	int level; /* how many pieces lie under it */
	int load; /* how many move: the piece and its riders */
	Cell *from;
	Pose facing, turned; /* `turned` differs only if the way ahead is blocked */
	bool bounces; /* the way ahead is blocked */
	bool is_stuck; /* so is the way back */
	bool waits; /* it loses its move, since it lies on another */
} Move;

/* == The way around the board ==
 * These are inline because each move calls them several times. */

static inline bool errs(const Play *play, Slips slips) { return (play->slips & slips) != 0; }

/* Reads a negative row or column as Python does, from the far side. */
static inline Pose wrapped(const Play *play, Pose pose) {
	if (pose.row < 0)
		pose.row += play->n;
	if (pose.column < 0)
		pose.column += play->n;
	return pose;
}

/* If a mistake has led beyond the margin, the outcome is UNFORESEEN and the cell is a spare one. */
static inline Cell *cell_at(Play *play, Pose pose) {
	int least = -MARGIN;
	if (errs(play, NEGATIVE_INDEX)) {
		pose = wrapped(play, pose);
		least = 0;
	}
	const bool is_too_low = pose.row < least || pose.column < least;
	const bool is_too_high = pose.row > play->n || pose.column > play->n;
	if (is_too_low || is_too_high) {
		play->outcome = UNFORESEEN;
		return &play->cell[0][0];
	}
	return &play->cell[pose.row + MARGIN][pose.column + MARGIN];
}

/* Puts a piece on top of a cell's stack. It keeps its own direction. */
static inline void put(Play *play, int piece, Pose to) {
	Cell *cell = cell_at(play, to);
	if (cell->height == ROOM) {
		play->outcome = UNFORESEEN;
	} else {
		cell->stack[cell->height] = (unsigned char)piece;
		cell->height++;
	}
	play->pose[piece].row = to.row;
	play->pose[piece].column = to.column;
}

static inline Pose wrongly_ahead(const Play *play, Pose pose) {
	int down = ROW_STEP[pose.direction];
	const int right = COLUMN_STEP[pose.direction];
	if (errs(play, UP_FOR_DOWN))
		down = -down;
	if (errs(play, SWAPS_STEPS)) {
		pose.row += right;
		pose.column += down;
	} else {
		pose.row += down;
		pose.column += right;
	}
	if (errs(play, WRAPS_AROUND))
		return wrapped(play, pose);
	return pose;
}

/* One step on, which may be off the board. */
static inline Pose ahead(const Play *play, Pose pose) {
	if (errs(play, UP_FOR_DOWN | SWAPS_STEPS | WRAPS_AROUND))
		return wrongly_ahead(play, pose);
	pose.row += ROW_STEP[pose.direction];
	pose.column += COLUMN_STEP[pose.direction];
	return pose;
}

static inline Pose reversed(const Play *play, Pose pose) {
	static const int TWO_ON[] = {[RIGHT] = UP, [LEFT] = DOWN, [UP] = RIGHT, [DOWN] = LEFT};
	if (errs(play, REVERSES_BY_TWO))
		pose.direction = TWO_ON[pose.direction];
	else
		pose.direction = OPPOSITE[pose.direction];
	return pose;
}

static inline bool is_outside(const Play *play, Pose pose) {
	if (pose.row >= play->n || pose.column >= play->n)
		return true;
	if (errs(play, NEGATIVE_INDEX))
		return false;
	return pose.row < 0 || pose.column < 0;
}

static inline bool faces_edge(const Play *play, Pose pose) {
	return is_outside(play, ahead(play, pose));
}

/* True if the edge or a blue cell is just ahead. */
static inline bool is_blocked(Play *play, Pose pose) {
	const Pose next = ahead(play, pose);
	return is_outside(play, next) || cell_at(play, next)->colour == BLUE;
}

/* == Situations ==
 * Each function notes those that a move is in, and returns the slips that happen in them. */

enum { LONG_TURNS = 60, LARGE_N = 9, LARGE_K = 8 };

/* Most places are a sum of these: the direction, from 0; the riders, of which two or more count as
 * two; whether the target has pieces on it; and, for some bounces, whether it is off the edge. */
enum { PER_RIDER = 4, MOST_RIDERS = 2, ONTO_OTHERS = 12, OFF_EDGE = 24, WHILE_STUCK = 48 };

static int place_by_direction(const Move *move) { return move->facing.direction - RIGHT; }

static int place_of(Play *play, const Move *move) {
	int place = place_by_direction(move);
	if (move->load > MOST_RIDERS)
		place += MOST_RIDERS * PER_RIDER;
	else if (move->load > 1)
		place += PER_RIDER;
	if (!move->is_stuck && cell_at(play, ahead(play, move->turned))->height > 0)
		place += ONTO_OTHERS;
	return place;
}

static bool has_later_piece(const Cell *cell, int from_level, int piece) {
	for (int level = from_level; level < cell->height; level++)
		if (cell->stack[level] > piece)
			return true;
	return false;
}

/* True if a piece that has yet to move in this turn would lie on another in the new stack. */
static bool could_break_up(const Play *play, const Move *move, const Cell *to) {
	if (play->bottom_only)
		return false;
	return has_later_piece(to, 1, move->piece) ||
		has_later_piece(move->from, move->level, move->piece);
}

/* For a move that makes a tall stack on the cell `to`, which is at `target`. A game has only one
 * such move, so these situations have few places. */
static Slips watch_end(const Play *play, const Move *move, Pose target, const Cell *to) {
	Watch *watch = play->watch;
	const int place = move->load > 1 ? 1 : 0;
	const int height = to->height + move->load;
	Slips slips = encounter_if(target.column == play->n - 1, watch, END_RIGHT, place);
	slips |= encounter_if(target.column == 0, watch, END_LEFT, place);
	slips |= encounter_if(target.row == 0, watch, END_TOP, place);
	slips |= encounter_if(target.row == play->n - 1, watch, END_BOTTOM, place);
	slips |= encounter_if(height == TALL + 1, watch, END_FIVE, move->load);
	slips |= encounter_if(height > TALL + 1, watch, END_SIX, place);
	slips |= encounter_if(height < play->k, watch, END_OF_SOME, place);
	slips |= encounter_if(could_break_up(play, move, to), watch, END_IN_MID_TURN, place);
	slips |= encounter_if(move->piece == play->k - 1, watch, END_BY_LAST_PIECE, 0);
	slips |= encounter_if(to->colour == RED, watch, RED_END, place);
	if (move->bounces && faces_edge(play, move->facing))
		slips |= encounter(watch, END_OFF_EDGE, place_by_direction(move));
	else if (move->bounces)
		slips |= encounter(watch, END_OFF_BLUE, place_by_direction(move));
	return slips;
}

static Slips watch_plain_step(const Play *play, const Move *move, const Cell *to, int place) {
	Watch *watch = play->watch;
	Slips slips = encounter(watch, STEP, place);
	slips |= encounter_if(has_later_piece(to, 0, move->piece), watch, STEP_ON_LATER, place);
	slips |= encounter_if(play->turn > 2, watch, STEP_IN_LATER_TURN, place);
	return slips;
}

static Slips watch_step_back(const Play *play, const Move *move, const Cell *to, int place) {
	Watch *watch = play->watch;
	const int side = faces_edge(play, move->facing) ? OFF_EDGE : 0;
	place += side;
	Slips slips = encounter_if(move->load > 1, watch, BOUNCE_WITH_RIDERS, place);
	slips |=
		encounter_if(move->level > 0, watch, BOUNCE_FROM_ABOVE, side + place_by_direction(move));
	slips |= encounter_if(to->colour == RED, watch, BOUNCE_ON_RED, place);
	return slips;
}

static Slips watch_red(Watch *watch, const Move *move, const Cell *to, int place) {
	Slips slips = encounter(watch, move->load > 1 ? RED_LOAD : RED_ALONE, place);
	slips |= encounter_if(to->height > 0, watch, RED_ON_OTHERS, place);
	slips |= encounter_if(move->level > 0, watch, RED_FROM_ABOVE, place);
	return slips;
}

/* The moves that go wrong in a solution whose arrays are too small. */
static Slips watch_bounds(const Play *play, const Move *move, Pose target) {
	Watch *watch = play->watch;
	const bool is_far = target.row == JUDGE_N - 1 || target.column == JUDGE_N - 1;
	Slips slips = encounter_if(is_far, watch, FAR_SIDE, place_by_direction(move));
	if (move->piece == JUDGE_K - 1)
		slips |= encounter(watch, LAST_PIECE, move->load > 1 ? 1 : 0);
	slips |= encounter_if(move->piece >= play->n, watch, CROWD, 0);
	return slips;
}

/* For a move that reaches another cell. */
static Slips watch_landing(Play *play, const Move *move, int place) {
	const Pose target = ahead(play, move->turned);
	const Cell *to = cell_at(play, target);
	Slips slips = watch_bounds(play, move, target);
	if (move->bounces)
		slips |= watch_step_back(play, move, to, place);
	else if (move->load == 1)
		slips |= watch_plain_step(play, move, to, place);
	slips |= encounter_if(move->load == 2, play->watch, CARRY_ONE, place);
	slips |= encounter_if(move->load > 2, play->watch, CARRY_TWO, place);
	if (to->colour == RED)
		slips |= watch_red(play->watch, move, to, place);
	if (to->height + move->load >= TALL)
		slips |= watch_end(play, move, target, to);
	return slips;
}

static Slips watch_stuck(const Play *play, const Move *move) {
	int situation = STUCK_BLUE_BLUE;
	if (faces_edge(play, move->facing))
		situation = STUCK_EDGE_BLUE;
	else if (faces_edge(play, move->turned))
		situation = STUCK_BLUE_EDGE;
	Slips slips = encounter(play->watch, situation, place_by_direction(move));
	slips |= encounter_if(move->load > 1, play->watch, BOUNCE_WITH_RIDERS, WHILE_STUCK);
	if (move->from->height > 1)
		slips |= encounter(play->watch, STUCK_IN_STACK, move->from->colour == RED ? 1 : 0);
	return slips;
}

/* For a piece whose way ahead is blocked. */
static Slips watch_blocker(Play *play, const Move *move, int place) {
	const Pose blocker = ahead(play, move->facing);
	const int side = move->facing.direction - RIGHT;
	if (is_outside(play, blocker))
		return encounter(play->watch, EDGE_RIGHT + side, place);
	Slips slips = encounter(play->watch, BLUE_RIGHT + side, place);
	slips |=
		encounter_if(cell_at(play, blocker)->height > 0, play->watch, BLOCKED_BY_TAKEN_BLUE, 0);
	return slips;
}

/* For a piece that lies on another, whether or not it may move. */
static Slips watch_rider(Play *play, const Move *move) {
	const int situation = move->load > 1 ? RIDER_IN_MIDDLE : RIDER_ON_TOP;
	return encounter(play->watch, situation, place_of(play, move));
}

/* For a piece that does not wait. */
static Slips watch_move(Play *play, const Move *move) {
	const int place = place_of(play, move);
	Slips slips = encounter_if(move->from->colour == RED, play->watch, RED_LEFT, place);
	slips |= encounter_if(move->from->colour == BLUE, play->watch, ON_BLUE, place);
	if (move->bounces)
		slips |= watch_blocker(play, move, place);
	if (move->is_stuck)
		return slips | watch_stuck(play, move);
	return slips | watch_landing(play, move, place);
}

static Happening happening_to(Play *play, const Move *move, bool is_rider) {
	if (move->is_stuck)
		return GOT_STUCK;
	if (move->bounces && is_rider)
		return CARRIED_BACK;
	if (move->bounces)
		return faces_edge(play, move->facing) ? BOUNCED_OFF_EDGE : BOUNCED_OFF_BLUE;
	if (cell_at(play, ahead(play, move->facing))->colour == RED)
		return is_rider ? CARRIED_ON_RED : STEPPED_ON_RED;
	return is_rider ? CARRIED : STEPPED;
}

/* Returns a bit for each piece that PAIR_TURNS turns round. */
static unsigned watch_pairs(Play *play, const Move *move) {
	static const int PAIR_WITH[HAPPENINGS] = {NONE, NONE, PAIR_WITH_RED, PAIR_WITH_RED,
		PAIR_WITH_EDGE, PAIR_WITH_BLUE, PAIR_WITH_BOUNCE, PAIR_WITH_STUCK};
	unsigned turned = 0;
	const int load = move->is_stuck && move->load > 0 ? 1 : move->load;
	for (int i = 0; i < load; i++) {
		const int piece = move->from->stack[move->level + i];
		const Happening first = play->last_happening[piece];
		const Happening second = happening_to(play, move, i > 0);
		const int situation = PAIR_WITH[first > second ? first : second];
		/* A piece that has only stepped so far is as one that has just started. */
		const bool is_pair = situation != NONE && first != STEPPED && second != STEPPED;
		const int place = (int)(first * HAPPENINGS + second);
		if (encounter_if(is_pair, play->watch, situation, place) & PAIR_TURNS)
			turned |= 1U << piece;
		play->last_happening[piece] = second;
	}
	return turned;
}

/* `turn` is the one that ended the game, or 0 if none did. */
static Slips watch_length(const Play *play, int turn) {
	Watch *watch = play->watch;
	int place = play->mover == play->k - 1 ? BY_LAST_PIECE : BY_MIDDLE_PIECE;
	if (play->mover == 0)
		place = BY_FIRST_PIECE;
	Slips slips = encounter_if(turn == 0 || turn > LONG_TURNS, watch, LONG_GAME, 0);
	slips |= encounter_if(turn == LAST_TURN - 1, watch, ENDS_ON_999, 0);
	slips |= encounter_if(turn == LAST_TURN, watch, ENDS_ON_1000, place);
	slips |= encounter_if(turn == LAST_TURN + 1, watch, ENDS_ON_1001, place);
	slips |= encounter_if(turn == 0, watch, NEVER_ENDS, 0);
	return slips;
}

/* Reverses the pieces from level `low` up to, but not including, level `end`. */
static void turn_over(Cell *cell, int low, int end) {
	for (int high = end - 1; low < high; low++, high--) {
		const unsigned char swapped = cell->stack[low];
		cell->stack[low] = cell->stack[high];
		cell->stack[high] = swapped;
	}
}

/* == What slips change ==
 * In a right game each slip_ function does nothing, is false, or gives back its last argument. */

/* For a piece that is not in its cell's stack. False if it then does nothing. */
static bool recover_lost_piece(Play *play, Move *move) {
	if (errs(play, LOST_CRASHES)) /* a solution may look for the piece only when that can move */
		play->outcome = move->is_stuck ? UNFORESEEN : CRASHES;
	if (errs(play, LOST_GOES_ALONE))
		put(play, move->piece, move->facing);
	else
		move->level = 0;
	return errs(play, LOST_TAKES_ALL | LOST_GOES_ALONE);
}

/* True if a piece that is blocked both ways steps back all the same. */
static bool slip_misses_block_behind(Play *play, const Move *move) {
	const Pose behind = ahead(play, move->turned);
	const bool faces_blue = !is_outside(play, move->facing) && !faces_edge(play, move->facing);
	const bool has_edge_behind_blue = faces_blue && is_outside(play, behind);
	if (has_edge_behind_blue && errs(play, CRASHES_BEHIND_BLUE)) {
		/* Index -1 crashes in Java but not in Python, so only the far side can be foreseen. */
		const bool is_negative = behind.row < 0 || behind.column < 0;
		play->outcome = is_negative ? UNFORESEEN : CRASHES;
	}
	if (has_edge_behind_blue && errs(play, EDGE_UNSEEN_BEHIND))
		return true;
	return errs(play, GOES_BACK);
}

static void slip_in_plan(const Play *play, Move *move) {
	if (errs(play, GOES_ON)) {
		move->turned = move->facing;
		move->is_stuck = false;
	}
}

static Pose slip_in_direction(const Play *play, const Move *move, Pose right) {
	Pose pose = right;
	if (errs(play, FORGETS_DIRECTION))
		pose = move->facing;
	if (errs(play, FORGETS_IF_MOVED) && !move->is_stuck)
		pose = move->facing;
	if (errs(play, TURNS_ROUND))
		pose = reversed(play, pose);
	return pose;
}

/* `direction` is the one that the moving piece now has. */
static void slip_turns_riders(Play *play, const Move *move, int direction) {
	if (!errs(play, RIDERS_TURN | RIDERS_FOLLOW))
		return;
	const bool has_turned = direction != move->facing.direction;
	const bool stays = move->waits || move->is_stuck || errs(play, NOT_MOVED);
	for (int level = move->level + 1; level < move->from->height; level++) {
		Pose *rider = &play->pose[move->from->stack[level]];
		if (errs(play, RIDERS_TURN) && has_turned)
			*rider = reversed(play, *rider);
		if (errs(play, RIDERS_FOLLOW) && !stays)
			rider->direction = direction;
	}
}

static void slip_turns_pieces(Play *play, unsigned pieces) {
	for (int piece = 0; pieces >> piece; piece++)
		if (pieces >> piece & 1)
			play->pose[piece] = reversed(play, play->pose[piece]);
}

static void slip_flips_stuck_load(const Play *play, const Move *move) {
	if (move->is_stuck && errs(play, FLIPS))
		turn_over(move->from, move->level, move->from->height);
}

/* The pieces that move: those of a cell as it was, from level `first` up to level `end`. */
typedef struct {
	Cell cell;
	int first, end;
} Load;

/* Changes which pieces have been lifted, and which are left behind. */
static void slip_in_lifting(Play *play, const Move *move, Load *load) {
	if (errs(play, WHOLE_STACK))
		load->first = 0;
	if (errs(play, WHOLE_STACK | EMPTIES_CELL))
		move->from->height = 0;
	if (errs(play, LEAVES_COPY))
		move->from->height = load->cell.height;
	if (errs(play, LEAVES_RIDER_COPY) && move->load > 1)
		put(play, load->cell.stack[move->level + 1], move->facing);
	if (errs(play, SWAPS_TOP_TWO) && move->load > 2)
		turn_over(&load->cell, load->end - 2, load->end);
	if (errs(play, LEAVES_RIDERS) && move->load > 0) {
		load->end = move->level + 1;
		for (int level = load->end; level < load->cell.height; level++)
			put(play, load->cell.stack[level], move->facing);
	}
}

static bool slip_in_turning_over(const Play *play, bool turns_over) {
	if (errs(play, STAYS_UPRIGHT))
		turns_over = false;
	if (errs(play, FLIPS))
		return !turns_over;
	return turns_over;
}

/* The load is from level `landing` up. */
static void slip_puts_load_underneath(const Play *play, Cell *to, int landing) {
	if (!errs(play, UNDERNEATH))
		return;
	turn_over(to, 0, landing);
	turn_over(to, landing, to->height);
	turn_over(to, 0, to->height);
}

static bool slip_in_tallness(const Play *play, int height, bool is_tall) {
	if (errs(play, WANTS_ALL_PIECES))
		return height == play->k;
	if (errs(play, WANTS_FIVE))
		return height > TALL;
	if (errs(play, ENDS_ON_THREE))
		return height >= TALL - 1;
	if (errs(play, EXACTLY_FOUR))
		return height == TALL;
	if (errs(play, MISSES_SIX))
		return height == TALL || height == TALL + 1;
	return is_tall;
}

/* True if nobody looks for a tall stack after this move. It may put that off for the whole turn. */
static bool slip_skips_end(Play *play) {
	if (errs(play, CHECKS_AFTER_TURN))
		play->checks_later = true;
	return play->checks_later || errs(play, END_UNSEEN);
}

/* == The rules of one move == */

/* Fills in what a piece would do now. False if it has no move, since a mistake has lost it. */
static bool plan_move(Play *play, int piece, Move *move) {
	const Pose facing = play->pose[piece];
	Cell *from = cell_at(play, facing);
	*move = (Move){.piece = piece, .from = from, .facing = facing, .turned = facing};
	move->bounces = is_blocked(play, facing);
	if (move->bounces) {
		move->turned = reversed(play, facing);
		move->is_stuck = is_blocked(play, move->turned);
	}

	while (move->level < from->height && from->stack[move->level] != piece)
		move->level++;
	bool has_move = true;
	if (move->level == from->height)
		has_move = recover_lost_piece(play, move);
	move->load = from->height - move->level;
	return has_move;
}

/* In 17780 a piece that lies on another loses its move; in 17837 it does not. */
static bool riders_wait(const Play *play, Slips slips) {
	if (slips & OTHER_RULE)
		return !play->bottom_only;
	return play->bottom_only;
}

/* Settles whether the piece waits, and which slips happen in its move. */
static void begin_move(Play *play, Move *move) {
	Slips slips = play->always;
	if (move->level > 0) {
		slips |= watch_rider(play, move);
		move->waits = riders_wait(play, slips);
	}
	if (!move->waits)
		slips |= watch_move(play, move);
	play->slips = slips;
	slip_in_plan(play, move);
}

/* A piece that bounces keeps its new direction. Its riders keep their own. */
static void turn_piece(Play *play, const Move *move) {
	const Pose right = move->waits ? move->facing : move->turned;
	const int direction = slip_in_direction(play, move, right).direction;
	play->pose[move->piece].direction = direction;
	slip_turns_riders(play, move, direction);
}

/* A piece stays where it is if it waits, or if it is blocked both ways. */
static bool must_stay(Play *play, const Move *move) {
	if (move->waits || errs(play, NOT_MOVED))
		return true;
	if (move->is_stuck)
		return !slip_misses_block_behind(play, move);
	return false;
}

/* The piece and all that lie on it land on top of the target's pieces; upside down, on red. */
static void carry(Play *play, const Move *move, Pose target) {
	Load load = {.cell = *move->from, .first = move->level, .end = move->from->height};
	move->from->height = (unsigned char)move->level;
	slip_in_lifting(play, move, &load);

	Cell *to = cell_at(play, target);
	if (errs(play, OVERWRITES))
		to->height = 0;
	const int landing = to->height;
	for (int level = load.first; level < load.end; level++)
		put(play, load.cell.stack[level], target);

	if (slip_in_turning_over(play, to->colour == RED))
		turn_over(to, errs(play, FLIPS_TARGET) ? 0 : landing, to->height);
	slip_puts_load_underneath(play, to, landing);
	play->has_moved = true;
}

static bool is_tall_at(Play *play, Pose pose) {
	const int height = cell_at(play, pose)->height;
	return slip_in_tallness(play, height, height >= TALL);
}

static bool has_tall_stack(Play *play) {
	for (int piece = 0; piece < play->k; piece++)
		if (is_tall_at(play, play->pose[piece]))
			return true;
	return false;
}

static bool ends_game(Play *play, Pose target) {
	if (slip_skips_end(play))
		return false;
	if (errs(play, CHECKS_EVERY_CELL))
		return has_tall_stack(play);
	return is_tall_at(play, target);
}

/* Plays a piece's move. True if that ends the game. */
static bool take_move(Play *play, int piece) {
	Move move;
	play->slips = play->always;
	const bool has_move = plan_move(play, piece, &move);
	if (!has_move || (errs(play, STAYS_ON_BLUE) && move.from->colour == BLUE))
		return false;
	begin_move(play, &move);
	turn_piece(play, &move);
	if (!move.waits)
		slip_turns_pieces(play, watch_pairs(play, &move));

	const bool stays = must_stay(play, &move);
	if (stays) {
		slip_flips_stuck_load(play, &move);
		return false;
	}
	const Pose target = ahead(play, move.turned);
	carry(play, &move, target);
	return ends_game(play, target);
}

/* == The start of a game == */

enum { ENDLESS_TURNS = 20000 }; /* a game with no limit that lasts so long is taken to hang */
enum { NO_END = -1 }; /* the answer for a game that passes the limit */

static void set_up(Play *play, const Variant *variant, const Board *board, Watch *watch) {
	*play = (Play){.watch = watch, .outcome = ANSWERED, .n = board->n, .k = board->k};
	play->always = slips_everywhere(watch);
	play->slips = play->always;
	play->bottom_only = applies("carry=bottom", variant);
	for (int row = 0; row < board->n; row++)
		for (int column = 0; column < board->n; column++)
			play->cell[row + MARGIN][column + MARGIN].colour = board->colour[row][column];
	for (int i = 0; i < board->k; i++) {
		const Piece piece = board->piece[i];
		play->pose[i] = (Pose){piece.row, piece.column, piece.direction};
		if (errs(play, SWAPS_PLACES))
			play->pose[i] = (Pose){piece.column, piece.row, piece.direction};
		put(play, i, play->pose[i]);
	}
	/* No slip happens here; the ladder only needs to know which games are large. */
	if (board->n >= LARGE_N || board->k >= LARGE_K || board->k > board->n)
		encounter(watch, LARGE, 0);
}

/* == Turns == */

/* Each piece moves, in number order. True if the game ends. */
static bool play_turn(Play *play) {
	play->has_moved = false;
	play->checks_later = false;
	for (int piece = 0; piece < play->k && play->outcome == ANSWERED; piece++) {
		play->mover = piece;
		const bool is_over = take_move(play, piece);
		play->watch->moves++;
		if (is_over)
			return true;
		if (errs(play, ENDS_TURN))
			break;
	}
	if (!play->has_moved && play->outcome == ANSWERED) {
		const Slips slips = encounter(play->watch, FROZEN, 0);
		if (slips & LOOPS_FOR_EVER)
			play->outcome = ENDLESS;
	}
	return play->checks_later && has_tall_stack(play);
}

static bool is_same_state(const Play *a, const Play *b) {
	if (memcmp(a->pose, b->pose, sizeof a->pose) != 0)
		return false;
	for (int row = 0; row < WIDTH; row++) {
		for (int column = 0; column < WIDTH; column++) {
			const Cell *left = &a->cell[row][column];
			const Cell *right = &b->cell[row][column];
			if (left->height != right->height)
				return false;
			if (memcmp(left->stack, right->stack, left->height) != 0)
				return false;
		}
	}
	return true;
}

/* The turn, up to `last`, that ends the game; or 0. A game that comes back to an earlier state
 * never ends. To notice that, the state is copied after turns 4, 8, 16 and so on. */
static int ending_turn(Play *play, int last) {
	enum { FIRST_COPY = 4 };
	const Watch *watch = play->watch;
	Play earlier;
	int next_copy = FIRST_COPY;
	for (play->turn = 1; play->turn <= last && play->outcome == ANSWERED; play->turn++) {
		const bool is_over = play_turn(play);
		if (is_over)
			return play->turn;
		if (watch->patience > 0 && watch->moves > watch->patience)
			play->outcome = ENDLESS;
		const bool has_copy = next_copy > FIRST_COPY;
		if (has_copy && is_same_state(play, &earlier))
			break;
		if (play->turn == next_copy) {
			earlier = *play;
			next_copy *= 2;
		}
	}
	return 0;
}

/* == The answer == */

/* The last turn that a solution with these slips plays. */
static int turn_limit(Slips slips) {
	static const struct {
		Slips slip;
		int turn;
	} LIMITS[] = {{PLAYS_1001, 1001}, {STOPS_AT_999, 999}, {STOPS_AT_998, 998}, {STOPS_AT_500, 500},
		{STOPS_AT_100, 100}, {NO_LAST_TURN, ENDLESS_TURNS}};
	for (int i = 0; i < COUNT(LIMITS); i++)
		if (slips & LIMITS[i].slip)
			return LIMITS[i].turn;
	return LAST_TURN;
}

static int answer_if_ended(Slips slips, int turn) {
	if (slips & COUNTS_FROM_2)
		turn++;
	if (slips & COUNTS_FROM_0)
		turn--;
	return turn;
}

static int answer_if_not_ended(Play *play, Slips slips) {
	const bool never_stops = (slips & NO_LAST_TURN) && turn_limit(slips) >= LAST_TURN;
	if (never_stops && play->outcome == ANSWERED)
		play->outcome = ENDLESS;
	if (slips & PRINTS_1001)
		return LAST_TURN + 1;
	return NO_END;
}

/* The game is played one turn past the limit, to see whether it only just misses it. */
static int answer_of(Play *play) {
	int turn = ending_turn(play, turn_limit(play->always) + 1);
	const Slips slips = play->always | watch_length(play, turn);
	if (turn > 0 && errs(play, ENDS_A_TURN_LATE))
		turn++;
	if (turn > 0 && turn <= turn_limit(slips))
		return answer_if_ended(slips, turn);
	return answer_if_not_ended(play, slips);
}

Outcome play_grid(const Variant *variant, const char *text, Watch *watch, Text *answer) {
	Board board;
	Play play;
	if (!read_board(text, &board))
		return ILLEGAL;
	set_up(&play, variant, &board, watch);
	text_clear(answer);
	text_add(answer, "%d\n", answer_of(&play));
	return play.outcome;
}

int grid_length(const Variant *variant, const Board *board, int last_turn) {
	Play play;
	Watch watch = {0};
	set_up(&play, variant, board, &watch);
	return ending_turn(&play, last_turn);
}

/* == The right game, move by move == */

static Moment moment_of(Play *play) {
	Moment moment = {.situations = play->watch->situations};
	for (int piece = 0; piece < play->k; piece++) {
		Move move;
		plan_move(play, piece, &move);
		moment.piece[piece] = (Standpoint){
			move.facing.row, move.facing.column, move.facing.direction - RIGHT, move.level};
	}
	return moment;
}

Course play_out_grid(const Variant *variant, const char *text) {
	Board board;
	Play play;
	Watch watch = {0};
	read_board(text, &board);
	set_up(&play, variant, &board, &watch);
	Course course = {
		.size = play.n, .pieces = play.k, .ending_height = TALL, .riders_wait = play.bottom_only};
	course.after = allocate(1 + LAST_TURN * play.k, sizeof *course.after);
	course.after[0] = moment_of(&play);
	while (!course.ends && course.moves < LAST_TURN * play.k) {
		watch.situations = 0;
		course.ends = take_move(&play, course.moves % play.k);
		course.moves++;
		course.after[course.moves] = moment_of(&play);
	}
	return course;
}

void advance_grid(const Variant *variant, Board *board, int moves, int level[JUDGE_K]) {
	Play play;
	Watch watch = {0};
	set_up(&play, variant, board, &watch);
	for (int move = 0; move < moves; move++)
		take_move(&play, move % play.k);
	const Moment moment = moment_of(&play);
	for (int piece = 0; piece < play.k; piece++) {
		const Standpoint at = moment.piece[piece];
		level[piece] = at.level;
		board->piece[piece] = (Piece){
			(unsigned char)at.row, (unsigned char)at.column, (unsigned char)(RIGHT + at.direction)};
	}
}
