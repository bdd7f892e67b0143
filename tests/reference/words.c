/* Splits standard input at blanks, commas, '=' and ':', and drops # comments. */
#include "reference.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char word[64];
static bool loaded;
static bool starts_line;

void reject(const char *reason) {
	fprintf(stderr, "reference: %s, near '%s'\n", reason, word);
	exit(1);
}

static bool separates(int c) { return c <= ' ' || c == ',' || c == '=' || c == ':' || c == '#'; }

const char *next_word(void) {
	if (!loaded) {
		bool comment = false;
		int c = getchar();
		for (starts_line = false; c != EOF && (comment || separates(c)); c = getchar()) {
			comment = c == '#' || (comment && c != '\n');
			starts_line |= c == '\n';
		}
		size_t length = 0;
		for (; !separates(c) && length + 1 < sizeof word; c = getchar())
			word[length++] = (char)c;
		word[length] = '\0';
		ungetc(c, stdin);
		loaded = true;
	}
	return word[0] ? word : NULL;
}

bool accept_word(const char *wanted) {
	loaded = !next_word() || strcmp(word, wanted) != 0;
	return !loaded;
}

bool is_field(void) {
	const int c = next_word() ? ungetc(getchar(), stdin) : EOF;
	return c == '=';
}

bool number_on_this_line(void) {
	return next_word() && !starts_line && word[0] >= '0' && word[0] <= '9';
}

int read_number(int low, int high) {
	char *end = NULL;
	const long value = next_word() ? strtol(word, &end, 10) : 0;
	if (!end || *end || value < low || value > high)
		reject("bad number");
	loaded = false;
	return (int)value;
}
