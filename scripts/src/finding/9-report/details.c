#include "details.h"

#include "../../base/base.h"
#include "../../games/games.h"
#include "../../system/system.h"
#include "traces.h"

#include <string.h>

enum { ERROR_LINES = 6, LEAST_ERROR_LINES = 2, LEAST_MOVES = 2, LONGEST_MOVE = 140 };
enum { LONGEST_CASE_IN_A_COMMAND = 2 * SCREEN_WIDTH };

/* In the order in which they are shown. */
typedef enum { DIFFERENCE, ERRORS, BOARD, MOVES, PRINT_LINE, COMMAND, PARTS } Part;

typedef struct {
	Text part[PARTS];
	int rows; /* that are still free */
} Page;

/* Keeps a part that has just been written, if it fits. */
static bool fit(Page *page, Part part) {
	const int rows = count_rows(text_of(&page->part[part]));
	if (rows > page->rows) {
		text_clear(&page->part[part]);
		return false;
	}
	page->rows -= rows;
	return true;
}

/* == The solution's own trace == */

static void add_difference(Page *page, const Difference *difference) {
	Text *text = &page->part[DIFFERENCE];
	if (difference->from_zero.count > 0)
		add_sentence(text,
			said("you seem to count these from 0; here they count from 1: %s",
				list_joined(&difference->from_zero, ", ")));
	if (!difference->yours) {
		add_sentence(text,
			said("the moves that you print agree with ours, so look at how the game ends, or print "
				 "more fields"));
	} else if (*difference->ours) {
		say(text, "first different move: %s; it differs in: %s\n", difference->keys,
			made_safe(list_joined(&difference->fields, ", ")));
		say(text, "  ours:  %.*s\n", line_length(difference->ours) - 1, difference->ours + 1);
	} else {
		say(text, "first different move: %s\n", difference->keys);
		say(text, "  ours:  no such move; the game is over\n");
	}
	if (difference->yours)
		say(text, "  yours: %s\n", shortened(difference->yours, LONGEST_MOVE));
	page->rows -= count_rows(text_of(text));
}

/* Takes the last `end` off a string. */
static const char *without(const char *string, const char *end) {
	return kept("%.*s", (int)(strlen(string) - strlen(end)), string);
}

/* The code that prints a move in that language, or an outline of it if that is NULL. */
static void write_printing(Text *code, const Language *language, const TraceForm *form) {
	const char *format = form->format;
	const char *values = form->values;
	if (!language) {
		text_set(code, "FORMAT  <-  VALUES");
	} else if (language->printing_with_list && form->list) {
		text_set(code, language->printing_with_list);
		text_replace(code, "LIST", form->list);
		format = without(format, "%s");
		values = without(values, kept(", %s", form->list));
	} else {
		text_set(code, language->printing);
	}
	text_replace(code, "FORMAT", format);
	text_replace(code, "VALUES", values);
}

static void add_print_line(Page *page, const Study *study) {
	const TraceForm *form = &study->task.game->trace;
	Text *text = &page->part[PRINT_LINE];
	if (!form->format)
		return;
	add_sentence(
		text, said("to find your first wrong move, print this to standard error after each move:"));
	Text code = {0};
	write_printing(&code, study->solution->program.language, form);
	add_lines(text, "  ", text_of(&code), count_lines(text_of(&code)) + 1);
	text_free(&code);
	if (form->legend)
		add_sentence(text, kept("  %s", translated(form->legend)));
	fit(page, PRINT_LINE);
}

/* == The right game == */

/* The first move that needs the first broken rule; 0 if there is none. */
static int find_key_move(const Task *task, const Finding *finding) {
	if (finding->key_move != NONE)
		return finding->key_move;
	if (finding->climb.first_broken == NONE)
		return 0;
	Record record = {{0}, {0}};
	Watch watch = {.record = &record, .patience = NO_HURRY};
	foresee(task, text_of(&finding->run->input), &watch);
	int first = NONE;
	for (int situation = 0; situation < MOST_SITUATIONS; situation++) {
		if (!(watch.situations & BIT(situation)))
			continue;
		const int rule = last_rule(rules_needed(task, BIT(situation)));
		const bool is_earliest = first == NONE || record.first_move[situation] < first;
		if (rule == finding->climb.first_broken && is_earliest)
			first = record.first_move[situation];
	}
	return first == NONE ? 0 : first;
}

