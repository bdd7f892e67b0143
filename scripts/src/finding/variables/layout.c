/* Each path may be the first piece's place in some variable. Such a guess is tried at a step of the
 * source, and its reach is how many times in a row it is right there, one move later each time. */
#include "variables.h"

enum { LEAST_REACH = 3 }; /* the start, and two moves */
enum { MOST_PADDING = 2 }; /* the highest number that a solution may give to the first row */

typedef struct {
	Variable variable;
	int reach;
	bool stalls; /* it stops being right by staying as it was */
} Guess;

/* The best guesses at one step. */
typedef struct {
	const Recording *recording;
	const Course *course;
	int step;
	Guess best[ROLES];
	Copies directions; /* all that reach as far as the best */
} Survey;

bool has_role(const Layout *layout, Role role) { return layout->variable[role].path.shape != NULL; }

/* True if it changes after that step first runs, and so is no mere copy of the input. */
static bool is_live(const Variable *variable, const Recording *recording, int step) {
	View view;
	open_view(&view, variable, recording);
	advance_view(&view, step);
	const int start = view.time;
	advance_view(&view, NONE);
	for (int box = 0; box < BOXES; box++)
		if (view.change[box].time >= start)
			return true;
	return false;
}

/* Finds how far a variable is right at the survey's step. */
static Guess measure(const Survey *survey, const Variable *variable) {
	View view;
	Guess guess = {.variable = *variable};
	open_view(&view, variable, survey->recording);
	while (guess.reach < survey->course->moves && advance_view(&view, survey->step)) {
		if (!is_view_right(&view, survey->course, guess.reach)) {
			guess.stalls = guess.reach > 0 && is_view_right(&view, survey->course, guess.reach - 1);
			break;
		}
		guess.reach++;
	}
	return guess;
}

/* == Rows, columns, stacks and heights == */

/* A list that never loses a piece looks like an array too, but only until a piece lands on a cell
 * that another has left. */
static bool may_be_array(const Survey *survey, const Guess *guess) {
	if (guess->reach == 0 || guess->reach > survey->course->pieces)
		return guess->reach > 0;
	View view;
	open_view(&view, &guess->variable, survey->recording);
	advance_view(&view, survey->step);
	return values_in(&view, box_of_piece(&guess->variable, &survey->course->after[0], 0)).count > 1;
}

/* Keeps a variable of rows, columns, stacks or heights if it is the best so far. */
static void offer_place(Survey *survey, const Variable *variable) {
	const Guess guess = measure(survey, variable);
	Guess *best = &survey->best[variable->role];
	if (variable->has_leftovers && !may_be_array(survey, &guess))
		return;
	const bool is_plainer = guess.reach > 0 && guess.reach == best->reach &&
		variable->first_level < best->variable.first_level;
	const bool is_better = guess.reach > best->reach || is_plainer;
	if (is_better && is_live(variable, survey->recording, survey->step))
		*best = guess;
}

static bool is_first_number(int number, int most) { return number >= 0 && number <= most; }

/* == Directions == */

/* Reads the four codes from the start of the game. False unless they differ. */
static bool learn_codes(const Survey *survey, Variable *variable) {
	const Moment *start = &survey->course->after[0];
	View view;
	open_view(&view, variable, survey->recording);
	advance_view(&view, survey->step);
	for (int piece = 0; piece < survey->course->pieces; piece++) {
		const Values values =
			your_values(&view, survey->course, 0, box_of_piece(variable, start, piece));
		if (values.count != 1)
			return false;
		variable->code[start->piece[piece].direction] = values.item[0];
	}
	for (int a = 0; a < DIRECTIONS; a++)
		for (int b = 0; b < a; b++)
			if (variable->code[a] == variable->code[b])
				return false;
	return true;
}

/* Of several copies, the real one is most likely beside the rows, or else in the stacks. */
static int rate_direction(const Survey *survey, const Variable *variable) {
	enum { ALONE, IN_THE_STACKS, BESIDE_THE_ROWS };
	const Guess *row = &survey->best[ROW];
	if (variable->is_by_cell)
		return IN_THE_STACKS;
	if (row->reach > 0 && equals(name_root(&row->variable.path), name_root(&variable->path)))
		return BESIDE_THE_ROWS;
	return ALONE;
}

