/* Memory, growing text, lists of strings, and paths. */
#include "base.h"

/* == Memory == */

static void *demand(void *memory) {
	if (!memory) {
		perror("malloc");
		exit(2);
	}
	return memory;
}

/* The blocks are chained, so that a leak checker finds them all in use. */
union Block {
	Block *earlier;
	long double alignment;
};

static Block *latest;

void *allocate(int count, size_t size) {
	Block *block = demand(calloc(1, sizeof *block + (size_t)count * size + 1));
	block->earlier = latest;
	latest = block;
	return block + 1;
}

Scope open_scope(void) { return (Scope){latest}; }

void close_scope(Scope scope) {
	while (latest != scope.last_before) {
		Block *earlier = latest->earlier;
		free(latest);
		latest = earlier;
	}
}

const char *kept(const char *format, ...) {
	va_list arguments;
	va_start(arguments, format);
	const int length = vsnprintf(NULL, 0, format, arguments);
	va_end(arguments);
	char *string = allocate(length + 1, 1);
	va_start(arguments, format);
	vsnprintf(string, (size_t)length + 1, format, arguments);
	va_end(arguments);
	return string;
}

/* An array doubles whenever its count is a power of two. It always has one item to spare. */
void *grown(void *array, int count, size_t size) {
	const bool must_grow = (count & (count - 1)) == 0; /* at 0 and at each power of two */
	if (!must_grow)
		return array;
	void *larger = allocate(2 * count + 2, size);
	if (count > 0)
		memcpy(larger, array, (size_t)count * size);
	return larger;
}

/* == Text == */

const char *text_of(const Text *text) { return text->bytes ? text->bytes : ""; }

void text_clear(Text *text) {
	text->length = 0;
	if (text->bytes)
		text->bytes[0] = '\0';
}

void text_free(Text *text) {
	free(text->bytes);
	*text = (Text){0};
}

/* Returns where that many more bytes, and a NUL, may be written. */
static char *make_room(Text *text, size_t more) {
	enum { SPARE_BYTES = 64 };
	if (!text->bytes || text->length + more >= text->room) {
		text->room = 2 * (text->length + more) + SPARE_BYTES;
		text->bytes = demand(realloc(text->bytes, text->room));
	}
	return text->bytes + text->length;
}

const char *text_kept(Text *text) {
	const char *string = kept("%s", text_of(text));
	text_free(text);
	return string;
}

void text_put(Text *text, const char *bytes, size_t length) {
	char *end = make_room(text, length);
	memcpy(end, bytes, length);
	end[length] = '\0';
	text->length += length;
}

void text_set(Text *text, const char *string) {
	text_clear(text);
	text_put(text, string, strlen(string));
}

void text_copy(Text *text, const Text *from) {
	text_clear(text);
	text_put(text, text_of(from), from->length);
}

void text_add(Text *text, const char *format, ...) {
	char usual[128];
	va_list arguments;
	va_start(arguments, format);
	const size_t length = (size_t)vsnprintf(usual, sizeof usual, format, arguments);
	va_end(arguments);
	if (length < sizeof usual) {
		text_put(text, usual, length);
		return;
	}
	va_start(arguments, format);
	vsnprintf(make_room(text, length), length + 1, format, arguments);
	va_end(arguments);
	text->length += length;
}

void text_drop_front(Text *text, size_t length) {
	if (length == 0)
		return;
	text->length -= length;
	memmove(text->bytes, text->bytes + length, text->length + 1);
}

void text_replace(Text *text, const char *old, const char *replacement) {
	Text changed = {0};
	const char *rest = text_of(text);
	for (const char *found = strstr(rest, old); found; found = strstr(rest, old)) {
		text_put(&changed, rest, (size_t)(found - rest));
		text_put(&changed, replacement, strlen(replacement));
		rest = found + strlen(old);
	}
	text_put(&changed, rest, strlen(rest));
	text_free(text);
	*text = changed;
}

bool text_read(Text *text, FILE *file) {
	char block[1 << 14];
	text_set(text, "");
	size_t length = 0;
	do {
		length = fread(block, 1, sizeof block, file);
		text_put(text, block, length);
	} while (length > 0);
	return !ferror(file);
}