/* `moves` is NONE for the board at the start. */
static void add_board(Page *page, const Task *task, const char *input, int moves) {
	Text picture = {0};
	if (moves == NONE) {
		draw_board(task, input, 0, &picture);
		say(&page->part[BOARD], "the board:\n");
	} else {
		draw_board(task, input, moves, &picture);
		say(&page->part[BOARD], "the board before that move:\n");
	}
	text_add(&page->part[BOARD], "%s", text_of(&picture));
	text_free(&picture);
	fit(page, BOARD);
}

static void write_moves(Text *text, const char *moves, int key_move, int shown) {
	const int count = count_lines(moves);
	int first = key_move;
	if (shown > LEAST_MOVES)
		first--; /* there is room for the move before it */
	if (first > count - shown)
		first = count - shown;
	if (first < 0)
		first = 0;
	if (shown == count)
		say(text, "the moves:\n");
	else
		say(text, "the moves: (lines %d to %d of %d)\n", first + 1, first + shown, count);
	const char *start = skip_lines(moves, first);
	text_put(text, start, (size_t)(skip_lines(start, shown) - start));
}

/* As many as fit. If not all do, those around the key move. */
static void add_moves(Page *page, const char *trace, int key_move) {
	Text moves = {0};
	for (const char *line = trace; *line; line = next_line(line))
		if (*line == ' ') /* the other lines are answers */
			text_put(&moves, line, (size_t)(next_line(line) - line));
	const int count = count_lines(text_of(&moves));
	const int most = count < page->rows ? count : page->rows;
	for (int shown = most; shown > 0; shown--) {
		if (shown < LEAST_MOVES && shown < count)
			break;
		write_moves(&page->part[MOVES], text_of(&moves), key_move, shown);
		if (fit(page, MOVES))
			break;
	}
	text_free(&moves);
}

const char *trace_command(const Task *task, const char *input) {
	if (SYSTEM.shell != POSIX_SHELL || strlen(input) > LONGEST_CASE_IN_A_COMMAND)
		return said("%s --trace FILE, with the case saved in FILE", solver_command(task));
	const char *escaped = replaced(input, "\n", "\\n");
	return kept("printf '%s' | %s --trace", escaped, solver_command(task));
}

static void add_command(Page *page, const Task *task, const char *input) {
	say(&page->part[COMMAND], "to see every move:\n");
	text_add(&page->part[COMMAND], "  %s\n", trace_command(task, input));
	fit(page, COMMAND);
}

/* == Filling the page, with the most useful part first == */

/* As many of the last lines of the solution's standard error as fit, up to `most`. */
static void add_errors(Page *page, const Run *run, int most) {
	const char *errors = text_of(&run->errors);
	for (int lines = most; lines > 0 && *errors; lines--) {
		say(&page->part[ERRORS], "the end of your standard error:\n");
		add_lines(
			&page->part[ERRORS], "  ", skip_lines(errors, count_lines(errors) - lines), lines);
		if (fit(page, ERRORS))
			return;
	}
}

static void fill_page(Page *page, const Study *study, const Finding *finding, const char *trace) {
	const Task *task = &study->task;
	const Run *run = finding->run;
	const char *input = text_of(&run->input);
	const Difference difference = compare_traces(task->game, text_of(&run->errors), trace);
	const bool is_explained =
		finding->cause.count > 0 || finding->values || finding->spots.count > 0;
	const bool needs_errors = run->verdict == RE && finding->spots.count == 0;

	if (difference.has_trace)
		add_difference(page, &difference);
	if (needs_errors)
		add_errors(page, run, ERROR_LINES);
	if (!difference.has_trace && !is_explained)
		add_print_line(page, study);
	if (difference.yours)
		add_board(page, task, input, difference.moves);
	else if (task->game->draw)
		add_board(page, task, input, finding->key_move);
	add_command(page, task, input);
	if (!difference.has_trace && run->verdict != RE)
		add_errors(page, run, LEAST_ERROR_LINES);
	if (!difference.yours)
		add_moves(page, trace, find_key_move(task, finding));
}

void add_details(Text *report, const Study *study, const Finding *finding, int rows) {
	Page page = {.rows = rows};
	Text trace = {0};
	if (finding->is_brief) {
		add_errors(&page, finding->run, ERROR_LINES);
	} else {
		ask_solver_about(
			study->task.variant.header, "--trace", text_of(&finding->run->input), &trace);
		fill_page(&page, study, finding, text_of(&trace));
	}
	for (Part part = DIFFERENCE; part < PARTS; part++) {
		text_add(report, "%s", text_of(&page.part[part]));
		text_free(&page.part[part]);
	}
	text_free(&trace);
}