static void offer_direction(Survey *survey, Variable variable) {
	if (!learn_codes(survey, &variable))
		return;
	const Guess guess = measure(survey, &variable);
	Guess *best = &survey->best[DIRECTION];
	if (guess.reach < LEAST_REACH || guess.reach < best->reach)
		return;
	Copies *copies = &survey->directions;
	if (guess.reach > best->reach)
		copies->count = 0;
	if (copies->count < MOST_COPIES) {
		copies->item[copies->count] = variable;
		copies->count++;
	}
	if (guess.reach > best->reach ||
		rate_direction(survey, &variable) >= rate_direction(survey, &best->variable))
		*best = guess;
}

/* == Making guesses == */

/* `value` is what the variable has for the first piece. */
static void offer(Survey *survey, Variable variable, int value) {
	const Standpoint *first = &survey->course->after[0].piece[0];
	if (variable.role == DIRECTION) {
		offer_direction(survey, variable);
		return;
	}
	variable.first_value = value;
	if (variable.role == ROW)
		variable.first_value -= first->row;
	if (variable.role == COLUMN)
		variable.first_value -= first->column;
	if (variable.role == HEIGHT)
		variable.first_value--; /* -1 if it is the index of the top */
	const int most = variable.role == STACK ? 'z' : MOST_PADDING; /* a stack may be a string */
	if (is_first_number(variable.first_value + (variable.role == HEIGHT), most))
		offer_place(survey, &variable);
}

/* Tries each key of the path as the piece's number. */
static void guess_by_piece(Survey *survey, Role role, const Path *path, int value) {
	for (int key = 0; key < path->key_count; key++) {
		const Variable variable = {role, *path, .piece_key = key, .first_key = path->key[key]};
		if (is_first_number(variable.first_key, 1))
			offer(survey, variable, value);
	}
}

/* Tries each later key as the level in a stack, with the top last or first, in a list or an array.
 */
static void guess_levels(Survey *survey, Variable variable, int first_level_key, int value) {
	const Standpoint *first = &survey->course->after[0].piece[0];
	const Path *path = &variable.path;
	variable.first_key = path->key[variable.row_key] - first->row;
	if (!is_first_number(variable.first_key, MOST_PADDING) ||
		path->key[variable.column_key] != variable.first_key + first->column)
		return;
	if (variable.role == HEIGHT) {
		offer(survey, variable, value);
		return;
	}
	for (int key = first_level_key; key < path->key_count; key++) {
		variable.level_key = key;
		variable.first_level = path->key[key];
		if (!is_first_number(variable.first_level, 1))
			continue;
		for (int form = 0; form < 4; form++) {
			variable.is_top_first = form % 2 == 1;
			variable.has_leftovers = form >= 2;
			offer(survey, variable, value);
		}
	}
}

/* Tries each two keys in a row as the row and the column, in both orders. */
static void guess_by_cell(Survey *survey, Role role, const Path *path, int value) {
	Variable variable = {role, *path, .is_by_cell = true, .level_key = NONE};
	for (int key = 0; key + 1 < path->key_count; key++) {
		variable.row_key = key;
		variable.column_key = key + 1;
		guess_levels(survey, variable, key + 2, value);
		variable.row_key = key + 1;
		variable.column_key = key;
		guess_levels(survey, variable, key + 2, value);
	}
}

/* Tries each value that stands when the step first runs. */
static void survey_role(Survey *survey, Role role) {
	const Recording *recording = survey->recording;
	const Event **standing = allocate(recording->path_count, sizeof(const Event *));
	for (int time = 0; time < recording->event_count; time++) {
		const Event *event = &recording->event[time];
		if (event->kind == REACHES && event->step == survey->step)
			break;
		if (event->kind != REACHES)
			standing[event->path] = event;
	}
	for (int path = 0; path < recording->path_count; path++) {
		if (!standing[path] || standing[path]->kind != SETS)
			continue;
		if (role != STACK && role != HEIGHT)
			guess_by_piece(survey, role, &recording->path[path], standing[path]->value);
		if (role != ROW && role != COLUMN)
			guess_by_cell(survey, role, &recording->path[path], standing[path]->value);
	}
}

/* == Choosing the step == */

/* Of the best variable of rows, columns, stacks or heights. */
static int reach_of(const Survey *survey) {
	int reach = 0;
	for (Role role = ROW; role < DIRECTION; role++)
		if (survey->best[role].reach > reach)
			reach = survey->best[role].reach;
	return reach;
}

/* A step in the middle of a move finds fewer variables. The head of the loop over the pieces runs
 * once too often in each turn, and so it stalls. */
static int rate_step(const Survey *survey) {
	int rating = 0;
	for (Role role = ROW; role < DIRECTION; role++) {
		const Guess *guess = &survey->best[role];
		if (guess->reach > 0)
			rating++;
		if (guess->reach == reach_of(survey) && !guess->stalls)
			rating++;
	}
	return rating;
}

