/* Compares a solution's variables with the right course of one game. */
#include "variables.h"

enum { MOST_CODES = 16 };

/* A direction's value that is not its usual code, but with which a piece has moved rightly. */
typedef struct {
	int value, direction;
} Code;

typedef struct {
	const Layout *layout;
	const Recording *recording;
	const Course *course;
	bool has_ended_well;
	bool skips_riders; /* the layout's step does not run for a piece that loses its move */
	View view[ROLES];
	int moves; /* that should have been made by now */
	Period move, move_before; /* each is from one look to the next */
	bool is_running; /* false once the recording has ended */
	WrongBox wrong_direction[MOST_FOLLOWED]; /* since when each has been wrong */
	int code_count;
	Code code[MOST_CODES];
	WrongBox wrong; /* once it has gone wrong */
} Walk;

static int mover_of(const Course *course, int moves_before) {
	return moves_before % course->pieces;
}

/* True if the piece rides on another, in a game where it then loses its move. */
static bool is_waiting(const Course *course, int moves, int piece) {
	return course->riders_wait && course->after[moves].piece[piece].level > 0;
}

/* == One box == */

/* What a box holds and should hold now. The result has no variable if those are the same. */
static WrongBox inspect(const Walk *walk, Role role, int box) {
	const View *view = &walk->view[role];
	WrongBox value = {
		.variable = view->variable, .box = box, .moves = walk->moves, .period = walk->move};
	value.yours = your_values(view, walk->course, walk->moves, box);
	value.right = right_values(view->variable, walk->course, walk->moves, box);
	if (are_same_values(&value.yours, &value.right))
		value.variable = NULL;
	if (view->change[box].time >= walk->move.start)
		value.change = view->change[box];
	if (view->last_change.time >= walk->move.start)
		value.other_line = view->last_change.line;
	return value;
}

/* True if no stop in the middle of a right move could leave this value. */
static bool is_surely_wrong(const Walk *walk, const WrongBox *value) {
	if (value->change.line == 0 || walk->moves == 0)
		return false;
	const Values before = right_values(value->variable, walk->course, walk->moves - 1, value->box);
	if (value->variable->is_by_cell)
		return value->yours.count > before.count && value->yours.count > value->right.count;
	return value->yours.count > 0 && !are_same_values(&value->yours, &before);
}

/* One that was written comes before one that was not. */
static bool comes_before(const WrongBox *a, const WrongBox *b) {
	if (!a->variable || !b->variable)
		return a->variable != NULL;
	if (a->change.line <= 0)
		return false;
	return b->change.line == 0 || a->change.time < b->change.time;
}

/* The place of a piece that cannot move is of no use yet, so a solution need not keep it. */
static WrongBox find_wrong_place(const Walk *walk, bool may_be_unfinished) {
	WrongBox first = {0};
	for (Role role = ROW; role < DIRECTION; role++) {
		if (!has_role(walk->layout, role))
			continue;
		const bool is_by_cell = walk->layout->variable[role].is_by_cell;
		for (int box = 0; box < (is_by_cell ? BOXES : walk->course->pieces); box++) {
			if (!is_by_cell && is_waiting(walk->course, walk->moves, box))
				continue;
			const WrongBox value = inspect(walk, role, box);
			if (!comes_before(&value, &first))
				continue;
			if (!may_be_unfinished || is_surely_wrong(walk, &value))
				first = value;
		}
	}
	return first;
}

/* == Directions ==
 * A solution may have several codes for one direction. So a direction is called wrong only when its
 * piece then goes the wrong way. */

static Code code_of(const Walk *walk, const WrongBox *value, int piece) {
	const Standpoint *at = &walk->course->after[value->moves].piece[piece];
	const int index = index_in_box(value->variable, at, value->right.count);
	return (Code){.value = value->yours.item[index], .direction = at->direction};
}

static bool is_right_code(const Walk *walk, Code code) {
	for (int i = 0; i < walk->code_count; i++)
		if (walk->code[i].value == code.value && walk->code[i].direction == code.direction)
			return true;
	return walk->layout->variable[DIRECTION].code[code.direction] == code.value;
}

static WrongBox inspect_direction(const Walk *walk, int piece) {
	const Variable *variable = &walk->layout->variable[DIRECTION];
	if (!has_role(walk->layout, DIRECTION))
		return (WrongBox){0};
	const int box = box_of_piece(variable, &walk->course->after[walk->moves], piece);
	WrongBox value = inspect(walk, DIRECTION, box);
	if (!value.variable)
		return value;
	const bool is_comparable = value.yours.count == value.right.count;
	if (!is_comparable || is_right_code(walk, code_of(walk, &value, piece)))
		value.variable = NULL;
	return value;
}