/* == Lists == */

void list_add(List *list, const char *string) {
	list->item = grown(list->item, list->count, sizeof *list->item);
	list->item[list->count] = string;
	list->count++;
	list->item[list->count] = NULL;
}

void list_add_all(List *list, const char *const *strings) {
	if (!strings)
		return;
	for (int i = 0; strings[i]; i++)
		list_add(list, strings[i]);
}

void list_add_words(List *list, const char *words) {
	static const char BLANKS[] = " \t\n";
	words += strspn(words, BLANKS);
	while (*words) {
		const size_t length = strcspn(words, BLANKS);
		list_add(list, kept("%.*s", (int)length, words));
		words += length;
		words += strspn(words, BLANKS);
	}
}

bool list_has(const List *list, const char *string) {
	for (int i = 0; i < list->count; i++)
		if (equals(list->item[i], string))
			return true;
	return false;
}

static int in_byte_order(const void *a, const void *b) {
	return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void list_sort(List *list) {
	if (list->count > 0)
		qsort(list->item, (size_t)list->count, sizeof *list->item, in_byte_order);
}

const char *list_joined(const List *list, const char *gap) {
	Text joined = {0};
	for (int i = 0; i < list->count; i++) {
		if (i > 0)
			text_add(&joined, "%s", gap);
		text_add(&joined, "%s", list->item[i]);
	}
	return text_kept(&joined);
}

/* == Lines and strings == */

const char *next_line(const char *line) {
	line += strcspn(line, "\n");
	if (*line == '\n')
		line++;
	return line;
}

const char *skip_lines(const char *line, long count) {
	for (; count > 0; count--)
		line = next_line(line);
	return line;
}

int line_length(const char *line) { return (int)strcspn(line, "\n"); }

const char *first_line(const char *string) { return kept("%.*s", line_length(string), string); }

const char *start_of_line(const char *text, const char *within) {
	while (within > text && within[-1] != '\n')
		within--;
	return within;
}

bool start_with_same_line(const char *a, const char *b) {
	return line_length(a) == line_length(b) && memcmp(a, b, (size_t)line_length(a)) == 0;
}

int count_lines(const char *string) {
	int lines = 0;
	for (; *string; string = next_line(string))
		lines++;
	return lines;
}

bool equals(const char *a, const char *b) { return strcmp(a, b) == 0; }

bool starts_with(const char *string, const char *prefix) {
	while (*prefix && *prefix == *string) {
		prefix++;
		string++;
	}
	return *prefix == '\0';
}

bool ends_with(const char *string, const char *suffix) {
	const size_t length = strlen(string);
	return length >= strlen(suffix) && equals(string + length - strlen(suffix), suffix);
}

const char *in_lower_case(const char *string) {
	char *lower = allocate((int)strlen(string) + 1, 1);
	for (size_t i = 0; string[i]; i++)
		lower[i] = (char)tolower((unsigned char)string[i]);
	return lower;
}

const char *replaced(const char *string, const char *old, const char *replacement) {
	Text text = {0};
	text_set(&text, string);
	text_replace(&text, old, replacement);
	return text_kept(&text);
}

uint64_t hash_of(const char *string) { /* FNV-1a */
	uint64_t value = UINT64_C(0xCBF29CE484222325);
	for (; *string; string++)
		value = (value ^ (unsigned char)*string) * UINT64_C(0x100000001B3);
	return value;
}

/* == Paths == */

const char *join_path(const char *folder, const char *name) { return kept("%s/%s", folder, name); }

const char *base_of(const char *path) {
	const char *slash = strrchr(path, '/');
	return slash ? slash + 1 : path;
}

const char *folder_of(const char *path) {
	const char *slash = strrchr(path, '/');
	if (!slash)
		return ".";
	if (slash == path)
		return "/";
	return kept("%.*s", (int)(slash - path), path);
}

const char *suffix_of(const char *path) {
	const char *dot = strrchr(base_of(path), '.');
	if (!dot)
		return path + strlen(path);
	return dot;
}

const char *stem_of(const char *path) { return kept("%.*s", (int)(suffix_of(path) - path), path); }
