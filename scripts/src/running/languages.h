/* Turns the user's SOLUTION into a command. Each language is one row. */
#ifndef LANGUAGES_H
#define LANGUAGES_H

#include "../system/system.h"
#include "neighbours.h"

typedef struct Language Language;

typedef struct {
	const Language *language; /* NULL for a command, which runs as it is, where the user is */
	const char *original; /* the source file's real path */
	const char *copy; /* its name in each job's folder */
	const char *workshop; /* the folder in which it is built */
	long megabytes;
	Text source;
	Neighbours files;
	List command;
	List quicker; /* another command that may run it faster; often empty */
} Program;

struct Language {
	const char *suffixes[4];
	void (*build)(Program *program);
	/* Optional: builds it with checks that name the line of a crash. Empty if that fails. */
	List (*build_checked)(const Program *program);
	/* How it prints a line to standard error: before a format, before the values, and after. */
	const char *printing[3];
	/* What its runtime says if it cannot run the solution at all, and if its heap is full. */
	const char *cannot_run[5], *heap_is_full;
};

/* Up to one with no suffix. */
extern const Language LANGUAGES[];

const Language *language_of(const char *path);
/* One suffix of each, as in ".c, .cpp". */
const char *list_suffixes(void);

/* `words` is a command, or one source file. Exits 2 if it cannot be built. */
void prepare_program(
	Program *program, const char *const *words, const char *header, long megabytes);

/* For the rows: a tool's path, or exit 2; one step of a build; and the end of a failed build. */
const char *need_tool(const Program *program, const char *name);
bool try_step(const Program *program, const List *command);
const char *last_step_said(void);
void cannot_build(const Program *program) __attribute__((noreturn));

void build_java(Program *program);

#endif