/* The last move was right, so an unknown code that it was made with is right too. */
static void learn_code(Walk *walk, int mover) {
	const WrongBox *value = &walk->wrong_direction[mover];
	if (!value->variable || walk->code_count == MOST_CODES)
		return;
	const Code code = code_of(walk, value, mover);
	for (int direction = 0; direction < DIRECTIONS; direction++)
		if (value->variable->code[direction] == code.value)
			return;
	walk->code[walk->code_count] = code;
	walk->code_count++;
}

static bool has_moved(const Course *course, int moves, int piece) {
	const Standpoint *before = &course->after[moves - 1].piece[piece];
	const Standpoint *after = &course->after[moves].piece[piece];
	return before->row != after->row || before->column != after->column;
}

static void watch_directions(Walk *walk) {
	const Course *course = walk->course;
	if (walk->moves > 0 && has_moved(course, walk->moves, mover_of(course, walk->moves - 1)))
		learn_code(walk, mover_of(course, walk->moves - 1));
	for (int piece = 0; piece < course->pieces; piece++) {
		const WrongBox value = inspect_direction(walk, piece);
		const bool is_still_wrong = value.variable && walk->wrong_direction[piece].variable;
		if (!is_still_wrong)
			walk->wrong_direction[piece] = value;
	}
}

static bool holds_value(const Values *values, int wanted) {
	for (int i = 0; i < values->count; i++)
		if (values->item[i] == wanted)
			return true;
	return false;
}

static bool has_coordinates(const Layout *layout) {
	return has_role(layout, ROW) && has_role(layout, COLUMN);
}

/* True if every variable of places agrees that the piece is not where it should be. */
static bool has_gone_astray(const Walk *walk, int piece) {
	const Layout *layout = walk->layout;
	if (has_role(layout, STACK)) {
		const Variable *variable = &layout->variable[STACK];
		const int box = box_of_piece(variable, &walk->course->after[walk->moves], piece);
		const Values stack = inspect(walk, STACK, box).yours;
		if (holds_value(&stack, variable->first_value + piece))
			return false;
	}
	if (!has_coordinates(layout))
		return has_role(layout, STACK);
	return inspect(walk, ROW, piece).variable || inspect(walk, COLUMN, piece).variable;
}

/* If the mover has not left its place, a value that was written may well belong to a later move,
 * and be right. The mover's place is then what is wrong. */
static WrongBox check_for_skip(const Walk *walk, const WrongBox *place) {
	if (walk->moves == 0 || place->change.line == 0)
		return *place;
	const int mover = mover_of(walk->course, walk->moves - 1);
	WrongBox unmoved = {0};
	for (Role role = ROW; role < DIRECTION; role++) {
		if (!has_role(walk->layout, role))
			continue;
		const Moment *before = &walk->course->after[walk->moves - 1];
		const WrongBox value =
			inspect(walk, role, box_of_piece(&walk->layout->variable[role], before, mover));
		const bool is_only_witness = !has_coordinates(walk->layout);
		if (value.change.line > 0 && (!walk->layout->variable[role].is_by_cell || is_only_witness))
			return *place;
		if (!unmoved.variable && value.change.line == 0)
			unmoved = value;
	}
	unmoved.was_skipped = true;
	unmoved.period = walk->move_before;
	unmoved.other_line = 0;
	return unmoved.variable ? unmoved : *place;
}

/* The mover's direction, if that went wrong before the place did. */
static WrongBox trace_back(const Walk *walk, const WrongBox *place) {
	if (walk->moves == 0)
		return *place;
	const int mover = mover_of(walk->course, walk->moves - 1);
	if (!has_gone_astray(walk, mover))
		return *place;
	if (walk->wrong_direction[mover].variable)
		return walk->wrong_direction[mover];
	const WrongBox direction = inspect_direction(walk, mover);
	if (comes_before(&direction, place) && !direction.variable->is_by_cell)
		return direction;
	return *place;
}

/* == One walk through a recording == */

/* Takes every view to the next time that the layout's step runs. */
static void advance(Walk *walk) {
	walk->move_before = walk->move;
	walk->move.start = walk->move.end;
	for (Role role = ROW; role < ROLES; role++) {
		if (has_role(walk->layout, role)) {
			walk->is_running = advance_view(&walk->view[role], walk->layout->step);
			walk->move.end = walk->view[role].time;
		}
	}
}

/* True if the solution's stack in the last mover's cell is high enough to end the game. */
static bool has_ending_stack(const Walk *walk) {
	const Role role = has_role(walk->layout, HEIGHT) ? HEIGHT : STACK;
	const Variable *variable = &walk->layout->variable[role];
	if (!has_role(walk->layout, role) || variable->has_leftovers)
		return false;
	const int mover = mover_of(walk->course, walk->moves - 1);
	const Values values = values_in(
		&walk->view[role], box_of_piece(variable, &walk->course->after[walk->moves], mover));
	const int height = role == HEIGHT ? values.item[0] - variable->first_value : values.count;
	return height >= walk->course->ending_height;
}