/* The steps that run often enough, in the order in which they first run. Returns how many. */
static int list_steps(const Recording *recording, int *steps, int most) {
	int *runs = allocate(most, sizeof *runs);
	int count = 0;
	for (int time = 0; time < recording->event_count; time++) {
		const Event *event = &recording->event[time];
		if (event->kind != REACHES)
			continue;
		int index = 0;
		while (index < count && steps[index] != event->step)
			index++;
		if (index == most)
			continue;
		if (index == count)
			count++;
		steps[index] = event->step;
		runs[index]++;
	}
	int kept_count = 0;
	for (int index = 0; index < count; index++) {
		if (runs[index] >= LEAST_REACH) {
			steps[kept_count] = steps[index];
			kept_count++;
		}
	}
	return kept_count;
}

static Survey survey_best_step(const Recording *recording, const Course *course) {
	enum { MOST_STEPS = 400 };
	int steps[MOST_STEPS];
	const int count = list_steps(recording, steps, MOST_STEPS);
	Survey best = {.recording = recording, .course = course};
	for (int i = 0; i < count; i++) {
		Survey survey = {.recording = recording, .course = course, .step = steps[i]};
		for (Role role = ROW; role < DIRECTION; role++)
			survey_role(&survey, role);
		const bool is_as_far = reach_of(&survey) == reach_of(&best);
		const bool wins_tie = is_as_far && rate_step(&survey) > rate_step(&best);
		if (reach_of(&survey) > reach_of(&best) || wins_tie)
			best = survey;
	}
	return best;
}

static bool finishes_last_move(const Survey *survey, const Variable *variable) {
	View view;
	open_view(&view, variable, survey->recording);
	for (int moves = 0; moves <= survey->course->moves; moves++)
		advance_view(&view, survey->step);
	return is_view_right(&view, survey->course, survey->course->moves);
}

/* A solution may stop too early, but the step must have been seen to last into a second turn. */
static bool is_seen_to_the_end(const Survey *survey) {
	const Recording *recording = survey->recording;
	const int reach = reach_of(survey);
	int runs = 0;
	for (int time = 0; time < recording->event_count; time++)
		if (recording->event[time].step == survey->step)
			runs++;
	const bool was_never_wrong = reach == runs;
	const bool is_in_second_turn = reach > survey->course->pieces + 1;
	return reach == survey->course->moves || (was_never_wrong && is_in_second_turn);
}

/* A variable that falls behind the others may be the very fault. But a wrong row or column would
 * have spoilt the answer, so beside a right answer it is some other list. And a height may
 * be a mere flag, unless the stacks need one. */
static bool is_worth_watching(const Survey *survey, Role role, bool is_answer_right) {
	const Guess *guess = &survey->best[role];
	if (guess->reach == 0)
		return false;
	if (guess->reach >= reach_of(survey))
		return true;
	if (role == HEIGHT)
		return survey->best[STACK].variable.has_leftovers && !is_answer_right;
	return role == STACK || !is_answer_right;
}

Layout recognise_layout(const Recording *recording, const Course *course, bool is_answer_right) {
	Survey survey = survey_best_step(recording, course);
	const int reach = reach_of(&survey);
	if (reach < LEAST_REACH)
		return (Layout){.step = 0};
	survey_role(&survey, DIRECTION);

	Layout layout = {.step = survey.step, .is_sure = is_seen_to_the_end(&survey)};
	layout.directions = survey.directions;
	layout.finishes_last_move = true;
	for (Role role = ROW; role < ROLES; role++) {
		const Guess *guess = &survey.best[role];
		const bool is_sound = guess->reach >= reach;
		if (is_worth_watching(&survey, role, is_answer_right))
			layout.variable[role] = guess->variable;
		if (is_sound && layout.is_sure && !finishes_last_move(&survey, &guess->variable))
			layout.finishes_last_move = false;
	}
	return layout;
}

const Layout *with_live_direction(const Layout *layout, const Recording *recording) {
	if (!has_role(layout, DIRECTION) ||
		is_live(&layout->variable[DIRECTION], recording, layout->step))
		return layout;
	for (int i = 0; i < layout->directions.count; i++) {
		if (is_live(&layout->directions.item[i], recording, layout->step)) {
			Layout *other = allocate(1, sizeof *other);
			*other = *layout;
			other->variable[DIRECTION] = layout->directions.item[i];
			return other;
		}
	}
	return layout;
}
