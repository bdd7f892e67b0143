/* The one table of problems, and a problem as the user asked for it. */
#ifndef PROBLEMS_H
#define PROBLEMS_H

#include "game.h"

typedef struct {
	const char *id;
	const Game *game;
	const char *header;
	const char *folder; /* of inputs/, which holds its stored cases */
	const char *title;
	/* Its submission: sections of solver.c, then files of scripts/submissions/. None if no judge
	 * sets it. */
	const char *parts[6];
} Problem;

/* Up to one with no ID. The first is the default. */
extern const Problem PROBLEMS[];

const Problem *find_problem(const char *id);
List list_problems(bool only_judged);
/* The game whose header starts this line, or NULL. */
const Game *game_of_header(const char *line);

typedef struct {
	const Problem *problem;
	const Game *game;
	Variant variant;
} Task;

Task task_of(const Problem *problem);
/* True if no option has changed the task's cases. */
bool is_usual(const Task *task);

/* Plays a case rightly. False unless the text is exactly one legal case. */
bool solve(const Task *task, const char *text, Text *answer);
bool is_legal(const Task *task, const char *text);
long size_of_case(const Task *task, const char *text);

/* The mistakes that can be made in this task: those with names, and then any edits. */
typedef struct {
	int count, named;
	const Mistake **item;
} Mistakes;

Mistakes list_mistakes(const Task *task);
const char *cause_of(const Task *task, const Mistake *mistake);

#endif
