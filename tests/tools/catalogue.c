/* usage: catalogue CATALOGUE SOURCE...
 * Checks a Korean catalogue against the messages in some C files, and prints each fault: a message
 * with no translation, a translation with no message, or values that do not match. */
#include "../../scripts/korean/translate.h"
#include "../../scripts/src/base/base.h"

#include <ctype.h>

/* The calls that take a message, and which of their arguments it is. */
static const struct {
	const char *name;
	int argument;
} CALLS[] = {{"MESSAGE", 0}, {"translated", 0}, {"say", 1}, {"said", 0}, {"add_news", 1},
	{"note", 0}, {"die", 0}, {"complain", 0}, {"fail", 1}, {"refuse", 0}, {"expect", 2},
	{"expect_break", 0}};

static int faults;

static void report(const char *fault, const char *message) {
	printf("%s: \"%s\"\n", fault, message);
	faults++;
}

static const char *load(const char *path) {
	static Text text;
	FILE *file = fopen(path, "rb");
	if (!file || !text_read(&text, file)) {
		perror(path);
		exit(2);
	}
	fclose(file);
	return kept("%s", text_of(&text));
}

static const char *skip_blanks(const char *at) {
	for (at += strspn(at, " \t\n\\"); starts_with(at, "/*"); at += strspn(at, " \t\n\\"))
		at = strstr(at, "*/") + 2;
	return at;
}

static const char *skip_quoted(const char *quote) {
	const char *c = quote + 1;
	while (*c != *quote)
		c += *c == '\\' ? 2 : 1;
	return c + 1;
}

/* Joins the literals that stand in a row. Escapes stay as they are written. */
static const char *read_literals(const char **at) {
	const char *joined = "";
	while (**at == '"') {
		const char *end = skip_quoted(*at);
		joined = kept("%s%.*s", joined, (int)(end - *at - 2), *at + 1);
		*at = skip_blanks(end);
	}
	return joined;
}

/* One with no word in it, such as "%s", needs no translation. */
static bool has_words(const char *message) {
	for (const char *c = message; *c; c++)
		if (isalpha((unsigned char)c[0]) && isalpha((unsigned char)c[1]) &&
			(c == message || c[-1] != '%'))
			return true;
	return false;
}

/* `at` is just after the call's bracket. */
static void read_call(const char *at, int wanted, List *messages) {
	for (int depth = 0, argument = 0; depth >= 0 && *(at = skip_blanks(at));) {
		if (*at == '"') {
			const char *message = read_literals(&at);
			if (depth == 0 && argument == wanted && has_words(message) &&
				!list_has(messages, message))
				list_add(messages, message);
			continue;
		}
		depth += (*at == '(') - (*at == ')');
		argument += depth == 0 && *at == ',';
		at = *at == '\'' ? skip_quoted(at) : at + 1;
	}
}

static void find_messages(const char *at, List *messages) {
	while (*(at = skip_blanks(at))) {
		size_t length = 0;
		while (isalnum((unsigned char)at[length]) || at[length] == '_')
			length++;
		for (int i = 0; i < COUNT(CALLS); i++)
			if (length == strlen(CALLS[i].name) && starts_with(at, CALLS[i].name) &&
				at[length] == '(')
				read_call(at + length + 1, CALLS[i].argument, messages);
		if (*at == '"' || *at == '\'')
			at = skip_quoted(at);
		else
			at += length > 0 ? length : 1;
	}
}

static void check_values(const char *english, const char *korean) {
	int count = 0;
	for (const char *end = english; next_conversion(end, &end);)
		count += strchr("cdfgsuX", end[-1]) != NULL;
	for (int value = 1; value <= MOST_VALUES; value++)
		if ((strstr(korean, kept("{%d}", value)) != NULL) != (value <= count))
			report("the values do not match", english);
	if (ends_with(english, "\\n") != ends_with(korean, "\\n"))
		report("the line ends do not match", english);
}

int main(int argc, char **argv) {
	List messages = {0};
	List keys = {0};
	if (argc < 3)
		return 2;
	for (int i = 2; i < argc; i++)
		find_messages(load(argv[i]), &messages);

	for (const char *at = skip_blanks(load(argv[1])); *at == '{';
		 at = skip_blanks(at + strlen("},"))) {
		at = skip_blanks(at + 1);
		const char *english = read_literals(&at);
		at = skip_blanks(at + 1);
		check_values(english, read_literals(&at));
		if (!list_has(&messages, english) || list_has(&keys, english))
			report("a translation with no message of its own", english);
		list_add(&keys, english);
	}
	for (int i = 0; i < messages.count; i++)
		if (!list_has(&keys, messages.item[i]))
			report("no translation", messages.item[i]);
	return faults > 0;
}
