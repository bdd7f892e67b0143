/* Finding cases: in folders, and in the solver's plain form of a file. */
#ifndef CASES_H
#define CASES_H

#include "games/game.h"

/* Strings that the list owns. */
typedef struct {
	int count;
	char **item;
} List;

void list_add(List *list, const char *string);
void list_free(List *list);

/* Adds the files under a folder, as paths from it, in order. Hidden ones are left out. */
void list_files(const char *folder, List *files);

/* Walks through a plain form, a case at a time. */
typedef struct {
	const char *at;
	Text header; /* in force */
	const Game *game;
	Text text; /* the case, as a solution reads it */
} Splitter;

void start_splitting(Splitter *splitter, const char *plain, const char *header);
bool split_next(Splitter *splitter);

/* True if the text is exactly one legal case of the task's problem. */
bool is_legal(const char *text);

/* The task's stored cases, as a solution reads them, and a name for each. */
void load_stored_cases(List *cases, List *names);

#endif
