/* The user's solution once it is built, and what each language's file has for building it. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "../base/base.h"

typedef struct Language Language;

/* A line of the source, and what happened there. */
typedef struct {
	int line;
	const char *what;
} Spot;

typedef struct {
	const Language *language; /* NULL for a command, which runs as it is, where the user is */
	const char *original; /* the source file's real path */
	const char *name; /* with no folder */
	const char *workshop; /* the folder in which it is built */
	long megabytes;
	Text source;

	/* The language's `build` fills in the rest. All but the first may stay empty. */
	List command;
	const char *flags; /* that a second build will need too */
	List quicker; /* another command that may run it faster */
	List for_own_modules; /* options, to go after a command's first word, that find more modules */
	List for_following; /* options that make a run leave a recording */
	const char *built_as; /* the name that its runtime knows the source by */
	List constants; /* its strings, if it can open files and we cannot watch it do so */
	const char *absolute; /* the first of those that is an absolute path */
} Program;

struct Language {
	const char *suffixes[4];
	void (*build)(Program *program);
	/* Optional: builds it with checks for undefined behaviour. Empty if that fails. */
	List (*build_checked)(const Program *program);
	/* The last frame in the source, from the standard error of a crash. All zeros if there is none.
	 */
	Spot (*find_fault)(const Program *program, const char *errors);
	/* A file of scripts/starters/ tells what it opens, and fetches its data as it runs. */
	bool is_watched;
	/* Code that prints a line to standard error, with FORMAT and VALUES to be filled in. The second
	 * is for a language that has no format for a list, and so prints the LIST in a loop. */
	const char *printing, *printing_with_list;
	/* What its runtime says if the machine cannot run the solution, and if its heap is full. */
	const char *cannot_run[10], *heap_is_full;
};

/* A tool's path, or exit 2. */
const char *need_tool(const Program *program, const char *name);
/* Runs one step of a build, in the workshop. */
bool try_step(const Program *program, const List *command);
const char *last_step_said(void);
/* Shows what the last step said, and exits 2. */
void cannot_build(const Program *program) __attribute__((noreturn));

/* Copies a folder of scripts/ to that path, since a tool may not be able to read every name. */
void copy_own_folder(const char *name, const char *path);
/* Saves source code in the workshop. Any absolute path into the source's folder is made relative,
 * so that it leads into a job's folder. */
void save_for_compiler(const Program *program, const char *name, const char *code);
/* Keeps one of the solution's strings, if it is new and could name a file. */
void add_constant(Program *program, const char *constant);

#endif
