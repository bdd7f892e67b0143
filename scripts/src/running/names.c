#include "names.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 240 };

typedef struct {
	const char *source;
	const char *line; /* the start of the one in hand */
	bool is_switched_off;
	Names names;
} Reading;

bool is_code_file(const char *name) {
	static const char *const SUFFIXES[] = {
		".c", ".cc", ".cpp", ".h", ".hpp", ".py", ".js", ".cjs", ".mjs", ".java"};
	for (int i = 0; i < COUNT(SUFFIXES); i++)
		if (ends_with(name, SUFFIXES[i]))
			return true;
	return false;
}

/* True if the code before a string is about to open something. */
static bool opens(const char *before, char quote) {
	static const char *const CALLS[] = {"open", "File", "stream", "Stream", "Path"};
	for (int i = 0; i < COUNT(CALLS); i++) {
		const char *call = strstr(before, CALLS[i]);
		if (call && !strchr(call, quote))
			return true;
	}
	return false;
}

static bool looks_like_data(const char *name, const char *before, char quote) {
	const bool is_imported = ends_with(before, "require(") || ends_with(before, "from") ||
		ends_with(before, "import") || ends_with(before, "include");
	if (is_imported || is_code_file(name) || ends_with(name, "/") || ends_with(name, ".") ||
		strlen(name) < 2)
		return false;
	const char *dot = strrchr(name, '.');
	const char *slash = strrchr(name, '/');
	return opens(before, quote) || (dot && isalpha((unsigned char)dot[1])) ||
		(slash && isalpha((unsigned char)slash[1]));
}

static void add_name(Names *names, Name name) {
	names->item = grown(names->item, names->count, sizeof name);
	names->item[names->count++] = name;
}

/* A name is taken both as it is written and with each doubled backslash made single. */
static void add_string(Reading *reading, const char *quote, const char *end) {
	static Text unescaped;
	const char *start = quote + 1;
	if (*quote == '`' && memchr(start, '}', (size_t)(end - start)))
		start = strchr(start, '}') + 1;
	if (end == start || end - start > LONGEST_NAME)
		return;
	const char *written = kept("%.*s", (int)(end - start), start);
	if (strpbrk(written, "%\n") || starts_with(written, "/dev/"))
		return;

	const char *last = quote;
	while (last > reading->line && last[-1] == ' ')
		last--;
	const char *first = last - reading->line > LONGEST_NAME ? last - LONGEST_NAME : reading->line;
	const char *before = kept("%.*s", (int)(last - first), first);
	Name name = {written, looks_like_data(written, before, *quote),
		start == quote + 1 && !ends_with(before, "+"), reading->is_switched_off};
	add_name(&reading->names, name);
	text_set(&unescaped, written);
	text_replace(&unescaped, "\\\\", "\\");
	name.text = kept("%s", text_of(&unescaped));
	if (!equals(name.text, written))
		add_name(&reading->names, name);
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

/* Follows the simple conditions that guard a freopen. It does not follow nested ones. */
static void read_directive(Reading *reading, const char *at) {
	char word[16] = "";
	char macro[64] = "";
	if (sscanf(at, "# %15[a-z]%*[ (]%63[A-Za-z0-9_]", word, macro) < 1)
		return;
	if (equals(macro, "defined"))
		sscanf(strstr(at, macro), "defined%*[ (]%63[A-Za-z0-9_]", macro);
	const bool is_set = equals(macro, "ONLINE_JUDGE") || equals(macro, "1") ||
		(*macro && strstr(reading->source, kept("#define %s", macro)));
	if (equals(word, "ifndef") || (equals(word, "if") && !*macro)) /* the second is #if !... */
		reading->is_switched_off = is_set || (!*macro && strstr(at, "ONLINE_JUDGE"));
	else if (equals(word, "ifdef") || equals(word, "if"))
		reading->is_switched_off = !is_set;
	else if (equals(word, "else") || equals(word, "endif"))
		reading->is_switched_off = equals(word, "else") && !reading->is_switched_off;
}

Names find_names(const char *source, bool is_python) {
	Reading reading = {.source = source, .line = source};
	for (const char *at = source; *at;) {
		if (starts_with(at, is_python ? "#" : "//")) {
			at += strcspn(at, "\n");
		} else if (starts_with(at, is_python ? "\"\"\"" : "/*") ||
			(is_python && starts_with(at, "'''"))) {
			at = skip_past(at + 2, is_python ? (char[]){*at, *at, *at, '\0'} : "*/");
		} else if (*at == '#') {
			read_directive(&reading, at++);
		} else if (strchr("\"'`", *at)) {
			const char *end = end_of_string(at);
			if (*end == *at)
				add_string(&reading, at, end);
			at = *end == *at ? end + 1 : end;
		} else if (*at++ == '\n') {
			reading.line = at;
		}
	}
	return reading.names;
}
