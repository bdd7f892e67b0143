/* Finds the first move at which a solution's own trace parts from the solver's. */
#include "hunt.h"
#include "task.h"

#include <string.h>

typedef struct {
	const char *start;
	size_t length;
} Word;

/* Steps through the words of one line. */
static bool next_word(const char **at, Word *word) {
	word->start = *at + strspn(*at, " \t");
	word->length = strcspn(word->start, " \t\n");
	*at = word->start + word->length;
	return word->length > 0;
}

/* With its '='; 0 if the word is no field. */
static size_t key_length(Word word) {
	const char *sign = memchr(word.start, '=', word.length);
	return sign ? (size_t)(sign - word.start) + 1 : 0;
}

/* The line's field of the same key; of length 0 if it has none. */
static Word field_like(const char *line, Word field) {
	const size_t length = key_length(field);
	Word word;
	while (next_word(&line, &word))
		if (length > 0 && key_length(word) == length &&
			memcmp(word.start, field.start, length) == 0)
			return word;
	return word;
}

static Word field_named(const char *line, const char *key) {
	char field[32];
	return field_like(line, (Word){field, (size_t)snprintf(field, sizeof field, "%s=", key)});
}

static bool are_equal(Word a, Word b) {
	return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

static bool is_move(const char *line) {
	return *line == ' ' && field_named(line, task.game->trace.keys[0]).start == line + 1;
}

static const char *next_move(const char *line) {
	while (*line && !is_move(line))
		line = next_line(line);
	return line;
}

static int count_keys(const char *line) {
	int count = 0;
	for (const char *const *key = task.game->trace.keys; *key; key++)
		count += field_named(line, *key).length > 0;
	return count;
}

static bool has_same_keys(const char *yours, const char *ours) {
	for (const char *const *key = task.game->trace.keys; *key; key++) {
		const Word field = field_named(yours, *key);
		if (field.length > 0 && !are_equal(field, field_named(ours, *key)))
			return false;
	}
	return true;
}

/* How many of a line's fields are in one of ours, and how many of those differ. */
static int count_fields(const char *yours, const char *ours, bool only_different) {
	int count = 0;
	for (Word word; next_word(&yours, &word);) {
		const Word field = field_like(ours, word);
		count += field.length > 0 && !(only_different && are_equal(field, word));
	}
	return count;
}

static bool is_idle(const char *ours) {
	const size_t length = strcspn(ours, "\n");
	for (const char *const *mark = task.game->trace.idle; *mark; mark++)
		for (size_t i = 0; i < length; i++)
			if (starts_with(ours + i, *mark))
				return true;
	return false;
}

/* The move, from `ours` on, that a solution's line stands for: one that agrees with it if there
 * may be one, or else the first that it could be. A line that does not say just which move it is
 * may stand for any in a run with its keys, or for one after moves in which nothing happened. */
static const char *match(const char *yours, const char *ours) {
	const bool exact = task.game->trace.keys_are_unique && count_keys(yours) == count_keys(ours);
	const char *first = NULL;
	for (; *ours; ours = next_move(next_line(ours))) {
		if (!has_same_keys(yours, ours))
			continue;
		const bool comparable =
			count_fields(yours, ours, false) > count_keys(yours) || !is_idle(ours);
		if (exact || (comparable && count_fields(yours, ours, true) == 0))
			return ours;
		if (!first || (is_idle(first) && !is_idle(ours)))
			first = ours;
		const bool run_goes_on =
			count_keys(yours) > 0 && has_same_keys(yours, next_move(next_line(ours)));
		if (!run_goes_on && !is_idle(ours))
			break;
	}
	return first ? first : ours;
}

/* The last picture that the solver draws before a move, and any moves since. */
static void add_solver_picture(const Trial *failure, int moves, Text *picture) {
	static Text drawn;
	ask_solver_about((const char *[]){"--trace", "--draw", NULL}, text_of(&failure->input), &drawn);
	bool after_move = true;
	for (const char *line = text_of(&drawn); *line == ' '; line = next_line(line)) {
		if (is_move(line) && moves-- == 0)
			return;
		if (starts_with(line, " end:"))
			continue;
		if (!is_move(line) && after_move)
			text_clear(picture);
		if (is_move(line) && !after_move)
			text_add(picture, " and then:\n");
		text_put(picture, line, (size_t)(next_line(line) - line));
		after_move = is_move(line);
	}
}

static void print_difference(
	const Trial *failure, const char *trace, const char *yours, const char *ours) {
	static Text picture;
	fputs("first different move:", stderr);
	for (const char *const *key = task.game->trace.keys; *key; key++) {
		const Word field = field_named(*ours ? ours : yours, *key);
		fputs(field.length > 0 ? " " : "", stderr);
		print_safely(stderr, field.start, field.length);
	}
	const char *expected = *ours ? ours + 1 : "no such move; the game is over";
	fprintf(stderr, "\n  ours:  %.*s\n  yours: ", (int)strcspn(expected, "\n"), expected);
	print_safely(stderr, yours + strspn(yours, " "), strcspn(yours + strspn(yours, " "), "\n"));
	fputc('\n', stderr);

	int moves = 0;
	for (const char *line = next_move(trace); line < ours; line = next_move(next_line(line)))
		moves++;
	if (task.game->draw)
		task.game->draw(&task.rules, text_of(&failure->input), moves, &picture);
	else
		add_solver_picture(failure, moves, &picture);
	fprintf(stderr, "the board before that move:\n%s", text_of(&picture));
}

/* True if a line has a field of the first of our moves that does something. */
static bool is_in_trace_form(const char *yours, const char *trace) {
	const char *ours = next_move(trace);
	while (is_idle(ours) && *next_move(next_line(ours)))
		ours = next_move(next_line(ours));
	return !starts_with(yours + strspn(yours, " "), "end:") && count_fields(yours, ours, false) > 0;
}

bool report_first_different_move(const Trial *failure, const char *trace) {
	if (!task.game->trace.keys[0])
		return false;
	bool traced = false;
	const char *ours = next_move(trace);
	for (const char *yours = text_of(&failure->errors); *yours; yours = next_line(yours)) {
		if (!is_in_trace_form(yours, trace))
			continue;
		traced = true;
		ours = match(yours, ours);
		if (!*ours && strstr(trace, " end: never")) /* our trace stops where the game repeats */
			break;
		if (!*ours || count_fields(yours, ours, true) > 0) {
			print_difference(failure, trace, yours, ours);
			return true;
		}
		ours = next_move(next_line(ours));
	}
	if (traced)
		fputs(
			"the moves that you print agree with ours, so look at how the game ends, or print more "
			"fields\n",
			stderr);
	return traced;
}
