/* Following a solution's variables. A follower knows no game, and these files know no language. */
#ifndef VARIABLES_H
#define VARIABLES_H

#include "../finding.h"

/* == recording.c ==
 * What a follower saw of one run: the steps that ran, and the integers in the solution's variables.
 * A follower is written in the solution's language. Its file has one record to a line, with tabs
 * between the fields:
 *
 *   path SHAPE KEY...       defines the next path; they are numbered from 0
 *   step LINE STEP          a statement of that line is about to run; they are numbered from 1
 *   set LINE PATH VALUE     that line has changed the integer at a path
 *   unset LINE PATH         ... has removed it, or has ended a list's sharing
 *   share LINE PATH OTHER   ... has made two paths lead to one list
 *   end                     the program has ended; without this it was cut short
 *
 * A shape has '#' in the place of each key, and its scope before a ':', as in "main:horse[#][#]".
 */

enum { MOST_KEYS = 8 };

typedef struct {
	const char *shape;
	int key_count;
	int key[MOST_KEYS];
} Path;

typedef enum { REACHES, SETS, UNSETS, SHARES } EventKind;

typedef struct {
	EventKind kind;
	int line;
	int step; /* that is reached, or 0 */
	int path;
	int value; /* or the other path */
} Event;

typedef struct {
	int path_count, event_count;
	Path *path;
	Event *event;
	bool is_whole;
} Recording;

/* It stops at any record that it cannot read. */
Recording read_recording(const char *text);

/* A time is the index of an event. The end is not included. */
typedef struct {
	int start, end;
} Period;

/* The line of the last step of a period that `usual` has not reached before `end`; or 0. */
int find_unusual_line(const Recording *recording, Period period, const Recording *usual, int end);

/* As the user would write it, such as horse[2][0]. */
const char *name_path(const Path *path);
/* Just its first name, such as horse. */
const char *name_root(const Path *path);

/* A list that stands in many places at once, as [[]] * n makes it. */
typedef struct {
	const Path *first, *second; /* two of its places; NULL if there is no such list */
	int line; /* that made it so */
} Sharing;

/* Only a list that is changed while it is shared counts. */
Sharing find_sharing(const Recording *recording);

/* == variable.c ==
 * A variable is a family of paths that holds one kind of fact, such as horse[i][0] for the rows. */

typedef enum { ROW, COLUMN, STACK, HEIGHT, DIRECTION, ROLES } Role;

/* It has a box for each piece, or one for each cell. That holds the cell's height, or else a value
 * for each piece there. */
typedef struct {
	Role role;
	Path path; /* any one of them; NULL for its shape means that there is no such variable */
	bool is_by_cell;
	/* Which keys of the path vary. The others are the same in all. */
	int piece_key, row_key, column_key, level_key;
	/* How the solution counts: its first piece or row, its first level, and its first value. */
	int first_key, first_level, first_value;
	int code[DIRECTIONS];
	bool is_top_first;
	bool has_leftovers; /* it is an array, in which all that lies above the top means nothing */
} Variable;

enum { MOST_LEVELS = 2 * MOST_FOLLOWED, BOXES = WIDEST_BOARD * WIDEST_BOARD };

typedef struct {
	int count;
	int item[MOST_LEVELS];
} Values;

/* The last change to a box. */
typedef struct {
	int time, line;
} Change;

/* What a variable holds at some point of a recording. */
typedef struct {
	const Variable *variable;
	const Recording *recording;
	int time;
	int value[BOXES][MOST_LEVELS];
	Change change[BOXES], last_change; /* of each box, and of any */
} View;

void open_view(View *view, const Variable *variable, const Recording *recording);
/* Goes on until that step is next about to run. False if the recording ends first. */
bool advance_view(View *view, int step);

int box_of_piece(const Variable *variable, const Moment *moment, int piece);
/* Where the value of a piece that stands there is, among the `count` values of its box. */
int index_in_box(const Variable *variable, const Standpoint *at, int count);
Values values_in(const View *view, int box);
/* After so many moves: what a box holds that has a meaning, and what it should hold. */
Values your_values(const View *view, const Course *course, int moves, int box);
Values right_values(const Variable *variable, const Course *course, int moves, int box);
bool are_same_values(const Values *a, const Values *b);
/* True if every box is as it should be after so many moves. */
bool is_view_right(const View *view, const Course *course, int moves);

/* These two write as the user would. */
const char *name_box(const Variable *variable, int box);
const char *show_values(const Variable *variable, const Values *values);

/* == layout.c: where a solution keeps its pieces, from a recording of the easy game == */

enum { MOST_COPIES = 8 };

/* No piece turns in the easy game, so a copy of the input is as right there as the real thing. */
typedef struct {
	int count;
	Variable item[MOST_COPIES];
} Copies;

typedef struct {
	Variable variable[ROLES];
	Copies directions;
	int step; /* runs just once before each move; 0 if nothing was recognised */
	bool is_sure; /* that step was seen through the whole game, so it serves for other games too */
	bool finishes_last_move; /* some solutions stop as soon as they see that it ends the game */
} Layout;

bool has_role(const Layout *layout, Role role);
Layout recognise_layout(const Recording *recording, const Course *course, bool is_answer_right);
/* For another game. If its variable of directions never changes there, and a copy does, that is the
 * real one. */
const Layout *with_live_direction(const Layout *layout, const Recording *recording);

/* == values.c: its variables, beside the right course of one game == */

typedef struct {
	const Variable *variable; /* NULL if no value is wrong */
	int box;
	int moves; /* that had been made */
	Values yours, right;
	Change change; /* its line is 0 if nothing changed the box in that move */
	Period period; /* of that move; if it was skipped, of the one before */
	int other_line; /* the last that changed any box of the variable in that move, or 0 */
	bool was_skipped; /* the mover stayed, and other pieces moved instead */
} WrongBox;

/* `has_ended_well` is false after a crash or a hang. If it goes wrong, `wrong` says where. */
Agreement compare_values(const Layout *layout, const Recording *recording, const Course *course,
	bool has_ended_well, WrongBox *wrong);

#endif