/* A solution may stop as soon as it sees that a move ends the game, and leave that move half made.
 */
static bool may_be_unfinished(const Walk *walk) {
	if (!walk->is_running)
		return true;
	if (!walk->course->ends || walk->moves < walk->course->moves)
		return false;
	return !walk->layout->finishes_last_move || has_ending_stack(walk);
}

/* For a walk that has come to the end of the recording, or of the game. */
static Agreement agreement_at_end(const Walk *walk) {
	const bool is_all_right = !find_wrong_place(walk, false).variable;
	if (walk->is_running) {
		if (is_all_right || has_ending_stack(walk))
			return PLAYS_ON;
		return UNCLEAR;
	}
	if (!walk->has_ended_well)
		return UNCLEAR;
	if (walk->moves == walk->course->moves)
		return STOPS_RIGHTLY;
	return is_all_right ? STOPS_EARLY : UNCLEAR;
}

/* Counts the next move, and any before it for which the layout's step does not run. */
static void count_move(Walk *walk) {
	const Course *course = walk->course;
	while (walk->skips_riders && walk->moves + 1 < course->moves &&
		is_waiting(course, walk->moves, mover_of(course, walk->moves)))
		walk->moves++;
	walk->moves++;
}

static Agreement compare_next_move(void *state) {
	Walk *walk = state;
	advance(walk);
	if (!walk->is_running && !walk->recording->is_whole)
		return NOT_SEEN;
	if (!walk->is_running && walk->moves == 0)
		return UNCLEAR;
	const WrongBox place = find_wrong_place(walk, may_be_unfinished(walk));
	if (place.variable) {
		const WrongBox first = check_for_skip(walk, &place);
		walk->wrong = trace_back(walk, &first);
		return GOES_WRONG;
	}
	if (!walk->is_running || walk->moves == walk->course->moves)
		return agreement_at_end(walk);
	watch_directions(walk);
	count_move(walk);
	return AGREES_SO_FAR;
}

/* == The ways to read it == */

/* True if the wrong move took along the end of the list, as if its top were there. The solution
 * then most likely meant that, and its fault is that pieces land at the start of the list. */
static bool takes_end_for_top(const Walk *walk) {
	const Variable *variable = &walk->layout->variable[STACK];
	if (!has_role(walk->layout, STACK) || !variable->is_top_first || walk->moves == 0)
		return false;
	const int mover = mover_of(walk->course, walk->moves - 1);
	const Moment *before = &walk->course->after[walk->moves - 1];
	const int box = box_of_piece(variable, before, mover);
	Values start = right_values(variable, walk->course, walk->moves - 1, box);
	const int riders = start.count - 1 - before->piece[mover].level;
	if (!walk->course->riders_wait) /* otherwise it has waited, and left them all */
		start.count = riders; /* they come first in the list */
	const WrongBox left = inspect(walk, STACK, box);
	return left.variable && riders > 0 && are_same_values(&left.yours, &start);
}

static int doubt_wrong_value(const void *state, int agreed, Agreement agreement) {
	(void)state;
	(void)agreed;
	return were_moves_right(agreement) ? 0 : 1;
}

/* Where riders lose their move, the layout's step may run for them or not. */
static Parting walk_each_way(
	const Layout *layout, const Recording *recording, const Course *course, bool has_ended_well) {
	enum { WAYS = 2 };
	Walk *walks = allocate(WAYS, sizeof *walks);
	Reading readings[WAYS];
	for (int way = 0; way < WAYS; way++) {
		Walk *walk = &walks[way];
		walk->layout = layout;
		walk->recording = recording;
		walk->course = course;
		walk->has_ended_well = has_ended_well;
		walk->skips_riders = way == 1;
		for (Role role = ROW; role < ROLES; role++)
			open_view(&walk->view[role], &layout->variable[role], recording);
		readings[way] = (Reading){walk, compare_next_move, doubt_wrong_value};
	}
	return find_first_wrong_move(readings, course->riders_wait ? WAYS : 1);
}

Agreement compare_values(const Layout *layout, const Recording *recording, const Course *course,
	bool has_ended_well, WrongBox *wrong) {
	Parting parting = walk_each_way(layout, recording, course, has_ended_well);
	if (parting.agreement == GOES_WRONG && takes_end_for_top(parting.state)) {
		Layout *turned = allocate(1, sizeof *turned);
		*turned = *layout;
		turned->variable[STACK].is_top_first = false;
		turned->variable[DIRECTION].is_top_first = false;
		parting = walk_each_way(turned, recording, course, has_ended_well);
	}
	const Walk *walk = parting.state;
	*wrong = walk->wrong;
	return parting.agreement;
}
