#include "trial.h"

#include "../system/system.h"
#include "languages/errors.h"

#include <ctype.h>
#include <string.h>

/* The bytes that are kept of a very long stream. The start of standard error has a trace's first
 * moves, and the end of each stream has the answer or the error. */
enum { OUTPUT_START = 1 << 14, ERRORS_START = 1 << 18, KEPT_END = 1 << 15 };

const char *const VERDICT_NAMES[VERDICTS] = {"AC", "MLE", "RE", "TLE", "WA"};

void load_output(Trial *trial, const char *path) {
	load_ends(path, OUTPUT_START + 2 * trial->expected.length, KEPT_END, &trial->output);
	tidy(&trial->output);
}

void load_errors(Trial *trial, const char *path) {
	load_ends(path, ERRORS_START, KEPT_END, &trial->errors);
	tidy(&trial->errors);
}

/* == Judging == */

/* What follows a word, whatever the case of its letters; or `text` itself if it is not there. */
static const char *skip_word(const char *text, const char *word) {
	size_t length = 0;
	while (word[length] && tolower((unsigned char)text[length]) == word[length])
		length++;
	if (word[length] != '\0')
		return text;
	return text + length + strspn(text + length, " ");
}

/* What follows "#1", "Case #1:" or "Test case 1:"; or the line itself if it has none. */
static const char *skip_case_number(const char *line) {
	const char *start = line + strspn(line, " [");
	const char *number = skip_word(start, "test");
	number = skip_word(number, "case");
	number = skip_word(number, "#");
	const size_t digits = strspn(number, "0123456789");
	if (number == start || digits == 0)
		return line;
	const char *rest = number + digits + strspn(number + digits, " \t:.)]");
	if (*rest == '\n')
		rest++;
	return rest;
}

static Comparison comparison_of(const Trial *trial) {
	if (trial->wants_every_word && trial->game->comparison == BY_PLAYERS)
		return BY_WORDS;
	return trial->game->comparison;
}

/* Gives the part of the output that is compared, less any case numbers. */
static void read_essence(const Trial *trial, Text *essence) {
	if (!trial->is_numbered) {
		extract_answer(comparison_of(trial), text_of(&trial->output), essence);
		return;
	}
	Text bare = {0};
	const char *line = text_of(&trial->output);
	while (*line) {
		const char *start = skip_case_number(line);
		line = next_line(start);
		text_put(&bare, start, (size_t)(line - start));
	}
	extract_answer(comparison_of(trial), text_of(&bare), essence);
	text_free(&bare);
}

static bool is_made_of_answers(const Trial *trial, const char *essence) {
	for (; *essence; essence = next_line(essence))
		if (!trial->game->could_be_answer(essence))
			return false;
	return true;
}

static Verdict verdict_of_run(Result run) {
	if (run.ending == OUT_OF_MEMORY)
		return MLE;
	if (ran_out_of_time(run))
		return TLE;
	return succeeded(run) ? AC : RE;
}

static void read_expected_essence(const Trial *trial, Text *essence) {
	extract_answer(comparison_of(trial), text_of(&trial->expected), essence);
}

void judge_trial(Trial *trial) {
	Text expected = {0};
	read_expected_essence(trial, &expected);
	read_essence(trial, &trial->answer);
	const char *all = text_of(&trial->answer);
	const char *end = skip_lines(all, count_lines(all) - count_lines(text_of(&expected)));
	trial->prints_more = end > all && is_made_of_answers(trial, end);
	if (trial->prints_more)
		text_drop_front(&trial->answer, (size_t)(end - all));
	trial->verdict = verdict_of_run(trial->run);
	if (trial->verdict == AC && !equals(text_of(&trial->answer), text_of(&expected)))
		trial->verdict = WA;
	text_free(&expected);
}

Verdict strict_verdict(const Trial *trial) {
	if (trial->verdict == AC && trial->prints_more)
		return WA;
	return trial->verdict;
}

