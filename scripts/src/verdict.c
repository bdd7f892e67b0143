#include "verdict.h"

#include <string.h>

#define BLANKS " \t\n\v\f"
#define DIGITS "0123456789"

const char *const VERDICT_NAMES[VERDICTS] = {"AC", "MLE", "RE", "TLE", "WA"};

static void add_words(const char *output, Text *essence) {
	for (output += strspn(output, BLANKS); *output; output += strspn(output, BLANKS)) {
		const size_t length = strcspn(output, BLANKS);
		text_put(essence, output, length);
		text_put(essence, "\n", 1);
		output += length;
	}
}

static void add_last_four_numbers(const char *output, Text *essence) {
	const char *start = output + strlen(output);
	for (int found = 0; start > output && found < 4; start--)
		found += strchr(DIGITS, start[-1]) && (start - 1 == output || !strchr(DIGITS, start[-2]));
	for (start += strcspn(start, DIGITS); *start; start += strcspn(start, DIGITS)) {
		const size_t length = strspn(start, DIGITS);
		text_add(
			essence, "%s%.*s\n", start > output && start[-1] == '-' ? "-" : "", (int)length, start);
		start += length;
	}
}

void essence_of(Comparison comparison, const char *output, Text *essence) {
	text_set(essence, comparison == BY_LINES ? output : "");
	if (comparison == BY_WORDS)
		add_words(output, essence);
	if (comparison == BY_LAST_FOUR_NUMBERS)
		add_last_four_numbers(output, essence);
}

static bool answers_match(Comparison comparison, const char *a, const char *b) {
	static Text left;
	static Text right;
	essence_of(comparison, a, &left);
	essence_of(comparison, b, &right);
	return strcmp(text_of(&left), text_of(&right)) == 0;
}

static int count_parts(Comparison comparison, const char *output) {
	static Text essence;
	essence_of(comparison, output, &essence);
	return count_lines(text_of(&essence));
}

bool is_shaped_like(Comparison comparison, const char *output, const char *expected) {
	return count_parts(comparison, output) == count_parts(comparison, expected);
}

Verdict verdict_of(Run run, Comparison comparison, const char *output, const char *expected) {
	if (run.ending == OUT_OF_MEMORY)
		return MLE;
	if (run.ending == TIMED_OUT)
		return TLE;
	if (run.ending == SIGNALLED || run.code != 0)
		return RE;
	return answers_match(comparison, output, expected) ? AC : WA;
}
