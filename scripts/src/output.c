#include "output.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *read_whole(const char *path, size_t *length) {
	FILE *file = fopen(path, "rb");
	const long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
	char *text = size < 0 ? NULL : calloc((size_t)size + 4, 1);
	if (!text) {
		perror(path);
		exit(2);
	}
	rewind(file);
	*length = fread(text, 1, (size_t)size, file);
	fclose(file);
	return text;
}

/* PowerShell saves answers as UTF-16. Answers are ASCII, so any other unit becomes '?'. */
static size_t drop_mark(char *text, size_t length) {
	const bool little = memcmp(text, "\xFF\xFE", 2) == 0;
	if (little || memcmp(text, "\xFE\xFF", 2) == 0) {
		for (size_t unit = 1; unit < length / 2; unit++)
			text[unit - 1] = (char)(text[2 * unit + little] ? '?' : text[2 * unit + !little]);
		return length / 2 - 1;
	}
	if (memcmp(text, "\xEF\xBB\xBF", 3) != 0)
		return length;
	memmove(text, text + 3, length - 3);
	return length - 3;
}

static size_t trimmed(const char *text, size_t length, bool line_ends) {
	while (length > 0 &&
		(text[length - 1] == ' ' || text[length - 1] == '\t' ||
			(line_ends && text[length - 1] == '\n')))
		length--;
	return length;
}

char *read_tidied(const char *path, size_t *length) {
	size_t size = 0;
	char *text = read_whole(path, &size);
	size = drop_mark(text, size);
	memset(text + size, 0, 2);
	size_t kept = 0;
	for (size_t i = 0; i < size; i++) {
		if (text[i] != '\r' && text[i] != '\n') {
			text[kept++] = text[i];
		} else if (strncmp(text + i, "\r\n", 2) != 0 && strncmp(text + i, "\r\r\n", 3) != 0) {
			kept = trimmed(text, kept, false);
			text[kept++] = '\n';
		}
	}
	*length = trimmed(text, kept, true);
	text[*length] = '\0';
	return text;
}
