/* A family of a solution's paths that holds one kind of fact, such as horse[i][0] for the rows. */
#ifndef HOLDER_H
#define HOLDER_H

#include "../../games/games.h"
#include "recording.h"

typedef enum { ROW, COLUMN, STACK, DIRECTION, ROLES } Role;

/* It has a box for each piece, or a box for each cell with a value for each piece there. */
typedef struct {
	Role role;
	Path path; /* any one of them; NULL for its shape means that there is no such holder */
	bool is_by_cell;
	/* Which keys of the path vary. The others are the same in all. */
	int piece_key, row_key, column_key, level_key;
	/* How the solution counts: its first piece or row, its first level, and its first value. */
	int first_key, first_level, first_value;
	int code[DIRECTIONS];
	bool is_top_first;
} Holder;

enum { MOST_LEVELS = 2 * MOST_FOLLOWED, BOXES = WIDEST_BOARD * WIDEST_BOARD };

typedef struct {
	int count;
	int item[MOST_LEVELS];
} Values;

/* The last change to a box. Its time is the index of an event. */
typedef struct {
	int time, line;
} Change;

/* What a holder holds at some point of a recording. */
typedef struct {
	const Holder *holder;
	const Recording *recording;
	int time;
	int value[BOXES][MOST_LEVELS];
	Change change[BOXES];
} View;

void open_view(View *view, const Holder *holder, const Recording *recording);
/* Goes on until that line is next about to run. False if the recording ends first. */
bool advance_view(View *view, int line);

int box_of_piece(const Holder *holder, const Moment *moment, int piece);
/* Where the value of a piece that stands there is, among the `count` values of its box. */
int index_in_box(const Holder *holder, const Standpoint *at, int count);
Values values_in(const View *view, int box);
/* What a box should hold after so many moves. */
Values right_values(const Holder *holder, const Course *course, int moves, int box);
bool are_same_values(const Values *a, const Values *b);
/* True if every box is as it should be after so many moves. */
bool is_view_right(const View *view, const Course *course, int moves);

/* These two write as the user would. */
const char *name_box(const Holder *holder, int box);
const char *show_values(const Holder *holder, const Values *values);

#endif
