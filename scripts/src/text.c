#include "text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void give_up(const char *what) {
	perror(what);
	exit(2);
}

void *resize(void *memory, size_t size) {
	void *resized = realloc(memory, size + 1);
	if (!resized)
		give_up("out of memory");
	return resized;
}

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
	if (!text->bytes || text->length + more >= text->room) {
		text->room = 2 * (text->length + more) + 64;
		text->bytes = resize(text->bytes, text->room);
	}
	return text->bytes + text->length;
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

void text_add(Text *text, const char *format, ...) {
	va_list arguments;
	va_start(arguments, format);
	const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
	va_end(arguments);
	va_start(arguments, format);
	vsnprintf(make_room(text, length), length + 1, format, arguments);
	va_end(arguments);
	text->length += length;
}

bool text_read(Text *text, FILE *file) {
	char block[1 << 14];
	text_set(text, "");
	for (size_t length = 1; length > 0;) {
		length = fread(block, 1, sizeof block, file);
		text_put(text, block, length);
	}
	return !ferror(file);
}

const char *next_line(const char *line) {
	line += strcspn(line, "\n");
	return *line ? line + 1 : line;
}

const char *skip_lines(const char *line, long count) {
	for (; count > 0; count--)
		line = next_line(line);
	return line;
}

int count_lines(const char *string) {
	int lines = 0;
	for (; *string; string = next_line(string))
		lines++;
	return lines;
}

bool starts_with(const char *string, const char *prefix) {
	return strncmp(string, prefix, strlen(prefix)) == 0;
}
