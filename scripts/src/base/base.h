/* The lowest layer: memory, text and random numbers. It is ISO C, and asks nothing of the system.
 */
#ifndef BASE_H
#define BASE_H

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof(array)[0]))

/* Marks English that is translated later, where it is shown. */
#define MESSAGE(english) english

#ifdef __MINGW_PRINTF_FORMAT
#define FORMAT(position) __attribute__((format(__MINGW_PRINTF_FORMAT, position, (position) + 1)))
#else
#define FORMAT(position) __attribute__((format(printf, position, (position) + 1)))
#endif

enum { NONE = -1 };

/* == text.c: memory, text, lists and paths ==
 * Running out of memory exits 2. */

/* A run is short, so what these two give is not freed. The first is filled with zeros. */
void *allocate(int count, size_t size);
FORMAT(1) const char *kept(const char *format, ...);

/* But work that is done very often can free all that they give between these two calls. */
typedef union Block Block;
typedef struct {
	const Block *last_before;
} Scope;

Scope open_scope(void);
void close_scope(Scope scope);

/* Returns an array with room for one more than `count`, which may be the same array. */
void *grown(void *array, int count, size_t size);

/* All zeros is an empty text. It owns its bytes, which end with a NUL. */
typedef struct {
	char *bytes;
	size_t length, room;
} Text;

const char *text_of(const Text *text);
void text_clear(Text *text);
void text_free(Text *text);
/* Frees the text, and returns a string that is kept in its place. */
const char *text_kept(Text *text);
void text_put(Text *text, const char *bytes, size_t length);
void text_set(Text *text, const char *string);
void text_copy(Text *text, const Text *from);
FORMAT(2) void text_add(Text *text, const char *format, ...);
void text_drop_front(Text *text, size_t length);
void text_replace(Text *text, const char *old, const char *replacement);

/* Replaces the text with all that is left of a stream. False if a read fails. */
bool text_read(Text *text, FILE *file);

/* All zeros is an empty list. Once there is an item, NULL follows the last. The strings must
 * outlast the list. */
typedef struct {
	int count;
	const char **item;
} List;

void list_add(List *list, const char *string);
/* `strings` ends with NULL, or is NULL. */
void list_add_all(List *list, const char *const *strings);
/* Adds each word of a string. */
void list_add_words(List *list, const char *words);
bool list_has(const List *list, const char *string);
void list_sort(List *list);
const char *list_joined(const List *list, const char *gap);

/* The start of the next line, or the end of the string. */
const char *next_line(const char *line);
const char *skip_lines(const char *line, long count);
int line_length(const char *line);
/* Less its line end. */
const char *first_line(const char *string);
/* The start of the line in which `within` is. */
const char *start_of_line(const char *text, const char *within);
/* True if two strings have the same first line. */
bool start_with_same_line(const char *a, const char *b);
int count_lines(const char *string);
bool equals(const char *a, const char *b);
bool starts_with(const char *string, const char *prefix);
bool ends_with(const char *string, const char *suffix);
const char *in_lower_case(const char *string);
/* With each `old` in it replaced. */
const char *replaced(const char *string, const char *old, const char *replacement);
uint64_t hash_of(const char *string);

/* '/' always parts a path. */
const char *join_path(const char *folder, const char *name);
/* What follows the last '/', and what comes before it. */
const char *base_of(const char *path);
const char *folder_of(const char *path);
/* A name's last dot and what follows, or "". The stem is the rest. */
const char *suffix_of(const char *path);
const char *stem_of(const char *path);

/* == unicode.c: encodings, and text that is safe on a terminal == */

enum { STRAY_BYTE = -1 }; /* in place of a code, for a byte that is part of no character */

typedef struct {
	long code;
	int length; /* in bytes; 1 for a stray one */
} Character;

/* The first of a string. */
Character read_character(const char *string);
void add_character(Text *text, long code);
/* False for each byte of a longer character. */
bool is_ascii(char byte);
bool is_utf8(const char *string);
/* How many columns of a terminal so many bytes take. */
int width_of(const char *bytes, size_t length);
/* A text with the mark of UTF-16 becomes UTF-8 too. */
void drop_byte_order_mark(Text *text);

/* Control bytes, and bytes that are not UTF-8, come out as '?'. */
const char *made_safe(const char *string);
/* Made safe, and with "..." in the place of all that is past so many bytes. */
const char *shortened(const char *string, size_t most);
/* Adds at most so many lines, each safe, cut short and after a margin. */
void add_lines(Text *text, const char *margin, const char *lines, int most);
void add_last_lines(Text *text, const char *margin, const char *lines, int most);

/* == Seeded random numbers that are the same on every machine (SplitMix64) == */

typedef struct {
	uint64_t state;
} Random;

/* From low to high, both included. Never call this twice in one expression: the order of the
 * calls would be the compiler's choice. */
static inline int random_between(Random *random, int low, int high) {
	random->state += UINT64_C(0x9E3779B97F4A7C15);
	uint64_t z = random->state;
	z = (z ^ (z >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
	z = (z ^ (z >> 27)) * UINT64_C(0x94D049BB133111EB);
	const uint64_t fraction = z >> 32; /* of 2^32 */
	const uint64_t choices = (uint64_t)(high - low) + 1;
	return low + (int)((fraction * choices) >> 32);
}

static inline bool random_chance(Random *random, int percent) {
	return random_between(random, 1, 100) <= percent;
}

#endif
