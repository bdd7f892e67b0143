/* Files, and text that is fit for a terminal. A failure here exits 2. */
#ifndef FILES_H
#define FILES_H

#include "text.h"

enum { PATH_SIZE = 4096 };

typedef char Path[PATH_SIZE];

/* Prints "SCRIPT: message", made safe, and exits 2. */
void die(const char *format, ...) __attribute__((noreturn, format(printf, 1, 2)));
extern const char *script_name;

const char *join_path(Path path, const char *folder, const char *name);
/* The length of a name without its last dot and what follows. */
int stem_length(const char *name);
bool is_file(const char *path);
bool is_folder(const char *path);
void load_file(const char *path, Text *text);
void save_file(const char *path, const char *bytes, size_t length);

/* A file as a judge sees it: no byte-order mark, LF after each line, no trailing blanks, and
 * no blank line at either end. */
void load_tidied(const char *path, Text *text);

/* Control bytes, and bytes that are not UTF-8, come out as '?'. */
void print_safely(FILE *file, const char *bytes, size_t length);
void print_name(FILE *file, const char *name);
/* Prints at most so many lines, each cut short and after a margin. */
void print_lines(FILE *file, const char *margin, const char *text, int most);
void print_last_lines(FILE *file, const char *margin, const char *text, int most);

#endif
