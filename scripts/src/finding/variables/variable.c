/* What one of a solution's variables holds at some point of a recording, and should hold. */
#include "variables.h"

/* Neither is an integer that a follower records. */
enum { ABSENT = INT32_MIN, A_LIST = INT32_MAX };

void open_view(View *view, const Variable *variable, const Recording *recording) {
	view->variable = variable;
	view->recording = recording;
	view->time = 0;
	view->last_change = (Change){NONE, 0};
	for (int box = 0; box < BOXES; box++) {
		view->change[box] = (Change){NONE, 0};
		for (int level = 0; level < MOST_LEVELS; level++)
			view->value[box][level] = ABSENT;
	}
}

static bool has_levels(const Variable *variable) {
	return variable->is_by_cell && variable->role != HEIGHT;
}

static bool varies(const Variable *variable, int key) {
	if (variable->is_by_cell)
		return key == variable->row_key || key == variable->column_key ||
			key == variable->level_key;
	return key == variable->piece_key;
}

/* A path that goes deeper counts too: there the solution has put a list in the place of a value. */
static bool belongs_to(const Variable *variable, const Path *path) {
	if (!starts_with(path->shape, variable->path.shape))
		return false;
	const char next = path->shape[strlen(variable->path.shape)];
	if (next != '\0' && next != '[')
		return false;
	for (int key = 0; key < variable->path.key_count; key++)
		if (!varies(variable, key) && path->key[key] != variable->path.key[key])
			return false;
	return true;
}

static bool is_below(int number, int limit) { return number >= 0 && number < limit; }

/* NONE for a path that is outside every box. */
static int box_of_path(const Variable *variable, const Path *path) {
	if (!variable->is_by_cell) {
		const int piece = path->key[variable->piece_key] - variable->first_key;
		return is_below(piece, MOST_FOLLOWED) ? piece : NONE;
	}
	const int row = path->key[variable->row_key] - variable->first_key;
	const int column = path->key[variable->column_key] - variable->first_key;
	if (!is_below(row, WIDEST_BOARD) || !is_below(column, WIDEST_BOARD))
		return NONE;
	return row * WIDEST_BOARD + column;
}

static void apply_event(View *view, const Event *event) {
	const Variable *variable = view->variable;
	const Path *path = &view->recording->path[event->path];
	if (!belongs_to(variable, path))
		return;
	const int box = box_of_path(variable, path);
	int level = 0;
	if (has_levels(variable))
		level = path->key[variable->level_key] - variable->first_level;
	if (box == NONE || !is_below(level, MOST_LEVELS))
		return;
	if (event->kind == UNSETS)
		view->value[box][level] = ABSENT;
	else if (path->key_count > variable->path.key_count)
		view->value[box][level] = A_LIST;
	else
		view->value[box][level] = event->value;
	view->last_change = (Change){view->time, event->line};
	view->change[box] = view->last_change;
}

bool advance_view(View *view, int step) {
	while (view->time < view->recording->event_count) {
		const Event *event = &view->recording->event[view->time];
		if (event->kind == SETS || event->kind == UNSETS)
			apply_event(view, event);
		view->time++;
		if (event->kind == REACHES && event->step == step)
			return true;
	}
	return false;
}

int box_of_piece(const Variable *variable, const Moment *moment, int piece) {
	const Standpoint *at = &moment->piece[piece];
	if (!variable->is_by_cell)
		return piece;
	return at->row * WIDEST_BOARD + at->column;
}

int index_in_box(const Variable *variable, const Standpoint *at, int count) {
	if (!variable->is_by_cell)
		return 0;
	if (variable->is_top_first)
		return count - 1 - at->level;
	return at->level;
}

Values values_in(const View *view, int box) {
	Values values = {0};
	for (int level = 0; level < MOST_LEVELS; level++) {
		if (view->value[box][level] != ABSENT) {
			values.item[values.count] = view->value[box][level];
			values.count++;
		}
	}
	return values;
}