bool gives_an_answer(const Trial *trial) {
	Text expected = {0};
	read_expected_essence(trial, &expected);
	const int lines = count_lines(text_of(&expected));
	text_free(&expected);
	const char *answer = text_of(&trial->answer);
	return count_lines(answer) == lines && is_made_of_answers(trial, answer);
}

bool starts_rightly(const Trial *trial) {
	Text essence = {0};
	Text expected = {0};
	read_essence(trial, &essence);
	read_expected_essence(trial, &expected);
	const bool is_right = starts_with(text_of(&essence), text_of(&expected));
	text_free(&essence);
	text_free(&expected);
	return is_right;
}

bool ends_normally(const Trial *trial) { return trial->verdict == AC || trial->verdict == WA; }

bool never_ended(const Trial *trial) {
	return trial->verdict == TLE || trial->run.ending == FLOODED;
}

static bool are_equal(const Text *a, const Text *b) {
	return a->length == b->length && memcmp(text_of(a), text_of(b), a->length) == 0;
}

bool are_same_case(const Trial *a, const Trial *b) {
	return a->game == b->game && are_equal(&a->input, &b->input) &&
		are_equal(&a->expected, &b->expected);
}

bool end_alike(const Trial *a, const Trial *b) {
	return a->verdict == b->verdict && (never_ended(a) || are_equal(&a->answer, &b->answer));
}

/* == Describing == */

const char *name_exception(const Trial *trial) {
	const char *start = find_exception(text_of(&trial->errors));
	if (!start)
		return NULL;
	return kept("%.*s", (int)strcspn(start, " :\n"), start);
}

const char *describe_ending(const Trial *trial, bool is_strict) {
	switch (trial->run.ending) {
	case TIMED_OUT:
		if (is_strict)
			return said("over the time limit, which --time-limit sets");
		return said("still running after %.1f seconds", trial->limit);
	case OVERSLEPT:
		if (is_strict)
			return said("stopped by the clock, at %d times the time limit, which --time-limit sets",
				SLEEP_FACTOR);
		return said("stopped by the clock, after waiting for %.1f seconds", trial->run.clock);
	case OUT_OF_MEMORY:
		return said("MLE, over the memory limit, which --memory-limit sets");
	case FLOODED:
		return said(
			"stopped after %.1f seconds, for printing far more than an answer", trial->run.clock);
	case CRASHED:
		return describe_crash(trial->run.code);
	default:
		if (name_exception(trial))
			return kept("%s, %s", said("exit status %d", trial->run.code), name_exception(trial));
		return said("exit status %d", trial->run.code);
	}
}

const char *describe_reading(const Trial *trial) {
	if (comparison_of(trial) != BY_PLAYERS || trial->verdict != WA || !gives_an_answer(trial))
		return NULL;
	List counts = {0};
	for (const char *line = text_of(&trial->answer); *line; line = next_line(line))
		list_add(&counts, kept("%c=%.*s", 'A' + counts.count, line_length(line), line));
	if (is_read_by_labels(text_of(&trial->output)))
		return said("read as:  %s, by its labels", list_joined(&counts, " "));
	return said("read as:  %s, from its last four numbers", list_joined(&counts, " "));
}

void copy_trial(Trial *to, const Trial *from) {
	text_copy(&to->input, &from->input);
	text_copy(&to->expected, &from->expected);
	text_copy(&to->output, &from->output);
	text_copy(&to->errors, &from->errors);
	text_copy(&to->answer, &from->answer);
	to->game = from->game;
	to->wants_every_word = from->wants_every_word;
	to->is_numbered = from->is_numbered;
	to->prints_more = from->prints_more;
	to->run = from->run;
	to->limit = from->limit;
	to->verdict = from->verdict;
}

void free_trial(Trial *trial) {
	text_free(&trial->input);
	text_free(&trial->expected);
	text_free(&trial->output);
	text_free(&trial->errors);
	text_free(&trial->answer);
}
