#include "compare.h"

#include <string.h>

#define WHITE_SPACE " \t\n\v\f"
#define DIGITS "0123456789"

/* PowerShell saves answers as UTF-16. Answers are ASCII, so any other unit becomes '?'. */
static void drop_mark(Text *text) {
	char *bytes = text->bytes;
	const bool little = starts_with(bytes, "\xFF\xFE");
	if (little || starts_with(bytes, "\xFE\xFF")) {
		for (size_t unit = 1; unit < text->length / 2; unit++)
			bytes[unit - 1] = (char)(bytes[2 * unit + little] ? '?' : bytes[2 * unit + !little]);
		text->length = text->length / 2 - 1;
	} else if (starts_with(bytes, "\xEF\xBB\xBF")) {
		text->length -= 3;
		memmove(bytes, bytes + 3, text->length);
	}
	bytes[text->length] = '\0';
}

static void trim_end(Text *text, const char *unwanted) {
	while (text->length > 0 && strchr(unwanted, text->bytes[text->length - 1]))
		text->length--;
}

void tidy(Text *text) {
	text_put(text, "", 0);
	drop_mark(text);
	char *bytes = text->bytes;
	const char *end = bytes + text->length;
	text->length = 0;
	for (const char *c = bytes; c < end; c++) {
		if (*c != '\r' && *c != '\n') {
			bytes[text->length++] = (char)(*c ? *c : '?');
		} else if (!starts_with(c, "\r\n") && !starts_with(c, "\r\r\n")) {
			trim_end(text, " \t");
			if (text->length > 0)
				bytes[text->length++] = '\n';
		}
	}
	trim_end(text, " \t\n");
	text_put(text, "\n", text->length > 0);
}

static void add_words(const char *output, Text *essence) {
	for (output += strspn(output, WHITE_SPACE); *output; output += strspn(output, WHITE_SPACE)) {
		const size_t length = strcspn(output, WHITE_SPACE);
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

bool answers_match(Comparison comparison, const char *a, const char *b) {
	static Text left;
	static Text right;
	essence_of(comparison, a, &left);
	essence_of(comparison, b, &right);
	return strcmp(text_of(&left), text_of(&right)) == 0;
}