static int right_value(const Variable *variable, const Moment *moment, int piece) {
	const Standpoint *at = &moment->piece[piece];
	switch (variable->role) {
	case ROW:
		return variable->first_value + at->row;
	case COLUMN:
		return variable->first_value + at->column;
	case STACK:
		return variable->first_value + piece;
	default:
		return variable->code[at->direction];
	}
}

Values right_values(const Variable *variable, const Course *course, int moves, int box) {
	const Moment *moment = &course->after[moves];
	Values values = {0};
	for (int piece = 0; piece < course->pieces; piece++)
		if (box_of_piece(variable, moment, piece) == box)
			values.count++;
	if (variable->role == HEIGHT)
		return (Values){1, {variable->first_value + values.count}};
	for (int piece = 0; piece < course->pieces; piece++) {
		if (box_of_piece(variable, moment, piece) != box)
			continue;
		const int index = index_in_box(variable, &moment->piece[piece], values.count);
		values.item[index] = right_value(variable, moment, piece);
	}
	return values;
}

Values your_values(const View *view, const Course *course, int moves, int box) {
	const Variable *variable = view->variable;
	const Values right = right_values(variable, course, moves, box);
	Values yours = values_in(view, box);
	if (variable->has_leftovers && yours.count > right.count)
		yours.count = right.count;
	if (variable->role != HEIGHT)
		return yours;
	/* A height means nothing off the board, and an empty cell needs none. */
	const bool is_outside =
		box / WIDEST_BOARD >= course->size || box % WIDEST_BOARD >= course->size;
	const bool is_unused = yours.count == 0 && right.item[0] == variable->first_value;
	return is_outside || is_unused ? right : yours;
}

bool are_same_values(const Values *a, const Values *b) {
	return a->count == b->count && memcmp(a->item, b->item, (size_t)a->count * sizeof(int)) == 0;
}

bool is_view_right(const View *view, const Course *course, int moves) {
	const int boxes = view->variable->is_by_cell ? BOXES : course->pieces;
	for (int box = 0; box < boxes; box++) {
		const Values yours = your_values(view, course, moves, box);
		const Values right = right_values(view->variable, course, moves, box);
		if (!are_same_values(&yours, &right))
			return false;
	}
	return true;
}

/* The level is left out if it comes last, as in board[2][1]; otherwise it is a star. */
static const char *name_cell_box(const Variable *variable, int box) {
	Path path = variable->path;
	path.key[variable->row_key] = variable->first_key + box / WIDEST_BOARD;
	path.key[variable->column_key] = variable->first_key + box % WIDEST_BOARD;
	if (!has_levels(variable))
		return name_path(&path);
	const char *hole = strchr(path.shape, '#');
	for (int key = 0; key < variable->level_key; key++)
		hole = strchr(hole + 1, '#');
	int length = (int)(hole - path.shape);
	const bool is_level_last = hole[-1] == '[' && equals(hole, "#]");
	if (is_level_last) {
		length--;
		if (path.shape[length - 1] == ' ') /* the digits of a string */
			length--;
		path.shape = kept("%.*s", length, path.shape);
		return name_path(&path);
	}
	path.shape = kept("%.*s*%s", length, path.shape, hole + 1);
	for (int key = variable->level_key; key + 1 < path.key_count; key++)
		path.key[key] = path.key[key + 1];
	return name_path(&path);
}

const char *name_box(const Variable *variable, int box) {
	if (variable->is_by_cell)
		return name_cell_box(variable, box);
	Path path = variable->path;
	path.key[variable->piece_key] = variable->first_key + box;
	return name_path(&path);
}

const char *show_values(const Variable *variable, const Values *values) {
	List items = {0};
	for (int i = 0; i < values->count; i++) {
		if (values->item[i] == A_LIST)
			list_add(&items, "[...]");
		else
			list_add(&items, kept("%d", values->item[i]));
	}
	if (has_levels(variable))
		return kept("[%s]", list_joined(&items, ", "));
	if (items.count == 0)
		return "?";
	return items.item[0];
}
