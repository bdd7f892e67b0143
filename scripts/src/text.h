/* Text that grows as it is added to. A Text of all zeros is empty. */
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof(array)[0]))

typedef struct {
	char *bytes;
	size_t length, room;
} Text;

/* Reports a failed system call and exits 2. */
void give_up(const char *what) __attribute__((noreturn));
void *resize(void *memory, size_t size);

const char *text_of(const Text *text);
void text_clear(Text *text);
void text_free(Text *text);
void text_put(Text *text, const char *bytes, size_t length);
void text_set(Text *text, const char *string);
void text_add(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Replaces the text with all that is left of a stream. False if a read fails. */
bool text_read(Text *text, FILE *file);

/* The start of the next line, or the end of the string. */
const char *next_line(const char *line);
const char *skip_lines(const char *line, long count);
int count_lines(const char *string);
bool starts_with(const char *string, const char *prefix);

#endif
