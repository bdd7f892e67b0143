/* This may find too many names, which does no harm: whether a solution needs a file is settled
 * by running it. */
#include "names.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 240 };

static bool ends_with(const char *start, const char *end, const char *suffix) {
	const size_t length = strlen(suffix);
	return (size_t)(end - start) >= length && memcmp(end - length, suffix, length) == 0;
}

/* True if the code before a string is about to open something. */
static bool opens(const char *line, const char *quote) {
	static const char *const CALLS[] = {"open", "File", "stream", "Stream", "Path"};
	for (int i = 0; i < COUNT(CALLS); i++) {
		const char *call = strstr(line, CALLS[i]);
		if (call && call < quote && !memchr(call, *quote, (size_t)(quote - call)))
			return true;
	}
	return false;
}

static bool looks_like_data_file(const char *name, bool opened) {
	static const char *const CODE[] = {".h", ".hpp", ".py", ".js", "/", "."};
	const size_t length = strlen(name);
	for (int i = 0; i < COUNT(CODE); i++)
		if (ends_with(name, name + length, CODE[i]))
			return false;
	if (length < 2 || length > LONGEST_NAME || strpbrk(name, "%\n") || starts_with(name, "/dev/"))
		return false;
	const char *dot = strrchr(name, '.');
	const char *slash = strrchr(name, '/');
	return opened || (dot && isalpha((unsigned char)dot[1])) ||
		(slash && isalpha((unsigned char)slash[1]));
}

static bool stays_inside(const char *name) {
	int climbs = 0;
	for (const char *up = strstr(name, ".."); up; up = strstr(up + 2, ".."))
		climbs++;
	return climbs <= MOST_CLIMB;
}

static void add_name(Names *names, const char *name) {
	name += strspn(name, "/"); /* as in __dirname + "/input.txt" */
	for (int i = 0; i < names->count; i++)
		if (strcmp(text_of(&names->relative[i]), name) == 0)
			return;
	if (names->count < MOST_NAMES && stays_inside(name))
		text_set(&names->relative[names->count++], name);
}

/* A name is taken both as it is written and with each doubled backslash made single. */
static void add_string(Names *names, const char *line, const char *quote, const char *end) {
	Text written = {0};
	Text unescaped = {0};
	const char *start = quote + 1;
	if (*quote == '`' && memchr(start, '}', (size_t)(end - start)))
		start = strchr(start, '}') + 1;
	text_put(&written, start, (size_t)(end - start));
	for (const char *c = start; c < end; c += starts_with(c, "\\\\") ? 2 : 1)
		text_put(&unescaped, c, 1);

	const char *before = quote;
	while (before > line && before[-1] == ' ')
		before--;
	const bool whole = start == quote + 1 && !ends_with(line, before, "+");
	if (looks_like_data_file(text_of(&written), opens(line, quote))) {
		add_name(names, text_of(&written));
		add_name(names, text_of(&unescaped));
		if (*start == '/' && whole && names->absolute.length == 0)
			text_set(&names->absolute, text_of(&written));
	}
	text_free(&written);
	text_free(&unescaped);
}

/* The closing quote, or the end of the line. */
static const char *end_of_string(const char *quote) {
	const char *c = quote + 1;
	while (*c && *c != *quote && *c != '\n')
		c += *c == '\\' && c[1] ? 2 : 1;
	return c;
}

static const char *skip_past(const char *at, const char *mark) {
	const char *found = strstr(at, mark);
	return found ? found + strlen(mark) : at + strlen(at);
}

/* Passes over code that a judge's build leaves out. */
static const char *skip_local_block(const char *at) {
	while (*at && !starts_with(at, "#else") && !starts_with(at, "#endif"))
		at++;
	return at;
}

void find_names(const char *source, const char *language, Names *names) {
	const bool python = strcmp(language, "py") == 0;
	const char *line = source;
	for (const char *at = source; *at;) {
		if (starts_with(at, python ? "#" : "//")) {
			at += strcspn(at, "\n");
		} else if (starts_with(at, python ? "\"\"\"" : "/*") ||
			(python && starts_with(at, "'''"))) {
			at = skip_past(at + 2, python ? (char[]){*at, *at, *at, '\0'} : "*/");
		} else if (starts_with(at, "#ifndef ONLINE_JUDGE")) {
			at = skip_local_block(at);
		} else if (strchr("\"'`", *at)) {
			const char *end = end_of_string(at);
			if (*end == *at)
				add_string(names, line, at, end);
			at = *end == *at ? end + 1 : end;
		} else if (*at++ == '\n') {
			line = at;
		}
	}
}
