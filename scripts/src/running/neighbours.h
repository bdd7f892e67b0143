/* The files that a source file needs beside it. They are copied into a folder for each job, so a
 * solution never writes on the user's own. */
#ifndef NEIGHBOURS_H
#define NEIGHBOURS_H

#include "../base/text.h"

typedef struct {
	const char *name; /* from the folder that the solution runs in */
	Text content;
	bool gets_case; /* in place of its content */
	bool is_code;
} Neighbour;

typedef struct {
	int count;
	Neighbour *item;
	const char *absolute; /* the first such path of a data file in live code, or NULL */
} Neighbours;

/* Reads a source file as UTF-8, whatever it was saved in. */
void load_source(const char *path, Text *source);

/* Adds the copy of a source file, under that name, and every file that it names. One that is
 * missing, is empty, or holds cases that the solver reads under `header`, gets the case. */
void gather_neighbours(
	Neighbours *files, const char *path, const char *name, const Text *source, const char *header);
void add_code(Neighbours *files, const char *name, const char *code);

/* Makes a folder for a job, deep enough for a name such as ../../input.txt. */
const char *make_job_folder(const char *job);
/* Makes the folder's files what they should be. With no case, those that would get it go. */
void furnish(const Neighbours *files, const char *folder, const Text *input);
/* Gives what the solution has written on the first data file that it wrote anything on. */
void collect_written(const Neighbours *files, const char *folder, const Text *input, Text *output);

#endif
